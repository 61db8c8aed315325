/** What one throw of a race's dice can come to. */
import type { RaceRecipe } from "../../engine/contracts/recipe.js";
import { eachThrow, passes } from "../../engine/recipes/throws.js";
import { sum } from "../../util/lists.js";
import { memoize } from "../../util/memoize.js";

export interface Chances {
  /** By sum, the chance of a throw that adds it to the turn. */
  sums: Float64Array;
  /** Of losing only the turn's points. */
  bust: number;
  wipe: number;
  /** What a throw adds on average, a losing one being 0. */
  gain: number;
}

export function goalOf({ goal }: RaceRecipe): number {
  return "first" in goal ? goal.first : goal.nearest;
}

/** The total on which the dealer stands, or 0 in a game for a pot. */
export function dealerTotalOf({ goal }: RaceRecipe): number {
  return ("nearest" in goal && goal.dealerStandsOn) || 0;
}

export function lossOf({ bust, wipe }: RaceRecipe, faces: number[]): "bust" | "wipe" | undefined {
  if (wipe && passes(wipe, faces)) return "wipe";
  return bust && passes(bust, faces) ? "bust" : undefined;
}

/** Caches by the parts of a recipe that bear on play. */
export function memoizeByRules<T>(compute: (recipe: RaceRecipe) => T): (recipe: RaceRecipe) => T {
  return memoize(compute, {
    keyOf: ({ dice, goal, bust, wipe }) => JSON.stringify([dice, goal, bust, wipe]),
    limit: 16,
  });
}

export const chancesOf = memoizeByRules((recipe): Chances => {
  const { count, sides } = recipe.dice;
  const chances = { sums: new Float64Array(count * sides + 1), bust: 0, wipe: 0, gain: 0 };
  eachThrow(recipe.dice, (faces, ways) => {
    const chance = ways / sides ** count;
    const loss = lossOf(recipe, faces);
    const points = sum(faces);
    if (loss) {
      chances[loss] += chance;
    } else {
      chances.sums[points] = (chances.sums[points] ?? 0) + chance;
      chances.gain += chance * points;
    }
  });
  return chances;
});
