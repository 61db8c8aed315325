/** The family as it is registered. `cheats.ts` and `ui/index.ts` are found by their names, and load later. */
import type { RaceRecipe } from "../../engine/contracts/recipe.js";
import type { Family } from "../../engine/recipes/families.js";
import { dealerTotalOf } from "./chances.js";
import { dealerRules } from "./dealer-rules.js";
import { dealerStrategy, potStrategy } from "./npc/strategy.js";
import { raceOdds } from "./odds.js";
import { potRules } from "./pot-rules.js";
import { readRace } from "./read.js";
import { RACE_RECIPES } from "./recipes.js";

export const race: Family<RaceRecipe> = {
  id: "race",
  shipped: RACE_RECIPES,
  read: readRace,
  rules: (recipe) =>
    dealerTotalOf(recipe)
      ? { ...dealerRules(recipe), strategy: dealerStrategy(recipe) }
      : { ...potRules(recipe), strategy: potStrategy(recipe) },
  odds: raceOdds,
};
