/** The fair draw of a Swiss round, as docs/leagues-and-tournaments.md defines it. */
import { addAt, at, filled } from "../../util/lists.js";
import { cheapestPairs } from "./matching.js";
import { standingsOf, type Standing } from "./standings.js";
import type { Tournament } from "./tournament.js";

/** What counts against a draw, the gravest first. No amount of a later fault outweighs one of an earlier. */
const FAULTS = ["earlierByes", "repeats", "earlierMeetings", "walkovers", "placesBelowBye"] as const;
/** Room for a whole round's sum of any one fault, which is at most 32 matches × 31 earlier meetings. */
const FAULT_BITS = 12n;
/** Room for a place in the standings. */
const PLACE_BITS = 7;

type Faults = Partial<Record<(typeof FAULTS)[number], number>>;

function weightOf(faults: Faults): bigint {
  return FAULTS.reduce((weight, fault) => (weight << FAULT_BITS) + BigInt(faults[fault] ?? 0), 0n);
}

/** By the two entrants, how often they were drawn together, even if one of them forfeited. */
function meetingsIn({ entrants, rounds }: Tournament): number[][] {
  const meetings = entrants.map(() => filled(entrants.length, 0));
  for (const { seats } of rounds.flat())
    for (const one of seats) for (const other of seats) addAt(at(meetings, one), other, 1);
  return meetings;
}

function byeFaults({ credits }: Standing, placesBelowBye: number): Faults {
  const countOf = (kind: "bye" | "walkover"): number => credits.filter(({ reason }) => reason === kind).length;
  return { earlierByes: countOf("bye"), walkovers: countOf("walkover"), placesBelowBye };
}

/** The matches from the top down, and then any bye. The bye is chosen with the pairs, as a match against an empty place. */
export function swissDraw(tournament: Tournament): number[][] {
  const ranked = standingsOf(tournament)
    .filter(({ entrant }) => !at(tournament.entrants, entrant).withdrawn)
    .sort((a, b) => b.points - a.points || a.entrant - b.entrant);
  const size = ranked.length;
  const meetings = meetingsIn(tournament);
  const costOf = (higher: number, lower: number): bigint => {
    const [one, other] = [at(ranked, higher), ranked[lower]];
    const earlierMeetings = other ? at(at(meetings, one.entrant), other.entrant) : 0;
    const faults = other
      ? { repeats: Math.min(earlierMeetings, 1), earlierMeetings }
      : byeFaults(one, size - 1 - higher);
    // Below the faults is one digit for each place, which holds its opponent's place, so the top is served first.
    const opponent = BigInt(lower) << BigInt(PLACE_BITS * (size - 1 - higher));
    return (weightOf(faults) << BigInt(PLACE_BITS * size)) + opponent;
  };
  return cheapestPairs(size + (size % 2), costOf)
    .map((places) => places.flatMap((place) => ranked[place]?.entrant ?? []))
    .sort((a, b) => b.length - a.length);
}
