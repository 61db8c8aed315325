/** Stakes that suit a world's own money, for ready taverns and for a new one's first values. */
import type { Currency } from "../../money/currency.js";

/** By kind of place, the lowest stake: in the everyday coin, and as a share of the chips that a player starts with. */
const LEVELS = {
  low: { coins: 1, chips: 0.005 },
  middle: { coins: 10, chips: 0.02 },
  high: { coins: 100, chips: 0.1 },
};

export type StakeLevel = keyof typeof LEVELS;

/** The everyday coin is the one above the smallest, as silver is above copper, or else the only one. */
export function lowestCoinStake(level: StakeLevel, { coins }: Currency): number {
  const [smallest, next] = coins.filter(({ spoken }) => spoken).toReversed();
  return LEVELS[level].coins * ((next ?? smallest)?.worth ?? 1);
}

export function lowestChipStake(level: StakeLevel, startingChips: number): number {
  return Math.max(1, Math.round(LEVELS[level].chips * startingChips));
}

/** What the purses and the night's limit are until the GM sets them, in highest stakes. */
export const USUAL_STAKES_IN = { purse: 10, cashBox: 50, lossLimit: 25 };
