/** The family as it is registered. `cheats.ts` and `ui/index.ts` are found by their names, and load later. */
import { klona } from "klona/json";
import type { WagerRecipe } from "../../engine/contracts/recipe.js";
import type { Family } from "../../engine/recipes/families.js";
import { wagerStrategy } from "./npc/strategy.js";
import { tallyOf } from "./payouts.js";
import { readWager } from "./read.js";
import { wagerRecipes } from "./recipes.js";
import { wagerRules } from "./rules.js";

export const wager: Family<WagerRecipe> = {
  id: "wager",
  shipped: wagerRecipes,
  read: readWager,
  rules: (recipe) => ({ ...wagerRules(recipe), strategy: wagerStrategy(recipe) }),
  odds: (recipe) => ({ bets: klona(tallyOf(recipe).odds) }),
};
