import type { ShowdownOdds, ShowdownRecipe } from "../../engine/contracts/recipe.js";
import { eachThrow } from "../../engine/recipes/throws.js";
import { noHand, patternOf, PATTERNS } from "./hands.js";
import { solverFor } from "./npc/solver.js";

export function showdownOdds(recipe: ShowdownRecipe): ShowdownOdds {
  const { dice, rank } = recipe;
  const { solve } = solverFor(recipe);
  const failed = noHand(recipe);
  const qualifies = solve((strength) => Number(strength > failed))([]);
  if (rank !== "patterns") {
    const mean = solve((strength) => (strength > failed ? strength : 0))([]);
    return { firstThrow: {}, qualifies, bestMean: rank === "low" ? 0 - mean : mean };
  }
  const firstThrow = Object.fromEntries(PATTERNS.map((pattern) => [pattern, 0]));
  eachThrow(dice, (faces, ways) => {
    const { pattern } = patternOf(faces);
    firstThrow[pattern] = (firstThrow[pattern] ?? 0) + ways / dice.sides ** dice.count;
  });
  return { firstThrow, qualifies };
}
