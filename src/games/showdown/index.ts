/** The family as it is registered. `cheats.ts` and `ui/index.ts` are found by their names, and load later. */
import type { ShowdownRecipe } from "../../engine/contracts/recipe.js";
import type { Family, FamilyRules } from "../../engine/recipes/families.js";
import { showdownStrategy } from "./npc/strategy.js";
import { showdownOdds } from "./odds.js";
import { readShowdown } from "./read.js";
import { SHOWDOWN_RECIPES } from "./recipes.js";
import { showdownRules, type ShowdownGame } from "./rules.js";

export const showdown: Family<ShowdownRecipe> = {
  id: "showdown",
  shipped: SHOWDOWN_RECIPES,
  read: readShowdown,
  rules: (recipe): FamilyRules<ShowdownGame> => ({ ...showdownRules(recipe), strategy: showdownStrategy(recipe) }),
  odds: showdownOdds,
};
