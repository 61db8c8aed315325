/** The fair draw of a Swiss round, as docs/leagues-and-tournaments.md defines it. */
import { addAt, at, best, filled, range, sum } from "../../util/lists.js";
import { cheapestPairs } from "./matching.js";
import { standingsOf, type Standing } from "./standings.js";
import type { Tournament } from "./tournament.js";

/** What counts against a draw, the gravest first. No amount of a later fault outweighs one of an earlier. */
const FAULTS = ["earlierByes", "repeats", "earlierMeetings", "walkovers", "placesBelowBye"] as const;
/** More than a round's sum of any one fault, which is at most 32 matches × 31 earlier meetings. Five fit a safe integer. */
const FAULT_BASE = 1024;
/** Room for a place in the standings. */
const PLACE_BITS = 7;
/** Looking ahead tries every draw. Ten entrants have 945, and twelve have 10,395. */
const MOST_TO_LOOK_AHEAD = 10;

type Faults = Partial<Record<(typeof FAULTS)[number], number>>;
/** Two places in the standings, the higher first. The place after the last is empty, and whoever meets it has the bye. */
type Pair = [higher: number, lower: number];

/** Those who are still in, best first. */
interface Field {
  ranked: Standing[];
  /** By two places, how often they were drawn together, even if one of them forfeited. */
  meetings: number[][];
}

function fieldOf(tournament: Tournament): Field {
  const ranked = standingsOf(tournament)
    .filter(({ entrant }) => !at(tournament.entrants, entrant).withdrawn)
    .sort((a, b) => b.points - a.points || a.entrant - b.entrant);
  const places = new Map(ranked.map(({ entrant }, place) => [entrant, place]));
  const past = tournament.rounds.flat().flatMap(({ seats }): Pair[] => {
    const [one, other = ranked.length] = seats.map((entrant) => places.get(entrant) ?? -1).sort((a, b) => a - b);
    return one === undefined || one < 0 ? [] : [[one, other]];
  });
  return after({ ranked, meetings: ranked.map(() => filled(ranked.length + 1, 0)) }, past);
}

function after({ ranked, meetings }: Field, pairs: Pair[]): Field {
  const counted = meetings.map((row) => [...row]);
  for (const [higher, lower] of pairs) addAt(at(counted, higher), lower, 1);
  return { ranked, meetings: counted };
}

function faultsOf({ ranked, meetings }: Field, [higher, lower]: Pair): Faults {
  const earlier = at(at(meetings, higher), lower);
  if (lower < ranked.length) return { repeats: Math.min(earlier, 1), earlierMeetings: earlier };
  const walkovers = at(ranked, higher).credits.filter(({ reason }) => reason === "walkover").length;
  return { earlierByes: earlier, walkovers, placesBelowBye: ranked.length - 1 - higher };
}

function weightOf(field: Field, pair: Pair): number {
  const faults = faultsOf(field, pair);
  return FAULTS.reduce((weight, fault) => weight * FAULT_BASE + (faults[fault] ?? 0), 0);
}

/** The draw with the least faults. Among equals, each from the top down gets the best placed opponent. */
function leastFaulty(field: Field): Pair[] {
  const size = field.ranked.length;
  return cheapestPairs(size + (size % 2), (higher, lower) => {
    // Below the faults is one digit for each place, which holds its opponent's place.
    const opponent = BigInt(lower) << BigInt(PLACE_BITS * (size - 1 - higher));
    return (BigInt(weightOf(field, [higher, lower])) << BigInt(PLACE_BITS * size)) + opponent;
  });
}

/** In the order in which `leastFaulty` parts equals. */
function allDraws([top, ...rest]: number[]): Pair[][] {
  if (top === undefined) return [[]];
  return rest.flatMap((rival) =>
    allDraws(rest.filter((place) => place !== rival)).map((draw): Pair[] => [[top, rival], ...draw]),
  );
}

/** Of the draws that are no worse than `draw`, the one that leaves the next round the fewest repeats. */
function lookingAhead(field: Field, draw: Pair[]): Pair[] {
  const repeatsAfter = (pairs: Pair[]): number => {
    const next = after(field, pairs);
    return leastFaulty(next).filter((pair) => faultsOf(next, pair).repeats).length;
  };
  if (repeatsAfter(draw) === 0) return draw;
  const totalOf = (pairs: Pair[]): number => sum(pairs.map((pair) => weightOf(field, pair)));
  const least = totalOf(draw);
  const equals = allDraws(range(2 * draw.length)).filter((other) => totalOf(other) === least);
  return best(equals, (other) => -repeatsAfter(other));
}

/** The entrants of each match from the top down, and then any bye. */
export function swissDraw(tournament: Tournament): number[][] {
  const field = fieldOf(tournament);
  const draw = leastFaulty(field);
  const looksAhead = field.ranked.length <= MOST_TO_LOOK_AHEAD && tournament.rounds.length + 1 < tournament.length;
  return (looksAhead ? lookingAhead(field, draw) : draw)
    .map((places) => places.flatMap((place) => field.ranked[place]?.entrant ?? []))
    .sort((a, b) => b.length - a.length);
}
