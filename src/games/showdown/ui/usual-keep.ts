import type { ShowdownRecipe } from "../../../engine/contracts/recipe.js";
import { countOf } from "../../../engine/recipes/throws.js";
import { best, facesOf, sum } from "../../../util/lists.js";
import { dieStrength, patternOf, without } from "../hands.js";
import type { Choice } from "../keeps.js";

/** A die is worth keeping from this far up the way from an average face to the best. */
const GOOD_DIE = 0.6;

/**
 * The free dice that are picked before the player touches any, so that a plain turn is one click. It is what a beginner
 * would keep at a glance, and takes no account of the hand to beat: best play is for hints, which the GM may withhold.
 */
export function usualKeep(recipe: ShowdownRecipe, { fixed, free, mustKeep }: Choice): number[] {
  const { needs = [], rank, dice } = recipe;
  const lacking = without(needs, fixed);
  const others = without(free, lacking);
  const needed = without(free, others);
  const strengths = facesOf(dice.sides).map((face) => dieStrength(recipe, face));
  const mean = sum(strengths) / dice.sides;
  const all = [...fixed, ...free];
  const isGood = (face: number): boolean =>
    rank === "patterns"
      ? countOf(all, face) > 1 || patternOf(all).pattern === "straight"
      : dieStrength(recipe, face) >= mean + GOOD_DIE * (Math.max(...strengths) - mean);
  // While a needed face is missing, every other die is a chance to get it.
  const kept = [...needed, ...(needed.length === lacking.length ? others.filter(isGood) : [])];
  return mustKeep && kept.length === 0 ? [best(free, (face) => dieStrength(recipe, face))] : kept;
}
