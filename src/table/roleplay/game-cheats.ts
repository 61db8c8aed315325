/// <reference types="vite/types/importMeta.d.ts" />
import type { CheatRules } from "../../engine/contracts/cheat-rules.js";
import type { GameRef, Recipe } from "../../engine/contracts/recipe.js";
import { gameOf } from "../../engine/registry.js";

/** The built-in games' and families' cheats. They are found by folder, so that a world does not load them at its start. */
const BUILT_IN = import.meta.glob<{ cheats?: CheatRules; cheatsFor?(recipe: Recipe): CheatRules | undefined }>(
  "../../games/*/cheats.ts",
  { eager: true },
);

export function cheatsOf(ref: GameRef): CheatRules | undefined {
  const { id, recipe, cheats } = gameOf(ref);
  const builtIn = BUILT_IN[`../../games/${recipe?.family ?? id}/cheats.ts`];
  return (recipe ? builtIn?.cheatsFor?.(recipe) : builtIn?.cheats) ?? cheats;
}
