/** Tables at which the GM keeps the rules. They have no turns, so nothing hurries a seat or moves for it. */
import type { GameRef } from "../../engine/contracts/recipe.js";
import { findGame } from "../../engine/registry.js";
import type { Table } from "./table.js";

export function isRefereed(ref: GameRef): boolean {
  return findGame(ref)?.refereed === true;
}

/** The turn clock's seconds, or 0 if it does not run. The table keeps its setting for a rematch at another game. */
export function clockAt(table: Table): number {
  return isRefereed(table) ? 0 : table.clock;
}
