/** The family as it is registered. `cheats.ts` and `ui/index.ts` are found by their names, and load later. */
import * as v from "valibot";
import type { RefereedRecipe } from "../../engine/contracts/recipe.js";
import { refuse } from "../../engine/message.js";
import type { Family } from "../../engine/recipes/families.js";
import { baseEntries, parseRecipe } from "../../engine/recipes/read-recipe.js";
import { refereedRules } from "./rules.js";

const recipeSchema = v.strictObject({ ...baseEntries, family: v.literal("refereed") });

export const refereed: Family<RefereedRecipe> = {
  id: "refereed",
  shipped: [{ format: 1, id: "any-game", name: "Any Game", family: "refereed", dice: { count: 5, sides: 6 } }],
  read: (recipe) => parseRecipe(recipeSchema, recipe),
  rules: refereedRules,
  odds: () => refuse("TAVERN.refereed.NoOdds"),
};
