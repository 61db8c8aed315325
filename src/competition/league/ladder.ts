/** Who stands where, and who may challenge whom. */
import { MAX_MEMBERS, TIERS, type League, type Member, type Tier } from "./league.js";
import { tierSizes } from "./tiers.js";

export type Ladder = Record<Tier, Member[]>;

export function activeMembers({ members }: League): Member[] {
  return members.filter(({ retired }) => !retired);
}

export function sharesOf(league: League): Record<Tier, number> {
  return tierSizes(activeMembers(league).length);
}

export function ratioOf({ record: { wins, losses } }: Member): number {
  return wins === 0 ? 0 : wins / (wins + losses);
}

function lastRankOf({ lastRank }: Member): number {
  return lastRank ?? MAX_MEMBERS + 1;
}

/** Each tier, best first. The sort is stable, so whoever joined first comes first among equals with no last season. */
export function ladderOf(league: League): Ladder {
  const ranked = activeMembers(league).sort(
    (a, b) =>
      (league.ranking === "ratio" ? ratioOf(b) - ratioOf(a) : 0) ||
      b.record.wins - a.record.wins ||
      a.record.losses - b.record.losses ||
      lastRankOf(a) - lastRankOf(b),
  );
  const inTier = (tier: Tier): Member[] => ranked.filter((member) => member.tier === tier);
  return { copper: inTier("copper"), silver: inTier("silver"), gold: inTier("gold") };
}

export function tierAbove(tier: Tier): Tier | undefined {
  return TIERS[TIERS.indexOf(tier) + 1];
}

/** The way up that is open to a member: a match against someone, an empty tier to walk into, or none. */
export function wayUp(league: League, ladder: Ladder, member: Member): Member | "unopposed" | undefined {
  const above = tierAbove(member.tier);
  if (!above || ladder[member.tier][0]?.id !== member.id) return undefined;
  return ladder[above].at(-1) ?? (sharesOf(league)[above] > 0 ? "unopposed" : undefined);
}

/** A member has one challenge at a time, so nobody's tier can change under a match. */
export function isEngaged({ challenges }: League, member: string): boolean {
  return challenges.some(({ challenger, defender }) => challenger === member || defender === member);
}

/**
 * What a match between these two would be, or `undefined` if the first may not challenge the second.
 * Without a `ladder`, one is worked out only if the two are in different tiers.
 */
export function matchKind(
  league: League,
  ladder: Ladder | undefined,
  challenger: Member,
  defender: Member,
): "ladder" | "promotion" | undefined {
  if (challenger.id === defender.id || challenger.retired || defender.retired) return undefined;
  if (challenger.tier === defender.tier) return "ladder";
  const gatekeeper = wayUp(league, ladder ?? ladderOf(league), challenger);
  return typeof gatekeeper === "object" && gatekeeper.id === defender.id ? "promotion" : undefined;
}
