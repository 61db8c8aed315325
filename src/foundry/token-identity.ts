import type { Identity } from "../table/ports.js";

/** An `img` cannot show a video, and a wildcard names no one file. */
const NOT_A_PICTURE = /\*|\.(webm|mp4|m4v|ogv)(\?|$)/i;

/** An unlinked token's own, or else a linked one on the active scene, or else the one that would be placed. */
function tokenOf(actor: Actor.Implementation): TokenDocument.Implementation | foundry.data.PrototypeToken {
  const placed = (): TokenDocument.Implementation | undefined =>
    game.scenes.active?.tokens.find(({ actorLink, actorId }) => actorLink && actorId === actor.id);
  return actor.token ?? placed() ?? actor.prototypeToken;
}

/** The name and picture that players know an actor by. The sheet's own may give a disguise away. */
export function tokenIdentity(actor: Actor.Implementation): Identity {
  const { name, texture } = tokenOf(actor);
  return { name: name || actor.name, img: texture.src && !NOT_A_PICTURE.test(texture.src) ? texture.src : null };
}

export function isDisguised(actor: Actor.Implementation): boolean {
  const { name, img } = tokenIdentity(actor);
  return name !== actor.name || img !== actor.img;
}
