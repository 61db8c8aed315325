/** The setting that holds one table, and the checks that a stored table must pass to be read. */
import * as v from "valibot";
import { findGame, isInstalled } from "../../engine/registry.js";
import type { Wait } from "../../engine/state.js";
import { composeView } from "../../engine/view.js";
import { sum } from "../../util/lists.js";
import { countSchema } from "../../util/schemas.js";
import { tableSchema, type Seat, type Table } from "../model/table.js";
import { FORMAT } from "./keys.js";

function isAnswerable(wait: Wait, seats: Seat[]): boolean {
  // All dice but a player's own are thrown within a commit, so no stored match waits for them.
  if (wait.kind === "dice") return wait.sides.length > 0 && typeof seats[wait.seat ?? -1]?.user === "string";
  const named = wait.kind === "moves" ? wait.seats : wait.winners;
  return (wait.kind === "over" || named.length > 0) && named.every((seat) => Number.isInteger(seat) && seat in seats);
}

/**
 * A game's board has no schema, so this builds a view from it. A damaged board then makes only its own table
 * unreadable.
 */
function isPlayable(table: Table): boolean {
  const { match, seats, settled, deal } = table;
  if (!findGame(table) || (deal && !findGame(deal.checkpoint))) return false;
  if (settled && !match?.outcome) return false;
  if (!match) return true;
  if (!isInstalled(match)) return false;
  try {
    const { wait, scores } = composeView(match, "onlooker", null);
    if (scores.length !== seats.length || !scores.every(Number.isFinite)) return false;
    if (!isAnswerable(wait, seats)) return false;
  } catch {
    return false;
  }
  if (sum(match.net) + match.pot + match.house !== 0) return false;
  return [match.seats, match.net.length, match.brought.length].every((count) => count === seats.length);
}

export const playableTableSchema = v.pipe(tableSchema, v.check(isPlayable, "its board cannot be played or scored"));

export const slotSchema = v.object({
  format: v.literal(FORMAT),
  revision: countSchema,
  table: v.nullable(playableTableSchema),
});

export type Slot = v.InferOutput<typeof slotSchema>;
