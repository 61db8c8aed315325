/** The temporary actors that coin, skills and items are tried on. The world's own actors are only ever read. */
import { localize } from "../../foundry/text/localize.js";
import { temporaryFlags } from "../leftovers.js";
import { Fault } from "../line.js";

/** The players' characters or, in a world where none is assigned yet, the actors that players own. */
export function characters(): Actor.Implementation[] {
  const assigned = game.users.contents.flatMap(({ character }) => character ?? []);
  return assigned.length > 0 ? assigned : game.actors.filter((actor) => actor.hasPlayerOwner);
}

/** A blank actor of the type that the players play, which only GMs can see. */
export async function createActor(): Promise<Actor.Implementation> {
  const types = game.documentTypes.Actor.filter((type) => type !== "base");
  // A system may give the players a party or a vehicle as well, so an assigned character says most.
  const played = game.users.find(({ character }) => Boolean(character))?.character?.type;
  const type = played ?? types.find((one) => /^(character|pc|player|hero)$/i.test(one)) ?? types[0] ?? "base";
  const actor = await Actor.create({ name: localize("TAVERN.SelfCheck.Temporary"), type, flags: temporaryFlags() });
  if (!actor) throw new Fault("Cancelled");
  return actor;
}
