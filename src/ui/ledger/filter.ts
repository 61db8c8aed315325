/** Narrows the ledger to one tavern, one character or both. */
import * as v from "valibot";
import type { Total } from "../../table/ledger/ledger-totals.js";
import type { Due, Entry, Party } from "../../table/ledger/ledger.js";
import type { Forfeit } from "../../table/model/stakes.js";
import { characterKey } from "../../table/tavern-memory/character-record.js";
import { charactersIn } from "../../table/tavern-memory/incidents.js";

/** A tavern's id and a `characterKey`. Each is empty for no filter. */
export const filterSchema = v.object({ tavern: v.optional(v.string(), ""), character: v.optional(v.string(), "") });

export type LedgerFilter = v.InferOutput<typeof filterSchema>;

export interface LedgerView {
  carried: Total[];
  entries: Entry[];
  dues: Due[];
  /** Those that are still open. */
  pledges: Forfeit[];
}

interface Choice {
  value: string;
  label: string;
}

export function isChosen(party: Party, { character }: LedgerFilter): boolean {
  return character === "" || characterKey(party) === character;
}

/** A payment that failed belongs where its entry was made. */
export function tavernOfDue({ loan, receipt }: Due, entries: Entry[]): Entry["tavern"] {
  return loan?.tavern ?? entries.find(({ lines }) => lines.some((line) => line.receipt === receipt))?.tavern;
}

/** An entry that the character is in keeps everyone's lines, so that it shows whom they played. */
export function filterLedger(ledger: LedgerView, filter: LedgerFilter): LedgerView {
  if (filter.tavern === "" && filter.character === "") return ledger;
  const isHere = (tavern: Entry["tavern"]): boolean => filter.tavern === "" || tavern?.id === filter.tavern;
  const entries = ledger.entries.filter(
    ({ tavern, lines }) => isHere(tavern) && lines.some((line) => isChosen(line, filter)),
  );
  return {
    carried: ledger.carried.filter((total) => isHere(total.tavern) && isChosen(total, filter)),
    entries,
    dues: ledger.dues.filter((due) => isHere(tavernOfDue(due, ledger.entries)) && isChosen(due, filter)),
    pledges: ledger.pledges.filter(({ id }) => entries.some(({ pledges }) => pledges?.some((lost) => lost.id === id))),
  };
}

/** Each value once, under its latest name, in the order of the alphabet. */
function choicesOf(named: [value: string, label: string][]): Choice[] {
  return [...new Map(named)].map(([value, label]) => ({ value, label })).sort((a, b) => a.label.localeCompare(b.label));
}

export function filterChoices({ carried, entries }: LedgerView): { taverns: Choice[]; characters: Choice[] } {
  const taverns = [...carried, ...entries].flatMap(({ tavern }) => tavern ?? []);
  const characters = [...carried.filter(({ user }) => user !== null), ...entries.flatMap(charactersIn)];
  return {
    taverns: choicesOf(taverns.map(({ id, name }) => [id, name])),
    characters: choicesOf(characters.map((party) => [characterKey(party), party.name ?? ""])),
  };
}
