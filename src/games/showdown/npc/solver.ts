/** Best play of one seat's throws, by dynamic programming over every set of dice that can lie on the table. */
import type { ShowdownRecipe } from "../../../engine/contracts/recipe.js";
import { eachThrow } from "../../../engine/recipes/throws.js";
import { at, facesOf, range } from "../../../util/lists.js";
import { memoize } from "../../../util/memoize.js";
import { strengthOf } from "../hands.js";
import { choiceIn, keepsAs } from "../keeps.js";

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
  /** The share of the pot that a hand keeps against one rival who knows it and has yet to throw. */
  shareAgainstReply: Payoff;
}

/** A position in which every die has fallen. */
interface Fallen {
  index: number;
  strength: number;
  mustRoll: boolean;
  /** The positions that the seat can choose to throw from. */
  keeps: number[];
}

/** A position in which dice are still to fall. They fall one at a time, so it leads to one position for each face. */
interface Falling {
  index: number;
  next: number[];
}

const SOLVERS_KEPT = 8;
const OUTLOOKS_KEPT = 1000;

/** `tied` is how many seats hold the hand to beat. */
export function shareAgainst(target: number, tied: number): Payoff {
  return (strength) => (strength === target ? 1 / (tied + 1) : Number(strength > target));
}

function createSolver(recipe: ShowdownRecipe): Solver {
  const { count, sides } = recipe.dice;
  const faces = facesOf(sides);
  // A set of dice is known by a number that has one digit for each face: how many dice show it.
  const digits = range(sides + 1).map((face) => (count + 1) ** (face - 1));
  const add = (key: number, face: number): number => key + (digits[face] ?? 0);
  const fallen: Fallen[] = [];
  /** Each comes after all that it leads to. */
  const falling: Falling[] = [];
  /** The position of each set of dice that can be kept, and where that set is in this list. */
  const starts: number[] = [];
  const places = new Map<number, number>();
  let indexes = new Map<number, number>();

  function visit(held: number[], thrown: number[], key: number): number {
    const next =
      held.length + thrown.length < count &&
      faces.map((face) => indexes.get(add(key, face)) ?? visit(held, [...thrown, face], add(key, face)));
    const index = fallen.length + falling.length;
    if (next) {
      falling.push({ index, next });
    } else {
      const choice = choiceIn(recipe, { held, thrown });
      const keeps = recipe.throws > 1 ? keepsAs(choice, 0, add) : [];
      fallen.push({ index, strength: strengthOf(recipe, [...held, ...thrown]), mustRoll: choice.mustRoll, keeps });
    }
    indexes.set(key, index);
    return index;
  }

  for (const kept of range(recipe.throws > 1 ? count : 1)) {
    eachThrow({ count: kept, sides }, (held) => {
      // Where dice are set aside for good, the same dice are another position for each part that has been set aside.
      if (recipe.keep !== "any") indexes = new Map();
      const key = held.reduce(add, 0);
      places.set(key, starts.length);
      starts.push(indexes.get(key) ?? visit(held, [], key));
    });
  }
  const placeOf = (key: number): number => places.get(key) ?? -1;
  for (const position of fallen) position.keeps = position.keeps.map((key) => at(starts, placeOf(key)));

  const solve: Solver["solve"] = (payoff, throws = recipe.throws) => {
    const worths = new Float64Array(fallen.length + falling.length);
    // Each pass adds one throw, and reads the worth of throwing again from the pass before.
    for (let left = 0; left < throws; left++) {
      for (const { index, strength, mustRoll, keeps } of fallen) {
        let most = left > 0 && mustRoll ? -Infinity : payoff(strength);
        if (left > 0) for (const keep of keeps) most = Math.max(most, worths[keep] ?? 0);
        worths[index] = most;
      }
      for (const { index, next } of falling) {
        let total = 0;
        for (const position of next) total += worths[position] ?? 0;
        worths[index] = total / sides;
      }
    }
    const byPlace = starts.map((index) => worths[index] ?? 0);
    return (kept) => at(byPlace, placeOf(kept.reduce(add, 0)));
  };
  const shareAgainstReply = memoize((strength: number) => 1 - solve(shareAgainst(strength, 1))([]));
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
