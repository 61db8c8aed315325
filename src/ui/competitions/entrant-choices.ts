/** Who can be entered: players' characters, the regulars, actors and plain names. */
import type { Competitor } from "../../competition/competitor.js";
import { people } from "../../foundry/ports/people.js";
import { newId } from "../../foundry/session.js";
import { tokenIdentity } from "../../foundry/token-identity.js";
import type { SeatRequest } from "../../table/net/protocol.js";
import { truncateName } from "../../util/schemas.js";
import type { SelectOption } from "../framework/forms.js";
import { actorChoices } from "../shared/npc-picker.js";
import { regulars } from "../shared/regulars.js";
import { competitionText } from "./competition-text.js";

export interface EntrantChoice extends Pick<Competitor, "name" | "img" | "user" | "actor"> {
  /** The same from one render to the next. */
  key: string;
  group: "players" | "regulars" | "actors" | "names";
  request: SeatRequest;
}

type Present = Pick<Competitor, "name" | "user" | "actor">;

function players(): EntrantChoice[] {
  return game.users.contents
    .toSorted((a, b) => Number(b.character !== null) - Number(a.character !== null))
    .map(({ id, name, avatar, character }) => ({
      key: `user ${id}`,
      ...(character ? tokenIdentity(character) : { name, img: avatar ?? null }),
      user: id,
      actor: character?.uuid ?? null,
      group: "players",
      request: { kind: "player", id: newId(), user: id },
    }));
}

function regularChoices(): EntrantChoice[] {
  return [...regulars()].map(([key, request]) => {
    return { key, group: "regulars", name: request.name, img: request.img, user: null, actor: null, request };
  });
}

/** A player's character is offered as that player, not again as an NPC. */
function actors(): EntrantChoice[] {
  const played = new Set(game.users.map(({ character }) => character?.uuid));
  return actorChoices()
    .filter(({ uuid }) => !played.has(uuid))
    .map(({ uuid, name }) => ({
      key: uuid,
      name,
      img: people.actor(uuid)?.img ?? null,
      user: null,
      actor: uuid,
      group: "actors",
      request: { kind: "actor", id: newId(), actor: uuid },
    }));
}

export function byName(typed: string): EntrantChoice {
  const [id, name] = [newId(), truncateName(typed.trim())];
  const request: SeatRequest = { kind: "stranger", id, name };
  return { key: id, group: "names", name, img: null, user: null, actor: null, request };
}

function isSame(one: Present, other: Present): boolean {
  if (one.user !== null && one.user === other.user) return true;
  if (one.actor !== null || other.actor !== null) return one.actor === other.actor;
  return one.user === other.user && one.name === other.name;
}

export function entrantChoicesBesides(present: Present[]): EntrantChoice[] {
  return [...players(), ...regularChoices(), ...actors()].filter((one) => !present.some((other) => isSame(one, other)));
}

/** The options of the `entrant-picker` partial. */
export function entrantOptions(present: Present[]): SelectOption[] {
  return entrantChoicesBesides(present).map(({ key, name, group }) => ({
    value: key,
    label: name,
    group: group === "names" ? undefined : competitionText(`Group.${group}`),
  }));
}
