/** What the hand in play means for the match, and so what a die costs in hands. */
import { at, range, sum } from "../../../util/lists.js";
import type { DrakesView } from "../board.js";
import { TARGET } from "../hands.js";
import { wagersOnOffer } from "../moves.js";
import { priceOf, type Wager } from "../wagers.js";
import type { Offer } from "./solve-hand.js";

/** These three are fitted to the solved two-seat game by tools/arena/games/drakes-gambit/fit-hand-importance.ts. */
const STEEPNESS = 1.55;
const MOST_KEPT = 0.47;
const KEPT_RISE = 0.43;
const TYPICAL: Wager = { die: 10, mode: "subtract" };

/** A seat's rough chance of the match, from the hands that each seat still needs. */
export function matchChance(needs: number[], seat: number, steepness = STEEPNESS): number {
  return 1 / sum(needs.map((need, other) => (other === seat ? 1 : (at(needs, seat) / need) ** steepness)));
}

export function affordable({ board, options, purses }: DrakesView, seat: number): Wager[] {
  return wagersOnOffer(board, seat, options.value, purses[seat] ?? Infinity);
}

/** What a wager is worth for the hands to come, in hands, if dice are free. */
export function worthKept(handsToCome: number, wagers: number, most = MOST_KEPT, rise = KEPT_RISE): number {
  return most * Math.tanh((rise * handsToCome) / wagers);
}

export interface HandImportance {
  /** What a tie is worth, in hands. */
  tie: number;
  /** The chance of the match if this hand is lost. */
  lost: number;
  /** What a copper spent on a die costs, in hands. With an empty pot it is infinite. */
  rate: number;
  /** The future worth lost by spending one of `wagers` now. With `thisHand` 1, the rest of this hand counts as future. */
  kept(wagers: number, thisHand: number): number;
}

/** Only a farsighted seat reckons that its price comes back with the pot, and that a wager may be needed later. */
export function handImportance(view: DrakesView, seat: number, isFarsighted: boolean): HandImportance {
  const { board, options, pot } = view;
  const needs = board.handsWon.map((won) => options.hands - won);
  const after = (winner: number): number => matchChance(needs.with(winner, at(needs, winner) - 1), seat);
  const rivals = range(view.seats).filter((other) => other !== seat && at(board.hands, other).state !== "bust");
  const onTarget = rivals.filter((other) => at(board.hands, other).total === TARGET);
  const threats = onTarget.length > 0 ? onTarget : rivals;
  const lost = sum(threats.map(after)) / threats.length;
  const swing = after(seat) - lost;
  const handsToCome = (2 * sum(needs)) / view.seats - 2;
  const price = priceOf(TYPICAL, options.value);
  return {
    tie: (matchChance(needs, seat) - lost) / swing,
    lost,
    // Winning back its own price is no reason to buy a die, so that never counts for more than the pot does.
    rate: (isFarsighted ? (1 - lost) / (pot + Math.min(pot, price)) : 1 / pot) / swing,
    kept: (wagers, thisHand) =>
      isFarsighted ? Math.max(0, worthKept(handsToCome + thisHand, wagers) - price / pot) : 0,
  };
}

export function offersOf({ options }: DrakesView, wagers: Wager[], rate: number, kept: number): Offer[] {
  return wagers.map(({ die, mode }) => ({ die, mode, cost: priceOf({ die, mode }, options.value) * rate + kept }));
}
