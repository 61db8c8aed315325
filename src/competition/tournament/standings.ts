import { split } from "../../engine/money.js";
import { at, range, sum } from "../../util/lists.js";
import { HANDS_TO_WIN } from "../competitor.js";
import { earnings, MATCH_POINTS, type Earned } from "./points.js";
import { prizePot, type Pairing, type Tournament } from "./tournament.js";

/** A bye or a forfeit is worth a match won, without bonuses. */
const WALKOVER_POINTS = HANDS_TO_WIN + MATCH_POINTS;
/** The Good Sport title breaks a tie for any of this many places. */
export const PODIUM = 3;

export interface RoundCredit {
  round: number;
  reason: Earned["reason"] | "bye" | "walkover";
  points: number;
}

export type Credit = RoundCredit | { reason: "award"; bonus: number; points: number };

export interface Standing {
  entrant: number;
  /** From 1, and equal for those who are tied. */
  place: number;
  points: number;
  /** Where every point came from. */
  credits: Credit[];
  praise: number;
  goodSport: boolean;
  /** What they would take if it ended now. */
  prize: number;
}

/** What one match, or a bye, gives a seat. */
export function creditsIn({ seats, outcome }: Pairing, seat: number, round: number, bonuses: string[]): RoundCredit[] {
  if (seats.length === 1) return [{ round, reason: "bye", points: WALKOVER_POINTS }];
  if (outcome?.kind === "played") return earnings(outcome, seat, bonuses).map((earned) => ({ round, ...earned }));
  return outcome && !outcome.gaveUp[seat] ? [{ round, reason: "walkover", points: WALKOVER_POINTS }] : [];
}

function tally({ entrants, rounds, bonuses, awards, ownBonuses }: Tournament): Standing[] {
  const rows = range(entrants.length).map((entrant): Standing => ({
    entrant,
    place: 0,
    points: 0,
    credits: [],
    praise: 0,
    goodSport: false,
    prize: 0,
  }));
  for (const [round, pairings] of rounds.entries()) {
    for (const pairing of pairings) {
      for (const [seat, entrant] of pairing.seats.entries()) {
        at(rows, entrant).credits.push(...creditsIn(pairing, seat, round, bonuses));
        if (pairing.ratings[1 - seat]) at(rows, entrant).praise += 1;
      }
    }
  }
  for (const { entrant, bonus } of awards)
    at(rows, entrant).credits.push({ reason: "award", bonus, points: at(ownBonuses, bonus).points });
  const stayed = rows.filter(({ entrant }) => !at(entrants, entrant).withdrawn);
  const mostPraise = Math.max(1, ...stayed.map(({ praise }) => praise));
  return rows.map((row) => ({
    ...row,
    points: sum(row.credits.map(({ points }) => points)),
    goodSport: stayed.includes(row) && row.praise === mostPraise,
  }));
}

/** Those who share a place, best first, each group in order of entry. */
function tiedGroups(rows: Standing[], ahead: number): Standing[][] {
  const totals = [...new Set(rows.map(({ points }) => points))].sort((a, b) => b - a);
  return totals.flatMap((total) => {
    const level = rows.filter(({ points }) => points === total);
    if (ahead + rows.filter(({ points }) => points > total).length >= PODIUM) return [level];
    return [true, false]
      .map((holds) => level.filter(({ goodSport }) => goodSport === holds))
      .filter((group) => group.length > 0);
  });
}

/** By place. The shares of places that nobody fills, and any odd coins, go to the first. */
export function purseByPlace(tournament: Tournament, places: number): number[] {
  const pot = prizePot(tournament);
  const lower = range(places).map((place) =>
    place === 0 ? 0 : Math.floor((pot * (tournament.prizes[place] ?? 0)) / 100),
  );
  return lower.map((prize, place) => (place === 0 ? pot - sum(lower) : prize));
}

/** Best first. Whoever withdrew comes last and wins nothing. */
export function standingsOf(tournament: Tournament): Standing[] {
  const rows = tally(tournament);
  const hasLeft = ({ entrant }: Standing): boolean => at(tournament.entrants, entrant).withdrawn;
  const stayed = rows.filter((row) => !hasLeft(row));
  const purses = purseByPlace(tournament, stayed.length);
  const standings: Standing[] = [];
  for (const group of [...tiedGroups(stayed, 0), ...tiedGroups(rows.filter(hasLeft), stayed.length)]) {
    const ahead = standings.length;
    const prizes = split(sum(purses.slice(ahead, ahead + group.length)), group.length);
    standings.push(...group.map((row, index) => ({ ...row, place: ahead + 1, prize: at(prizes, index) })));
  }
  return standings;
}
