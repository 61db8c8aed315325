/** Finds the NPC that a name or a uuid stands for. */
import { refuse, type Refusal } from "../../engine/message.js";
import { findActor } from "../../foundry/ports/people.js";
import { newId } from "../../foundry/session.js";
import { tokenIdentity } from "../../foundry/token-identity.js";
import { tidy } from "../../money/names.js";
import { MAX_NAME_LENGTH } from "../../util/schemas.js";
import type { NpcRequest } from "../shared/npc-picker.js";
import { regulars } from "../shared/regulars.js";

const UUID = /^(?:(?:Actor|Scene|Token)\.\S+|\w+\.[a-z0-9]{16}(?:\.\S+)?)$/i;

function looseName(name: string): string {
  return tidy(name).toLowerCase().replace(/[‘’]/g, "'");
}

function actorRequest(actor: string): NpcRequest {
  return { kind: "actor", id: newId(), actor };
}

/** The world's actors come before the regulars, and those before the tokens of the scene in view. */
function npcsNamed(fits: (name: string) => boolean): NpcRequest[] | undefined {
  const actors = game.actors.filter(({ name }) => fits(name)).map(({ uuid }) => actorRequest(uuid));
  const namedRegulars = [...regulars().values()].filter(({ name }) => fits(name));
  const tokens = (game.scenes.viewed?.tokens.contents ?? []).filter(({ name }) => fits(name));
  // Linked tokens share one actor.
  const tokenActors = new Set(tokens.flatMap(({ actor }) => actor?.uuid ?? []));
  // A link that players can read may name a disguise.
  const disguised = game.actors
    .filter((actor) => fits(tokenIdentity(actor).name))
    .map(({ uuid }) => actorRequest(uuid));
  return [actors, namedRegulars, [...tokenActors].map(actorRequest), disguised].find((found) => found.length > 0);
}

function npcWithUuid(uuid: string): NpcRequest | Refusal {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  const actor = findActor(uuid) ?? tokens.find((token) => token.uuid === uuid)?.actor;
  return actor ? actorRequest(actor.uuid) : refuse("TAVERN.Refused.NoActorAt", { uuid });
}

/** A name that matches no actor, regular or token makes a new NPC with no sheet. */
export function namedNpc(typed: string): NpcRequest | Refusal {
  const who = typed.trim();
  if (/^Compendium\.\S/i.test(who)) return refuse("TAVERN.Refused.NotInWorld");
  const [npc, ...namesakes] =
    npcsNamed((name) => name === who) ?? npcsNamed((name) => looseName(name) === looseName(who)) ?? [];
  if (namesakes.length > 0) return refuse("TAVERN.Refused.Namesakes", { name: who, count: namesakes.length + 1 });
  if (npc) return npc;
  if (UUID.test(who)) return npcWithUuid(who);
  if (who === "" || who.length > MAX_NAME_LENGTH) return refuse("TAVERN.Refused.Name", { max: MAX_NAME_LENGTH });
  return { kind: "stranger", id: newId(), name: who };
}
