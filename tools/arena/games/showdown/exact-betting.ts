/** One challenger against a table of masters at Three Bones, worked out over every fall of the dice. */
import { eachThrow } from "../../../../src/engine/recipes/throws.js";
import type { OpenMatch } from "../../../../src/engine/state.js";
import { bet, betsOpenTo, seatsIn, type Betting, type BetType } from "../../../../src/games/showdown/betting.js";
import { chooseBet, type BetStyle } from "../../../../src/games/showdown/npc/bets.js";
import { addAt, at, filled, range, sum } from "../../../../src/util/lists.js";

type Round = OpenMatch<unknown, Betting>;

/** The sums from 3 to 18. */
const SUMS = range(16);
const CHANCES = filled(SUMS.length, 0);
eachThrow({ count: 3, sides: 6 }, (faces, ways) => addAt(CHANCES, sum(faces) - 3, ways / 216));
const SHARES = SUMS.map((hand) => sum(CHANCES.slice(0, hand)) + at(CHANCES, hand) / 2);

/** A way to play one hand: it raises until there have been `raisesTo` raises, and calls up to `callsTo`. */
interface Plan {
  raisesTo: number;
  callsTo: number;
  /** It never opens the betting. */
  waits: boolean;
}

const PLANS: Plan[] = range(4).flatMap((raisesTo) =>
  range(4).flatMap((callsTo) => [false, true].map((waits) => ({ raisesTo, callsTo, waits }))),
);

function follow({ raisesTo, callsTo, waits }: Plan, raises: number, open: BetType[]): BetType {
  if (open.includes("raise") && raises < raisesTo && !(waits && raises === 0)) return "raise";
  if (open.includes("check")) return "check";
  return raises <= callsTo ? "call" : "fold";
}

function after(round: Round, seat: number, type: BetType): Round {
  const { caps, bets, folded, raisers, toAct } = round.board;
  const board = { caps, bets: [...bets], folded: [...folded], raisers: [...raisers], toAct };
  const next = { ...round, net: [...round.net], events: [], board };
  bet(next, seat, type);
  return next;
}

/** By the challenger's hand, its net, weighted by the chance that the masters have bet as they did. */
function settle({ board, net, pot }: Round, challenger: number, ranges: number[][]): number[] {
  const masters = range(ranges.length).filter((seat) => seat !== challenger);
  const stillIn = seatsIn(board);
  const reached = masters.reduce((chance, seat) => chance * sum(at(ranges, seat)), 1);
  const paid = at(net, challenger) * reached;
  if (!stillIn.includes(challenger)) return SUMS.map(() => paid);
  const below = ranges.map((chances, seat) => (stillIn.includes(seat) ? 0 : sum(chances)));
  return SUMS.map((hand) => {
    /** By how many masters hold the same sum, the chance of that with none above it. */
    const ties = [1];
    for (const seat of masters) {
      const [less, same] = [at(below, seat), stillIn.includes(seat) ? at(at(ranges, seat), hand) : 0];
      for (let tied = ties.length; tied >= 0; tied--)
        ties[tied] = (ties[tied] ?? 0) * less + (ties[tied - 1] ?? 0) * same;
      addAt(below, seat, same);
    }
    return paid + pot * sum(ties.map((chance, tied) => chance / (tied + 1)));
  });
}

const addRows = (one: number[], other: number[]): number[] => one.map((value, index) => value + at(other, index));

/** Adds each plan's nets to `byPlan`, and returns those of the best reply. */
function walk(
  round: Round,
  challenger: number,
  ranges: number[][],
  style: BetStyle,
  plans: number[],
  byPlan: number[][],
): number[] {
  const [seat] = round.board.toAct;
  if (seat === undefined || round.board.folded.includes(challenger)) {
    const nets = settle(round, challenger, ranges);
    for (const plan of plans) byPlan[plan] = addRows(at(byPlan, plan), nets);
    return nets;
  }
  const open = betsOpenTo(round, seat, Infinity);
  if (seat === challenger) {
    const replies = open.map((type) => {
      const following = plans.filter((plan) => follow(at(PLANS, plan), round.board.raisers.length, open) === type);
      return walk(after(round, seat, type), challenger, ranges, style, following, byPlan);
    });
    return SUMS.map((hand) => Math.max(...replies.map((nets) => at(nets, hand))));
  }
  const chances = at(ranges, seat);
  const chosen = SHARES.map(
    (share, hand) => chances[hand] && chooseBet(round, seat, share, style, open.includes("raise")),
  );
  return open
    .filter((type) => chosen.includes(type))
    .map((type) => {
      const narrowed = chances.map((chance, hand) => (chosen[hand] === type ? chance : 0));
      return walk(after(round, seat, type), challenger, ranges.with(seat, narrowed), style, plans, byPlan);
    })
    .reduce(addRows);
}

/** Each way to play that folds below one sum, calls from there, and raises from another, once or to the limit. */
const THRESHOLD_POLICIES = [1, 2, 3].flatMap((raisesTo) =>
  range(SUMS.length + 1).flatMap((raisesFrom) =>
    range(raisesFrom + 1).map((callsFrom) =>
      SUMS.map((hand) =>
        PLANS.findIndex(
          (plan) =>
            !plan.waits &&
            plan.raisesTo === (hand >= raisesFrom ? raisesTo : 0) &&
            plan.callsTo === (hand >= callsFrom ? 3 : 0),
        ),
      ),
    ),
  ),
);

export interface Leads {
  /** The best of `THRESHOLD_POLICIES`. */
  threshold: number;
  /** With the best plan for each sum, which may be to bluff or to lie in wait. */
  bySum: number;
  /** Perfect play against these masters, which also goes by its seat and by who has bet what. */
  bestReply: number;
}

/** A challenger's lead in stakes, over every seat that it can sit in. */
export function exactLeads(seats: number, style: BetStyle): Leads {
  const round: Round = {
    ...{ format: 1, game: "three-bones", seats, stake: 1, options: {}, outcome: null, events: [] },
    ...{ brought: filled(seats, null), net: filled(seats, -1), pot: seats, house: 0 },
    board: { caps: filled(seats, 3), bets: filled(seats, 0), folded: [], raisers: [], toAct: range(seats) },
  };
  const byPlan = PLANS.map(() => filled(SUMS.length, 0));
  const replies = range(seats).map((seat) =>
    walk(round, seat, filled(seats, CHANCES), style, range(PLANS.length), byPlan),
  );
  const leadOf = (nets: number[]): number => sum(nets.map((net, hand) => net * at(CHANCES, hand))) / (seats - 1);
  return {
    threshold: Math.max(
      ...THRESHOLD_POLICIES.map((plans) => leadOf(plans.map((plan, hand) => at(at(byPlan, plan), hand)))),
    ),
    bySum: leadOf(SUMS.map((hand) => Math.max(...byPlan.map((nets) => at(nets, hand))))),
    bestReply: leadOf(replies.reduce(addRows)),
  };
}
