import type { CheatRules } from "../../engine/contracts/cheat-rules.js";
import type { WagerRecipe } from "../../engine/contracts/recipe.js";
import type { HouseOptions } from "../../engine/recipes/house-rounds.js";
import { at, sum } from "../../util/lists.js";
import { gainOnThrow } from "./payouts.js";
import type { WagerBoard } from "./rules.js";

export function cheatsFor(recipe: WagerRecipe): CheatRules<HouseOptions, WagerBoard> {
  return {
    cheat: {
      kind: "loaded",
      rigsDealer: ({ board }, seat) => sum(at(board.placed, seat)) > 0,
      worth: ({ board }, seat, faces) => gainOnThrow(recipe, at(board.placed, seat), faces),
    },
  };
}
