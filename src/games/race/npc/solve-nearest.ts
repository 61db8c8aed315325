/** Best play in a race with one turn each. A bust is a total of 0. */
import type { RaceRecipe } from "../../../engine/contracts/recipe.js";
import { at, range } from "../../../util/lists.js";
import { chancesOf, dealerTotalOf, goalOf, memoizeByRules } from "../chances.js";

/**
 * By total so far, what one more throw is worth, given what it is worth to end on each total.
 * @param standsOn for a dealer, who has no choice
 */
export function rollingWorths(recipe: RaceRecipe, worth: (total: number) => number, standsOn = 0): number[] {
  const { sums } = chancesOf(recipe);
  const goal = goalOf(recipe);
  const bust = worth(0);
  const rolling = range(goal + 1);
  // What each total is worth beyond a bust.
  const best = new Float64Array(goal + sums.length);
  for (let total = goal; total >= 0; total--) {
    let roll = bust;
    for (let points = 1; points < sums.length; points++) roll += (sums[points] ?? 0) * (best[total + points] ?? 0);
    rolling[total] = roll;
    best[total] = ((standsOn ? total < standsOn : roll > worth(total)) ? roll : worth(total)) - bust;
  }
  return rolling;
}

/** By total, what it wins on average, from −1 to 1, against the dealer or against one seat that plays its best after it. */
export const totalWorths = memoizeByRules((recipe): number[] => {
  const standsOn = dealerTotalOf(recipe);
  return range(goalOf(recipe) + 1).map((total) =>
    standsOn && !total
      ? -1
      : -at(
          rollingWorths(recipe, (theirs) => Math.sign(theirs - total), standsOn),
          0,
        ),
  );
});
