import { isRoundRobin } from "../../../competition/tournament/pairing.js";
import { BONUS_POINTS } from "../../../competition/tournament/points.js";
import { pairingAt } from "../../../competition/tournament/running.js";
import { purseByPlace, standingsOf } from "../../../competition/tournament/standings.js";
import {
  prizePot,
  unplayedFixtures,
  type Fixture,
  type Tournament,
} from "../../../competition/tournament/tournament.js";
import { money } from "../../../foundry/text/money.js";
import { fixtureKey } from "../../../table/storage/competition-slots.js";
import { at } from "../../../util/lists.js";
import type { SelectContext } from "../../framework/forms.js";
import { competitionText } from "../competition-text.js";
import { tableOfMatch } from "../find-competition.js";
import {
  describePairings,
  describeRatings,
  type Correction,
  type PairingContext,
  type RatingContext,
} from "./pairings.js";
import { describeStandings, type StandingsRow } from "./standings.js";

/** More would push the user's own match out of sight. Earlier ones appear as these are answered. */
const RATINGS_SHOWN = 2;

interface GmControlsContext {
  amongNpcs: number;
  withPlayers: number;
  isRoundOver: boolean;
  isLastRound: boolean;
  mayPair: boolean;
}

interface PrizeContext {
  place: number;
  amount: string;
}

export interface TournamentContext {
  terms: string[];
  potTitle: string;
  pot: string;
  prizes: PrizeContext[];
  prizeTitle: string;
  standings: StandingsRow[];
  shownRound: SelectContext;
  pairings: PairingContext[];
  ratings: RatingContext[];
  gmControls: GmControlsContext | false;
  mayDelete: boolean;
}

/** What the user has chosen to look at. */
export interface TournamentViewState {
  /** `undefined` follows the latest round. */
  round: number | undefined;
  expanded: Set<number>;
  correction: Correction | undefined;
}

/** The unplayed matches that have no table yet. */
export function waitingMatches(tournament: Tournament): { amongNpcs: number; withPlayers: number } {
  const waiting = unplayedFixtures(tournament).filter(
    (fixture) => tableOfMatch(tournament, fixtureKey(fixture)) === undefined,
  );
  const hasPlayer = (fixture: Fixture): boolean =>
    pairingAt(tournament, fixture)?.seats.some((seat) => at(tournament.entrants, seat).user !== null) ?? false;
  const withPlayers = waiting.filter(hasPlayer).length;
  return { withPlayers, amongNpcs: waiting.length - withPlayers };
}

function describeGmControls(tournament: Tournament): GmControlsContext {
  const isRoundOver = unplayedFixtures(tournament).length === 0;
  const isLastRound = tournament.rounds.length >= tournament.length;
  return { ...waitingMatches(tournament), isRoundOver, isLastRound, mayPair: isRoundOver && !isLastRound };
}

function describePrizes(tournament: Tournament): PrizeContext[] {
  if (tournament.state === "cancelled") return [];
  const stayed = tournament.entrants.filter(({ withdrawn }) => !withdrawn).length;
  return purseByPlace(tournament, stayed).flatMap((prize, index) =>
    prize > 0 ? { place: index + 1, amount: money(prize, tournament) } : [],
  );
}

export function describeTournament(tournament: Tournament, view: TournamentViewState): TournamentContext {
  const { state, entrants, rounds, length, bonuses, ownBonuses } = tournament;
  const shownRound = view.round ?? rounds.length - 1;
  return {
    terms: [
      competitionText("Tournament.Fee", { coin: tournament.fee }, tournament),
      competitionText(`Value.${tournament.value}`),
      competitionText(isRoundRobin(entrants.length, length) ? "Tournament.RoundRobin" : "Tournament.Swiss"),
      ...bonuses.map((bonus) => `${competitionText(`Credit.${bonus}`)} +${BONUS_POINTS[bonus]}`),
      ...ownBonuses.map(({ name, points }) => `${name} +${points}`),
    ],
    potTitle: competitionText(`Tournament.Pot.${state}`),
    pot: money(prizePot(tournament), tournament),
    prizes: describePrizes(tournament),
    prizeTitle: competitionText(`Tournament.Takes.${state}`),
    standings: describeStandings(tournament, standingsOf(tournament), view.expanded),
    shownRound: {
      options: rounds.map((_, round) => ({
        value: String(round),
        label: competitionText("Tournament.Round", { round: round + 1 }),
      })),
      selected: String(shownRound),
    },
    pairings: describePairings(tournament, shownRound, view.correction),
    ratings: describeRatings(tournament).slice(-RATINGS_SHOWN),
    gmControls: game.user.isGM && state === "running" && describeGmControls(tournament),
    mayDelete: game.user.isGM && state !== "running",
  };
}
