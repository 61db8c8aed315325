/** The world's own games: the recipes that a GM has saved, and the games that they have renamed or hidden. */
import * as v from "valibot";
import type { Recipe } from "../../engine/contracts/recipe.js";
import { isRefusal } from "../../engine/message.js";
import { gameFromRecipe } from "../../engine/recipes/families.js";
import { MODULE_ID } from "../module.js";

const gamesSchema = v.object({
  format: v.optional(v.literal(1), 1),
  /** One that cannot be read is kept as it is. */
  recipes: v.optional(v.array(v.unknown()), []),
  /** By game id. */
  names: v.optional(v.record(v.string(), v.string()), {}),
  hidden: v.optional(v.array(v.string()), []),
});

export type WorldGames = v.InferOutput<typeof gamesSchema>;

/** `undefined` if the setting is damaged or comes from a newer version, and so must not be written over. */
export function worldGames(): WorldGames | undefined {
  const read = v.safeParse(gamesSchema, game.settings.get(MODULE_ID, "games"));
  return read.success ? read.output : undefined;
}

export function savedRecipes(): Recipe[] {
  return (worldGames()?.recipes ?? []).map(gameFromRecipe).flatMap((made) => (isRefusal(made) ? [] : made.recipe));
}
