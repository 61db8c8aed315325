/** The public rules API: `tavern-gambit/core`. A match is plain JSON and is never changed in place. */
import { klona } from "klona/json";
import type { Recipe } from "./engine/contracts/recipe.js";
import type { Random } from "./engine/contracts/strategy.js";
import { seatView } from "./engine/match.js";
import { isRefusal } from "./engine/message.js";
import { gameFromRecipe, registerFamily, shippedRecipes } from "./engine/recipes/families.js";
import { registerGame } from "./engine/registry.js";
import type { Match, Move } from "./engine/state.js";
import { BUILT_IN_GAMES, FAMILIES } from "./games/index.js";
import { chooseMove } from "./npc/choose-move.js";
import type { Skill } from "./npc/profile.js";

export { tierSizes } from "./competition/league/tiers.js";
export { tournamentPoints } from "./competition/tournament/points.js";
export type { CheatRules } from "./engine/contracts/cheat-rules.js";
export type { BoardProps, Controls, GameUi, Presenter } from "./engine/contracts/game-ui.js";
export type { Strategy, Tutor } from "./engine/contracts/strategy.js";
export type { GameDefinition } from "./engine/contracts/game.js";
export type {
  Odds,
  RaceOdds,
  RaceRecipe,
  Recipe,
  RefereedRecipe,
  ShowdownOdds,
  ShowdownRecipe,
  ThrowTest,
  WagerOdds,
  WagerRecipe,
} from "./engine/contracts/recipe.js";
export { kit, type Kit } from "./engine/kit.js";
export { moves, net, play, roll, scores, view } from "./engine/match.js";
export type { GameEvent, Refusal } from "./engine/message.js";
export { nameWinners } from "./engine/name-winners.js";
export { odds } from "./engine/recipes/families.js";
export { registerGame } from "./engine/registry.js";
export { start, type Setup } from "./engine/start.js";
export type { Match, Move, OpenMatch, SeatView, Terms, View, Wait } from "./engine/state.js";
export { waitingFor } from "./engine/view.js";
export type { Skill } from "./npc/profile.js";

for (const game of BUILT_IN_GAMES) registerGame(game);
for (const family of FAMILIES) registerFamily(family);
for (const game of shippedRecipes().map(gameFromRecipe)) if (!isRefusal(game)) registerGame(game);

/** The recipes that come with the module. */
export function recipes(): Recipe[] {
  return klona(shippedRecipes());
}

/** The move that an NPC makes in this seat, chosen from the seat's view alone. */
export function npcMove(match: Match, seat: number, skill: Skill, random: Random): Move {
  return chooseMove(seatView(match, seat), { skill, temperament: "steady" }, random);
}
