import type { RaceRecipe } from "../../../engine/contracts/recipe.js";
import { likelihoodText } from "../../../foundry/text/likelihood.js";
import { localize } from "../../../foundry/text/localize.js";
import { formatCount, formatNumber } from "../../../foundry/text/numbers.js";
import { chancesOf, dealerTotalOf, goalOf } from "../chances.js";
import { chanceToLose, favourOf, likelihoodOf } from "../npc/tutor.js";
import { raceOdds } from "../odds.js";
import { throwsToGoal } from "../read.js";

interface OddsLine {
  text: string;
  warning: boolean;
}

const THROWS_A_MINUTE = 16;
/** A seat that wins more than this share of duels makes the game feel unfair. */
const LOPSIDED = 0.65;

/** A rough guess at how long it takes every seat to make its way to the goal. */
export function minutesToGoal(recipe: RaceRecipe, seats: number, goal = goalOf(recipe)): number {
  const chances = chancesOf(recipe);
  // With one turn each, the first loss ends it.
  const oneTurn = Math.min(goal / chances.gain, 1 / (chances.bust + chances.wipe)) + 1;
  return (seats * ("first" in recipe.goal ? throwsToGoal(chances, goal) : oneTurn)) / THROWS_A_MINUTE;
}

export function describeEdge(recipe: RaceRecipe): OddsLine {
  const { side, percent } = favourOf(recipe);
  return { text: localize(`TAVERN.race.Odds.${side}`, { percent: formatNumber(percent) }), warning: side === "Player" };
}

function describeDuel(recipe: RaceRecipe): OddsLine[] {
  const { firstSeatWins = 0 } = raceOdds(recipe);
  const warning = Math.max(firstSeatWins, 1 - firstSeatWins) > LOPSIDED;
  const percent = formatNumber(Math.round(100 * firstSeatWins));
  const minutes = Math.max(1, Math.round(minutesToGoal(recipe, 2)));
  return [
    { text: localize(`TAVERN.race.Odds.${warning ? "Lopsided" : "FirstSeat"}`, { percent }), warning },
    { text: formatCount("TAVERN.race.Odds.Length", minutes), warning: false },
  ];
}

/** For a recipe that has been read. It warns of a game with no choice in it, an unfair one, or one that the house loses. */
export function describeOdds(recipe: RaceRecipe): OddsLine[] {
  const isFirst = "first" in recipe.goal;
  const { wipe } = chancesOf(recipe);
  const risk = likelihoodOf(chanceToLose(recipe, 0));
  const chance = (key: "Bust" | "Wipe", likelihood: number): OddsLine => ({
    text: localize(`TAVERN.race.Odds.${key}`, { likelihood: likelihoodText(likelihood) }),
    warning: likelihood === 100,
  });
  return [
    ...(risk > 0 ? [chance("Bust", risk)] : []),
    ...(risk === 0 && isFirst ? [{ text: localize("TAVERN.race.Odds.NoRisk"), warning: true }] : []),
    ...(wipe > 0 && isFirst ? [chance("Wipe", likelihoodOf(wipe))] : []),
    ...(dealerTotalOf(recipe) ? [describeEdge(recipe)] : describeDuel(recipe)),
  ];
}
