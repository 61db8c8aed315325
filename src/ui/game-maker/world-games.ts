/** The changes that a GM can make to the world's games. Each returns new games, and leaves the rest as they were. */
import { dequal } from "dequal/lite";
import type { Recipe } from "../../engine/contracts/recipe.js";
import { isRefusal, refuse, type Refusal } from "../../engine/message.js";
import { gameFromRecipe } from "../../engine/recipes/families.js";
import { allGames } from "../../engine/registry.js";
import type { WorldGames } from "../../foundry/settings/games.js";
import { MAX_NAME_LENGTH } from "../../util/schemas.js";
import { termKey } from "../launch/link-terms.js";

export const MAX_SAVED_RECIPES = 60;
/** Leaves room for a number within the 64 characters of an id. */
const MAX_STEM_LENGTH = 48;

/** Of a stored recipe, even one that cannot be read. */
export function storedId(stored: unknown): string {
  return String(Reflect.get(Object(stored), "id") ?? "");
}

export function isRegistered(id: string): boolean {
  return allGames().some((one) => one.id === id);
}

/** A stored recipe as it is played, or why it is not. */
export function readStored(stored: unknown): Recipe | Refusal {
  const made = gameFromRecipe(stored);
  if (isRefusal(made)) return made;
  return isRegistered(made.id) ? refuse("TAVERN.Maker.Refused.IdInUse", { id: made.id }) : made.recipe;
}

export function playableRecipes({ recipes }: WorldGames): Recipe[] {
  return recipes.map(readStored).flatMap((read) => (isRefusal(read) ? [] : read));
}

/** A renamed or hidden game may be a disabled module's. A journal link does not tell "a-b" from "ab". */
function isTaken({ recipes, names, hidden }: WorldGames, id: string): boolean {
  const ids = [...allGames().map((one) => one.id), ...recipes.map(storedId), ...Object.keys(names), ...hidden];
  return ids.some((other) => termKey(other) === termKey(id));
}

/** An id that no game has, made from a name. */
export function freeId(games: WorldGames, name: string): string {
  const plain = name
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase();
  const words = plain.slice(0, MAX_STEM_LENGTH).match(/[a-z\d]+/g) ?? [];
  const stem = (/^[a-z]/.test(words[0] ?? "") ? words : ["game", ...words]).join("-");
  let id = stem;
  for (let number = 2; isTaken(games, id); number++) id = `${stem}-${number}`;
  return id;
}

/** Takes the place of the saved recipe with its id, or is added. */
export function withRecipe(games: WorldGames, recipe: Recipe): WorldGames | Refusal {
  const made = readStored(recipe);
  if (isRefusal(made)) return made;
  const index = games.recipes.findIndex((stored) => storedId(stored) === recipe.id);
  if (index >= 0) return { ...games, recipes: games.recipes.with(index, made) };
  if (games.recipes.length >= MAX_SAVED_RECIPES) return refuse("TAVERN.Maker.Refused.Full", { max: MAX_SAVED_RECIPES });
  return { ...games, recipes: [...games.recipes, made] };
}

function unlessAllHidden(games: WorldGames): WorldGames | Refusal {
  const isAnyShown = [...allGames(), ...playableRecipes(games)].some(({ id }) => !games.hidden.includes(id));
  return isAnyShown ? games : refuse("TAVERN.Maker.Refused.LastShown");
}

/** `stored` is an entry of `recipes`, which need not be readable. */
export function withoutRecipe(games: WorldGames, stored: unknown): WorldGames | Refusal {
  const index = games.recipes.findIndex((one) => dequal(one, stored));
  if (index < 0) return refuse("TAVERN.Maker.Refused.Changed");
  const id = storedId(stored);
  const hidden = games.hidden.filter((other) => other !== id || isRegistered(id));
  return unlessAllHidden({ ...games, recipes: games.recipes.toSpliced(index, 1), hidden });
}

export function withShown(games: WorldGames, id: string, isShown: boolean): WorldGames | Refusal {
  const others = games.hidden.filter((other) => other !== id);
  return unlessAllHidden({ ...games, hidden: isShown ? others : [...others, id] });
}

/** A blank name gives a registered game its own back. A saved recipe holds its name itself. */
export function withName(games: WorldGames, id: string, name: string): WorldGames | Refusal {
  if (name.length > MAX_NAME_LENGTH) return refuse("TAVERN.Lobby.OwnWords.LongName", { max: MAX_NAME_LENGTH });
  if (isRegistered(id)) {
    const others = Object.entries(games.names).filter(([other]) => other !== id);
    return { ...games, names: Object.fromEntries(name ? [...others, [id, name]] : others) };
  }
  const recipe = playableRecipes(games).find((one) => one.id === id);
  if (!recipe) return refuse("TAVERN.Maker.Refused.Changed");
  return name ? withRecipe(games, { ...recipe, name }) : refuse("TAVERN.Maker.Refused.NoName");
}

export interface ImportResult {
  games: WorldGames;
  /** `known` was saved already. `beside` has a new id, because a different game has its own. */
  outcomes: { kind: "added" | "known" | "beside"; recipe: Recipe }[];
}

/** Never replaces a saved game. Nothing is added unless there is room for all. */
export function withImported(before: WorldGames, recipes: Recipe[]): ImportResult | Refusal {
  const result: ImportResult = { games: before, outcomes: [] };
  for (const given of recipes) {
    const clashes = isTaken(result.games, given.id);
    const known = clashes && playableRecipes(result.games).find((saved) => dequal(saved, { ...given, id: saved.id }));
    const recipe = known || (clashes ? { ...given, id: freeId(result.games, given.id) } : given);
    const games = withRecipe(result.games, recipe);
    if (isRefusal(games)) return games;
    result.games = games;
    result.outcomes.push({ kind: known ? "known" : clashes ? "beside" : "added", recipe });
  }
  return result;
}
