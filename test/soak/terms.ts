import type { LeagueTerms } from "../../src/competition/league/league.js";
import type { TournamentTerms } from "../../src/competition/tournament/tournament.js";

/** A pledge is for some or all of a stack of this many. */
export const STACK = 3;

export const SHORT_FORMATS: Record<string, Record<string, unknown>> = {
  "liars-dice": { dice: 2 },
  "drakes-gambit": { hands: 1, value: "copper" },
  "dragons-gambit": {},
  "fates-spiral": { target: 500 },
  "cutpurses-hand": { rounds: 1 },
  "crown-and-anchor": { rounds: 2 },
  "cho-han": { rounds: 2 },
  "under-over-seven": { rounds: 2 },
  "any-game": {},
  pig: { goal: 10 },
  "twenty-one": { rounds: 2 },
  "poker-dice": {},
  "ship-captain-crew": {},
  threes: {},
  midnight: {},
  "three-bones": {},
};

export const LEAGUE: LeagueTerms = {
  id: "league",
  name: "Ladder",
  money: "coin",
  buyIn: 100,
  upkeep: 5,
  ranking: "wins",
};
export const CUP: TournamentTerms = {
  ...{ id: "cup", name: "Cup", money: "coin", fee: 100, length: 1, value: "silver" },
  ...{ bonuses: [], ownBonuses: [], prizes: [50, 30, 20] },
};
