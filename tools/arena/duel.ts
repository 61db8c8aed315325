import type { Random } from "../../src/engine/contracts/strategy.js";
import { play, roll, seatView } from "../../src/engine/match.js";
import { isRefusal, type Refusal } from "../../src/engine/message.js";
import { start, type Setup } from "../../src/engine/start.js";
import type { Match, Move, SeatView } from "../../src/engine/state.js";
import { waitingFor } from "../../src/engine/view.js";
import { chooseMove } from "../../src/npc/choose-move.js";
import type { NpcProfile, Skill } from "../../src/npc/profile.js";
import { at, range } from "../../src/util/lists.js";
import { estimate, type Estimate } from "./estimate.js";
import { showProgress } from "./progress.js";
import { seeded } from "./random.js";

/** Declared as a method, so that a player of one game may take that game's own view. */
export interface Player {
  choose(view: SeatView, random: Random): Move;
}

export type Terms = Omit<Setup, "seats" | "game"> & { game: string };

export interface Duel {
  /** The first player's share of the wins. A shared win is split, and a match that nobody wins counts for neither. */
  wins: Estimate;
  /** How many stakes a match the first player ends ahead of the second. */
  lead: Estimate;
}

export function npc(skill: Skill, temperament: NpcProfile["temperament"] = "steady"): Player {
  return { choose: (view, random) => chooseMove(view, { skill, temperament }, random) };
}

export function accepted(answer: Match | Refusal): Match {
  if (isRefusal(answer)) throw new Error(`The rules refused a step: ${JSON.stringify(answer.refused)}`);
  return answer;
}

export function playMatch(terms: Terms, players: Player[], seed: number): Match {
  const [dice, whims] = [seeded(2 * seed), seeded(2 * seed + 1)];
  let match = accepted(start({ ...terms, seats: players.length }));
  for (let wait = waitingFor(match); wait.kind !== "over"; wait = waitingFor(match)) {
    if (wait.kind === "dice") {
      match = accepted(
        roll(
          match,
          wait.sides.map((sides) => 1 + Math.floor(dice() * sides)),
        ),
      );
    } else {
      const seat = at(wait.seats, 0);
      match = accepted(play(match, seat, at(players, seat).choose(seatView(match, seat), whims)));
    }
  }
  return match;
}

export function shareOfWin({ outcome }: Match, seat: number): number {
  return outcome?.winners.includes(seat) ? 1 / outcome.winners.length : 0;
}

/** Each seed is played twice with the seats swapped, and the pair is one sample, so that luck partly cancels. */
export function duel(terms: Terms, first: Player, second: Player, pairs: number, seed = 1): Duel {
  const samples = range(pairs).map((pair) => {
    showProgress(pair, pairs);
    const there = playMatch(terms, [first, second], seed * 1_000_003 + pair);
    const back = playMatch(terms, [second, first], seed * 1_000_003 + pair);
    const stakes = (seat: number): number => (at(there.net, seat) + at(back.net, 1 - seat)) / 2 / terms.stake;
    return {
      wins: (shareOfWin(there, 0) + shareOfWin(back, 1)) / 2,
      lead: stakes(0) - stakes(1),
    };
  });
  const of = (measure: keyof Duel): Estimate => estimate(samples.map((sample) => sample[measure]));
  return { wins: of("wins"), lead: of("lead") };
}
