/** Which NPCs cheat. Every player can read the world's data, so this is kept in a GM's browser. */
import * as v from "valibot";
import type { LocalSecretStore } from "../ports.js";

export const CROOKED_KEY = "crooked";

const ticksSchema = v.fallback(v.record(v.string(), v.boolean()), () => ({}));

/** An NPC goes by its actor's uuid, or else by its name. */
export function npcKey({ actor, name }: { actor?: string | null; name?: string }): string {
  return actor ?? `name ${name?.trim()}`;
}

/** A token's actor, whose uuid ends in its base actor's, is as the base actor until it has a tick of its own. */
export function isCrooked(store: LocalSecretStore, npc: string): boolean | undefined {
  const ticks = v.parse(ticksSchema, store.read(CROOKED_KEY));
  return ticks[npc] ?? ticks[npc.replace(/^Scene\..*\.(?=Actor\.)/, "")];
}

export function setCrooked(store: LocalSecretStore, npc: string, crooked: boolean): void {
  store.write(CROOKED_KEY, { ...v.parse(ticksSchema, store.read(CROOKED_KEY)), [npc]: crooked });
}
