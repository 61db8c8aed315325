import type { SceneData, TokenData, TokenLook } from "../../../shared/world.js";
import { strictClass } from "../strict.js";
import { Actor, actors } from "./actor.js";
import { Collection } from "./collection.js";

export class TokenDocument {
  readonly documentName = "Token";
  readonly id: string;
  readonly uuid: string;
  readonly name: string;
  readonly actorId: string;
  readonly actorLink: boolean;
  readonly #record: TokenData;
  #ownActor: Actor | undefined;

  constructor(
    record: TokenData,
    readonly parent: Scene,
  ) {
    this.#record = record;
    this.id = record._id;
    this.uuid = `${parent.uuid}.Token.${record._id}`;
    this.name = record.name;
    this.actorId = record.actorId;
    this.actorLink = record.actorLink;
  }

  get texture(): TokenLook["texture"] {
    return this.#record.texture ?? actors.get(this.actorId)?.prototypeToken.texture ?? { src: null };
  }

  get actor(): Actor | null {
    const base = actors.get(this.actorId);
    if (!base || this.actorLink) return base ?? null;
    return (this.#ownActor ??= new Actor(base._source, { token: this, record: this.#record }));
  }
}

/** Scenes and tokens are read-only. */
export class Scene {
  readonly documentName = "Scene";
  readonly id: string;
  readonly uuid: string;
  readonly name: string;
  readonly active: boolean;
  readonly tokens: Collection<TokenDocument>;

  constructor(record: SceneData) {
    this.id = record._id;
    this.uuid = `Scene.${record._id}`;
    this.name = record.name;
    this.active = record.active;
    this.tokens = new Collection(record.tokens.map((token) => [token._id, new TokenDocument(token, this)]));
  }
}

[TokenDocument, Scene].forEach(strictClass);

export class Scenes extends Collection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  get current(): Scene | undefined {
    return this.active;
  }

  get viewed(): Scene | undefined {
    return this.active;
  }
}

export const scenes = new Scenes();
