import { recipes } from "../../src/core.js";
import type { Game } from "../../src/engine/contracts/game.js";
import { gameOf } from "../../src/engine/registry.js";
import { BUILT_IN_GAMES } from "../../src/games/index.js";

/** The built-in games and the shipped recipes, without any that a test has registered. */
export const GAMES: Game[] = [...BUILT_IN_GAMES, ...recipes()].map(({ id }) => gameOf({ game: id }));
