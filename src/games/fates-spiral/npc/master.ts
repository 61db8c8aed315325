import { at } from "../../../util/lists.js";
import { memoize } from "../../../util/memoize.js";
import { CURSE_POINTS, type SpiralMove, type SpiralOptions, type SpiralView } from "../rules.js";
import { DICE } from "../scoring.js";
import { chanceOfWinning } from "./chance-of-winning.js";
import { chanceWithLastRound } from "./last-round.js";
import { bestMove, solveTurn, type TurnValues } from "./solve-turn.js";
import { STEP } from "./throws.js";

/** A reckless master plays as if a bust still banked this many steps, and a cautious one as if it cost them. */
const NERVE = 2;
/** With `lastRound`, no lead of more steps than this is worth a risk. */
const SAFE_LEAD = 60;

/**
 * The turn that gives the best chance of winning the race, as far as the models of that chance can tell.
 * @param seat how many of the rivals play before this one in a round
 */
export function masterTurnValues(
  need: number,
  rivalNeeds: number[],
  { kingsGambit, cursedRoll, lastRound }: Omit<SpiralOptions, "target">,
  riskAppetite: number,
  seat = 0,
): TurnValues {
  const [earlier, later] = [rivalNeeds.slice(0, seat), rivalNeeds.slice(seat)];
  const chance = (left: number): number =>
    lastRound ? chanceWithLastRound(left, earlier, later, kingsGambit) : chanceOfWinning(left, rivalNeeds);
  // However reckless, nobody takes a bust for a finish.
  const afterBust = Math.max(1, need - NERVE * riskAppetite);
  const bust = chance(afterBust);
  const bustOnSix = cursedRoll ? chance(afterBust + CURSE_POINTS / STEP) : bust;
  const lead = later.length > 0 ? SAFE_LEAD : 0;
  const enough = lastRound ? need + Math.max(0, 1 - Math.min(...earlier)) + lead : need;
  return solveTurn(
    {
      need: enough,
      won: lastRound ? chance(need - enough) : 1,
      banking: (steps) => chance(need - steps),
      busting: (dice) => (dice === DICE ? bustOnSix : bust),
    },
    kingsGambit,
  );
}

/** Nothing that the values depend on changes during a turn, so the latest are cached. */
const cachedTurnValues = memoize((terms: Parameters<typeof masterTurnValues>) => masterTurnValues(...terms), {
  keyOf: JSON.stringify,
  limit: 1,
});

export function masterMove(view: SpiralView, riskAppetite: number): SpiralMove {
  const { board, options, viewer } = view;
  const needs = board.banked.map((points) => (options.target - points) / STEP);
  const values = cachedTurnValues([at(needs, viewer), needs.toSpliced(viewer, 1), options, riskAppetite, viewer]);
  return bestMove(values, view);
}
