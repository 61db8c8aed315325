import type { People } from "../../table/ports.js";
import { npcProfileOf } from "../npc-profile.js";
import { isDisguised, tokenIdentity } from "../token-identity.js";

/** Found by uuid, because an unlinked token's actor has the same id as its base actor. */
export function findActor(uuid: string): Actor.Implementation | undefined {
  try {
    const found = fromUuidSync(uuid);
    return found instanceof Actor ? found : undefined;
  } catch {
    // Foundry throws for a malformed uuid, and for the actor of a token that has since been linked.
    return undefined;
  }
}

/** The id of the actor that a roll may name. Its portrait or its own 3D dice would give a disguise away. */
export function speakingActor(uuid: string | null | undefined): string | null {
  const actor = uuid ? findActor(uuid) : undefined;
  return actor && !isDisguised(actor) ? actor.id : null;
}

export const people: People = {
  get self() {
    return game.user.id;
  },

  user(id) {
    const user = game.users.get(id);
    if (!user) return undefined;
    const { name, isGM, active } = user;
    return { name, img: user.avatar ?? null, isGM, active, character: user.character?.uuid ?? null };
  },

  actor(uuid) {
    const actor = findActor(uuid);
    return actor && { ...tokenIdentity(actor), gambler: npcProfileOf(actor) };
  },

  playersOf(actor) {
    const users = game.users.filter(({ character }) => character?.uuid === actor);
    return users.sort((a, b) => Number(a.isGM) - Number(b.isGM)).map(({ id }) => id);
  },
  hosts() {
    return game.users
      .filter((user) => user.isGM && (user.active || user.isSelf) && user.can("SETTINGS_MODIFY"))
      .sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))
      .map(({ id }) => id);
  },

  watch(listener) {
    Hooks.on("userConnected", () => listener());
  },
};
