/** What the games that are played against the house, round after round, have in common. */
import { MAX_STAKE } from "../money.js";
import { wholeNumber, type OptionSpecs } from "../options.js";
import type { Terms } from "../state.js";

export type HouseOptions = {
  rounds: number;
  /** The most coin that a seat may bet in one round. 0 stands for ten stakes. */
  highestBet: number;
};

const USUAL_STAKES = 10;

const houseOptions: OptionSpecs<HouseOptions> = {
  rounds: wholeNumber(5, 1, 100),
  highestBet: { ...wholeNumber(0, 0, USUAL_STAKES * MAX_STAKE), stakes: USUAL_STAKES },
};

export function highestBetOf({ stake, options }: Pick<Terms<HouseOptions>, "stake" | "options">): number {
  return Math.max(stake, options.highestBet || USUAL_STAKES * stake);
}

/** The part of a definition that is the same in every such game. */
export const houseRounds = {
  seats: { min: 1, max: 12 },
  pot: false,
  banked: true,
  options: houseOptions,
  mostLoss: (terms: Pick<Terms<HouseOptions>, "stake" | "options">): number =>
    terms.options.rounds * highestBetOf(terms),
  scores: ({ net }: { net: number[] }): number[] => net,
};
