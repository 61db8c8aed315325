import type { RaceRecipe } from "../../../engine/contracts/recipe.js";
import type { Random, Strategy } from "../../../engine/contracts/strategy.js";
import type { HouseOptions } from "../../../engine/recipes/house-rounds.js";
import type { SeatView } from "../../../engine/state.js";
import { riskAppetite, type NpcProfile } from "../../../npc/profile.js";
import { at, sum } from "../../../util/lists.js";
import { chancesOf, dealerTotalOf, goalOf } from "../chances.js";
import { mostBetOf, type DealerBoard, type DealerMove } from "../dealer-rules.js";
import type { PotOptions } from "../pot-rules.js";
import { turnPoints, type RaceBoard } from "../turns.js";
import { solveFirst } from "./solve-first.js";
import { rollingWorths, totalWorths } from "./solve-nearest.js";

type TurnView = SeatView<object, RaceBoard>;

/** Several rivals count as one who is nearer to the goal than any of them. The lower this is, the nearer. */
const RIVALS_POWER = 2;
/** The share by which temperament moves the risk that someone will take. */
const NERVE = 0.3;

/** Best at two seats and against a dealer. */
function masterRollsOn(recipe: RaceRecipe, { board, viewer, seats }: TurnView, points: number): boolean {
  const goal = goalOf(recipe);
  const rivals = board.banked.toSpliced(viewer, 1);
  if ("first" in recipe.goal) {
    const need = goal - at(board.banked, viewer);
    const rivalNeed = sum(rivals.map((banked) => (goal - banked) ** -RIVALS_POWER)) ** (-1 / RIVALS_POWER);
    return solveFirst(recipe).rollsOn(need, Math.round(rivalNeed) || 1, need - points);
  }
  const worths = totalWorths(recipe);
  const toBeat = Math.max(...rivals);
  const shareOfPot = (total: number): number =>
    (viewer ? (1 + Math.sign(total - toBeat)) / 2 : 1) * ((1 + at(worths, total)) / 2) ** (seats - 1 - viewer);
  const worth = dealerTotalOf(recipe) ? (total: number) => at(worths, total) : shareOfPot;
  return at(rollingWorths(recipe, worth), points) > worth(points);
}

/** Weighs what the next throw may add, times `nerve`, against what it may lose, and looks no further. */
function dares(recipe: RaceRecipe, { board, viewer }: TurnView, points: number, nerve: number): boolean {
  const { sums, wipe } = chancesOf(recipe);
  const room = "first" in recipe.goal ? Infinity : goalOf(recipe) - points;
  const pointsAfter = sums.reduce((all, chance, more) => all + (more > room ? 0 : chance * (points + nerve * more)), 0);
  return pointsAfter - wipe * at(board.banked, viewer) > points;
}

function turnMove(recipe: RaceRecipe, view: TurnView, profile: NpcProfile, random: Random): "roll" | "bank" {
  const { board, viewer } = view;
  const points = turnPoints(board);
  const isFirst = "first" in recipe.goal;
  if (at(board.banked, viewer) + points >= goalOf(recipe)) return "bank";
  // Nobody stands on a total that has lost already.
  if (!points || (!isFirst && !dealerTotalOf(recipe) && points < Math.max(...board.banked))) return "roll";
  // Winning by a point is enough, so with one turn each people risk more than the points are worth.
  // A novice is frightened of losing what is in hand, by an amount that changes with each throw.
  const nerve = (isFirst ? 1 : 2) * (1 + NERVE * riskAppetite(profile)) * (profile.skill === "novice" ? random() : 1);
  const rollsOn = profile.skill === "master" ? masterRollsOn(recipe, view, points) : dares(recipe, view, points, nerve);
  return rollsOn ? "roll" : "bank";
}

export function potStrategy(recipe: RaceRecipe): Strategy<PotOptions, RaceBoard, unknown, { type: "roll" | "bank" }> {
  return {
    choose(view, profile, random) {
      const { goal } = view.options;
      return { type: turnMove(goal ? { ...recipe, goal: { first: goal } } : recipe, view, profile, random) };
    },
  };
}

export function dealerStrategy(recipe: RaceRecipe): Strategy<HouseOptions, DealerBoard, unknown, DealerMove> {
  return {
    choose(view, profile, random) {
      if (view.board.betting.length === 0) return { type: turnMove(recipe, view, profile, random) };
      // The reckless bet more, and so does a novice who is chasing a loss.
      const isChasing = profile.skill === "novice" && at(view.net, view.viewer) < 0;
      const amount = Math.min(view.stake * (isChasing || riskAppetite(profile) > 0 ? 2 : 1), mostBetOf(view));
      return profile.standsIn || amount < view.stake ? { type: "leave" } : { type: "bet", amount };
    },
  };
}
