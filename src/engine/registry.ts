/** The games that can be played. The built-in ones and other modules' are registered alike. */
import { Emitter } from "../util/emitter.js";
import { checkDefinition, refuseDefinition } from "./validation/definition.js";
import type { Game, GameDefinition } from "./contracts/game.js";
import type { GameRef, Recipe } from "./contracts/recipe.js";
import { isRefusal, type Refusal } from "./message.js";
import type { Options } from "./options.js";
import { gameFromRecipe } from "./recipes/families.js";
import type { Move } from "./state.js";

const games = new Map<string, Game>();

/** Fires after each registration, since a stored table may have been waiting for that game. */
export const gameRegistered = new Emitter();

/** Adds a game, or names the member of its definition that is wrong. */
export function registerGame<O, Board, M extends Move, Secrets, Own>(
  definition: GameDefinition<O, Board, M, Secrets, Own>,
): { game: string } | Refusal;
export function registerGame(definition: GameDefinition): { game: string } | Refusal {
  const refusal = checkDefinition(definition);
  if (refusal) return refusal;
  const { id, pot = true, options = {} } = definition;
  if (games.has(id)) return refuseDefinition("id", `There is already a game "${id}"`);
  games.set(id, { ...definition, pot, options });
  gameRegistered.emit();
  return { game: id };
}

/** For an audit or a test, which registers a game only while it runs. */
export function unregisterGame(id: string): void {
  games.delete(id);
}

/** In the order of their registration. */
export function allGames(): Game[] {
  return [...games.values()];
}

let savedRecipes = (): Recipe[] => [];

/** Says where the recipes that a GM has saved are read from. They are played by id, as registered games are. */
export function setSavedRecipes(read: () => Recipe[]): void {
  savedRecipes = read;
}

/** The registered games, and then the saved recipes. */
export function playableGames(): GameRef[] {
  const saved = savedRecipes().filter(({ id }) => !games.has(id));
  return [...[...games.keys()].map((game) => ({ game })), ...saved.map((recipe) => ({ game: recipe.id, recipe }))];
}

/** The game that a new match with this id would play. */
export function playableGame(id: unknown): GameRef | undefined {
  if (typeof id === "string" && games.has(id)) return { game: id };
  return playableGames().find(({ game }) => game === id);
}

export function findGame({ game, recipe }: GameRef): Game | undefined {
  const found = recipe ? gameFromRecipe(recipe) : games.get(game);
  return isRefusal(found) ? undefined : found;
}

/** Whether the game is there, in the version that began this match. */
export function isInstalled(match: GameRef & { version?: number }): boolean {
  return findGame(match)?.version === (match.version ?? 1);
}

export function gameOf(ref: GameRef): Game {
  const game = findGame(ref);
  if (!game) throw new TypeError(`This is not a match of any known game: its game is "${ref.game}".`);
  return game;
}

/** Whether the house can lose money on these terms. */
export function isBanked(terms: GameRef & { options: Options }): boolean {
  const found = findGame(terms);
  return found?.banked === true && (found.housePays?.(terms.options) ?? true);
}
