import * as v from "valibot";
import type { Competitor } from "./competitor.js";
import { leagueSchema } from "./league/league.js";
import { tournamentSchema } from "./tournament/tournament.js";

export const competitionSchema = v.variant("kind", [leagueSchema, tournamentSchema]);

export type Competition = v.InferOutput<typeof competitionSchema>;

export function competitorsOf(competition: Competition): Competitor[] {
  return competition.kind === "league" ? competition.members : competition.entrants;
}

export function mapCompetitors(competition: Competition, change: <T extends Competitor>(one: T) => T): Competition {
  if (competition.kind === "league") return { ...competition, members: competition.members.map(change) };
  return { ...competition, entrants: competition.entrants.map(change) };
}
