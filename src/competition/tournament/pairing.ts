/** Who meets whom in the next round. */
import { addAt, at, filled, range } from "../../util/lists.js";
import { mostPairs } from "./matching.js";
import { standingsOf } from "./standings.js";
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

/** From the top, each meets the best placed who leaves the others as few rematches as there can be. */
function pairDown(ranked: number[], areStrangers: (one: number, other: number) => boolean): number[][] {
  const pairs: number[][] = [];
  const stuck: number[] = [];
  let waiting = ranked;
  let fresh = mostPairs(waiting, areStrangers);
  while (waiting.length > 0) {
    const [top, rest] = [at(waiting, 0), waiting.slice(1)];
    const without = (rival: number | undefined): number[] => rest.filter((entrant) => entrant !== rival);
    const rival = rest.find(
      (other) => areStrangers(top, other) && mostPairs(without(other), areStrangers) === fresh - 1,
    );
    if (rival === undefined) stuck.push(top);
    else pairs.push([top, rival]);
    fresh -= Number(rival !== undefined);
    waiting = without(rival);
  }
  return [...pairs, ...range(stuck.length / 2).map((pair) => stuck.slice(2 * pair, 2 * pair + 2))];
}

function swiss(tournament: Tournament): number[][] {
  const past = tournament.rounds.flat().map(({ seats }) => seats);
  const ranked = standingsOf(tournament)
    .filter(({ entrant }) => !at(tournament.entrants, entrant).withdrawn)
    .sort((a, b) => b.points - a.points || a.entrant - b.entrant)
    .map(({ entrant }) => entrant);
  const byesOf = (entrant: number): number => past.filter((seats) => seats.length === 1 && seats[0] === entrant).length;
  const fewestByes = Math.min(...ranked.map(byesOf));
  const bye = ranked.length % 2 === 1 ? ranked.findLast((entrant) => byesOf(entrant) === fewestByes) : undefined;
  const met = tournament.entrants.map(() => new Set<number>());
  for (const seats of past) for (const one of seats) for (const other of seats) at(met, one).add(other);
  const pairs = pairDown(
    ranked.filter((entrant) => entrant !== bye),
    (one, other) => !at(met, one).has(other),
  );
  return bye === undefined ? pairs : [...pairs, [bye]];
}

/** Whoever has withdrawn from a round robin is left out, and their opponent has a bye. */
export function pairRound(tournament: Tournament): Pairing[] {
  const { entrants, rounds, length } = tournament;
  const drawn = isRoundRobin(entrants.length, length) ? roundRobin(entrants.length, rounds.length) : swiss(tournament);
  const leads = filled(entrants.length, 0);
  for (const round of rounds) for (const { seats } of round) if (seats.length === 2) addAt(leads, at(seats, 0), 1);
  return drawn
    .map((seats) =>
      seats.filter((entrant) => !at(entrants, entrant).withdrawn).sort((a, b) => at(leads, a) - at(leads, b)),
    )
    .filter((seats) => seats.length > 0)
    .map((seats) => ({ seats, outcome: null, ratings: [null, null] }));
}
