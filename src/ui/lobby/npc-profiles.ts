/** Each NPC's skill and temperament in the lobby. An actor's are saved on the actor, and any other's in the draft. */
import * as v from "valibot";
import { npcProfileOf, setNpcProfile } from "../../foundry/npc-profile.js";
import { findActor } from "../../foundry/ports/people.js";
import { localize } from "../../foundry/text/localize.js";
import { DEFAULT_PROFILE, SKILLS, TEMPERAMENTS, type NpcProfile } from "../../npc/profile.js";
import { npcProfileSchema } from "../../npc/profile-schema.js";
import type { SelectOption } from "../framework/forms.js";
import type { NpcRequest } from "../shared/npc-picker.js";
import { isTickedCrooked, tickCrooked } from "./crooked-ticks.js";
import type { TableDraft } from "./table-draft.js";

export interface NpcProfileContext {
  /** `label`, and the labels of the choices, are language keys. */
  traits: { trait: string; label: string; choices: SelectOption[]; selected: string }[];
  /** In words. */
  skill: string;
  crooked: boolean;
}

/** By actor, a profile that the server has not confirmed yet. A second quick change starts from it. */
const unsaved = new Map<string, NpcProfile>();

function npcProfileFor(npc: NpcRequest): NpcProfile {
  if (npc.kind === "stranger") return npc.gambler ?? DEFAULT_PROFILE;
  const actor = findActor(npc.actor);
  return unsaved.get(npc.actor) ?? (actor ? npcProfileOf(actor) : DEFAULT_PROFILE);
}

export function describeNpcProfile(npc: NpcRequest): NpcProfileContext {
  const { skill, temperament } = npcProfileFor(npc);
  const choice = (trait: string, values: readonly string[], selected: string): NpcProfileContext["traits"][number] => ({
    trait,
    label: `TAVERN.Gambler.${trait}`,
    choices: values.map((value) => ({ value, label: `TAVERN.Gambler.${value}` })),
    selected,
  });
  return {
    traits: [choice("skill", SKILLS, skill), choice("temperament", TEMPERAMENTS, temperament)],
    skill: localize(`TAVERN.Gambler.${skill}`),
    crooked: isTickedCrooked(npc),
  };
}

export async function changeNpcProfile(draft: TableDraft, id: string, trait: string, value: unknown): Promise<void> {
  const npc = draft.npcs.find((candidate) => candidate.id === id);
  if (!npc) return;
  if (trait === "crooked") return tickCrooked(npc, value === true);
  const profile = v.parse(npcProfileSchema, { ...npcProfileFor(npc), [trait]: value });
  const actor = npc.kind === "actor" ? findActor(npc.actor) : undefined;
  if (npc.kind !== "actor" || !actor) return draft.changeNpc(id, { gambler: profile });
  unsaved.set(npc.actor, profile);
  try {
    await setNpcProfile(actor, profile);
  } finally {
    if (unsaved.get(npc.actor) === profile) unsaved.delete(npc.actor);
  }
}
