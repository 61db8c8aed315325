/** The `tg-own-words` partial: the name and the rules that a GM types for one table of a refereed game. */
import type { GameRef } from "../../engine/contracts/recipe.js";
import { refuse, type Refusal } from "../../engine/message.js";
import { MAX_RULES_LENGTH } from "../../engine/recipes/read-recipe.js";
import { gameOf } from "../../engine/registry.js";
import { gameName } from "../../foundry/text/game-text.js";
import { MAX_NAME_LENGTH } from "../../util/schemas.js";
import type { TableDraft } from "./table-draft.js";

export interface OwnWordsContext {
  name: string;
  rules: string;
}

/** A recipe that a GM has saved has its words already. */
export function describeOwnWords(draft: TableDraft): OwnWordsContext | false {
  const { refereed, recipe } = gameOf(draft);
  return game.user.isGM && !draft.recipe && refereed === true && recipe !== undefined && draft.ownWords;
}

/** The drafted game, as a recipe of its own if the GM has typed any words for it. */
export function withOwnWords(draft: TableDraft): GameRef {
  const typed = describeOwnWords(draft);
  const { recipe } = gameOf(draft);
  const [name, rules] = typed ? [typed.name.trim(), typed.rules.trim()] : [];
  if (!recipe || !(name || rules)) return draft.ref;
  return { game: draft.game, recipe: { ...recipe, name: name || gameName(draft), ...(rules && { rules }) } };
}

/** The recipe that the `open` command takes for the GM's words, if there are any, or why they cannot be used. */
export function ownRecipe(draft: TableDraft): GameRef["recipe"] | Refusal {
  const { recipe } = withOwnWords(draft);
  if (!recipe || draft.recipe) return undefined;
  if (recipe.name.length > MAX_NAME_LENGTH) return refuse("TAVERN.Lobby.OwnWords.LongName", { max: MAX_NAME_LENGTH });
  const isTooLong = (recipe.rules ?? "").length > MAX_RULES_LENGTH;
  return isTooLong ? refuse("TAVERN.Lobby.OwnWords.LongRules", { max: MAX_RULES_LENGTH }) : recipe;
}
