/** Checks a Showdown recipe, and that it can be solved in time. */
import * as v from "valibot";
import type { ShowdownRecipe } from "../../engine/contracts/recipe.js";
import { isRefusal, type Refusal } from "../../engine/message.js";
import { baseEntries, parseRecipe, refuseField } from "../../engine/recipes/read-recipe.js";
import { facesOf } from "../../util/lists.js";
import { wholeUpTo } from "../../util/schemas.js";
import { isQuickToSolve } from "./npc/cost.js";

export const MAX_THROWS = 10;
/** A face may count as this much, or as this much below zero. */
export const MAX_WORTH = 100;

const schema = v.strictObject({
  ...baseEntries,
  family: v.literal("showdown"),
  throws: wholeUpTo(MAX_THROWS, 1),
  keep: v.picklist(["any", "one-or-more"]),
  rank: v.picklist(["patterns", "high", "low"]),
  needs: v.optional(v.array(wholeUpTo(Infinity, 1))),
  inOrder: v.optional(v.boolean()),
  worth: v.optional(v.record(v.string(), wholeUpTo(MAX_WORTH, -MAX_WORTH))),
  hidden: v.optional(v.boolean()),
  betting: v.optional(v.boolean()),
});

export function readShowdown(given: unknown): ShowdownRecipe | Refusal {
  const recipe = parseRecipe<ShowdownRecipe>(schema, given);
  if (isRefusal(recipe)) return recipe;
  const { dice, needs = [], inOrder, worth = {}, rank } = recipe;
  const limit = dice.sides;
  const tooHigh = needs.findIndex((face) => face > limit);
  const valued = Object.keys(worth);
  const stranger = valued.find((key) => !facesOf(limit).map(String).includes(key));
  if (needs.length > dice.count) return refuseField("needs", "TooMany", { limit: dice.count });
  if (tooHigh >= 0) return refuseField(`needs.${tooHigh}`, "AtMost", { limit });
  if (inOrder && needs.length === 0) return refuseField("inOrder", "NoNeeds");
  if (stranger !== undefined) return refuseField(`worth.${stranger}`, "NotAFace", { limit });
  if (rank === "patterns" && valued.length > 0) return refuseField("worth", "NoSum");
  return isQuickToSolve(recipe) ? recipe : refuseField("dice", "TooManyHands");
}
