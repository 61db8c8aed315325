/** The list of the world's games, as its template is given it. */
import type { GameRef } from "../../engine/contracts/recipe.js";
import { isRefusal } from "../../engine/message.js";
import { gameOf, playableGames } from "../../engine/registry.js";
import { worldGames } from "../../foundry/settings/games.js";
import { gameName, originalGameName } from "../../foundry/text/game-text.js";
import { localize } from "../../foundry/text/localize.js";
import { sentence } from "../../foundry/text/messages.js";
import { formatNumber } from "../../foundry/text/numbers.js";
import { unsavedEditing } from "./editing.js";
import { FAMILY_IDS } from "./starting-points.js";
import { MAX_SAVED_RECIPES, readStored, storedId } from "./world-games.js";

interface GameRow {
  id: string;
  name: string;
  originalName: string;
  isShown: boolean;
  isRecipe: boolean;
  /** For a saved recipe. */
  link: string | undefined;
}

export interface GamesContext {
  /** The setting cannot be read, so nothing can be changed. */
  isUnreadable: boolean;
  /** Says which game has changes that are not saved. */
  unsaved: string | undefined;
  families: { id: string; name: string; hint: string }[];
  saved: GameRow[];
  savedCount: string;
  /** Stored recipes that cannot be played. `index` is their place in the setting. */
  unplayable: { index: number; text: string }[];
  registered: GameRow[];
}

/** A link's label ends at a brace, and other enrichers would read a bracket or an at sign in it. */
export function journalLink(ref: GameRef): string {
  const label = gameName(ref)
    .replace(/[{}[\]<>@\s]+/g, " ")
    .trim();
  return `@Tavern[${ref.game} stake=1]{${label || ref.game}}`;
}

function describeUnplayable(stored: unknown, index: number): GamesContext["unplayable"] {
  const read = readStored(stored);
  if (!isRefusal(read)) return [];
  const args = { name: storedId(stored) || formatNumber(index + 1), problem: sentence(read.refused) };
  return [{ index, text: localize("TAVERN.Maker.Unplayable", args) }];
}

export function describeGames(): GamesContext {
  const games = worldGames();
  const { recipes = [], hidden } = games ?? {};
  const unsaved = unsavedEditing();
  const rows = playableGames().map((ref) => ({
    id: ref.game,
    name: gameName(ref),
    originalName: originalGameName(ref),
    isShown: !hidden?.includes(ref.game),
    isRecipe: gameOf(ref).recipe !== undefined,
    link: ref.recipe && journalLink(ref),
  }));
  return {
    isUnreadable: !games,
    unsaved: unsaved && localize("TAVERN.Maker.Unsaved", { name: unsaved.draft.name || unsaved.origin.name }),
    families: FAMILY_IDS.map((id) => ({
      id,
      name: localize(`TAVERN.Maker.Family.${id}.Name`),
      hint: localize(`TAVERN.Maker.Family.${id}.Hint`),
    })),
    // The newest comes first.
    saved: rows.filter(({ link }) => link).toReversed(),
    savedCount: localize("TAVERN.Maker.SavedCount", {
      count: formatNumber(recipes.length),
      max: formatNumber(MAX_SAVED_RECIPES),
    }),
    unplayable: recipes.flatMap(describeUnplayable),
    registered: rows.filter(({ link }) => !link),
  };
}
