/** Matches at a table of any size. */
import { seatView } from "../../src/engine/match.js";
import { isRefusal } from "../../src/engine/message.js";
import { gameOf } from "../../src/engine/registry.js";
import { start } from "../../src/engine/start.js";
import type { Match } from "../../src/engine/state.js";
import { checkStep } from "../../src/engine/validation/guard.js";
import { legalMove } from "../../src/engine/validation/parse-move.js";
import { waitingFor } from "../../src/engine/view.js";
import { usualNpcPurse } from "../../src/table/model/terms.js";
import { at, filled, range, sum } from "../../src/util/lists.js";
import { CommonDice } from "./common-dice.js";
import type { Venue } from "./contest.js";
import { accepted, shareOfWin, type Player } from "./duel.js";
import { estimate, type Estimate } from "./estimate.js";
import { showProgress } from "./progress.js";

/** Changes one match in place: the engine's copy for each step would take most of the arena's time. */
export function playDeal(venue: Venue, players: Player[], deal: number): Match {
  const seats = players.length;
  const match = accepted(start({ ...venue.terms, seats, purses: filled(seats, usualNpcPurse(venue.terms.stake)) }));
  const opening = { ...match, net: [...match.net] };
  const game = gameOf(match);
  const dice = new CommonDice(deal);
  for (let wait = waitingFor(match); wait.kind !== "over"; wait = waitingFor(match)) {
    const hand = venue.handOf?.(match);
    match.events = [];
    if (wait.kind === "dice") {
      game.roll?.(match, dice.roll(wait, hand));
    } else {
      const seat = at(wait.seats, 0);
      const view = seatView(match, seat);
      const move = legalMove(game, view, at(players, seat).choose(view, dice.whims(seat, hand)));
      if (isRefusal(move)) throw new Error(`The rules refused a move: ${JSON.stringify(move.refused)}`);
      game.play(match, seat, move);
    }
  }
  return checkStep(opening, match);
}

function overDeals<T>(deals: number, sample: (deal: number) => T): T[] {
  return range(deals).map((deal) => {
    showProgress(deal, deals);
    return sample(deal);
  });
}

/**
 * How many stakes a match one challenger ends ahead of the others' average, or how much copper if there is no stake.
 * It plays each deal from every seat, and those matches are one sample: whatever luck they share cancels.
 */
export function leadAtTable(venue: Venue, seats: number, challenger: Player, others: Player, deals: number): Estimate {
  const leadFrom = (seat: number, deal: number): number => {
    const { net, stake } = playDeal(venue, filled(seats, others).with(seat, challenger), deal);
    return (at(net, seat) - (sum(net) - at(net, seat)) / (seats - 1)) / (stake || 1);
  };
  return estimate(overDeals(deals, (deal) => sum(range(seats).map((seat) => leadFrom(seat, deal))) / seats));
}

/** Each seat's share of the matches that anyone wins, when all play alike. */
export function winsBySeat(venue: Venue, seats: number, player: Player, deals: number): Estimate[] {
  const won = overDeals(deals, (deal) => playDeal(venue, filled(seats, player), deal)).filter(
    ({ outcome }) => outcome?.winners.length,
  );
  return range(seats).map((seat) => estimate(won.map((match) => shareOfWin(match, seat))));
}
