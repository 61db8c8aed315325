import type { WagerRecipe } from "../../../engine/contracts/recipe.js";
import { localize } from "../../../foundry/text/localize.js";
import { formatNumber } from "../../../foundry/text/numbers.js";
import { at } from "../../../util/lists.js";
import { edgePercent, favours } from "../npc/tutor.js";
import { tallyOf } from "../payouts.js";
import { chanceText } from "./bet-text.js";

/** A line for each bet of a recipe that has been read. It warns of one that loses the house money, or cannot win. */
export function describeOdds(recipe: WagerRecipe): { text: string; warning: boolean }[] {
  return tallyOf(recipe).odds.map(({ wins, edge }, index) => {
    const kind = wins === 0 ? "Never" : favours(edge);
    const args = {
      bet: at(recipe.bets, index).name,
      chance: chanceText(wins),
      percent: formatNumber(edgePercent(edge)),
    };
    return { text: localize(`TAVERN.wager.Odds.${kind}`, args), warning: kind === "Never" || kind === "Player" };
  });
}
