import { deepClone, mergeObject, type Data } from "./objects.js";

export interface DocumentData {
  _id: string;
  flags: Data;
}

export interface UserData extends DocumentData {
  name: string;
  role: number;
  avatar: string;
  color: string;
  character: string | null;
}

export interface ItemData {
  _id: string;
  name: string;
  type: string;
  system: Data;
  flags?: Data;
}

/** Marks an update of an actor's `items` as one item's own write, so that the item's hooks run and not the actor's. */
export interface ItemWrite {
  action: "create" | "update" | "delete";
  record: ItemData;
  changes: Data;
}

/** How a token looks. */
export interface TokenLook {
  name: string;
  texture: { src: string | null };
}

export interface ActorData extends DocumentData {
  name: string;
  type: string;
  img: string;
  /** What this leaves blank is taken from the actor. */
  prototypeToken?: Partial<TokenLook>;
  system: Data;
  items?: ItemData[];
  /** Ownership level by user id, or under `default`. */
  ownership: Record<string, number>;
}

export interface TokenData {
  _id: string;
  name: string;
  /** Without it, the token has its base actor's prototype's. */
  texture?: TokenLook["texture"];
  actorId: string;
  actorLink: boolean;
  /** How an unlinked token's actor differs from its base actor. */
  delta: Data;
}

export interface SceneData extends DocumentData {
  name: string;
  active: boolean;
  tokens: TokenData[];
}

export interface Speaker {
  scene?: string | null;
  actor?: string | null;
  token?: string | null;
  alias?: string | null;
}

export interface ChatMessageData extends DocumentData {
  author: string;
  timestamp: number;
  content: string;
  flavor: string;
  speaker: Speaker;
  whisper: string[];
  blind: boolean;
  /** Each roll as JSON text. */
  rolls: string[];
  style: number;
  sound: string | null;
}

export interface JournalEntryData extends DocumentData {
  name: string;
  pages: { name: string; type: "text"; text: { content: string } }[];
  /** Ownership level by user id, or under `default`. */
  ownership: Record<string, number>;
}

export interface SettingData extends DocumentData {
  key: string;
  user: string | null;
  /** JSON text, so that an update replaces the whole value. */
  value: string;
}

export interface World {
  User: UserData[];
  Actor: ActorData[];
  Scene: SceneData[];
  ChatMessage: ChatMessageData[];
  JournalEntry: JournalEntryData[];
  Setting: SettingData[];
}

export const WRITABLE_TYPES = ["User", "Actor", "ChatMessage", "JournalEntry", "Setting"] as const;
export type WritableType = (typeof WRITABLE_TYPES)[number];

/** What a browser asks the server to write. `tokenId` aims an Actor update at an unlinked token's own actor. */
export type Write =
  | { action: "create"; type: WritableType; data: Data }
  | {
      action: "update";
      type: WritableType;
      id: string;
      tokenId?: string | undefined;
      data: Data;
      item?: ItemWrite | undefined;
    }
  | { action: "delete"; type: WritableType; id: string };

/** A write that the server has accepted, stamped with the user who made it. */
export type Change = Write & { userId: string };

export const settingId = (key: string, userId: string | null): string => (userId ? `${key}@${userId}` : key);

export function findRecord(world: World, type: WritableType, id: unknown): DocumentData | undefined {
  return (world[type] as DocumentData[]).find((record) => record._id === id);
}

export function findToken(world: World, tokenId: string): TokenData | undefined {
  return world.Scene.flatMap((scene) => scene.tokens).find((token) => token._id === tokenId);
}

export function tokenActorData(base: ActorData, token: TokenData): ActorData {
  return mergeObject(base, token.delta, { inplace: false });
}

/** Server and browsers share this. Returns false when the target is unknown, as it is after a missed creation. */
export function applyChange(world: World, change: Write): boolean {
  const records = world[change.type] as DocumentData[];
  const id = change.action === "create" ? change.data._id : change.id;
  const index = records.findIndex((record) => record._id === id);
  if (change.action === "create") {
    records[index < 0 ? records.length : index] = deepClone(change.data) as unknown as DocumentData;
    return true;
  }
  if (change.action === "delete") return index >= 0 && records.splice(index, 1).length > 0;
  const target = change.tokenId ? findToken(world, change.tokenId)?.delta : records[index];
  if (target) mergeObject(target, change.data, { performDeletions: true });
  return target !== undefined;
}
