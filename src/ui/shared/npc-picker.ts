/** The `tg-npc-picker` partial: seats an NPC made from an actor, from just a name, or one of the regulars. */
import * as v from "valibot";
import { newId } from "../../foundry/session.js";
import { localize } from "../../foundry/text/localize.js";
import { tokenIdentity } from "../../foundry/token-identity.js";
import type { SeatRequest } from "../../table/net/protocol.js";
import { MAX_NAME_LENGTH } from "../../util/schemas.js";
import type { SelectOption } from "../framework/forms.js";
import type { FormSubmission } from "../framework/handlers.js";
import { isField } from "../framework/window.js";
import { regulars } from "./regulars.js";

export type NpcRequest = Extract<SeatRequest, { kind: "actor" | "stranger" }>;

export interface NpcPickerContext {
  /** A value is a regular's id or an actor's uuid. */
  choices: SelectOption[];
  maxLength: number;
}

const fieldsSchema = v.object({ npcActor: v.string(), npcName: v.pipe(v.string(), v.trim()) });

export interface ActorChoice {
  uuid: string;
  name: string;
}

/** Tells apart actors of one name, such as a scene's guards, since each has its own purse. */
function numberNamesakes(choices: ActorChoice[]): ActorChoice[] {
  const seen = new Map<string, number>();
  return choices.map(({ uuid, name }) => {
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    return { uuid, name: count === 1 ? name : `${name} (${count})` };
  });
}

function nameForGM(actor: Actor.Stored): string {
  const shown = tokenIdentity(actor).name;
  return shown === actor.name ? shown : localize("TAVERN.Lobby.ShownAs", { name: actor.name, shown });
}

/** The scene's unlinked tokens, which have purses of their own, then the world's NPCs, then the party. */
export function actorChoices(): ActorChoice[] {
  const tokens = (game.scenes.viewed?.tokens.contents ?? []).flatMap(({ name, actorLink, actor }) =>
    actor && !actorLink ? { uuid: actor.uuid, name: localize("TAVERN.Lobby.Token", { name }) } : [],
  );
  const actors = game.actors.contents
    .toSorted((a, b) => Number(a.hasPlayerOwner) - Number(b.hasPlayerOwner) || a.name.localeCompare(b.name))
    .map((actor) => ({ uuid: actor.uuid, name: nameForGM(actor) }));
  return numberNamesakes([...tokens, ...actors]);
}

/** Leaves out the actors and regulars that are `seated` already. */
export function describeNpcPicker(seated: { actor?: string | null; name?: string }[]): NpcPickerContext {
  const unseated = [...regulars()]
    .filter(([, { name }]) => !seated.some((one) => one.name === name))
    .map(([id, regular]) => {
      const [skill = "", temperament = ""] = [regular.gambler.skill, regular.gambler.temperament].map((trait) =>
        localize(`TAVERN.Gambler.${trait}`),
      );
      const label = localize("TAVERN.Lobby.Regular", { name: regular.name, skill, temperament });
      return { value: id, label, group: localize("TAVERN.Lobby.ReadyMade") };
    });
  const actors = actorChoices()
    .filter(({ uuid }) => !seated.some(({ actor }) => actor === uuid))
    .map(({ uuid, name }) => ({ value: uuid, label: name, group: localize("TAVERN.Lobby.Actors") }));
  return { choices: [...unseated, ...actors], maxLength: MAX_NAME_LENGTH };
}

/** Reads the picker's form and empties the field that was used. Choosing an actor adds it; a name waits for Add. */
export function takePickedNpc(...[event, form, formData]: FormSubmission): NpcRequest | undefined {
  const { npcActor: actor, npcName: name } = v.parse(fieldsSchema, formData.object);
  const clear = (fieldName: string): void => {
    const field = form.elements.namedItem(fieldName);
    if (isField(field)) field.value = "";
  };
  if (actor !== "") {
    clear("npcActor");
    return regulars().get(actor) ?? { kind: "actor", id: newId(), actor };
  }
  if (name === "" || event.type !== "submit") return undefined;
  clear("npcName");
  return { kind: "stranger", id: newId(), name };
}
