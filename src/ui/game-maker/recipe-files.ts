/** A recipe file is plain JSON: one recipe, or a list of them. */
import * as v from "valibot";
import type { Recipe } from "../../engine/contracts/recipe.js";
import { isRefusal, refuse, type Refusal } from "../../engine/message.js";
import { gameFromRecipe } from "../../engine/recipes/families.js";
import { sentence } from "../../foundry/text/messages.js";
import { MAX_SAVED_RECIPES } from "./world-games.js";

/** Above an export of the most and the largest recipes that a world can have. */
export const MAX_FILE_MB = 5;

export function downloadRecipes(content: unknown, name: string): void {
  foundry.utils.saveDataToFile(`${JSON.stringify(content, null, 2)}\n`, "application/json", `${name}.json`);
}

/** One bad recipe refuses the whole file. Its field is named as the file has it. */
function recipesIn(text: string): Recipe[] | Refusal {
  const json = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson()), text);
  if (!json.success) return refuse("TAVERN.Maker.Import.NotJson", { detail: json.issues[0].received });
  const given: unknown[] = Array.isArray(json.output) ? json.output : [json.output];
  if (given.length === 0) return refuse("TAVERN.Maker.Import.Empty");
  if (given.length > MAX_SAVED_RECIPES) return refuse("TAVERN.Maker.Refused.Full", { max: MAX_SAVED_RECIPES });
  const recipes: Recipe[] = [];
  for (const made of given.map(gameFromRecipe)) {
    if (!isRefusal(made)) recipes.push(made.recipe);
    else if (given.length === 1) return made;
    else return refuse("TAVERN.Maker.Import.InList", { number: recipes.length + 1, problem: sentence(made.refused) });
  }
  return recipes;
}

export async function readRecipeFile(file: File): Promise<Recipe[] | Refusal> {
  if (file.size > MAX_FILE_MB * 1_000_000) return refuse("TAVERN.Maker.Import.TooLarge", { max: MAX_FILE_MB });
  const text = await foundry.utils.readTextFromFile(file).catch(() => undefined);
  return text === undefined ? refuse("TAVERN.Hall.Import.Unreadable") : recipesIn(text);
}
