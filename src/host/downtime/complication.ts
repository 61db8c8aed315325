import { holderOf } from "../../money/holder.js";
import type { Complication } from "../../table/downtime/downtime.js";
import type { Seat } from "../../table/model/table.js";
import { best } from "../../util/lists.js";
import { purseIn, type Company, type Purses } from "./company.js";
import type { Standing } from "./play-days.js";

/** A loss of this share of a purse, or of the budget, is remembered. */
const HEAVY_LOSS = 0.5;

/**
 * Being seen to cheat comes first. Otherwise a character who won makes a rival of a regular who lost heavily, and one
 * who lost heavily owes a favour to the regular who won most. `purses` are as they were at the start.
 */
export function complicationOf(
  { character, regulars }: Company,
  purses: Purses,
  { nets, exposure }: Standing,
): Complication | undefined {
  if (exposure || regulars.length === 0) return exposure;
  const netOf = (seat: Seat): number => purseIn(nets, holderOf(seat));
  const shareLost = (seat: Seat): number => -netOf(seat) / Math.max(1, purseIn(purses, holderOf(seat)));
  const [loser, winner] = [best(regulars, shareLost), best(regulars, netOf)];
  if (netOf(character) > 0 && shareLost(loser) >= HEAVY_LOSS) return { kind: "rival", regular: loser.name };
  return shareLost(character) >= HEAVY_LOSS && netOf(winner) > 0 ? { kind: "favour", regular: winner.name } : undefined;
}
