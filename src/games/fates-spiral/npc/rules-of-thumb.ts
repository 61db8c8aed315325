import { at, best } from "../../../util/lists.js";
import { finishesAhead } from "../finish.js";
import { isTargetReached, KINGS_GAMBIT_POINTS, type SpiralMove, type SpiralView } from "../rules.js";
import { diceAfter, keepsOf, type Keep } from "../scoring.js";
import { bankMost, canPlayGambit, richestKeep, rollOn } from "./moves.js";

/** By the number of dice to throw: the turn's points above which another throw loses more than it gains. */
const BANK_FROM = [0, 300, 250, 400, 1000, 3000, 10_000];
/** By the number of dice to throw: roughly what they are worth early in a turn. */
const WORTH_OF_DICE = [0, 60, 60, 100, 200, 350, 600];
/** The share by which temperament moves the points that someone is content with. */
const NERVE = 0.3;

const NOVICE_BANKS_FROM = 350;
const NOVICE_CHASES_FROM = 1500;

/** Nobody passes up the finish or King's Gambit, and nobody ends a last turn behind. */
function rollOnBelow(enough: number, keep: Keep, view: SpiralView, riskAppetite: number): SpiralMove {
  const { turnPoints } = view.board;
  const hasGambit = canPlayGambit(view);
  const finishes = finishesAhead(view, turnPoints + (hasGambit ? KINGS_GAMBIT_POINTS : richestKeep(view).points));
  const isContent = hasGambit || turnPoints + keep.points >= enough * (1 + NERVE * riskAppetite);
  return finishes || (isContent && !isTargetReached(view)) ? bankMost(view) : rollOn(keep);
}

/** Plays each turn well for points, and looks at a rival's score only in a last turn. */
export function regularMove(view: SpiralView, riskAppetite: number): SpiralMove {
  const { rolled } = view.board;
  const toThrow = ({ faces }: Keep): number => diceAfter(rolled.length, faces.length);
  const keep = best(keepsOf(rolled), (candidate) => candidate.points + at(WORTH_OF_DICE, toThrow(candidate)));
  return rollOnBelow(at(BANK_FROM, toThrow(keep)), keep, view, riskAppetite);
}

/**
 * A novice makes three mistakes:
 * - grabbing: takes every point on the table, even a lone 5 that would be worth more back in the cup;
 * - not counting the dice: stops at the same score with six fresh dice as with one;
 * - chasing: wants twice as much from a turn when well behind, however few dice are left.
 */
export function noviceMove(view: SpiralView, riskAppetite: number): SpiralMove {
  const { banked } = view.board;
  const isChasing = Math.max(...banked) - at(banked, view.viewer) >= NOVICE_CHASES_FROM;
  return rollOnBelow(NOVICE_BANKS_FROM * (isChasing ? 2 : 1), richestKeep(view), view, riskAppetite);
}
