/** What it takes for the seat in play to finish the race. */
import { at } from "../../util/lists.js";
import type { SpiralView } from "./rules.js";

export type Race = Pick<SpiralView, "board" | "options">;

/** Whether banking these points reaches the target, and passes anyone who has reached it already. */
export function finishesAhead({ board: { banked, turn }, options }: Race, points: number): boolean {
  const total = at(banked, turn) + points;
  return total >= options.target && total > Math.max(...banked);
}
