/** Founding a league, its members, and its seasons. */
import { refuse, type Refusal } from "../../engine/message.js";
import { convertAmount, type Coinage } from "../../money/coinage.js";
import { areDistinct, type Competitor } from "../competitor.js";
import { borrowedName, isOnlyAName, plainName } from "../namesakes.js";
import { ladderOf } from "./ladder.js";
import { MAX_MEMBERS, type League, type LeagueTerms, type Member, type Tier } from "./league.js";
import { tierSizes } from "./tiers.js";

const UNPLAYED = { wins: 0, losses: 0 };

/** The tier of the member at this place, counted from 0, when the tiers are filled from the top. */
export function tierAt(place: number, members: number): "copper" | "silver" | "gold" {
  const { gold, silver } = tierSizes(members);
  if (place < gold) return "gold";
  return place < gold + silver ? "silver" : "copper";
}

export function memberOf({ members }: League, id: string): Member | undefined {
  return members.find((member) => member.id === id);
}

export function withMembers(league: League, ...changed: Member[]): League {
  return { ...league, members: league.members.map((member) => changed.find(({ id }) => id === member.id) ?? member) };
}

export function movedTo(member: Member, tier: Tier): Member {
  return { ...member, tier, record: UNPLAYED };
}

function newcomer(competitor: Competitor): Member {
  return { ...competitor, tier: "copper", record: UNPLAYED, career: UNPLAYED, retired: false };
}

/** Fills the tiers from the top with members who are given best first. */
function sortedIntoTiers(members: Member[]): Member[] {
  return members.map((member, place) => movedTo(member, tierAt(place, members.length)));
}

function admitted(league: League, newcomers: Competitor[]): League | Refusal {
  if (league.members.length > MAX_MEMBERS) return refuse("TAVERN.League.Refused.Full", { max: MAX_MEMBERS });
  if (!areDistinct(league.members)) return refuse("TAVERN.Competition.Refused.Twice");
  return borrowedName(newcomers, league.members) ?? league;
}

/** `founders` come best first. */
export function foundLeague(terms: LeagueTerms, founders: Competitor[]): League | Refusal {
  const members = sortedIntoTiers(founders.map(newcomer));
  const league: League = {
    kind: "league",
    ...terms,
    coinage: null,
    season: 1,
    members,
    challenges: [],
    treasury: 0,
    played: 0,
    recent: [],
  };
  return admitted(league, founders);
}

function isReturnOf(member: Member, competitor: Competitor): boolean {
  if (member.id === competitor.id) return true;
  if (isOnlyAName(competitor)) return isOnlyAName(member) && plainName(member.name) === plainName(competitor.name);
  return member.actor === competitor.actor && (member.actor !== null || member.user === competitor.user);
}

/** A newcomer starts in Copper, and so does someone who comes out of retirement, with their career. */
export function addMember(league: League, competitor: Competitor): League | Refusal {
  const { user } = competitor;
  const returning = league.members.find((member) => member.retired && isReturnOf(member, competitor));
  // A player's old character may be retired here while their new one plays.
  const members = league.members.map((member) =>
    member.retired && member.user === user ? { ...member, user: null } : member,
  );
  if (!returning) return admitted({ ...league, members: [...members, newcomer(competitor)] }, [competitor]);
  const returned = { ...newcomer(competitor), id: returning.id, career: returning.career };
  return admitted(withMembers({ ...league, members }, returned), [competitor]);
}

export function retireMember(league: League, id: string): League | Refusal {
  const member = memberOf(league, id);
  if (!member) return refuse("TAVERN.Competition.Refused.NoSuchCompetitor");
  const theirs = league.challenges.filter(({ challenger, defender }) => challenger === id || defender === id);
  if (theirs.some(({ accepted }) => accepted)) return refuse("TAVERN.League.Refused.Engaged", { seat: member.name });
  const challenges = league.challenges.filter((challenge) => !theirs.includes(challenge));
  return withMembers({ ...league, challenges }, { ...member, retired: true });
}

export function newSeason(league: League): League | Refusal {
  if (league.challenges.some(({ accepted }) => accepted)) return refuse("TAVERN.Competition.Refused.MatchesInPlay");
  const { gold, silver, copper } = ladderOf(league);
  const next = { ...league, season: league.season + 1, challenges: [] };
  const ranked = [...gold, ...silver, ...copper].map((member, place) => ({ ...member, lastRank: place + 1 }));
  return withMembers(next, ...sortedIntoTiers(ranked));
}

/** The league with its buy-in and treasury in the same coins of another coinage; `undefined` if it lacks them. */
export function convertLeague(league: League, before: Coinage, now: Coinage): League | undefined {
  const [buyIn, treasury] = [league.buyIn, league.treasury].map((amount) => convertAmount(amount, before, now));
  return buyIn === undefined || treasury === undefined ? undefined : { ...league, buyIn, treasury };
}
