import type { RaceRecipe } from "../../engine/contracts/recipe.js";

export const RACE_RECIPES: RaceRecipe[] = [
  {
    format: 1,
    id: "pig",
    name: "Pig",
    family: "race",
    dice: { count: 1, sides: 6 },
    goal: { first: 100 },
    bust: { face: 1 },
  },
  {
    format: 1,
    id: "twenty-one",
    name: "Twenty-One",
    family: "race",
    dice: { count: 2, sides: 6 },
    goal: { nearest: 21, dealerStandsOn: 16 },
  },
];
