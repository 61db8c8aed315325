/** The standings, and where each point came from. */
import type { Standing } from "../../../competition/tournament/standings.js";
import type { Tournament } from "../../../competition/tournament/tournament.js";
import type { Portrait } from "../../../engine/contracts/game-ui.js";
import { money } from "../../../foundry/text/money.js";
import { formatCount } from "../../../foundry/text/numbers.js";
import { portrait } from "../../../foundry/text/table-terms.js";
import { at } from "../../../util/lists.js";
import { competitionText } from "../competition-text.js";
import { creditsText } from "./outcome-text.js";

/** Where an entrant's points came from, with the GM's buttons for changing them. */
interface BreakdownContext {
  lines: string[];
  praise: string | false;
  bonuses: { bonus: number; give: string; takeBack: string | false }[] | false;
  mayWithdraw: boolean;
}

export interface StandingsRow extends Portrait {
  entrant: number;
  place: number;
  points: number;
  label: string;
  withdrawn: boolean;
  goodSport: string | false;
  own: boolean;
  tied: boolean;
  prize: string | false;
  breakdown: BreakdownContext | false;
}

/** A line for each round that has a result, and one for each of the GM's awards. */
export function explain({ rounds, entrants, ownBonuses }: Tournament, { entrant, credits }: Standing): string[] {
  const byRound = rounds.flatMap((pairings, round) => {
    const pairing = pairings.find(({ seats }) => seats.includes(entrant));
    const rival = pairing?.seats.find((seat) => seat !== entrant);
    if (!pairing || (rival !== undefined && !pairing.outcome)) return [];
    const earned = credits.filter((credit) => "round" in credit).filter((credit) => credit.round === round);
    const nothing = competitionText(pairing.outcome?.kind === "forfeit" ? "Credit.GaveUp" : "Credit.Nothing");
    const args = { round: round + 1, earned: creditsText(earned) || nothing };
    return rival === undefined
      ? competitionText("Credit.Round", args)
      : competitionText("Credit.RoundAgainst", { ...args, other: at(entrants, rival).name });
  });
  const awarded = credits.flatMap((credit) =>
    credit.reason === "award" ? competitionText("Credit.Awarded", { ...at(ownBonuses, credit.bonus) }) : [],
  );
  return [...byRound, ...awarded];
}

function describeBreakdown(tournament: Tournament, standing: Standing): BreakdownContext {
  const { state, ownBonuses, awards, entrants } = tournament;
  const { user, withdrawn } = at(entrants, standing.entrant);
  const bonuses = ownBonuses.map((own, bonus) => ({
    bonus,
    give: competitionText("Tournament.Give", own),
    takeBack:
      awards.some((award) => award.entrant === standing.entrant && award.bonus === bonus) &&
      competitionText("Tournament.TakeBack", own),
  }));
  return {
    lines: explain(tournament, standing),
    praise: standing.praise > 0 && formatCount("TAVERN.Hall.Tournament.Praise", standing.praise),
    bonuses: game.user.isGM && state !== "cancelled" && bonuses,
    mayWithdraw: state === "running" && !withdrawn && (game.user.isGM || user === game.user.id),
  };
}

/** Only the `expanded` entrants' points are spelled out, which keeps a long list light. */
export function describeStandings(
  tournament: Tournament,
  standings: Standing[],
  expanded: Set<number>,
): StandingsRow[] {
  return standings.map((standing) => {
    const { entrant, place, points, goodSport } = standing;
    const person = at(tournament.entrants, entrant);
    const prize = tournament.state === "running" ? standing.prize : person.paidOut;
    return {
      ...portrait(person),
      entrant,
      place,
      points,
      label: person.name,
      withdrawn: person.withdrawn,
      goodSport:
        goodSport && competitionText(tournament.state === "running" ? "Tournament.GoodSportSoFar" : "Column.GoodSport"),
      own: person.user === game.user.id,
      tied: standings.some((other) => other !== standing && other.place === place),
      prize: prize > 0 && money(prize, tournament),
      breakdown: expanded.has(entrant) && describeBreakdown(tournament, standing),
    };
  });
}
