/** A tournament from its entry fees to its prizes. */
import type { Random } from "../../engine/contracts/strategy.js";
import { refuse, type Refusal } from "../../engine/message.js";
import { split } from "../../engine/money.js";
import { riskAppetite } from "../../npc/profile.js";
import { at } from "../../util/lists.js";
import { areDistinct, type Competitor } from "../competitor.js";
import { borrowedName } from "../namesakes.js";
import { winnerOf, type Played } from "../played.js";
import { pairRound } from "./pairing.js";
import { standingsOf } from "./standings.js";
import {
  isUnplayed,
  MAX_AWARDS,
  MAX_ENTRANTS,
  POT_CUT,
  unplayedFixtures,
  type Entrant,
  type Fixture,
  type Outcome,
  type Pairing,
  type Tournament,
  type TournamentTerms,
} from "./tournament.js";

export function pairingAt({ rounds }: Tournament, { round, match }: Fixture): Pairing | undefined {
  return rounds[round]?.[match];
}

function withPairing(tournament: Tournament, { round, match }: Fixture, pairing: Pairing): Tournament {
  return { ...tournament, rounds: tournament.rounds.with(round, at(tournament.rounds, round).with(match, pairing)) };
}

/** A tournament that is over keeps no coin, so a correction or a late result moves its prizes or refunds too. */
function withPrizes(tournament: Tournament): Tournament {
  if (tournament.state === "running") return tournament;
  if (tournament.state === "cancelled") {
    return { ...tournament, entrants: tournament.entrants.map((entrant) => ({ ...entrant, paidOut: entrant.paidIn })) };
  }
  const prizes = new Map(standingsOf(tournament).map(({ entrant, prize }) => [entrant, prize]));
  return {
    ...tournament,
    entrants: tournament.entrants.map((entrant, index) => ({ ...entrant, paidOut: prizes.get(index) ?? 0 })),
  };
}

function notRunning({ state }: Tournament): Refusal | undefined {
  return state === "running" ? undefined : refuse("TAVERN.Tournament.Refused.Over");
}

function inMidRound(tournament: Tournament): Refusal | undefined {
  return unplayedFixtures(tournament).length > 0 ? refuse("TAVERN.Tournament.Refused.Unplayed") : undefined;
}

/** Takes the fees and pairs the first round. */
export function beginTournament(
  terms: TournamentTerms,
  field: (Competitor & Pick<Entrant, "holder">)[],
): Tournament | Refusal {
  if (field.length < 2 || field.length > MAX_ENTRANTS)
    return refuse("TAVERN.Tournament.Refused.Entrants", { max: MAX_ENTRANTS });
  if (!areDistinct(field)) return refuse("TAVERN.Competition.Refused.Twice");
  const borrowed = borrowedName(field, field);
  if (borrowed) return borrowed;
  const entrants = field.map((entrant) => ({ ...entrant, withdrawn: false, paidIn: terms.fee, paidOut: 0 }));
  return nextRound({ kind: "tournament", ...terms, coinage: null, state: "running", entrants, rounds: [], awards: [] });
}

export function nextRound(tournament: Tournament): Tournament | Refusal {
  const refusal = notRunning(tournament) ?? inMidRound(tournament);
  if (refusal) return refusal;
  if (tournament.rounds.length >= tournament.length) return refuse("TAVERN.Tournament.Refused.LastRound");
  return { ...tournament, rounds: [...tournament.rounds, pairRound(tournament)] };
}

/** Each seat's part of what a match put in the pot: half of the loser's wagers, and the rest is the winner's. */
function contributions(played: Played): number[] {
  const winner = winnerOf(played);
  if (winner === undefined) return split(played.cut, 2);
  const losers = Math.min(played.cut, Math.floor((Math.abs(at(played.net, 1 - winner)) * POT_CUT) / 100));
  return [0, 1].map((seat) => (seat === winner ? played.cut - losers : losers));
}

/** NPCs think better of someone they beat, and the reckless are the sorest losers. */
function npcRating({ user, gambler }: Entrant, won: boolean, random: Random): boolean | null {
  return user === null ? random() < (won ? 0.8 : 0.5 - 0.2 * riskAppetite(gambler)) : null;
}

/** Counts a match's coin and its result. One that was cut short while level is still to be played. */
export function countMatch(tournament: Tournament, fixture: Fixture, played: Played, random: Random): Tournament {
  const pairing = pairingAt(tournament, fixture);
  if (!pairing) return tournament;
  const parts = contributions(played);
  const entrants = tournament.entrants.map((entrant, index) => ({
    ...entrant,
    paidIn: entrant.paidIn + (parts[pairing.seats.indexOf(index)] ?? 0),
  }));
  const winner = winnerOf(played);
  if (winner === undefined || !isUnplayed(pairing) || tournament.state !== "running")
    return withPrizes({ ...tournament, entrants });
  const outcome: Outcome = { kind: "played", handsWon: played.handsWon, diceRolled: played.diceRolled };
  const ratings = pairing.seats.map((entrant, seat) => npcRating(at(entrants, entrant), seat === winner, random));
  return withPairing({ ...tournament, entrants }, fixture, { ...pairing, outcome, ratings });
}

/** A forfeit, or the GM's correction. Wagers that were paid stay paid; only a match that was played keeps its ratings. */
export function setOutcome(tournament: Tournament, fixture: Fixture, outcome: Outcome): Tournament | Refusal {
  const pairing = pairingAt(tournament, fixture);
  if (pairing?.seats.length !== 2) return refuse("TAVERN.Tournament.Refused.NoSuchMatch");
  if (tournament.state === "cancelled") return refuse("TAVERN.Tournament.Refused.Over");
  const ratings = outcome.kind === "played" ? pairing.ratings : [null, null];
  return withPrizes(withPairing(tournament, fixture, { ...pairing, outcome, ratings }));
}

export function rate(tournament: Tournament, fixture: Fixture, seat: number, positive: boolean): Tournament | Refusal {
  const pairing = pairingAt(tournament, fixture);
  if (pairing?.outcome?.kind !== "played") return refuse("TAVERN.Tournament.Refused.NotPlayed");
  return (
    notRunning(tournament) ??
    withPairing(tournament, fixture, { ...pairing, ratings: pairing.ratings.with(seat, positive) })
  );
}

/** Gives one of the GM's own bonuses, or takes the latest such award back. */
export function award(tournament: Tournament, entrant: number, bonus: number, given: boolean): Tournament | Refusal {
  if (!tournament.entrants[entrant] || !tournament.ownBonuses[bonus])
    return refuse("TAVERN.Competition.Refused.NoSuchCompetitor");
  if (tournament.state === "cancelled") return refuse("TAVERN.Tournament.Refused.Over");
  if (given && tournament.awards.length >= MAX_AWARDS)
    return refuse("TAVERN.Competition.Refused.Detail", { detail: "award" });
  const latest = tournament.awards.findLastIndex((one) => one.entrant === entrant && one.bonus === bonus);
  const awards = given
    ? [...tournament.awards, { entrant, bonus }]
    : tournament.awards.filter((_, index) => index !== latest);
  return withPrizes({ ...tournament, awards });
}

/** The entrant forfeits any match in hand and wins no prize. Their fee stays in the pot. */
export function withdraw(tournament: Tournament, index: number): Tournament | Refusal {
  const entrant = tournament.entrants[index];
  if (!entrant) return refuse("TAVERN.Competition.Refused.NoSuchCompetitor");
  const entrants = tournament.entrants.with(index, { ...entrant, withdrawn: true });
  if (entrants.every(({ withdrawn }) => withdrawn))
    return notRunning(tournament) ?? refuse("TAVERN.Tournament.Refused.LastEntrant");
  const forfeited = (pairing: Pairing): Pairing =>
    isUnplayed(pairing) && pairing.seats.includes(index)
      ? { ...pairing, outcome: { kind: "forfeit", gaveUp: pairing.seats.map((seat) => seat === index) } }
      : pairing;
  return (
    notRunning(tournament) ?? {
      ...tournament,
      entrants,
      rounds: tournament.rounds.map((round) => round.map(forfeited)),
    }
  );
}

/** Pays the prizes. The GM may do so before the last round, but not in the middle of one. */
export function finish(tournament: Tournament): Tournament | Refusal {
  return notRunning(tournament) ?? inMidRound(tournament) ?? withPrizes({ ...tournament, state: "finished" });
}

/** Gives everyone back what they put in the pot. */
export function cancel(tournament: Tournament): Tournament | Refusal {
  return notRunning(tournament) ?? withPrizes({ ...tournament, state: "cancelled" });
}
