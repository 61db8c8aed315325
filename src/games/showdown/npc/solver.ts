/** Best play of one seat's throws, by dynamic programming over every set of dice that can lie on the table. */
import type { ShowdownRecipe } from "../../../engine/contracts/recipe.js";
import { eachThrow } from "../../../engine/recipes/throws.js";
import { ascending, at, facesOf } from "../../../util/lists.js";
import { memoize } from "../../../util/memoize.js";
import { strengthOf } from "../hands.js";
import { choiceIn, keepsAs } from "../keeps.js";
import { hasThrowsToSpare, repliesInTime } from "./cost.js";

/** What a hand of this strength is worth to the seat that stands on it. */
export type Payoff = (strength: number) => number;

/** What it is worth, at best play, to keep these dice and throw the rest. */
type WorthOfKeeping = (kept: number[]) => number;

/** The hand to beat, how many seats hold it, how many hands are still unknown, and the throws in hand. */
type Situation = [target: number, tied: number, unknown: number, throws: number];

/** A seat's share of the pot, if it stands and if it throws again. */
export interface Outlook {
  standing: Payoff;
  keeping: WorthOfKeeping;
}

export interface Solver {
  solve: (payoff: Payoff, throws?: number) => WorthOfKeeping;
  /** It takes each unknown hand to be a best reply, which is exact for one that is still to be thrown in the open. */
  outlookIn: (situation: Situation) => Outlook;
  /** The share of the pot that a hand keeps against one rival who knows it and has yet to throw. It is an estimate where there are too many hands to solve a reply to each. */
  shareAgainstReply: Payoff;
}

interface Position {
  /** Once every die has fallen, that hand's place in the list of strengths. Until then, -1. */
  hand: number;
  mustRoll: boolean;
  /** Dice fall one at a time, so each face leads to a position. After the last, each way to keep dice does. */
  next: number[];
}

const SOLVERS_KEPT = 8;
const OUTLOOKS_KEPT = 1000;

/** `tied` is how many seats hold the hand to beat. */
export function shareAgainst(target: number, tied: number): Payoff {
  return (strength) => (strength === target ? 1 / (tied + 1) : Number(strength > target));
}

/**
 * Estimates a payoff that rises with strength, from at most about `samples` of its values. The list of strengths is halved until
 * the payoffs at the two ends are close, and the estimate lies on the line between them.
 */
function estimated(exact: Payoff, strengths: number[], samples: number): Payoff {
  const payoffAt = (place: number): number => exact(at(strengths, place));
  return (strength) => {
    const place = Math.max(0, strengths.indexOf(strength));
    let [low, high] = [0, strengths.length - 1];
    while (high - low > 1 && payoffAt(high) - payoffAt(low) > 4 / samples) {
      const middle = (low + high) >> 1;
      if (place < middle) high = middle;
      else low = middle;
    }
    return payoffAt(low) + ((payoffAt(high) - payoffAt(low)) * (place - low)) / (high - low);
  };
}

/** Fills in `worths`. `again` has what each position is worth with one throw fewer, unless this throw is the last. */
function evaluate(
  positions: Position[],
  payoffs: Float64Array,
  worths: Float64Array,
  again: Float64Array | false,
): void {
  positions.forEach(({ hand, mustRoll, next }, index) => {
    let worth = 0;
    if (hand < 0) {
      for (const position of next) worth += worths[position] ?? 0;
      worth /= next.length;
    } else {
      worth = again && mustRoll ? -Infinity : (payoffs[hand] ?? 0);
      if (again) for (const position of next) worth = Math.max(worth, again[position] ?? 0);
    }
    worths[index] = worth;
  });
}

function createSolver(recipe: ShowdownRecipe): Solver {
  const { count, sides } = recipe.dice;
  const faces = facesOf(sides);
  // A set of dice is known by a number that has one digit for each face: how many dice show it.
  const digits = faces.map((face) => (count + 1) ** (face - 1));
  const add = (key: number, face: number): number => key + (digits[face - 1] ?? 0);
  /** Each comes after those that more dice falling, or more dice set aside for good, lead to. */
  const positions: Position[] = [];
  const strengths: number[] = [];
  const handOf = memoize((dice: number[]) => strengths.push(strengthOf(recipe, dice)) - 1, {
    keyOf: (dice) => dice.reduce(add, 0),
  });
  /** The position of each set of dice that can be kept, and where that set is in this list. */
  const starts: number[] = [];
  const places = new Map<number, number>();
  const placeOf = (key: number): number => places.get(key) ?? -1;
  let indexes = new Map<number, number>();

  function visit(held: number[], thrown: number[], key: number): number {
    if (held.length + thrown.length < count) {
      const next = faces.map((face) => indexes.get(add(key, face)) ?? visit(held, [...thrown, face], add(key, face)));
      positions.push({ hand: -1, mustRoll: false, next });
    } else {
      const choice = choiceIn(recipe, { held, thrown });
      const next = recipe.throws > 1 ? keepsAs(choice, 0, add) : [];
      positions.push({ hand: handOf([...held, ...thrown]), mustRoll: choice.mustRoll, next });
    }
    indexes.set(key, positions.length - 1);
    return positions.length - 1;
  }

  for (let kept = recipe.throws > 1 ? count - 1 : 0; kept >= 0; kept--) {
    eachThrow({ count: kept, sides }, (held) => {
      // Where dice are set aside for good, the same dice are another position for each part that has been set aside.
      if (recipe.keep !== "any") indexes = new Map();
      const key = held.reduce(add, 0);
      places.set(key, starts.length);
      starts.push(visit(held, [], key));
    });
  }
  for (const position of positions) {
    if (position.hand >= 0) position.next = position.next.map((key) => at(starts, placeOf(key)));
  }

  const solve: Solver["solve"] = (payoff, throws = recipe.throws) => {
    const payoffs = new Float64Array(strengths.map(payoff));
    const worths = new Float64Array(positions.length);
    // Each pass adds one throw, and reads the worth of throwing again from the pass before.
    if (hasThrowsToSpare(recipe)) evaluate(positions, payoffs, worths, worths);
    else for (let left = 0; left < throws; left++) evaluate(positions, payoffs, worths, left > 0 && worths.slice());
    const byPlace = starts.map((index) => worths[index] ?? 0);
    return (kept) => at(byPlace, placeOf(kept.reduce(add, 0)));
  };
  const exactShare = memoize((strength: number) => 1 - solve(shareAgainst(strength, 1))([]));
  const ranked = ascending([...new Set(strengths)]);
  const replies = repliesInTime(recipe);
  const shareAgainstReply = ranked.length > replies ? estimated(exactShare, ranked, replies) : exactShare;
  const outlookIn = ([target, tied, unknown, throws]: Situation): Outlook => {
    const standing = memoize((strength: number) => {
      const share = shareAgainst(target, tied)(strength);
      return share > 0 && unknown > 0 ? share * shareAgainstReply(strength) ** unknown : share;
    });
    return { standing, keeping: solve(standing, throws) };
  };
  return { solve, shareAgainstReply, outlookIn: memoize(outlookIn, { keyOf: String, limit: OUTLOOKS_KEPT }) };
}

export const solverFor = memoize(createSolver, {
  keyOf: ({ dice, throws, keep, rank, needs, inOrder, worth }) =>
    JSON.stringify([dice, throws, keep, rank, needs, inOrder, worth]),
  limit: SOLVERS_KEPT,
});
