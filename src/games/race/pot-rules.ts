/**
 * A race for a pot. With `first`, seats take turns until one has banked the goal, which is the option `goal`. With
 * `nearest`, each has one turn and the highest total wins; equals share the pot, as all do if all bust.
 */
import type { GameDefinition } from "../../engine/contracts/game.js";
import type { RaceRecipe } from "../../engine/contracts/recipe.js";
import { awardPot } from "../../engine/money.js";
import { wholeNumber } from "../../engine/options.js";
import type { FamilyRules } from "../../engine/recipes/families.js";
import type { Match } from "../../engine/state.js";
import { at, leaders } from "../../util/lists.js";
import { highestGoalOf } from "./read.js";
import { emptyBoard, playTurn, rollTurn, turnMoves, turnWait, type RaceBoard, type TurnMove } from "./turns.js";

/** Only a race to be first has the option. */
export type PotOptions = { goal?: number };

function passOn(match: Match<PotOptions, RaceBoard>): void {
  const { board, seats, options } = match;
  const isOver = options.goal ? at(board.banked, board.turn) >= options.goal : board.turn === seats - 1;
  board.turn = (board.turn + 1) % seats;
  if (isOver) awardPot(match, leaders(board.banked));
}

export function potRules(recipe: RaceRecipe): FamilyRules<GameDefinition<PotOptions, RaceBoard, TurnMove>> {
  const { goal } = recipe;
  return {
    seats: { min: 2, max: 12 },
    ...("first" in goal && { options: { goal: wholeNumber(goal.first, 1, highestGoalOf(recipe)) } }),
    mostLoss: ({ stake }) => stake,
    setup: ({ seats }) => emptyBoard(seats),
    waitingFor: ({ board }) => turnWait(recipe, board),
    moves: ({ board }) => turnMoves(board),
    scores: ({ board }) => board.banked,
    play(match, _seat, move) {
      if (playTurn(recipe, match, move)) passOn(match);
    },
    roll(match, faces) {
      if (rollTurn(recipe, match, faces)) passOn(match);
    },
  };
}
