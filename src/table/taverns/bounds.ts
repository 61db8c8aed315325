/** The GM's bounds on a tavern, for both the host and the windows. */
import { refuse, type Refusal } from "../../engine/message.js";
import { sum } from "../../util/lists.js";
import { entryCount, readEntriesFrom, readHead, undoId, type Line } from "../ledger/ledger.js";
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

/** What one entry cost the NPCs, and the game time that it counts at. */
interface Loss {
  coin: number;
  gameTime: number;
}

/** Every move and every redraw asks for the night's loss, and the ledger's part changes only with a new entry. */
const known = new WeakMap<Store, { version: string; byOpening: Map<string, Map<string, Loss>> }>();

/** By entry id. An undo counts only for as long as the game that it reverses. */
function readLosses(store: Store, { id: tavern, openedAt }: Tavern): Map<string, Loss> {
  const entries = readEntriesFrom(store, openedAt).filter((entry) => entry.tavern?.id === tavern);
  const gameTimes = new Map(
    entries.flatMap(({ kind, id, gameTime = 0 }) => (kind === "game" ? [[undoId(id), gameTime] as const] : [])),
  );
  const losses = new Map<string, Loss>();
  for (const { kind, id, lines, gameTime: own = 0 } of entries) {
    const gameTime = kind === "game" || kind === "fine" ? own : gameTimes.get(id);
    if (gameTime !== undefined) losses.set(id, { coin: npcLoss(lines), gameTime });
  }
  return losses;
}

function lossesSinceOpening(store: Store, tavern: Tavern): Map<string, Loss> {
  const version = `${entryCount(store)} ${readHead(store)?.entries.at(-1)?.id}`;
  const cached = known.get(store);
  const byOpening = cached?.version === version ? cached.byOpening : new Map<string, Map<string, Loss>>();
  const opening = `${tavern.id} ${tavern.openedAt}`;
  const losses = byOpening.get(opening) ?? readLosses(store, tavern);
  known.set(store, { version, byOpening: byOpening.set(opening, losses) });
  return losses;
}

/**
 * What the house and the NPCs have lost tonight, counting all that they have in a pot as lost. A night lasts from when
 * the tavern was opened, for one day of game time at most.
 */
export function lossTonight({ store, calendar, tables }: TavernWorld, tavern: Tavern): number {
  const since = calendar.now() - calendar.secondsPerDay();
  const losses = lossesSinceOpening(store, tavern);
  const live = tables.filter((table) => table.tavern?.id === tavern.id && !table.settled && !losses.has(table.matchId));
  const tonight = [...losses.values()].filter(({ gameTime }) => gameTime > since);
  return sum([...tonight.map(({ coin }) => coin), ...live.map(tableLines).map(npcLoss)]);
}

/** What they may still lose tonight, beyond what the house has promised on open bets. */
export function lossRoom(world: TavernWorld, tavern: Tavern): number {
  if (tavern.lossLimit === null) return Infinity;
  const promised = sum(world.tables.filter((table) => table.tavern?.id === tavern.id).map(houseRiskAt));
  return Math.max(0, tavern.lossLimit - lossTonight(world, tavern) - promised);
}
