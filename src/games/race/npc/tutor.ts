import type { RaceRecipe } from "../../../engine/contracts/recipe.js";
import type { Tutor } from "../../../engine/contracts/strategy.js";
import type { GameEvent } from "../../../engine/message.js";
import { chancesOf, goalOf } from "../chances.js";
import type { DealerBoard, DealerMove } from "../dealer-rules.js";
import { raceOdds } from "../odds.js";
import { turnPoints, type RaceBoard } from "../turns.js";

/** The chance that the next throw ends the turn with nothing. */
export function chanceToLose(recipe: RaceRecipe, points: number): number {
  const { sums, bust, wipe } = chancesOf(recipe);
  const room = "first" in recipe.goal ? Infinity : goalOf(recipe) - points;
  return sums.reduce((all, chance, more) => (more > room ? all + chance : all), bust + wipe);
}

/** As `likelihoodText` takes it: 0 or 100 only for a certainty. */
export function likelihoodOf(chance: number): number {
  if (chance === 0 || chance > 1 - 1e-10) return Math.round(100 * chance);
  return Math.min(99, Math.max(1, Math.round(100 * chance)));
}

/** Whom a bet against the dealer favours at best play, and by what percentage of it. */
export function favourOf(recipe: RaceRecipe): { side: "House" | "Player"; percent: number } {
  const { edge = 0 } = raceOdds(recipe);
  return { side: edge < -1e-10 ? "Player" : "House", percent: Math.round(1000 * Math.abs(edge)) / 10 };
}

function turnOdds(recipe: RaceRecipe, board: RaceBoard): GameEvent[] {
  const points = turnPoints(board);
  if (points === 0) return [];
  const { wipe } = chancesOf(recipe);
  const args = { likelihood: likelihoodOf(chanceToLose(recipe, points)) };
  const lines: GameEvent[] = [{ key: "TAVERN.race.Tutor.Bust", args }];
  if (wipe > 0 && "first" in recipe.goal && board.banked[board.turn])
    lines.push({ key: "TAVERN.race.Tutor.Wipe", args: { likelihood: likelihoodOf(wipe) } });
  return lines;
}

export function tutorFor(recipe: RaceRecipe): Tutor<object, RaceBoard | DealerBoard, unknown, DealerMove> {
  return {
    odds({ board }) {
      if (!("betting" in board) || board.betting.length === 0) return turnOdds(recipe, board);
      const { side, percent } = favourOf(recipe);
      return [{ key: `TAVERN.race.Tutor.Edge.${side}`, args: { percent } }];
    },
    advise({ board }, move): GameEvent {
      if (move.type === "bet")
        return { key: `TAVERN.race.Tutor.Bet.${favourOf(recipe).side}`, args: { coin: move.amount } };
      if (move.type !== "bank") return { key: `TAVERN.race.Tutor.${move.type}` };
      return {
        key: `TAVERN.race.Tutor.${"first" in recipe.goal ? "bank" : "stand"}`,
        args: { points: turnPoints(board) },
      };
    },
  };
}
