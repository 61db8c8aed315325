/** The games that can be played. The built-in ones and other modules' are registered alike. */
import { Emitter } from "../util/emitter.js";
import { checkDefinition, refuseDefinition } from "./validation/definition.js";
import type { Game, GameDefinition } from "./contracts/game.js";
import type { Refusal } from "./message.js";
import type { Options } from "./options.js";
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

export function findGame(id: unknown): Game | undefined {
  return typeof id === "string" ? games.get(id) : undefined;
}

/** Whether the game is registered, in the version that began this match. */
export function isInstalled({ game, version = 1 }: { game: string; version?: number }): boolean {
  return findGame(game)?.version === version;
}

export function gameOf(matchOrView: { game: string }): Game {
  const game = findGame(matchOrView.game);
  if (!game) throw new TypeError(`This is not a match of any known game: its game is "${matchOrView.game}".`);
  return game;
}

/** Whether the house can lose money on these terms. */
export function isBanked({ game, options }: { game: string; options: Options }): boolean {
  const found = findGame(game);
  return found?.banked === true && (found.housePays?.(options) ?? true);
}
