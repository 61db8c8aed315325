/** Checks a Showdown recipe, and that it can be solved in time. */
import * as v from "valibot";
import type { ShowdownRecipe } from "../../engine/contracts/recipe.js";
import { isRefusal, type Refusal } from "../../engine/message.js";
import { baseEntries, parseRecipe, refuseField } from "../../engine/recipes/read-recipe.js";
import { facesOf, range } from "../../util/lists.js";
import { wholeUpTo } from "../../util/schemas.js";
import { worthOf } from "./hands.js";
import { hasThrowsToSpare } from "./npc/solver.js";

export const MAX_THROWS = 10;
/** A face may count as this much, or as this much below zero. */
export const MAX_WORTH = 100;
/** The most links between positions that the solver may lay out. */
export const MAX_SOLVER_LINKS = 140_000;
/** The most steps that it may take. A step follows one link. */
export const MAX_SOLVER_STEPS = 35_000_000;
const STEPS_TO_MAKE_A_LINK = 160;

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

/** How many ways there are to pick `count` things of so many kinds, whatever their order. */
const picks = (count: number, kinds: number): number =>
  range(count).reduce((ways, picked) => (ways * (kinds + picked)) / (picked + 1), 1);

function isQuickToSolve(recipe: ShowdownRecipe): boolean {
  const { dice, throws, keep, rank, needs = [] } = recipe;
  const { count, sides } = dice;
  // A die that is set aside, or is being kept, is of another kind than one that has just been thrown.
  const kinds = keep === "any" || throws === 1 ? sides : 2 * sides;
  const links = sides * picks(count - 1, kinds + 1) + picks(count, throws === 1 ? kinds : kinds + sides);
  const passes = hasThrowsToSpare(recipe) ? 1 : throws;
  const sums = range(count - needs.length).reduce(
    (totals) => [...new Set(totals.flatMap((total) => facesOf(sides).map((face) => total + worthOf(recipe, face))))],
    [0],
  );
  // Patterns are weighted, since each of their steps takes longer.
  const handsToBeat = rank === "patterns" ? 1.25 * picks(count, sides) : sums.length;
  return links <= MAX_SOLVER_LINKS && links * (STEPS_TO_MAKE_A_LINK + passes * handsToBeat) <= MAX_SOLVER_STEPS;
}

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
