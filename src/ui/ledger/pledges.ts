/** Lost pledges in the ledger's window and its export. */
import type { LanguageKey } from "../../engine/language-key.js";
import { describeForfeit, partiesTo, pledgeLabel, type PledgeLine } from "../../foundry/chat/side-stake-results.js";
import { store } from "../../foundry/ports/store.js";
import { localize } from "../../foundry/text/localize.js";
import { sentence } from "../../foundry/text/messages.js";
import { readHead, type Entry } from "../../table/ledger/ledger.js";
import type { Forfeit } from "../../table/model/stakes.js";
import type { Cell } from "../framework/csv.js";

export interface OpenPledge extends PledgeLine {
  id: string;
  canHandOver: boolean;
}

/** A row of the export: its cells from "What" to "Amount", and where and when it happened. */
export interface LedgerRow {
  cells: Cell[];
  origin: Partial<Pick<Entry, "time" | "gameTime" | "tavern">>;
}

function visible(pledges: Forfeit[] = []): Forfeit[] {
  const { isGM, id } = game.user;
  return pledges.filter(({ from, to }) => isGM || from.user === id || to.user === id);
}

/** The words for a pledge that was lost, and for one that is owed back after an undo. */
const TEXT_KEYS = {
  lost: {
    open: "TAVERN.Roleplay.Pledge.Owes",
    entry: "TAVERN.Roleplay.Pledge.Lost",
    openRow: "TAVERN.Roleplay.Export.Open",
    entryRow: "TAVERN.Roleplay.Export.Lost",
  },
  back: {
    open: "TAVERN.Roleplay.Pledge.OwesBack",
    entry: "TAVERN.Roleplay.Pledge.Reversed",
    openRow: "TAVERN.Roleplay.Export.OpenBack",
    entryRow: "TAVERN.Roleplay.Export.Reversed",
  },
} as const;

const textKeysFor = ({ returnsTo }: Forfeit): (typeof TEXT_KEYS)["lost" | "back"] =>
  returnsTo === undefined ? TEXT_KEYS.lost : TEXT_KEYS.back;

/** The pledges that have yet to be made good, as far as this user may know of them. */
export function openPledges(): Forfeit[] {
  return visible(readHead(store)?.pledges);
}

export function describeOpenPledge(pledge: Forfeit): OpenPledge {
  return {
    ...describeForfeit(pledge, textKeysFor(pledge).open),
    id: pledge.id,
    canHandOver: pledge.item !== null && pledge.to.actor !== null,
  };
}

export function isAnItem(pledge: string): boolean {
  return openPledges().some(({ id, item }) => id === pledge && item !== null);
}

export function describePledgesIn({ pledges }: Entry): PledgeLine[] {
  return visible(pledges).map((pledge) => describeForfeit(pledge, textKeysFor(pledge).entry));
}

/** One row for each pledge that was lost, and another for each that is still owed. Neither has an amount to add up. */
export function pledgeRows(entries: Entry[], open: Forfeit[]): LedgerRow[] {
  const row = (pledge: Forfeit, key: LanguageKey): LedgerRow => {
    const cells = [
      sentence({ key, args: partiesTo(pledge) }),
      pledge.from.name,
      localize("TAVERN.Roleplay.Pledge.Tag"),
      "",
      pledgeLabel(pledge),
    ];
    return { cells, origin: entries.find(({ pledges }) => pledges?.some(({ id }) => id === pledge.id)) ?? {} };
  };
  return [
    ...entries.flatMap(({ pledges }) => visible(pledges)).map((pledge) => row(pledge, textKeysFor(pledge).entryRow)),
    ...open.map((pledge) => row(pledge, textKeysFor(pledge).openRow)),
  ];
}
