/** Puts a chance in round words, such as "about 1 in 3". */
import { best } from "../../util/lists.js";
import { localize } from "./localize.js";
import { formatNumber } from "./numbers.js";

const FRACTIONS = [
  [1, 20],
  [1, 10],
  [1, 6],
  [1, 4],
  [1, 3],
  [2, 5],
  [1, 2],
  [3, 5],
  [2, 3],
  [3, 4],
  [5, 6],
  [9, 10],
  [19, 20],
] as const;

/** Nearer to 0 or 100 than this, no round fraction is honest. */
const EXTREME_PERCENT = 3;

/** `percent` must be 0 or 100 only for a certainty. */
export function likelihoodText(percent: number): string {
  if (percent <= EXTREME_PERCENT) return localize(`TAVERN.Likelihood.${percent > 0 ? "Tiny" : "None"}`);
  if (percent >= 100 - EXTREME_PERCENT) return localize(`TAVERN.Likelihood.${percent < 100 ? "Huge" : "Certain"}`);
  const [ways, outOf] = best(FRACTIONS, (fraction) => -Math.abs((100 * fraction[0]) / fraction[1] - percent));
  if (outOf === 2) return localize("TAVERN.Likelihood.Even");
  return localize("TAVERN.Likelihood.About", { ways: formatNumber(ways), outOf: formatNumber(outOf) });
}
