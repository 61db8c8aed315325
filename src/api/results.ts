/** The part of the API that reads. */
import { store } from "../foundry/ports/store.js";
import { session } from "../foundry/session.js";
import { readEntries, undoId } from "../table/ledger/ledger.js";
import type { Ending, Money } from "../table/model/table.js";
import { summarise, type TableSummary } from "./summary.js";

export interface GameResult {
  match: string;
  /** A game's id, or "downtime" for a downtime, whose first seat is the character's. */
  game: string;
  /** The id of the tavern that it was played in, if any. */
  tavern?: string;
  /** Milliseconds since 1970. */
  time: number;
  money: Money;
  ending: Ending | null;
  undone: boolean;
  /** `wallet` is the uuid of the actor or user who paid; `null` for a purse that the GM gave. */
  seats: { name: string; user: string | null; wallet: string | null; net: number; won: boolean }[];
}

export function listTables(): TableSummary[] {
  return session().client.tables.map(summarise);
}

/** Finished games and downtimes from the ledger, newest first. */
export function listResults(limit: number): GameResult[] {
  if (!(limit >= 0)) throw new RangeError("The number of results must be 0 or more.");
  const entries = readEntries(store);
  const ids = new Set(entries.map(({ id }) => id));
  const games = entries
    .filter(({ kind }) => kind === "game" || kind === "downtime")
    .reverse()
    .slice(0, limit);
  return games.map(({ id, kind, game = kind, tavern, time, money, ending = null, lines }) => {
    const seats = lines
      .filter(({ role }) => role === undefined || role === "winner")
      .map(({ name, user, holder, net, role }) => ({
        name: name ?? "",
        user,
        wallet: holder,
        net,
        won: role === "winner",
      }));
    return {
      match: id,
      game,
      ...(tavern && { tavern: tavern.id }),
      time,
      money,
      ending,
      undone: ids.has(undoId(id)),
      seats,
    };
  });
}
