import * as v from "valibot";
import { MAX_STAKE } from "../engine/money.js";
import { npcProfileSchema } from "../npc/profile-schema.js";
import { idSchema, MAX_NAME_LENGTH, wholeUpTo } from "../util/schemas.js";

export const GAME = "drakes-gambit";
export const HANDS_TO_WIN = 3;
/** Of a portrait's path or an actor's uuid. */
export const MAX_PATH_LENGTH = 255;

export const nameSchema = v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(MAX_NAME_LENGTH));

export const pathSchema = v.pipe(v.string(), v.maxLength(MAX_PATH_LENGTH));
export const feeSchema = wholeUpTo(MAX_STAKE);

/** A player's character or an NPC, as a league or a tournament knows them. */
export const competitorSchema = v.object({
  id: idSchema,
  name: nameSchema,
  img: v.nullable(pathSchema),
  /** Who plays them; `null` for an NPC. */
  user: v.nullable(idSchema),
  actor: v.nullable(pathSchema),
  /** The NPC profile (skill and temperament) that they play by. */
  gambler: npcProfileSchema,
});

export type Competitor = v.InferOutput<typeof competitorSchema>;

/** What leagues and tournaments both have. */
export const competitionEntries = {
  id: idSchema,
  name: nameSchema,
  money: v.picklist(["chips", "coin"]),
};

/** The id of the coinage that its amounts are in; `null` for chips, and until the host has filled it in. */
export const coinageIdSchema = v.optional(v.nullable(idSchema), null);

/** A portrait can be a whole image in a data URL, which is too much to store and send with every change. */
export function storablePortrait(img: string | null): string | null {
  return img !== null && img.length <= MAX_PATH_LENGTH ? img : null;
}

export function areDistinct(competitors: readonly Competitor[]): boolean {
  const keys = competitors.flatMap(({ id, user, actor }) => [
    `id ${id}`,
    user && `user ${user}`,
    actor && `actor ${actor}`,
  ]);
  const given = keys.filter(Boolean);
  return new Set(given).size === given.length;
}
