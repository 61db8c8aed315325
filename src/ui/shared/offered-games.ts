/** The games that the lobby and the taverns offer, and the options that they start from. */
import type { GameRef } from "../../engine/contracts/recipe.js";
import type { Options } from "../../engine/options.js";
import { gameOf, playableGame, playableGames } from "../../engine/registry.js";
import { worldGames } from "../../foundry/settings/games.js";
import { amountOptionsOf } from "../../table/model/terms.js";
import { uiFor } from "../board/game-uis.js";

/** Every game that is installed and that the GM has not hidden. */
export function offeredGames(): GameRef[] {
  const hidden = worldGames()?.hidden ?? [];
  return playableGames().filter(({ game }) => !hidden.includes(game));
}

/** Those of these games that are on offer, in the order given. */
export function gamesAmong(ids: readonly string[]): GameRef[] {
  const offered = offeredGames();
  return ids.flatMap((id) => offered.find(({ game }) => game === id) ?? []);
}

/** Every option of the game and no others: as chosen, or else as in its short game. */
export function shortOptions(ref: GameRef, chosen: Options = {}): Options {
  const given = { ...uiFor(ref).presets.short, ...chosen };
  const specs = Object.entries(gameOf(ref).options);
  return Object.fromEntries(specs.map(([name, { initial }]) => [name, given[name] ?? initial]));
}

/** The options that are amounts of coin. A game that is not installed has none that are known. */
export function amountOptionsIn(game: string): string[] {
  const ref = playableGame(game);
  return ref ? amountOptionsOf(ref) : [];
}
