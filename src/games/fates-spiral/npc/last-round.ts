/** The chance of winning with `lastRound`, where the seats after this one still have a turn whatever it banks. */
import { memoize } from "../../../util/memoize.js";
import { DICE } from "../scoring.js";
import { chanceOfWinning, EVEN_RACE } from "./chance-of-winning.js";
import { solveTurn } from "./solve-turn.js";
import { ROW } from "./throws.js";

/** A turn makes more steps than this too seldom to count. */
const FURTHEST = 160;
/** What a turn in hand is worth, in steps. */
const TURN = 10;

const chases = memoize((kingsGambit: boolean) =>
  solveTurn({ need: FURTHEST, banking: () => 0, busting: () => 0 }, kingsGambit),
);

/**
 * For a player who has just passed the dice on, from the steps that everyone needs, which are negative past the target.
 * `later` are the rivals who have yet to play in this round, and each is taken to try for the lead at the finish.
 */
export function chanceWithLastRound(need: number, earlier: number[], later: number[], kingsGambit: boolean): number {
  const values = chases(kingsGambit);
  const makes = (steps: number): number => values[(FURTHEST - steps) * ROW + DICE] ?? 0;
  const best = Math.min(...earlier);
  if (need <= 0) {
    const share = need > best ? 0 : 1 / (1 + earlier.filter((rival) => rival === need).length);
    return later.reduce((chance, rival) => chance * (1 - makes(rival - need + 1)), share);
  }
  if (best <= 0) return 0;
  const race = chanceOfWinning(need, [...earlier, ...later.map((rival) => Math.max(0, rival - TURN))], EVEN_RACE);
  return later.reduce((chance, rival) => chance * (1 - makes(rival)), race);
}
