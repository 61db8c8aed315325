/** Who can be entered: players' characters, the regulars, actors and plain names. */
import type { Competitor } from "../../competition/competitor.js";
import { findActor, people } from "../../foundry/ports/people.js";
import { newId } from "../../foundry/session.js";
import { tokenIdentity } from "../../foundry/token-identity.js";
import type { SeatRequest } from "../../table/net/protocol.js";
import { truncateName } from "../../util/truncate-name.js";
import type { SelectOption } from "../framework/forms.js";
import { actorChoices } from "../shared/npc-picker.js";
import { regulars } from "../shared/regulars.js";
import { competitionText } from "./competition-text.js";
import { clashesAmong, type Clash, type Nameable } from "./name-clashes.js";

export interface EntrantChoice extends Nameable, Pick<Competitor, "name" | "img"> {
  /** The same from one render to the next. */
  key: string;
  group: "players" | "regulars" | "actors" | "names";
  request: SeatRequest;
}

type Present = Pick<Competitor, "name" | "user" | "actor">;

function namesOf({ name, actor }: Pick<Competitor, "name" | "actor">): string[] {
  const found = actor === null ? undefined : findActor(actor);
  return found ? [tokenIdentity(found).name, found.name] : [name];
}

function players(): EntrantChoice[] {
  return game.users.contents
    .toSorted((a, b) => Number(b.character !== null) - Number(a.character !== null))
    .map(({ id, name, avatar, character }) => ({
      key: `user ${id}`,
      ...(character ? tokenIdentity(character) : { name, img: avatar ?? null }),
      names: namesOf({ name, actor: character?.uuid ?? null }),
      user: id,
      actor: character?.uuid ?? null,
      group: "players",
      request: { kind: "player", id: newId(), user: id },
    }));
}

function regularChoices(): EntrantChoice[] {
  return [...regulars()].map(([key, request]) => {
    const { name, img } = request;
    return { key, group: "regulars", name, names: [name], img, user: null, actor: null, request };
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
      names: namesOf({ name, actor: uuid }),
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
  return { key: id, group: "names", name, names: [name], img: null, user: null, actor: null, request };
}

function isSame(one: Present, other: Present): boolean {
  if (one.user !== null && one.user === other.user) return true;
  if (one.actor !== null || other.actor !== null) return one.actor === other.actor;
  return one.user === other.user && one.name === other.name;
}

export function entrantChoicesBesides(present: Present[]): EntrantChoice[] {
  return [...players(), ...regularChoices(), ...actors()].filter((one) => !present.some((other) => isSame(one, other)));
}

/** The newcomers whose names the GM should be asked about, given who takes part already. */
export function clashesOf(newcomers: EntrantChoice[], members: Present[] = []): Clash<EntrantChoice>[] {
  const named = members.map((member) => ({ ...member, names: namesOf(member) }));
  return clashesAmong(newcomers, named, entrantChoicesBesides([...members, ...newcomers]));
}

/** The options of the `entrant-picker` partial. */
export function entrantOptions(present: Present[]): SelectOption[] {
  return entrantChoicesBesides(present).map(({ key, name, group }) => ({
    value: key,
    label: name,
    group: group === "names" ? undefined : competitionText(`Group.${group}`),
  }));
}
