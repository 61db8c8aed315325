/** Who meets whom in the next round. */
import { addAt, at, filled, range } from "../../util/lists.js";
import { swissDraw } from "./swiss.js";
import type { Pairing, Tournament } from "./tournament.js";

/** How many rounds it takes for everyone to meet everyone. */
export function roundsForAll(entrants: number): number {
  return entrants - 1 + (entrants % 2);
}

export function isRoundRobin(entrants: number, length: number): boolean {
  return length >= roundsForAll(entrants);
}

/** The circle method. In an odd field the fixed place is empty, and whoever faces it has the bye. */
function roundRobin(entrants: number, round: number): number[][] {
  const circle = roundsForAll(entrants);
  const across = range((circle - 1) / 2).map((step) => [
    (round + step + 1) % circle,
    (round + circle - step - 1) % circle,
  ]);
  return [...across, entrants % 2 === 0 ? [round % circle, circle] : [round % circle]];
}

/** Whoever has withdrawn from a round robin is left out, and their opponent has a bye. */
export function pairRound(tournament: Tournament): Pairing[] {
  const { entrants, rounds, length } = tournament;
  const drawn = isRoundRobin(entrants.length, length)
    ? roundRobin(entrants.length, rounds.length)
    : swissDraw(tournament);
  const leads = filled(entrants.length, 0);
  for (const round of rounds) for (const { seats } of round) if (seats.length === 2) addAt(leads, at(seats, 0), 1);
  return drawn
    .map((seats) =>
      seats.filter((entrant) => !at(entrants, entrant).withdrawn).sort((a, b) => at(leads, a) - at(leads, b)),
    )
    .filter((seats) => seats.length > 0)
    .map((seats) => ({ seats, outcome: null, ratings: [null, null] }));
}
