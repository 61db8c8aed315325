import { onTestFinished } from "vitest";
import type { Recipe, WagerRecipe } from "../../src/engine/contracts/recipe.js";
import { setSavedRecipes } from "../../src/engine/registry.js";

/** 2d6, on which doubles pay `win` to 1. */
export function doubles(win = 4, name = "Doubles"): WagerRecipe {
  return {
    format: 1,
    id: "doubles",
    name,
    dice: { count: 2, sides: 6 },
    family: "wager",
    bets: [{ id: "pair", name: "Pair", pays: [{ when: { alike: [2, 2] }, odds: [win, 1] }] }],
  };
}

/** The world's saved recipes until the test ends. Changing the list edits them. */
export function saveRecipes(...recipes: Recipe[]): Recipe[] {
  setSavedRecipes(() => recipes);
  onTestFinished(() => setSavedRecipes(() => []));
  return recipes;
}
