/** How much work the solver has with a recipe. The limits aim at 200 ms for the slowest call. */
import type { ShowdownRecipe } from "../../../engine/contracts/recipe.js";
import { countThrows } from "../../../engine/recipes/throws.js";

/** The most links between positions that the solver may lay out. */
const MAX_LINKS = 140_000;
/** The most steps that it may take. A step follows one link. */
const MAX_STEPS = 42_000_000;
const STEPS_TO_MAKE_A_LINK = 160;
/** With fewer, the estimates for the hands between them would be too rough. */
const MIN_REPLIES = 20;

/** Whether a hand runs out of dice to throw no later than it runs out of throws, so that these need no counting. */
export function hasThrowsToSpare({ keep, inOrder, throws, dice }: ShowdownRecipe): boolean {
  return keep !== "any" && !inOrder && throws >= dice.count;
}

function countLinks({ dice: { count, sides }, throws, keep }: ShowdownRecipe): number {
  // A die that is set aside, or is being kept, is of another kind than one that has just been thrown.
  const kinds = keep === "any" || throws === 1 ? sides : 2 * sides;
  return sides * countThrows(count - 1, kinds + 1) + countThrows(count, throws === 1 ? kinds : kinds + sides);
}

/** For how many hands there is time to work out a rival's best reply. */
export function repliesInTime(recipe: ShowdownRecipe): number {
  return (MAX_STEPS / countLinks(recipe) - STEPS_TO_MAKE_A_LINK) / (hasThrowsToSpare(recipe) ? 1 : recipe.throws);
}

export function isQuickToSolve(recipe: ShowdownRecipe): boolean {
  return countLinks(recipe) <= MAX_LINKS && repliesInTime(recipe) >= MIN_REPLIES;
}
