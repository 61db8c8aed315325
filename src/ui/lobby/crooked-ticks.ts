/** The lobby's tick for an NPC who cheats. It is kept in this browser and in the host's, and never in the world. */
import * as v from "valibot";
import { MODULE_ID } from "../../foundry/module.js";
import { npcProfileOf, setNpcProfile } from "../../foundry/npc-profile.js";
import { secretStore } from "../../foundry/ports/local-storage.js";
import { npcRequestSchema } from "../../table/net/protocol.js";
import { isCrooked, npcKey, setCrooked } from "../../table/roleplay/crooked-npcs.js";
import { request } from "../framework/requests.js";
import type { NpcRequest } from "../shared/npc-picker.js";
import { rewriteSavedChoices } from "./saved-tables.js";
import type { TableDraft } from "./table-draft.js";

const withNpcsSchema = v.looseObject({ npcs: v.array(npcRequestSchema) });

export function isTickedCrooked(npc: NpcRequest): boolean {
  return isCrooked(secretStore, npcKey(npc)) ?? false;
}

export async function tickCrooked(npc: { actor?: string; name?: string }, crooked: boolean): Promise<void> {
  setCrooked(secretStore, npcKey(npc), crooked);
  await request({ type: "setCrooked", npc: npcKey(npc), crooked });
}

function withTickMoved(npc: NpcRequest): NpcRequest {
  if (npc.kind !== "stranger" || !npc.gambler) return npc;
  const { crooked, ...gambler } = npc.gambler;
  if (crooked) void tickCrooked(npc, true);
  return { ...npc, gambler };
}

/** Takes over the ticks that earlier versions kept in the draft, in saved tables and on actors. */
export async function moveOldTicks(draft: TableDraft): Promise<void> {
  for (const npc of draft.npcs.map(withTickMoved))
    if (npc.kind === "stranger" && npc.gambler) draft.changeNpc(npc.id, { gambler: npc.gambler });
  await rewriteSavedChoices((choices) =>
    v.is(withNpcsSchema, choices) ? { ...choices, npcs: choices.npcs.map(withTickMoved) } : choices,
  );
  // Reading a token's actor builds it, so other scenes wait until they are viewed.
  const tokens = game.scenes.viewed?.tokens.filter(({ actorLink }) => !actorLink) ?? [];
  for (const actor of [...game.actors, ...tokens.flatMap((token) => token.actor ?? [])]) {
    const { crooked, ...profile } = npcProfileOf(actor);
    if (crooked === undefined) continue;
    await tickCrooked({ actor: actor.uuid }, crooked);
    // `setFlag` merges, and would keep the tick.
    await actor.unsetFlag(MODULE_ID, "gambler");
    await setNpcProfile(actor, profile);
  }
}
