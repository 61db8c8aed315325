/**
 * The public part of a table's roleplay, and the shapes of what is sent in private. The cheat log is only on the host.
 */
import * as v from "valibot";
import type { GameRef } from "../../engine/contracts/recipe.js";
import { gameOf } from "../../engine/registry.js";
import { cheatsOf } from "../roleplay/game-cheats.js";
import { countSchema, idSchema } from "../../util/schemas.js";
import { eventSchema } from "./schemas.js";

export const MAX_CHEATS = 5;
export const MAX_BETS = 24;
export const MAX_PLEDGE_LENGTH = 140;
export const MAX_EXTRA_PLEDGES = 6;
export const MAX_SPEECH_LENGTH = 200;

export const VERDICTS = ["throwOut", "fineAccused", "fineAccuser", "letGo"] as const;
export type Verdict = (typeof VERDICTS)[number];

/** What the GM allows at a table. */
export const roleplaySchema = v.object({
  /** How often each seat may cheat in a match. With none, there are no accusations either. */
  cheats: v.optional(v.pipe(countSchema, v.maxValue(MAX_CHEATS)), 0),
  reading: v.optional(v.boolean(), false),
  sideBets: v.optional(v.boolean(), false),
  pledges: v.optional(v.boolean(), false),
});

export type Roleplay = v.InferOutput<typeof roleplaySchema>;

export const NO_ROLEPLAY: Roleplay = { cheats: 0, reading: false, sideBets: false, pledges: false };

export const itemCountSchema = v.pipe(countSchema, v.minValue(1));

/** An item's name with its uuid and how many, or just a few words. An item without a count is the whole stack. */
export const pledgeSchema = v.object({
  text: v.string(),
  item: v.nullable(v.string()),
  count: v.optional(itemCountSchema),
});

export type Pledge = v.InferOutput<typeof pledgeSchema>;

/** `seat` is the id of the NPC's seat. */
const extraPledgeSchema = v.object({ ...pledgeSchema.entries, id: idSchema, seat: idSchema });

export type ExtraPledge = v.InferOutput<typeof extraPledgeSchema>;

const accusationSchema = v.object({ accuser: countSchema, accused: countSchema });

/** A match's side bets, pledge offers and accusations, which a table stores as `sideshow`. */
export const matchExtrasSchema = v.object({
  bets: v.array(
    v.object({
      id: idSchema,
      user: v.string(),
      name: v.string(),
      holder: v.string(),
      /** The id of the seat that is bet on. */
      backs: idSchema,
      amount: countSchema,
    }),
  ),
  /** Pledges that wait for the GM's approval. */
  offers: v.array(v.object({ ...pledgeSchema.entries, user: v.string(), name: v.string() })),
  /** What NPCs have put in the pot on top of their stakes, and what they will put in that of the next match. */
  extraPledges: v.optional(v.array(extraPledgeSchema)),
  nextPledges: v.optional(v.array(extraPledgeSchema)),
  /** Every accusation of cheating in this match. */
  charges: v.array(v.object({ ...accusationSchema.entries, thrownOut: v.optional(v.boolean()) })),
  /** Whether the table is waiting for the GM's verdict on the last accusation. */
  hearing: v.boolean(),
});

export type MatchExtras = v.InferOutput<typeof matchExtrasSchema>;
export type Accusation = v.InferOutput<typeof accusationSchema>;

export const NO_EXTRAS: MatchExtras = { bets: [], offers: [], charges: [], hearing: false };

export const attemptSchema = v.object({
  seat: countSchema,
  /** The sleight of hand check; `null` while the cheat is armed and has yet to happen. */
  sleight: v.nullable(v.number()),
  noticedBy: v.array(countSchema),
});

export const privateNoticeSchema = v.object({
  /** Who is told. */
  seat: countSchema,
  /** The text. */
  told: eventSchema,
  /** What a cheat saw of hidden dice. It is true while the table's `deal.id` is `deal`. */
  glimpse: v.optional(v.object({ deal: idSchema, seen: v.unknown() })),
  /** The game's name for the moment at which a bluff was read. A seat gets one reading of each. */
  occasion: v.optional(v.string()),
});

/** What one user may know of a match's cheating. It is sent only to those who have something to know. */
export const cheatViewSchema = v.object({
  table: idSchema,
  match: idSchema,
  cheatsUsed: countSchema,
  armed: v.boolean(),
  /** What this user's seat has been told in private. */
  asides: v.array(privateNoticeSchema),
  /** For GMs. It is not `whole` if the match began in another browser. */
  truth: v.optional(v.object({ attempts: v.array(attemptSchema), whole: v.boolean() })),
});

export type Attempt = v.InferOutput<typeof attemptSchema>;
export type PrivateNotice = v.InferOutput<typeof privateNoticeSchema>;
export type CheatView = v.InferOutput<typeof cheatViewSchema>;

/** What the GM allows, less whatever this game has no rules for. */
export function roleplayFor(ref: GameRef, { cheats, reading, sideBets, pledges }: Roleplay): Roleplay {
  const game = gameOf(ref);
  const rules = cheatsOf(ref);
  return {
    cheats: rules ? cheats : 0,
    reading: reading && rules?.tell !== undefined,
    sideBets,
    pledges: pledges && game.pot,
  };
}
