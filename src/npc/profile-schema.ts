/** Apart from `profile.ts`, because a world needs it only once it reads a table. */
import * as v from "valibot";
import { SKILLS, TEMPERAMENTS } from "./profile.js";

/** @internal Left out of the published types, which would otherwise need the DOM types that valibot names. */
export const npcProfileSchema = v.object({
  skill: v.picklist(SKILLS),
  temperament: v.picklist(TEMPERAMENTS),
  crooked: v.optional(v.boolean()),
});
