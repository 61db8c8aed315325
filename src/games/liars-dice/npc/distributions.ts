import { D6_FACES, filled, sum } from "../../../util/lists.js";
import { memoize } from "../../../util/memoize.js";
import { checkBid, countFace, type Bid, type LiarsOptions } from "../bids.js";
import type { LiarsView } from "../rules.js";

/** The chance of each count of one face, from none upwards. */
export type Distribution = number[];

/** The chance that one die counts towards a bid. */
function perDie({ wildOnes }: LiarsOptions): number {
  return wildOnes ? 1 / 3 : 1 / 6;
}

/** The distribution of two independent counts added together. */
export function convolve(first: Distribution, second: Distribution): Distribution {
  const both = filled(first.length + second.length - 1, 0);
  // Counted by hand, because a decision spends much of its time here.
  for (let count = 0; count < first.length; count++) {
    for (let more = 0; more < second.length; more++)
      both[count + more] = (both[count + more] ?? 0) + (first[count] ?? 0) * (second[more] ?? 0);
  }
  return both;
}

const byChanceAndDice = memoize((hit: number) => {
  const byDice: (dice: number) => Distribution = memoize((dice) =>
    dice ? convolve(byDice(dice - 1), [1 - hit, hit]) : [1],
  );
  return byDice;
});

/** The distribution among dice of which nothing is known. */
export function unseenDistribution(dice: number, options: LiarsOptions): Distribution {
  return byChanceAndDice(perDie(options))(dice);
}

export function atLeast(distribution: Distribution, count: number): number {
  return count > 0 ? sum(distribution.slice(count)) : 1;
}

/** How many of the bid's dice must lie under the other cups. */
export function neededFor({ quantity, face }: Bid, { own, options }: LiarsView): number {
  return quantity - countFace(own ?? [], face, options);
}

/** The lowest legal raise in each face, skipping the quantities that so many dice are nearly sure to hold. */
export function openRaises(last: Bid | undefined, inPlay: number, options: LiarsOptions): Bid[] {
  const usual = inPlay * perDie(options);
  const worthSaying = Math.round(usual - Math.sqrt(usual));
  return D6_FACES.map((face) => ({
    quantity: Math.max(worthSaying, last ? last.quantity + Number(face <= last.face) : 1),
    face,
  })).filter((bid) => !checkBid(bid, last, inPlay, options));
}
