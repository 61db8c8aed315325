/** The GM's bounds on a tavern, for both the host and the windows. */
import { refuse, type Refusal } from "../../engine/message.js";
import { sum } from "../../util/lists.js";
import { readEntriesFrom, undoId, type Line } from "../ledger/ledger.js";
import { houseRiskAt } from "../model/stakes.js";
import { tableLines } from "../model/table-lines.js";
import type { Table } from "../model/table.js";
import type { Calendar, Store } from "../ports.js";
import type { Tavern } from "./tavern.js";

/** Why a table on these terms does not belong in the tavern, if it does not. */
export function tavernTermsRefusal(
  tavern: Tavern,
  { game, stake }: Pick<Table, "game" | "stake">,
): Refusal | undefined {
  const { min, max } = tavern.stakes;
  if (!tavern.games.includes(game)) return refuse("TAVERN.Tavern.Refused.Game", { tavern: tavern.name });
  if (stake >= min && stake <= max) return undefined;
  return refuse("TAVERN.Tavern.Refused.Stake", { tavern: tavern.name, minCoin: min, maxCoin: max });
}

function npcLoss(lines: readonly Line[]): number {
  return -sum(lines.filter(({ user }) => user === null).map(({ net }) => net));
}

export interface TavernWorld {
  store: Store;
  calendar: Calendar;
  tables: readonly Table[];
}

/**
 * What the house and the NPCs have lost tonight, counting all that they have in a pot as lost. A night lasts from when
 * the tavern was opened, for one day of game time at most.
 */
export function lossTonight({ store, calendar, tables }: TavernWorld, tavern: Tavern): number {
  const since = calendar.now() - calendar.secondsPerDay();
  const entries = readEntriesFrom(store, tavern.openedAt).filter(
    (entry) => entry.tavern?.id === tavern.id && ["game", "undo", "fine"].includes(entry.kind),
  );
  const live = tables.filter(
    (table) => table.tavern?.id === tavern.id && !table.settled && !entries.some(({ id }) => id === table.matchId),
  );
  // An undo counts only with the game that it reverses.
  const tonight = entries.filter(({ gameTime = 0 }) => gameTime > since);
  const counted = tonight.filter(({ kind, id }) => kind !== "undo" || tonight.some((game) => undoId(game.id) === id));
  return sum([...counted.map(({ lines }) => lines), ...live.map(tableLines)].map(npcLoss));
}

/** What they may still lose tonight, beyond what the house has promised on open bets. */
export function lossRoom(world: TavernWorld, tavern: Tavern): number {
  if (tavern.lossLimit === null) return Infinity;
  const promised = sum(world.tables.filter((table) => table.tavern?.id === tavern.id).map(houseRiskAt));
  return Math.max(0, tavern.lossLimit - lossTonight(world, tavern) - promised);
}
