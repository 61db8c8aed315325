import {
  findRecord,
  type Change,
  type DocumentData,
  type ItemWrite,
  type WritableType,
} from "../../../shared/world.js";
import { Hooks } from "../hooks.js";
import { session } from "../session.js";
import { observe } from "../sync.js";
import { Actor, actors } from "./actor.js";
import { ChatMessage, messages } from "./chat-message.js";
import type { Collection } from "./collection.js";
import { Item } from "./item.js";
import { journal, JournalEntry } from "./journal-entry.js";
import { Scene, scenes } from "./scene.js";
import { User, users } from "./user.js";

/** Fills a collection from the world, keeps it in step and calls the create, update and delete hooks. */
function track<Source extends DocumentData, Document>(
  type: WritableType,
  collection: Collection<Document>,
  Kind: new (record: Source) => Document,
): void {
  const add = (id: string): Document => {
    const document = new Kind(findRecord(session.world, type, id) as Source);
    collection.set(id, document);
    return document;
  };
  for (const { _id } of session.world[type]) add(_id);

  observe(type, (change) => {
    if (change.action === "create") {
      Hooks.callAll(`create${type}`, add(String(change.data._id)), {}, change.userId);
    } else if (change.action === "update") {
      if (change.item) return announceItem(change, change.item);
      const document = change.tokenId ? tokenActor(change.tokenId) : collection.get(change.id);
      Hooks.callAll(`update${type}`, document, { ...change.data, _id: change.id }, {}, change.userId);
    } else {
      const document = collection.get(change.id);
      collection.delete(change.id);
      Hooks.callAll(`delete${type}`, document, {}, change.userId);
    }
  });
}

function announceItem({ id, tokenId, userId }: Change & { action: "update" }, item: ItemWrite): void {
  const parent = tokenId ? tokenActor(tokenId) : actors.get(id);
  const changes = item.action === "update" ? [item.changes] : [];
  if (parent) Hooks.callAll(`${item.action}Item`, new Item(item.record, parent), ...changes, {}, userId);
}

function tokenActor(tokenId: string): Actor | null | undefined {
  return scenes.find((scene) => scene.tokens.has(tokenId))?.tokens.get(tokenId)?.actor;
}

export function initializeDocuments(): void {
  track("User", users, User);
  track("Actor", actors, Actor);
  track("ChatMessage", messages, ChatMessage);
  track("JournalEntry", journal, JournalEntry);
  for (const record of session.world.Scene) scenes.set(record._id, new Scene(record));
}

export function receivePresence(activeUserIds: string[]): void {
  const changed = users.filter((user) => !user.isSelf && user.active !== activeUserIds.includes(user.id));
  session.activeUserIds = activeUserIds;
  for (const user of changed) Hooks.callAll("userConnected", user, user.active);
}

export function fromUuidSync(uuid: string | null | undefined): object | null {
  const [, ownerUuid, itemId] = /^(.+)\.Item\.([^.]+)$/.exec(uuid ?? "") ?? [];
  if (ownerUuid) {
    const owner = fromUuidSync(ownerUuid);
    return (owner instanceof Actor ? owner.items.get(itemId) : undefined) ?? null;
  }
  const [type, id, , tokenId, , actorId] = (uuid ?? "").split(".");
  if (type === "User") return users.get(id) ?? null;
  if (type === "Actor") return actors.get(id) ?? null;
  if (type === "ChatMessage") return messages.get(id) ?? null;
  const scene = type === "Scene" ? scenes.get(id) : undefined;
  if (!tokenId) return scene ?? null;
  const token = scene?.tokens.get(tokenId);
  if (!actorId) return token ?? null;
  return token?.actorId === actorId ? token.actor : null;
}

export async function fromUuid(uuid: string | null | undefined): Promise<object | null> {
  return fromUuidSync(uuid);
}
