import type { RaceOdds, RaceRecipe } from "../../engine/contracts/recipe.js";
import { at } from "../../util/lists.js";
import { chancesOf, dealerTotalOf } from "./chances.js";
import { solveFirst } from "./npc/solve-first.js";
import { rollingWorths, totalWorths } from "./npc/solve-nearest.js";

/** `bust` is the chance that a throw meets either test, since a wipe loses the turn too. */
export function raceOdds(recipe: RaceRecipe): RaceOdds {
  const chances = chancesOf(recipe);
  const bust = chances.bust + chances.wipe;
  if ("first" in recipe.goal) return { bust, firstSeatWins: solveFirst(recipe).firstSeatWins };
  const worths = totalWorths(recipe);
  const won = at(
    rollingWorths(recipe, (total) => at(worths, total)),
    0,
  );
  return dealerTotalOf(recipe) ? { bust, edge: -won } : { bust, firstSeatWins: (1 + won) / 2 };
}
