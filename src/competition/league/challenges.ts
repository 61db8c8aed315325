/** A challenge, from being issued to being counted. */
import { refuse, type Message, type Refusal } from "../../engine/message.js";
import { at } from "../../util/lists.js";
import { winnerOf, type Played } from "../played.js";
import { isEngaged, ladderOf, matchKind, sharesOf, tierAbove, wayUp } from "./ladder.js";
import { RECENT_MATCHES, type Challenge, type League, type Member, type Tier } from "./league.js";
import { memberOf, movedTo, withMembers } from "./membership.js";

/** A league after a change, with the news for chat. */
export interface News {
  league: League;
  news: Message[];
}

export function challengeOf({ challenges }: League, id: string): Challenge | undefined {
  return challenges.find((challenge) => challenge.id === id);
}

/** The challenger and the defender, in the order in which they sit. */
export function sidesOf(
  league: League,
  { challenger, defender }: Pick<Challenge, "challenger" | "defender">,
): Member[] {
  return [challenger, defender].flatMap((id) => memberOf(league, id) ?? []);
}

export function withoutChallenge(league: League, id: string): League {
  return { ...league, challenges: league.challenges.filter((challenge) => challenge.id !== id) };
}

/** A promotion match is always for the higher tier's coin; any other for the tier's own unless `value` says. */
export function issueChallenge(
  league: League,
  asked: Pick<Challenge, "id" | "challenger" | "defender"> & { value?: Tier },
): League | Refusal {
  const [challenger, defender] = sidesOf(league, asked);
  if (!challenger || !defender) return refuse("TAVERN.Competition.Refused.NoSuchCompetitor");
  const kind = matchKind(league, undefined, challenger, defender);
  if (!kind) return refuse("TAVERN.League.Refused.OutOfReach", { seat: challenger.name, other: defender.name });
  const busy = [challenger, defender].find(({ id }) => isEngaged(league, id));
  if (busy) return refuse("TAVERN.League.Refused.Engaged", { seat: busy.name });
  const promotion = kind === "promotion";
  const value = promotion ? defender.tier : (asked.value ?? defender.tier);
  const challenge = {
    id: asked.id,
    challenger: challenger.id,
    defender: defender.id,
    promotion,
    value,
    accepted: false,
  };
  return { ...league, challenges: [...league.challenges, challenge] };
}

/** The ladder may have moved since a promotion match was asked for. */
export function acceptChallenge(league: League, challenge: Challenge): League | Refusal {
  const [challenger, defender] = sidesOf(league, challenge);
  if (!challenger || !defender || !matchKind(league, undefined, challenger, defender)) {
    return refuse("TAVERN.League.Refused.Lapsed");
  }
  return {
    ...league,
    challenges: league.challenges.map((one) => (one.id === challenge.id ? { ...one, accepted: true } : one)),
  };
}

export function ascend(league: League, id: string): News | Refusal {
  const member = memberOf(league, id);
  const tier = member && tierAbove(member.tier);
  if (!member || !tier || wayUp(league, ladderOf(league), member) !== "unopposed")
    return refuse("TAVERN.League.Refused.Opposed");
  if (isEngaged(league, id)) return refuse("TAVERN.League.Refused.Engaged", { seat: member.name });
  const news: Message[] = [
    { key: `TAVERN.League.News.Unopposed.${tier === "gold" ? tier : "silver"}`, args: { seat: member.name } },
  ];
  return { league: withMembers(league, movedTo(member, tier)), news };
}

function credited(member: Member, result: "wins" | "losses", inSeason: boolean): Member {
  const career = { ...member.career, [result]: member.career[result] + 1 };
  return {
    ...member,
    career,
    record: inSeason ? { ...member.record, [result]: member.record[result] + 1 } : member.record,
  };
}

function promote(league: League, winner: Member, loser: Member): News {
  const staysUp = ladderOf(league)[loser.tier].length < sharesOf(league)[loser.tier];
  const args = { seat: winner.name, other: loser.name };
  const [higher, lower] = loser.tier === "gold" ? (["gold", "silver"] as const) : (["silver", "copper"] as const);
  return {
    league: withMembers(league, movedTo(winner, loser.tier), staysUp ? loser : movedTo(loser, winner.tier)),
    news: [
      { key: `TAVERN.League.News.Promoted.${higher}`, args },
      { key: staysUp ? "TAVERN.League.News.StaysUp" : `TAVERN.League.News.Relegated.${lower}`, args },
    ],
  };
}

/** Counts a challenge's match and closes the challenge, so that it counts once. A level match changes no record. */
export function countMatch(before: League, id: string, played: Played): News {
  const challenge = challengeOf(before, id);
  if (!challenge) return { league: before, news: [] };
  const closed = { ...withoutChallenge(before, id), treasury: before.treasury + played.cut };
  const seat = winnerOf(played);
  if (seat === undefined) return { league: closed, news: [] };

  const { promotion } = challenge;
  const sides = sidesOf(before, challenge);
  const winner = credited(at(sides, seat), "wins", !promotion);
  const loser = credited(at(sides, 1 - seat), "losses", !promotion);
  const hands: [number, number] = [at(played.handsWon, seat), at(played.handsWon, 1 - seat)];
  const recent = [{ winner: winner.id, loser: loser.id, hands, promotion }, ...closed.recent].slice(0, RECENT_MATCHES);
  const league = withMembers({ ...closed, played: closed.played + 1, recent }, winner, loser);
  if (promotion && seat === 0) return promote(league, winner, loser);
  const defended: Message = { key: "TAVERN.League.News.Defended", args: { seat: winner.name, other: loser.name } };
  return { league, news: promotion ? [defended] : [] };
}
