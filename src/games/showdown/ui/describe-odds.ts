/** A recipe's chances and length, in round words. */
import type { Chart } from "../../../engine/contracts/game-ui.js";
import type { ShowdownRecipe } from "../../../engine/contracts/recipe.js";
import type { KeyUnder } from "../../../engine/language-key.js";
import { eachThrow } from "../../../engine/recipes/throws.js";
import { likelihoodText } from "../../../foundry/text/likelihood.js";
import { localize } from "../../../foundry/text/localize.js";
import { formatCount, formatNumber } from "../../../foundry/text/numbers.js";
import { facesOf } from "../../../util/lists.js";
import { patternOf, PATTERNS, worthOf, type Pattern } from "../hands.js";
import { percentOf } from "../npc/tutor.js";
import { showdownOdds } from "../odds.js";
import { dieOf, type Shown } from "./text.js";

/** With a smaller chance than this to make a hand that counts, most pots are just shared. */
const RARE = 0.1;
const USUAL_SEATS = 4;

const oddsText = (key: KeyUnder<"TAVERN.showdown.Odds">, args?: Record<string, string>): string =>
  localize(`TAVERN.showdown.Odds.${key}`, args);

function chanceText(chance: number): string {
  if (chance >= RARE) return likelihoodText(percentOf(chance));
  return localize("TAVERN.Likelihood.About", {
    ways: formatNumber(1),
    outOf: formatNumber(Number((1 / chance).toPrecision(2))),
  });
}

/** A throw takes some eight seconds, and a seat's bets twelve. */
export function minutesOf({ throws, keep, dice, betting }: ShowdownRecipe, seats: number): number {
  const usualThrows = keep === "any" ? throws : Math.min(throws, Math.ceil(dice.count * 0.7));
  return (seats * (8 * usualThrows + (betting ? 12 : 0))) / 60;
}

/** The patterns that these dice can make, from the top. */
function patternChances(recipe: ShowdownRecipe): { pattern: Pattern; name: string; chance: string }[] {
  const { firstThrow } = showdownOdds(recipe);
  return PATTERNS.toReversed().flatMap((pattern) => {
    const chance = firstThrow[pattern];
    return chance ? { pattern, name: localize(`TAVERN.showdown.Pattern.${pattern}`), chance: chanceText(chance) } : [];
  });
}

export function patternChart(shown: Shown): Chart {
  const examples = new Map<Pattern, number[]>();
  eachThrow(shown.recipe.dice, (faces) => examples.set(patternOf(faces).pattern, faces.toReversed()));
  return {
    heads: (["Example", "Hand", "FirstThrow"] as const).map((head) => oddsText(head)),
    rows: patternChances(shown.recipe).map(({ pattern, name, chance }) => ({
      dice: (examples.get(pattern) ?? []).map((face) => dieOf(shown, face)),
      cells: [name, chance],
    })),
  };
}

export function describeOdds(recipe: ShowdownRecipe): { text: string; warning: boolean }[] {
  const { rank, dice, needs = [], betting, hidden } = recipe;
  const { qualifies, bestMean = 0 } = showdownOdds(recipe);
  const note = (text: string, warning = false): { text: string; warning: boolean } => ({ text, warning });
  const isSum = rank !== "patterns";
  const worths = new Set(facesOf(dice.sides).map((face) => worthOf(recipe, face)));
  const minutes = Math.max(1, Math.round(minutesOf(recipe, USUAL_SEATS)));
  return [
    needs.length > 0 && note(oddsText("Qualifies", { chance: chanceText(qualifies) })),
    qualifies < RARE && note(oddsText("RarelyQualifies"), true),
    ...(isSum ? [] : patternChances(recipe)).map(({ name, chance }) => note(oddsText("Pattern", { name, chance }))),
    // A failed hand's 0 would pass for a good low sum.
    isSum &&
      (rank === "high" || needs.length === 0) &&
      note(oddsText(needs.length > 0 ? "MeanWithFailed" : "Mean", { sum: formatNumber(Math.round(bestMean)) })),
    isSum && worths.size === 1 && needs.length === 0 && note(oddsText("AlwaysEqual"), true),
    betting && !hidden && note(oddsText("OpenBetting"), true),
    note(formatCount("TAVERN.showdown.Odds.Length", minutes)),
  ].filter((line) => typeof line === "object");
}
