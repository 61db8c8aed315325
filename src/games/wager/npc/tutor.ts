import type { WagerRecipe } from "../../../engine/contracts/recipe.js";
import type { Tutor } from "../../../engine/contracts/strategy.js";
import type { GameEvent } from "../../../engine/message.js";
import type { HouseOptions } from "../../../engine/recipes/house-rounds.js";
import { at, best, sum } from "../../../util/lists.js";
import { tallyOf } from "../payouts.js";
import type { WagerBoard, WagerMove } from "../rules.js";

/** Edges are sums of fractions, so equal ones can differ in their last digits. */
export const EDGE_TOLERANCE = 1e-9;

/** An edge as a percentage with one decimal, and never 0 unless the bet is fair. */
export function edgePercent(edge: number): number {
  return Math.abs(edge) < EDGE_TOLERANCE ? 0 : Math.max(1, Math.round(1000 * Math.abs(edge))) / 10;
}

/** Whom a bet favours in the long run. */
export function favours(edge: number): "House" | "Player" | "Nobody" {
  if (edgePercent(edge) === 0) return "Nobody";
  return edge > 0 ? "House" : "Player";
}

export function wagerTutor(recipe: WagerRecipe): Tutor<HouseOptions, WagerBoard, never, WagerMove> {
  function bestBet(): { betWord: string; edge: number; isAlone: boolean } {
    const bets = tallyOf(recipe).odds;
    const { id, edge } = best(bets, (bet) => -bet.edge);
    return { betWord: `Bet.${id}`, edge, isAlone: bets.some((bet) => bet.edge - edge > EDGE_TOLERANCE) };
  }
  return {
    odds(): GameEvent[] {
      const { betWord, edge, isAlone } = bestBet();
      const key = `TAVERN.wager.Tutor.${isAlone ? "Best" : "Every"}.${favours(edge)}` as const;
      return [{ key, args: { betWord, percent: edgePercent(edge) } }];
    },
    advise({ board, viewer }, move): GameEvent {
      if (move.type !== "bet")
        return { key: `TAVERN.wager.Tutor.${sum(at(board.placed, viewer)) > 0 ? "Done" : "Leave"}` };
      const key = `TAVERN.wager.Tutor.Bet.${favours(bestBet().edge)}` as const;
      return { key, args: { betWord: `Bet.${move.on}`, coin: move.amount } };
    },
  };
}
