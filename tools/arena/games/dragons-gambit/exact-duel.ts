/**
 * The exact result of a duel between players who leave nothing to chance and have bottomless purses.
 *
 * Rounds differ only in who bets first and in the pot. So the real rules play out one round for each leader, down every
 * fall of the dice, and that tree is walked again for each size of pot.
 */
import { play, roll, seatView } from "../../../../src/engine/match.js";
import { isRefusal, type Refusal } from "../../../../src/engine/message.js";
import { start } from "../../../../src/engine/start.js";
import type { Match, Move, SeatView } from "../../../../src/engine/state.js";
import { waitingFor } from "../../../../src/engine/view.js";
import { at, facesOf, sum } from "../../../../src/util/lists.js";
import type { Player, Terms } from "../../duel.js";

/** In stakes. Fewer than one match in a million gets this far, and it is counted as ending there. */
const LARGEST_POT = 50;

/** The weighted coin still to come, given how much more the pot holds than at the start of a match. */
type Prospect = (extra: number) => number;

/** Weighs the seats' coin: [1, 0] follows seat 0's net, and [1, -1] its lead. */
type Weights = readonly [number, number];

function accepted(answer: Match | Refusal): Match {
  if (isRefusal(answer)) throw new Error(`The rules refused a step: ${JSON.stringify(answer.refused)}`);
  return answer;
}

function noChance(): never {
  throw new Error("An exact duel needs players who leave nothing to chance.");
}

function happened({ events }: Match, event: string): boolean {
  return events.some(({ key }) => key === `TAVERN.dragons-gambit.Event.${event}`);
}

/**
 * The expected weighted sum of the seats' net coin, in stakes, when each seat leads the first round equally often.
 * The stake should divide by 4, to leave no odd coins.
 */
export function exactCoin(terms: Terms, players: Player[], weights: Weights): number {
  const opening = accepted(start({ ...terms, seats: 2 }));
  const weighed = (coin: number[]): number => sum(coin.map((amount, seat) => amount * at(weights, seat)));

  function ending(match: Match, winners: number[]): Prospect {
    const paid = weighed(match.net) - weighed(opening.net);
    const share = sum(winners.map((seat) => at(weights, seat) / winners.length));
    // Where the table pays, the loser matches the pot, and two winners have nobody to match it.
    const fromLoser = winners.length === 1 ? share - at(weights, 1 - at(winners, 0)) : 0;
    const matched = match.options.tablePays ? fromLoser : share;
    const perExtra = share + (happened(match, "CriticalWin") ? matched : 0);
    return (extra) => paid + perExtra * extra;
  }

  function decision(match: Match, seat: number, leader: number): Prospect {
    const view: SeatView = seatView(match, seat);
    const branches = new Map<string, Prospect>();
    return (extra) => {
      const move: Move = at(players, seat).choose({ ...view, pot: view.pot + extra }, noChance);
      const key = JSON.stringify(move);
      const branch = branches.get(key) ?? prospectOf(accepted(play(match, seat, move)), leader);
      branches.set(key, branch);
      return branch(extra);
    };
  }

  function prospectOf(match: Match, leader: number): Prospect {
    const wait = waitingFor(match);
    if (wait.kind === "over") return ending(match, wait.winners);
    if (happened(match, "Round")) {
      const [paid, growth] = [weighed(match.net) - weighed(opening.net), match.pot - opening.pot];
      return (extra) => paid + fromRound(1 - leader, extra + growth);
    }
    if (wait.kind === "moves") return decision(match, at(wait.seats, 0), leader);
    const falls = facesOf(at(wait.sides, 0)).map((face) => prospectOf(accepted(roll(match, [face])), leader));
    return (extra) => falls.reduce((total, fall) => total + fall(extra), 0) / falls.length;
  }

  const rounds = [0, 1].map((round) =>
    prospectOf({ ...opening, board: Object.assign({}, opening.board, { round }) }, round),
  );
  const known = new Map<number, number>();

  function fromRound(leader: number, extra: number): number {
    if (extra > LARGEST_POT * terms.stake) return 0;
    const key = 2 * extra + leader;
    const coin = known.get(key) ?? at(rounds, leader)(extra);
    known.set(key, coin);
    return coin;
  }

  return (weighed(opening.net) + (fromRound(0, 0) + fromRound(1, 0)) / 2) / terms.stake;
}

/** How many stakes a match the first player ends ahead of the second, each starting equally often. */
export function exactLead(terms: Terms, first: Player, second: Player): number {
  return exactCoin(terms, [first, second], [1, -1]);
}
