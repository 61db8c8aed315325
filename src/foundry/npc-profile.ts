/** An actor's skill and temperament, which the GM sets once. A token's actor has its base actor's until it has its own. */
import * as v from "valibot";
import { DEFAULT_PROFILE, type NpcProfile } from "../npc/profile.js";
import { npcProfileSchema } from "../npc/profile-schema.js";
import { MODULE_ID } from "./module.js";

export function npcProfileOf(actor: Actor.Implementation): NpcProfile {
  return v.parse(v.fallback(npcProfileSchema, DEFAULT_PROFILE), actor.getFlag(MODULE_ID, "gambler"));
}

export async function setNpcProfile(actor: Actor.Implementation, profile: NpcProfile): Promise<void> {
  await actor.setFlag(MODULE_ID, "gambler", { format: 1, ...profile });
}
