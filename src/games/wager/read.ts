import * as v from "valibot";
import type { WagerRecipe } from "../../engine/contracts/recipe.js";
import { isRefusal, type Refusal } from "../../engine/message.js";
import {
  baseEntries,
  nameSchema,
  parseRecipe,
  refuseField,
  throwTestRefusal,
  throwTestSchema,
} from "../../engine/recipes/read-recipe.js";
import { wholeUpTo } from "../../util/schemas.js";
import { mostKindsOfThrow } from "./payouts.js";

export const MAX_BETS = 60;
/** In one bet. */
export const MAX_ROWS = 20;
/** For either side of "9 to 10". */
export const MAX_ODDS = 1_000_000;
/** The odds try every row on every kind of throw. */
export const MAX_TRIES = 180_000;

const listOf = <T>(item: v.GenericSchema<T>, max: number): v.GenericSchema<T[]> =>
  v.pipe(v.array(item), v.minLength(1), v.maxLength(max));

const rowSchema = v.strictObject({
  when: throwTestSchema,
  odds: v.strictTuple([wholeUpTo(MAX_ODDS), wholeUpTo(MAX_ODDS, 1)]),
});

const recipeSchema = v.strictObject({
  ...baseEntries,
  family: v.literal("wager"),
  bets: listOf(v.strictObject({ id: nameSchema, name: nameSchema, pays: listOf(rowSchema, MAX_ROWS) }), MAX_BETS),
});

export function readWager(given: unknown): WagerRecipe | Refusal {
  const recipe = parseRecipe<WagerRecipe>(recipeSchema, given);
  if (isRefusal(recipe)) return recipe;
  const { bets, dice } = recipe;
  const repeated = bets.findIndex(({ id }, index) => bets.findIndex((bet) => bet.id === id) < index);
  if (repeated >= 0) return refuseField(`bets.${repeated}.id`, "SameBetId");
  const faults = bets.flatMap(({ pays }, index) =>
    pays.map(({ when }, row) => throwTestRefusal(`bets.${index}.pays.${row}.when`, when, dice)),
  );
  const limit = Math.floor(MAX_TRIES / mostKindsOfThrow(recipe));
  return faults.find(Boolean) ?? (faults.length > limit ? refuseField("bets", "TooManyPayouts", { limit }) : recipe);
}
