import { deepClone, diffObject, expandObject, getProperty, throughJson, type Data } from "../../../shared/objects.js";
import type { DocumentData, WritableType } from "../../../shared/world.js";
import { systemNamed } from "../../../systems/catalogue.js";
import { Hooks } from "../hooks.js";
import { session } from "../session.js";
import { strictClass } from "../strict.js";
import { requestWrite } from "../sync.js";

function requireFlagScope(scope: string): void {
  const moduleIds = session.manifests.map(({ id }) => id);
  if (["core", "world", systemNamed(session.options.system).id, ...moduleIds].includes(scope)) return;
  throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
}

/** A view of one record in this tab's copy of the world. */
export abstract class WorldDocument<Source extends DocumentData> {
  readonly #record: Source;
  readonly #tokenId: string | undefined;

  constructor(
    readonly documentName: WritableType,
    record: Source,
    tokenId?: string,
  ) {
    this.#record = record;
    this.#tokenId = tokenId;
  }

  get _source(): Source {
    return this.#record;
  }

  get id(): string {
    return this.#record._id;
  }

  get uuid(): string {
    return `${this.documentName}.${this.id}`;
  }

  get flags(): Data {
    return this._source.flags;
  }

  getFlag(scope: string, key: string): unknown {
    requireFlagScope(scope);
    return getProperty(this.flags, `${scope}.${key}`);
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<this | undefined> {
    requireFlagScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  async unsetFlag(scope: string, key: string): Promise<this | undefined> {
    requireFlagScope(scope);
    return this.update({ [`flags.${scope}.${key.replace(/[^.]+$/, "-=$&")}`]: null });
  }

  /** Resolves to undefined, having sent nothing, when a hook cancels it or it changes nothing in this tab's copy. */
  async update(changes: Data, { diff = true } = {}): Promise<this | undefined> {
    const requested = expandObject(throughJson(changes));
    if (!Hooks.call(`preUpdate${this.documentName}`, this, requested, { diff }, session.userId)) return undefined;
    const data = diff ? diffObject(this._source as unknown as Data, requested) : requested;
    if (Object.keys(data).length === 0) return undefined;
    await requestWrite({ action: "update", type: this.documentName, id: this.id, tokenId: this.#tokenId, data });
    return this;
  }

  /** Resolves to undefined when a hook cancels it. */
  async delete(): Promise<this | undefined> {
    if (this.#tokenId) throw new Error("An unlinked token's actor cannot be deleted apart from its token.");
    if (!Hooks.call(`preDelete${this.documentName}`, this, {}, session.userId)) return undefined;
    await requestWrite({ action: "delete", type: this.documentName, id: this.id });
    return this;
  }

  toObject(): Source {
    return deepClone(this._source);
  }

  toJSON(): Source {
    return this.toObject();
  }
}

strictClass(WorldDocument);

/** Resolves to the new document's id. */
export async function createDocument(type: WritableType, data: Data): Promise<string> {
  const change = await requestWrite({ action: "create", type, data: throughJson(data) });
  return change.action === "create" ? String(change.data._id) : change.id;
}
