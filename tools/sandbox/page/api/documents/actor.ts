import { expandObject, mergeObject, randomID, type Data } from "../../../shared/objects.js";
import { isGM, OWNERSHIP_LEVELS, ownershipLevel } from "../../../shared/permissions.js";
import {
  tokenActorData,
  type ActorData,
  type ItemData,
  type ItemWrite,
  type TokenData,
  type TokenLook,
  type UserData,
} from "../../../shared/world.js";
import { systemNamed } from "../../../systems/catalogue.js";
import { Hooks } from "../hooks.js";
import { session } from "../session.js";
import { notOffered, strict } from "../strict.js";
import { requestWrite } from "../sync.js";
import { Collection } from "./collection.js";
import { blankItemData } from "./document-types.js";
import { createDocument, WorldDocument } from "./document.js";
import { Item } from "./item.js";

/** What an actor knows of the `TokenDocument` that it belongs to. */
interface ActorToken {
  id: string;
  uuid: string;
  name: string;
  actor: Actor | null;
  parent: { id: string };
}

interface Placement {
  token: ActorToken;
  record: TokenData;
}

const ITEM_HOOKS = { create: "preCreateItem", update: "preUpdateItem", delete: "preDeleteItem" };

export const actors = new Collection<Actor>();

export class Actor extends WorldDocument<ActorData> {
  readonly #placement: Placement | undefined;

  /** With a placement, this is an unlinked token's own actor, which has the same id as its base actor. */
  constructor(record: ActorData, placement?: Placement) {
    super("Actor", record, placement?.record._id);
    this.#placement = placement;
  }

  /** Resolves to undefined when a hook cancels it. */
  static async create(data: Data): Promise<Actor | undefined> {
    const draft = new Actor({ _id: "", name: "", type: "", img: "", system: {}, flags: {}, ownership: {}, ...data });
    if (!Hooks.call("preCreateActor", draft, data, {}, session.userId)) return undefined;
    return actors.get(await createDocument("Actor", data));
  }

  override get _source(): ActorData {
    return this.#placement ? tokenActorData(super._source, this.#placement.record) : super._source;
  }

  override get uuid(): string {
    return this.token ? `${this.token.uuid}.${super.uuid}` : super.uuid;
  }

  get name(): string {
    return this._source.name;
  }

  get img(): string {
    return this._source.img;
  }

  get prototypeToken(): TokenLook {
    const { name, texture } = this._source.prototypeToken ?? {};
    return strict("PrototypeToken", { name: name || this.name, texture: { src: texture?.src || this.img } });
  }

  get type(): string {
    return this._source.type;
  }

  get system(): Data {
    return this._source.system;
  }

  get items(): Collection<Item<Actor>> {
    return new Collection(this.#items.map((record) => [record._id, new Item(record, this)]));
  }

  get ownership(): Record<string, number> {
    return this._source.ownership;
  }

  get token(): ActorToken | null {
    return this.#placement?.token ?? null;
  }

  get isToken(): boolean {
    return this.token !== null;
  }

  get isOwner(): boolean {
    return this.#ownLevel() === OWNERSHIP_LEVELS.OWNER;
  }

  get visible(): boolean {
    return this.#ownLevel() >= OWNERSHIP_LEVELS.LIMITED;
  }

  get hasPlayerOwner(): boolean {
    const players = session.world.User.filter((user) => !isGM(user));
    return players.some((user) => ownershipLevel(user, this._source) === OWNERSHIP_LEVELS.OWNER);
  }

  getRollData(): Data {
    return systemNamed(session.options.system).rollData?.(this) ?? this.system;
  }

  testUserPermission(
    user: { _source: UserData },
    permission: keyof typeof OWNERSHIP_LEVELS | number,
    { exact = false } = {},
  ): boolean {
    const wanted = typeof permission === "number" ? permission : OWNERSHIP_LEVELS[permission];
    const level = ownershipLevel(user._source, this._source);
    return exact ? level === wanted : level >= wanted;
  }

  createEmbeddedDocuments(type: string, data: Data[]): Promise<Item<Actor>[]> {
    return this.#writeItems(type, data, (changes) => {
      const record = {
        name: "",
        type: "",
        system: blankItemData(changes.type),
        ...expandObject(changes),
        _id: randomID(),
      };
      return { action: "create", record, changes };
    });
  }

  updateEmbeddedDocuments(type: string, updates: Data[]): Promise<Item<Actor>[]> {
    return this.#writeItems(type, updates, (update) => {
      const record = mergeObject(this.#item(update._id), update, { inplace: false });
      return { action: "update", record, changes: expandObject(update) };
    });
  }

  deleteEmbeddedDocuments(type: string, ids: string[]): Promise<Item<Actor>[]> {
    return this.#writeItems(type, ids, (id) => ({ action: "delete", record: this.#item(id), changes: {} }));
  }

  get #items(): ItemData[] {
    return this._source.items ?? [];
  }

  #item(id: unknown): ItemData {
    const record = this.#items.find(({ _id }) => _id === id);
    if (!record) throw new Error(`Item "${String(id)}" does not exist`);
    return record;
  }

  /** One write for each item. One that a hook cancels is left out of the result. */
  async #writeItems<T>(type: string, requests: T[], plan: (request: T) => ItemWrite): Promise<Item<Actor>[]> {
    if (type !== "Item") throw notOffered(`embedded documents of the type ${type}`);
    const written: Item<Actor>[] = [];
    for (const request of requests) {
      const item = plan(request);
      const { action, record } = item;
      const before = this.items.get(record._id) ?? new Item(record, this);
      const changes = action === "delete" ? [] : [item.changes];
      if (!Hooks.call(ITEM_HOOKS[action], before, ...changes, {}, session.userId)) continue;
      const others = this.#items.filter(({ _id }) => _id !== record._id);
      const data = { items: action === "delete" ? others : [...others, record] };
      await requestWrite({ action: "update", type: "Actor", id: this.id, tokenId: this.token?.id, data, item });
      written.push(new Item(record, this));
    }
    return written;
  }

  #ownLevel(): number {
    const self = session.world.User.find((user) => user._id === session.userId);
    return self ? ownershipLevel(self, this._source) : OWNERSHIP_LEVELS.NONE;
  }
}
