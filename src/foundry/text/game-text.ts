/**
 * A game's words. They are under `TAVERN.<id>` in any module's language file, and another module's game may have none.
 * A recipe has its own, and its family's for the rest.
 */
import type { GameRef, Recipe } from "../../engine/contracts/recipe.js";
import { uncheckedKey, type LanguageKey } from "../../engine/language-key.js";
import type { MessageArgs } from "../../engine/message.js";
import { findGame } from "../../engine/registry.js";
import type { PlayedGame } from "../../table/ports.js";
import { worldGames } from "../settings/games.js";
import { pluralText } from "./numbers.js";

/** The language key of a game's text, if there is one. */
export function gameKey(ref: GameRef, path: string): string | undefined {
  return [!ref.recipe && ref.game, findGame(ref)?.recipe?.family]
    .flatMap((owner) => (owner ? `TAVERN.${owner}.${path}` : []))
    .find((key) => game.i18n.has(key));
}

/** The recipe's own name for `Face.<face>` or `Bet.<id>`. */
function recipeText(recipe: Recipe | undefined, path: string): string | undefined {
  const [kind, id] = path.split(/\.(.*)/);
  if (kind === "Face") return recipe?.faces?.[Number(id) - 1];
  return kind === "Bet" && recipe?.family === "wager" ? recipe.bets.find((bet) => bet.id === id)?.name : undefined;
}

export function gameText(ref: GameRef, path: string, fallback: string): string {
  const key = gameKey(ref, path);
  return key ? game.i18n.localize(key) : (recipeText(findGame(ref)?.recipe, path) ?? fallback);
}

/** `gameText` as the argument of a message: by its key, unless the words are a GM's own. */
export function gameArgument(name: string, ref: GameRef, path: string, fallback = path): MessageArgs {
  const key = gameKey(ref, path);
  return key ? { [`${name}Key`]: key } : { [name]: gameText(ref, path, fallback) };
}

/** The texts `<path>.1`, `<path>.2` and so on, for as long as there are any. */
export function gameTexts(ref: GameRef, path: string): string[] {
  const first = gameKey(ref, `${path}.1`);
  return first ? numberedTexts(first.slice(0, -".1".length)) : [];
}

/** The texts `<key>.1`, `<key>.2` and so on, for as long as there are any. */
export function numberedTexts(key: string): string[] {
  const texts: string[] = [];
  while (game.i18n.has(`${key}.${texts.length + 1}`)) texts.push(game.i18n.localize(`${key}.${texts.length + 1}`));
  return texts;
}

/** What a game is called unless the GM renames it. The id stands for a game that is no longer installed. */
export function originalGameName(ref: GameRef): string {
  if (ref.recipe) return ref.recipe.name;
  const found = findGame(ref);
  return found?.recipe ? gameText(ref, "Name", found.name) : game.i18n.localize(found?.name ?? ref.game);
}

export function gameName(ref: GameRef): string {
  const given = Object.entries(worldGames()?.names ?? {}).find(([id]) => id === ref.game);
  return given && !ref.recipe ? given[1] : originalGameName(ref);
}

/** The name of a ledger entry's game, if it has one. */
export function playedGameName({ game: id, title }: PlayedGame): string | undefined {
  return title ?? (id === undefined ? undefined : gameName({ game: id }));
}

export function gameDescription(ref: GameRef): string {
  const found = findGame(ref);
  if (found?.recipe) return found.recipe.blurb ?? gameText(ref, "Pitch", "");
  return found?.description === undefined ? "" : game.i18n.localize(found.description);
}

/** The language key that `gameName` or `gameDescription` took `text` from, unless a GM wrote it. */
export function keyBehind(text: string, ref: GameRef): LanguageKey | undefined {
  const found = ref.recipe ? undefined : findGame(ref);
  const key = [found?.name, found?.description, gameKey(ref, "Name"), gameKey(ref, "Pitch")].find(
    (one) => one !== undefined && game.i18n.has(one) && game.i18n.localize(one) === text,
  );
  return key === undefined ? undefined : uncheckedKey(key);
}

/** A GM's own rules text, by paragraph. */
export function ownRules(recipe: Recipe | undefined): string[] {
  return recipe?.rules?.split(/\s*\n\s*/).filter(Boolean) ?? [];
}

/** A game may have words for one exact score, such as `Score.0`. */
export function scoreText(ref: GameRef, score: number): string {
  const exact = gameKey(ref, `Score.${score}`);
  if (exact) return game.i18n.localize(exact);
  return pluralText(gameKey(ref, "Score.other")?.slice(0, -".other".length) ?? "TAVERN.Table.Points", score);
}

export function optionText(ref: GameRef, option: string): { label: string; hint: string } {
  return { label: gameText(ref, `Option.${option}.Name`, option), hint: gameText(ref, `Option.${option}.Hint`, "") };
}

export function choiceText(ref: GameRef, option: string, choice: string): string {
  return gameText(ref, `Option.${option}.${choice}`, choice);
}
