import * as v from "valibot";
import { expandObject, mergeObject, randomID, type Data } from "../shared/objects.js";
import { hasPermission, isGM, OWNERSHIP_LEVELS, ownershipLevel, USER_ROLES } from "../shared/permissions.js";
import type { PageOptions } from "../shared/protocol.js";
import { findRecord, findToken, settingId, tokenActorData } from "../shared/world.js";
import type { ActorData, Change, UserData, World, WritableType, Write } from "../shared/world.js";
import { systemNamed } from "../systems/catalogue.js";
import { documentSchemas, writeSchema } from "./schemas.js";
import { NO_COINS } from "./seed.js";

const NO_SKILLS = { sleight: 0, perception: 0, insight: 0, deception: 0 };

export interface Writer {
  user: UserData;
  world: World;
  options: PageOptions;
}

/** Turns a browser's request into the change to commit, or throws the reason for refusing it. */
export function approveWrite(request: unknown, writer: Writer): Change {
  const write: Write = parse("request", writeSchema, request);
  const userId = writer.user._id;

  if (write.action === "create") {
    const data = validate(write.type, withDefaults(write.type, expandObject(write.data), writer), writer);
    requirePermission(write, data, writer);
    return { ...write, data, userId };
  }

  const before = currentRecord(write, writer.world);
  requirePermission(write, before, writer);
  if (write.action === "delete") return { ...write, userId };

  const requested = expandObject(write.data);
  const merged = mergeObject(before, requested, { inplace: false, performDeletions: true });
  const after = validate(write.type, { ...merged, _id: write.id }, writer);
  // Checked again, so that an update cannot hand a document to someone else or promote its maker.
  requirePermission(write, after, writer);
  if (!isGM(writer.user) && JSON.stringify(after.ownership) !== JSON.stringify(before.ownership)) {
    throw new Error(`User ${writer.user.name} lacks permission to change ownership`);
  }
  const data: Data = {};
  for (const [key, value] of Object.entries(requested)) {
    const field = key.replace(/^==/, "");
    // Text is sent on as cleaned; objects stay as differences.
    if (Object.hasOwn(after, field)) data[key] = typeof after[field] === "object" ? value : after[field];
  }
  return { ...write, data, userId };
}

function parse<T>(what: string, schema: v.GenericSchema<unknown, T>, input: unknown): T {
  const result = v.safeParse(schema, input);
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Error(`Invalid ${what}: ${v.getDotPath(issue) ?? "value"}: ${issue.message}`);
}

function withDefaults(type: WritableType, data: Data, { user, options }: Writer): Data {
  if (type === "Setting") return { ...data, _id: settingId(String(data.key), (data.user as string) ?? null) };
  const system = systemNamed(options.system);
  const defaults = {
    User: {},
    Actor: mergeObject(system.purse(NO_COINS), system.skills(NO_SKILLS)),
    ChatMessage: { author: user._id, timestamp: Date.now() },
    JournalEntry: {},
  };
  return { ...mergeObject(defaults[type], data), _id: randomID() };
}

function validate(type: WritableType, input: Data, { options }: Writer): Data {
  const record = parse<Data>(type, documentSchemas[type], input);
  if (type !== "Actor") return record;
  const actor = record as unknown as ActorData;
  const system = systemNamed(options.system);
  const knownType = Object.values(system.actorTypes).includes(actor.type);
  const objection = knownType ? system.objection(actor) : `"${actor.type}" is not a type of actor`;
  if (objection) throw new Error(`Invalid Actor: ${objection}`);
  return record;
}

function currentRecord(write: Exclude<Write, { action: "create" }>, world: World): Data {
  const record = findRecord(world, write.type, write.id);
  if (!record) throw new Error(`${write.type} "${write.id}" does not exist`);
  if (write.action === "delete" || write.tokenId === undefined) return { ...record };
  const token = findToken(world, write.tokenId);
  if (token?.actorId !== write.id) throw new Error(`Token "${write.tokenId}" does not exist`);
  return { ...tokenActorData(record as ActorData, token) };
}

function requirePermission(write: Write, record: Data, writer: Writer): void {
  if (isPermitted(write, record, writer)) return;
  throw new Error(`User ${writer.user.name} lacks permission to ${write.action} ${write.type} [${String(record._id)}]`);
}

function isPermitted({ action, type }: Write, record: Data, { user, options }: Writer): boolean {
  switch (type) {
    case "Setting":
      return record.user === user._id || hasPermission(user, "SETTINGS_MODIFY", options);
    case "ChatMessage":
      return record.author === user._id || isGM(user);
    case "JournalEntry":
      return action === "create" ? hasPermission(user, "JOURNAL_CREATE", options) : isGM(user);
    case "User":
      if (action !== "update") return user.role === USER_ROLES.GAMEMASTER;
      return (record._id === user._id || isGM(user)) && Number(record.role) <= user.role;
    case "Actor":
      if (action === "create") return hasPermission(user, "ACTOR_CREATE", options);
      if (action === "delete") return isGM(user);
      return ownershipLevel(user, record as unknown as ActorData) === OWNERSHIP_LEVELS.OWNER;
  }
}
