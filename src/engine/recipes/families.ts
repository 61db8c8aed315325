/** Turns recipes into games. Each family of recipes has its own folder in `games`. */
import { memoize } from "../../util/memoize.js";
import type { Game, GameDefinition } from "../contracts/game.js";
import type { Odds, Recipe } from "../contracts/recipe.js";
import { isRefusal, refuse, type Refusal } from "../message.js";

/** As JSON. Each move at a table writes its recipe again. */
export const MAX_RECIPE_LENGTH = 12_000;
/** More than the tables and the saved recipes of one world. */
const GAMES_KEPT = 160;

/** All of a definition that does not come from a recipe's id and words. */
export type FamilyRules<Definition = GameDefinition> = Omit<Definition, "id" | "version" | "name">;

export interface Family<R extends Recipe = Recipe> {
  id: R["family"];
  /** The recipes that come with the module. Their words are under `TAVERN.<id>` in the language file. */
  shipped: R[];
  /** Refuses a recipe that is malformed, could never end or would take too long to solve. It must be quick. */
  read(recipe: unknown): R | Refusal;
  /** It must be quick, and leave any solving until an NPC or a hint needs it. */
  rules(recipe: R): FamilyRules;
  odds(recipe: R): Odds | Refusal;
}

type RecipeGame = Game & { recipe: Recipe };

const families = new Map<unknown, Family>();

export function registerFamily(family: Family): void {
  families.set(family.id, family);
}

function familyOf(recipe: unknown): Family | Refusal {
  const family = families.get(Reflect.get(Object(recipe), "family"));
  return family ?? refuse("TAVERN.Refused.Recipe.OneOf", { field: "family", choices: [...families.keys()].join(", ") });
}

const gameOfJson = memoize(
  (json: string): RecipeGame | Refusal => {
    const given: unknown = JSON.parse(json);
    const family = familyOf(given);
    if (isRefusal(family)) return family;
    const recipe = family.read(given);
    if (isRefusal(recipe)) return recipe;
    return { pot: true, options: {}, ...family.rules(recipe), id: recipe.id, version: 1, name: recipe.name, recipe };
  },
  { limit: GAMES_KEPT },
);

/** The game that a recipe describes. It shares nothing with what was given. */
export function gameFromRecipe(recipe: unknown): RecipeGame | Refusal {
  let json = "";
  try {
    json = JSON.stringify(recipe);
  } catch {
    // It holds a cycle or a BigInt, and is refused below.
  }
  if (!json?.startsWith("{")) return refuse("TAVERN.Refused.Recipe.NotARecipe");
  return json.length > MAX_RECIPE_LENGTH
    ? refuse("TAVERN.Refused.Recipe.TooLarge", { max: MAX_RECIPE_LENGTH })
    : gameOfJson(json);
}

/** A recipe's exact chances. */
export function odds(recipe: unknown): Odds | Refusal {
  const game = gameFromRecipe(recipe);
  if (isRefusal(game)) return game;
  const family = familyOf(game.recipe);
  return isRefusal(family) ? family : family.odds(game.recipe);
}

export function shippedRecipes(): Recipe[] {
  return [...families.values()].flatMap(({ shipped }) => shipped);
}
