/** Reads a race's recipe, and states its limits. */
import * as v from "valibot";
import type { RaceRecipe } from "../../engine/contracts/recipe.js";
import { isRefusal, type Refusal } from "../../engine/message.js";
import {
  baseEntries,
  parseRecipe,
  refuseField,
  throwTestRefusal,
  throwTestSchema,
} from "../../engine/recipes/read-recipe.js";
import { wholeUpTo } from "../../util/schemas.js";
import { chancesOf, dealerTotalOf, goalOf, type Chances } from "./chances.js";

/** For any race. `highestGoalOf` is lower for a race to be first. */
export const MAX_GOAL = 300;
export const MAX_THROWS_TO_GOAL = 500;
/** Solving takes the cube of the goal, and longer with more sums or a wipe. This keeps the slowest under 200 ms. */
const MAX_WORK = 2e8;
/** Any dice and tests can be solved in time up to this goal. */
const QUICK_GOAL = 100;

const total = wholeUpTo(MAX_GOAL, 1);

const raceEntries = {
  ...baseEntries,
  family: v.literal("race"),
  goal: v.strictObject({ nearest: total, dealerStandsOn: v.optional(total) }),
  bust: v.optional(throwTestSchema),
  wipe: v.optional(throwTestSchema),
};
const nearestSchema = v.strictObject(raceEntries);
const firstSchema = v.strictObject({ ...raceEntries, goal: v.strictObject({ first: total }) });

/** Roughly how many throws a seat takes to bank the goal, if it tosses a coin between rolling on and banking. */
export function throwsToGoal({ bust, wipe, gain }: Chances, goal: number): number {
  // So many must come in a row without a wipe. The last usually passes the goal.
  const throws = (goal / gain + 1 / (1 - bust - wipe)) * (1 + bust - wipe);
  return wipe ? ((1 - wipe) ** -throws - 1) / wipe : throws;
}

/** The highest goal that these dice and tests allow in a race to be first; 0 if next to no throw scores. */
export function highestGoalOf(recipe: RaceRecipe): number {
  const chances = chancesOf(recipe);
  const sweeps = chances.wipe ? 5 + 12 * chances.bust ** 2 : 1;
  let goal = Math.max(QUICK_GOAL, Math.floor(Math.cbrt(MAX_WORK / sweeps / (chances.sums.length + 5))));
  while (goal > 0 && !(chances.gain && throwsToGoal(chances, goal) <= MAX_THROWS_TO_GOAL)) goal--;
  return goal;
}

export function readRace(given: unknown): RaceRecipe | Refusal {
  // A union of the two would not say which field is wrong.
  const isFirst = "first" in Object(Reflect.get(Object(given), "goal"));
  const recipe = parseRecipe<RaceRecipe>(isFirst ? firstSchema : nearestSchema, given);
  if (isRefusal(recipe)) return recipe;
  const { dice, bust = {}, wipe = {} } = recipe;
  const refusal = throwTestRefusal("bust", bust, dice) ?? throwTestRefusal("wipe", wipe, dice);
  if (refusal) return refusal;
  const goal = goalOf(recipe);
  if (dealerTotalOf(recipe) > goal) return refuseField("goal.dealerStandsOn", "AtMost", { limit: goal });
  const limit = isFirst ? highestGoalOf(recipe) : goal;
  if (limit === 0) return refuseField(recipe.bust ? "bust" : "wipe", "NeverScores");
  return goal > limit ? refuseField("goal.first", "GoalTooHigh", { limit }) : recipe;
}
