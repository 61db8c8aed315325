/** A permanent ladder of Drake's Gambit players. It keeps records, not matches, so it does not grow with age. */
import * as v from "valibot";
import { VALUES } from "../../games/drakes-gambit/wagers.js";
import { countSchema, idSchema, wholeUpTo } from "../../util/schemas.js";
import { areDistinct, coinageIdSchema, competitionEntries, competitorSchema, feeSchema } from "../competitor.js";

export const MAX_MEMBERS = 256;
export const RECENT_MATCHES = 12;
export const MAX_UPKEEP = 50;
export const USUAL_UPKEEP = 5;
/** From this many members, ranking by ratio is the fairer way. */
export const RATIO_FROM = 20;

/** From the bottom up. A tier is named for the coin that its matches are played for. */
export const TIERS = VALUES;
export const tierSchema = v.picklist(TIERS);

const recordSchema = v.object({ wins: countSchema, losses: countSchema });

const memberSchema = v.object({
  ...competitorSchema.entries,
  tier: tierSchema,
  /** In this tier and this season. */
  record: recordSchema,
  career: recordSchema,
  retired: v.boolean(),
  /** Their place in the whole league when last season ended, from 1. Absent for whoever has joined since. */
  lastRank: v.optional(wholeUpTo(MAX_MEMBERS, 1)),
});

const challengeSchema = v.object({
  id: idSchema,
  challenger: idSchema,
  defender: idSchema,
  promotion: v.boolean(),
  value: tierSchema,
  accepted: v.boolean(),
});

const recentMatchSchema = v.object({
  winner: idSchema,
  loser: idSchema,
  hands: v.tuple([countSchema, countSchema]),
  promotion: v.boolean(),
});

export const leagueTerms = {
  ...competitionEntries,
  buyIn: feeSchema,
  /** The league's percentage of the buy-ins. */
  upkeep: wholeUpTo(MAX_UPKEEP),
  ranking: v.picklist(["wins", "ratio"]),
};

export const leagueSchema = v.pipe(
  v.object({
    kind: v.literal("league"),
    ...leagueTerms,
    coinage: coinageIdSchema,
    season: countSchema,
    /** In the order in which they joined. */
    members: v.pipe(v.array(memberSchema), v.maxLength(MAX_MEMBERS)),
    challenges: v.pipe(v.array(challengeSchema), v.maxLength(MAX_MEMBERS / 2)),
    /** All the upkeep so far. */
    treasury: countSchema,
    played: countSchema,
    /** The latest matches, newest first. */
    recent: v.pipe(v.array(recentMatchSchema), v.maxLength(RECENT_MATCHES)),
  }),
  v.check(({ members, challenges, recent }) => {
    const named = [
      ...challenges.flatMap((one) => [one.challenger, one.defender]),
      ...recent.flatMap((one) => [one.winner, one.loser]),
    ];
    return areDistinct(members) && named.every((id) => members.some((member) => member.id === id));
  }),
);

export type Tier = (typeof TIERS)[number];
export type League = v.InferOutput<typeof leagueSchema>;
export type LeagueTerms = Pick<League, keyof typeof leagueTerms>;
export type Member = v.InferOutput<typeof memberSchema>;
export type Challenge = v.InferOutput<typeof challengeSchema>;
