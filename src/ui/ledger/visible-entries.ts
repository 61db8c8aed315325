/** What this user may read in the ledger, and what its parts are called. */
import { store } from "../../foundry/ports/store.js";
import { playedGameName } from "../../foundry/text/game-text.js";
import { localize } from "../../foundry/text/localize.js";
import { plainMoney } from "../../foundry/text/money.js";
import { readWholeLedger } from "../../table/ledger/ledger-totals.js";
import { readHead, REPAID, type Due, type Entry, type Line } from "../../table/ledger/ledger.js";
import type { LedgerView } from "./filter.js";
import { openPledges } from "./pledges.js";
import { linesOfUser } from "./totals.js";

export function nameOf({ name }: { name: string | null }): string {
  return name ?? localize("TAVERN.House");
}

export function visibleLedger(): LedgerView {
  const { carried, entries } = readWholeLedger(store);
  const { isGM, id } = game.user;
  const isVisible = ({ user }: { user: string | null }): boolean => isGM || user === id;
  return {
    carried: carried.filter(isVisible),
    entries: isGM ? entries.filter(({ kind }) => kind !== "verdict") : linesOfUser(entries, id),
    dues: readHead(store)?.dues.filter((due) => due.amount !== 0 && isVisible(due)) ?? [],
    pledges: openPledges(),
  };
}

export function dueKind({ state, amount }: Due): "loan" | "credit" | "debit" {
  if (state === "loan") return "loan";
  return amount > 0 ? "credit" : "debit";
}

export function titleOf(entry: Entry): string {
  const { kind, competition } = entry;
  const game = playedGameName(entry);
  // Only games and downtime can be undone.
  const name = kind === "undo" && game === undefined ? "undoDowntime" : kind;
  const title = localize(`TAVERN.Ledger.Kind.${name}`, { game: game ?? "" });
  return competition === undefined ? title : `${title} · ${competition}`;
}

/** Says what was written off or given back, since that is not the line's effect on the purse. */
export function noteOn(entry: Entry, { amount, receipt }: Line): string | undefined {
  if (amount === undefined) return undefined;
  const writeOff = receipt.startsWith(REPAID) ? "forgiven" : amount < 0 ? "notCollected" : "notPaid";
  const key = `TAVERN.Ledger.Note.${entry.kind === "writeOff" ? writeOff : "returned"}` as const;
  return localize(key, { coin: plainMoney(Math.abs(amount), entry) });
}
