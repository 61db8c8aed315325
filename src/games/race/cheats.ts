import type { CheatRules } from "../../engine/contracts/cheat-rules.js";
import type { RaceRecipe } from "../../engine/contracts/recipe.js";
import type { Options } from "../../engine/options.js";
import { at, sum } from "../../util/lists.js";
import { goalOf, lossOf } from "./chances.js";
import { rollingWorths, totalWorths } from "./npc/solve-nearest.js";
import { turnPoints, type RaceBoard } from "./turns.js";

function throwWorth(recipe: RaceRecipe, board: RaceBoard, faces: number[]): number {
  const loss = lossOf(recipe, faces);
  if (loss) return loss === "wipe" ? -3 : -2;
  const total = turnPoints(board) + sum(faces);
  if ("first" in recipe.goal) return total;
  if (total > goalOf(recipe)) return -2;
  // A low total that is safe to roll on from can be better than a middling one.
  const worth = (ending: number): number => at(totalWorths(recipe), ending);
  return Math.max(worth(total), at(rollingWorths(recipe, worth), total));
}

export function cheatsFor(recipe: RaceRecipe): CheatRules<Options, RaceBoard> {
  return { cheat: { kind: "loaded", worth: ({ board }, _seat, faces) => throwWorth(recipe, board, faces) } };
}
