/** What a rival's bids say about their cup, by Bayes' rule over every cup that they could hold. */
import { at, filled, range, sum } from "../../../util/lists.js";
import { memoize } from "../../../util/memoize.js";
import type { Bid, LiarsOptions } from "../bids.js";
import type { LiarsView } from "../rules.js";
import { atLeast, openRaises, unseenDistribution, type Distribution } from "./distributions.js";

/** A number for each cup that a rival could hold, in the order of `cupsOf`. */
export type ByCup = number[];

export interface Trust {
  /** From 0 to 1, the weight of what a bid suggests against what was believed before it. */
  trust: number;
  /** The same for a bid higher than it need be, which is the cheapest way to mislead one who reads bids. */
  jumpTrust: number;
}

type Answer = Bid | "call" | "spotOn";

interface PossibleCup {
  /** How many of its dice count towards each face. */
  counts: number[];
  chance: number;
}

/** A move is taken to appeal to a rival as its chance of being right, judged from their cup, to this power. */
const CARE = 4;
/** The appeal that any move has besides, so that a bluff rules nothing out. */
const STRAY = 0.02;
/** Only a rival's latest bids are read, which bounds the work however long the round. */
const BIDS_READ = 3;

/** Every way in which dice can fall on the lowest `faces` faces, with each face showing on one die in six. */
function everyCup(dice: number, faces: number): PossibleCup[] {
  if (faces === 0) return dice ? [] : [{ counts: [], chance: 1 }];
  let share = 1;
  return range(dice + 1).flatMap((held) => {
    if (held) share *= (dice - held + 1) / held / 6;
    return everyCup(dice - held, faces - 1).map((cup) => ({
      counts: [held, ...cup.counts],
      chance: cup.chance * share,
    }));
  });
}

const byWildOnesAndDice = memoize((wildOnes: boolean) =>
  memoize((dice: number) =>
    everyCup(dice, 6).map(({ counts, chance }): PossibleCup => ({
      counts: counts.map((count, index) => count + (index && wildOnes ? at(counts, 0) : 0)),
      chance,
    })),
  ),
);

function cupsOf({ board, options }: LiarsView, seat: number): PossibleCup[] {
  return byWildOnesAndDice(options.wildOnes)(at(board.diceLeft, seat));
}

const keyOfAnswer = (answer: Answer): string | number =>
  typeof answer === "string" ? answer : 6 * answer.quantity + answer.face;

/** All that a rival's answer depends on, besides their cup. */
type Position = [dice: number, inPlay: number, last: Bid | undefined, options: LiarsOptions];

/** How likely each cup is to give an answer. A round meets the same positions many times, so the latest are cached. */
const likelihoodsIn = memoize(
  ([dice, inPlay, last, options]: Position) => {
    const outside = unseenDistribution(inPlay - dice, options);
    const cups = byWildOnesAndDice(options.wildOnes)(dice);
    const appeals = (answer: Answer): ByCup => {
      const bid = typeof answer === "string" ? last : answer;
      if (!bid || (answer === "spotOn" && !options.spotOn)) return cups.map(() => 0);
      const byCount = range(dice + 1).map((count) => {
        const needed = bid.quantity - count;
        const chance = answer === "spotOn" ? (outside[needed] ?? 0) : atLeast(outside, needed);
        return STRAY + (answer === "call" ? 1 - chance : chance) ** CARE;
      });
      return cups.map(({ counts }) => byCount[counts[bid.face - 1] ?? 0] ?? 0);
    };
    const totals = appeals("call");
    const others: Answer[] = ["spotOn", ...openRaises(last, inPlay, options)];
    for (const answer of others) {
      appeals(answer).forEach((appeal, cup) => (totals[cup] = (totals[cup] ?? 0) + appeal));
    }
    return memoize((answer: Answer) => appeals(answer).map((appeal, cup) => appeal / (totals[cup] ?? 1)), {
      keyOf: keyOfAnswer,
    });
  },
  {
    keyOf: ([dice, inPlay, last, { strictRaises, wildOnes, spotOn }]) =>
      [dice, inPlay, last && keyOfAnswer(last), strictRaises, wildOnes, spotOn].join(),
    limit: 128,
  },
);

/** Given a belief about a rival who faces `last`, the part of that belief in which they give each answer. */
export function predictAnswers(view: LiarsView, seat: number, belief: ByCup, last?: Bid): (answer: Answer) => ByCup {
  const { board, options } = view;
  const likelihoods = likelihoodsIn([at(board.diceLeft, seat), sum(board.diceLeft), last, options]);
  return (answer) => likelihoods(answer).map((likelihood, cup) => (belief[cup] ?? 0) * likelihood);
}

/** The chance of each cup that a rival could hold, after their bids in this round. */
export function readCup(view: LiarsView, seat: number, { trust, jumpTrust }: Trust): ByCup {
  const { bids, diceLeft } = view.board;
  const bare = cupsOf(view, seat).map(({ chance }) => chance);
  return bids
    .filter((bid) => trust && bid.seat === seat)
    .slice(-BIDS_READ)
    .reduce((belief, bid) => {
      const last = bids[bids.indexOf(bid) - 1];
      const read = predictAnswers(view, seat, belief, last)(bid);
      const total = sum(read);
      const jumped = openRaises(last, sum(diceLeft), view.options).some(
        ({ quantity, face }) => face === bid.face && quantity < bid.quantity,
      );
      const weight = jumped ? jumpTrust : trust;
      return read.map((chance, cup) => (weight * chance) / total + (1 - weight) * at(belief, cup));
    }, bare);
}

/** The distribution of one face in a rival's cup. It adds up to whatever the belief does. */
export function distributionIn(view: LiarsView, seat: number, belief: ByCup, face: number): Distribution {
  const distribution = filled(at(view.board.diceLeft, seat) + 1, 0);
  cupsOf(view, seat).forEach(({ counts }, cup) => {
    const count = counts[face - 1] ?? 0;
    distribution[count] = (distribution[count] ?? 0) + (belief[cup] ?? 0);
  });
  return distribution;
}
