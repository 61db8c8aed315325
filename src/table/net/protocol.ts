/** What travels over the socket. Who sent it is never part of it: the server says so. */
import * as v from "valibot";
import { MAX_STAKE } from "../../engine/money.js";
import { npcProfileSchema } from "../../npc/profile-schema.js";
import { countSchema, idSchema, wholeUpTo } from "../../util/schemas.js";
import { downtimeEntries } from "../downtime/downtime.js";
import {
  cheatViewSchema,
  itemCountSchema,
  MAX_PLEDGE_LENGTH,
  MAX_SPEECH_LENGTH,
  roleplaySchema,
  VERDICTS,
} from "../model/roleplay-state.js";
import { amountSchema, eventSchema, messageSchema } from "../model/schemas.js";
import { GM_ENDINGS, leaseSchema, MAX_CLOCK_SECONDS, MAX_CUT, MAX_PLAY_ON_GAMES, moneySchema } from "../model/table.js";
import { aimSchema, directionSchema } from "../roleplay/directions.js";
import { slotSchema } from "../storage/table-slot.js";
import { loanTermsSchema } from "../tavern-memory/loan-terms.js";

export const npcRequestSchema = v.variant("kind", [
  /** Unless `ownCoin` says, an actor pays from its sheet if that covers the stake. */
  v.object({ kind: v.literal("actor"), id: idSchema, actor: v.string(), ownCoin: v.optional(v.boolean()) }),
  /** An NPC with a name and no actor. `gambler` is its skill and temperament. */
  v.object({
    kind: v.literal("stranger"),
    id: idSchema,
    name: v.string(),
    img: v.optional(v.string()),
    gambler: v.optional(npcProfileSchema),
  }),
]);

export const seatRequestSchema = v.variant("kind", [
  v.object({ kind: v.literal("player"), id: idSchema, user: v.string() }),
  /** One of the tavern's regulars, by id or by name. */
  v.object({ kind: v.literal("regular"), id: idSchema, regular: v.string() }),
  ...npcRequestSchema.options,
]);

/** What a GM may set for a table, besides its stake and its game's options. */
export const houseRules = {
  house: v.optional(v.string()),
  cut: v.optional(wholeUpTo(MAX_CUT)),
  limit: v.optional(wholeUpTo(MAX_STAKE)),
  npcPurse: v.optional(wholeUpTo(MAX_STAKE)),
  clock: v.optional(wholeUpTo(MAX_CLOCK_SECONDS)),
  roleplay: v.optional(roleplaySchema),
  /** Without it, the first seat starts. */
  rollToStart: v.optional(v.boolean()),
};

export const rematchChangesSchema = v.object({
  game: v.optional(v.string()),
  stake: v.optional(v.number()),
  options: v.optional(v.record(v.string(), v.unknown())),
});

export type RematchChanges = v.InferOutput<typeof rematchChangesSchema>;

const atTable = { table: idSchema };
const inMatch = { table: idSchema, match: idSchema };

/** Ids are made by the sender and a move carries its seat's counter, so a command that arrives twice counts once. */
export const commandSchema = v.variant("type", [
  v.object({
    type: v.literal("open"),
    ...atTable,
    game: v.string(),
    /** A GM may open a table for a recipe that is not saved. */
    recipe: v.optional(v.unknown()),
    stake: v.number(),
    options: v.record(v.string(), v.unknown()),
    money: moneySchema,
    /** A tavern's table takes its money, its house and its house rules from the tavern. */
    tavern: v.optional(v.string()),
    ...houseRules,
    seats: v.array(seatRequestSchema),
    /** Whether to start the match at once. */
    deal: v.boolean(),
  }),
  v.object({ type: v.literal("sit"), ...inMatch, seat: seatRequestSchema }),
  v.object({ type: v.literal("leave"), ...inMatch, seat: idSchema }),
  v.object({ type: v.literal("deal"), ...inMatch }),
  v.object({ type: v.literal("move"), ...inMatch, seat: countSchema, counter: countSchema, move: v.unknown() }),
  /** Answers for the dice that a table waits for. A GM leaves out `faces`, and the host then rolls. */
  v.object({
    type: v.literal("roll"),
    ...inMatch,
    seat: countSchema,
    counter: countSchema,
    faces: v.optional(v.array(v.number())),
  }),
  /** `proposal` is the id of the proposed terms that the sender saw, if there were any. */
  v.object({
    type: v.literal("rematch"),
    ...inMatch,
    changes: v.optional(rematchChangesSchema),
    proposal: v.optional(idSchema),
  }),
  /** With neither bound, the table stops playing on. */
  v.object({
    type: v.literal("playOn"),
    ...atTable,
    games: v.nullable(wholeUpTo(MAX_PLAY_ON_GAMES, 1)),
    loss: v.nullable(wholeUpTo(MAX_STAKE, 1)),
  }),
  /** Reopens seating at a finished table. */
  v.object({ type: v.literal("regather"), ...inMatch }),
  v.object({ type: v.literal("remove"), ...atTable }),
  v.object({ type: v.literal("standIn"), ...inMatch, seat: idSchema, on: v.boolean() }),
  v.object({ type: v.literal("pause"), ...inMatch, paused: v.boolean() }),
  v.object({ type: v.literal("clock"), ...inMatch, seconds: wholeUpTo(MAX_CLOCK_SECONDS) }),
  v.object({ type: v.literal("end"), ...inMatch, ending: v.picklist(GM_ENDINGS) }),
  /** Ends a refereed game. With no winners, the house takes the pot. */
  v.object({ type: v.literal("nameWinners"), ...inMatch, winners: v.array(countSchema) }),
  v.object({ type: v.literal("cheat"), ...inMatch, used: countSchema }),
  /** Tries to read an opponent's bluff. */
  v.object({ type: v.literal("read"), ...inMatch }),
  v.object({ type: v.literal("accuse"), ...inMatch, accused: countSchema }),
  /** `charge` is the index of the accusation. */
  v.object({ type: v.literal("verdict"), ...inMatch, charge: countSchema, verdict: v.picklist(VERDICTS) }),
  /** Tells the host whether an NPC cheats. `npc` is its `npcKey`. */
  v.object({ type: v.literal("setCrooked"), npc: v.string(), crooked: v.boolean() }),
  /** Has the sender play an NPC's seat, or gives the NPC an aim. What is left out stays as it is. */
  v.object({
    type: v.literal("direct"),
    ...atTable,
    seat: idSchema,
    plays: v.optional(v.boolean()),
    aim: v.nullish(aimSchema),
  }),
  v.object({
    type: v.literal("say"),
    ...atTable,
    seat: idSchema,
    text: v.pipe(v.string(), v.maxLength(MAX_SPEECH_LENGTH)),
  }),
  /** Has an NPC put an item or a promise in the pot. */
  v.object({
    type: v.literal("addPledge"),
    ...inMatch,
    id: idSchema,
    seat: idSchema,
    text: v.pipe(v.string(), v.maxLength(MAX_PLEDGE_LENGTH)),
    item: v.nullable(v.string()),
    count: v.optional(itemCountSchema),
  }),
  v.object({ type: v.literal("removePledge"), ...inMatch, id: idSchema }),
  v.object({ type: v.literal("bet"), ...inMatch, backs: idSchema, amount: wholeUpTo(MAX_STAKE) }),
  v.object({
    type: v.literal("pledge"),
    ...inMatch,
    text: v.pipe(v.string(), v.maxLength(MAX_PLEDGE_LENGTH)),
    item: v.nullable(v.string()),
    count: v.optional(itemCountSchema),
  }),
  /** `text`, `item` and `count` are the offer as the GM saw it, in case it has been changed since. */
  v.object({
    type: v.literal("approve"),
    ...inMatch,
    user: v.string(),
    text: v.string(),
    item: v.optional(v.nullable(v.string())),
    count: v.optional(itemCountSchema),
    approved: v.boolean(),
  }),
  /** Closes a lost pledge in the ledger. */
  v.object({ type: v.literal("redeem"), pledge: v.string(), handOver: v.boolean() }),
  v.object({
    type: v.literal("lend"),
    id: idSchema,
    user: v.string(),
    money: moneySchema,
    amount: v.pipe(wholeUpTo(MAX_STAKE), v.minValue(1)),
    /** Without it, the loan comes out of nobody's purse. */
    terms: v.optional(loanTermsSchema),
  }),
  /** A borrower repays a tavern's loan. */
  v.object({ type: v.literal("repay"), receipt: v.string() }),
  v.object({ type: v.literal("compete"), id: idSchema, competition: idSchema, action: v.unknown() }),
  /** `setup` is read on the host, so that a refusal can name its field. */
  v.object({ type: v.literal("saveTavern"), tavern: idSchema, isNew: v.boolean(), setup: v.unknown() }),
  v.object({ type: v.literal("setTavernOpen"), tavern: idSchema, open: v.boolean() }),
  v.object({ type: v.literal("refillTavern"), tavern: idSchema }),
  v.object({ type: v.literal("bar"), tavern: idSchema, holder: v.string(), barred: v.boolean() }),
  v.object({ type: v.literal("deleteTavern"), tavern: idSchema }),
  v.object({ type: v.literal("downtime"), id: idSchema, ...downtimeEntries }),
  /** Refunds the unreadable table in this slot. */
  v.object({ type: v.literal("salvage"), slot: countSchema }),
  v.object({ type: v.literal("undo"), entry: v.string() }),
  v.object({ type: v.literal("callIn"), receipt: v.string() }),
  v.object({ type: v.literal("writeOff"), receipt: v.string() }),
  /** Answers for the interrupted payment whose id is `doubt`. `moved` is given when only that much of it was made. */
  v.object({
    type: v.literal("resolve"),
    money: moneySchema,
    holder: v.string(),
    doubt: v.string(),
    wasMade: v.boolean(),
    moved: v.optional(amountSchema),
  }),
  v.object({ type: v.literal("restoreReceipt"), holder: v.string(), receipt: v.string(), coinMoved: v.boolean() }),
]);

const seatSecretsSchema = v.object({
  table: idSchema,
  /** The table's `deal.id` and `deal.stamp`, which say which secrets these are. */
  deal: idSchema,
  stamp: idSchema,
  revision: countSchema,
  peeked: v.boolean(),
  /** The seat that is shown because the addressee plays its turn. */
  actsFor: v.optional(countSchema),
  /** By seat; `null` where the addressee may not look. */
  own: v.array(v.unknown()),
});

/** A match's events from its first on, with `null` for each that is not known. */
export const matchLogSchema = v.object({ match: idSchema, events: v.array(v.nullable(eventSchema)) });

export type MatchLog = v.InferOutput<typeof matchLogSchema>;

const socketMessageSchema = v.variant("kind", [
  /** With `epoch`, a host that has taken over since then ignores it. */
  v.object({
    kind: v.literal("command"),
    id: idSchema,
    retry: v.boolean(),
    epoch: v.optional(countSchema),
    command: v.unknown(),
  }),
  v.object({ kind: v.literal("reply"), id: idSchema, refused: v.optional(messageSchema) }),
  /** Asks the host for missed slots and for secrets. It answers with `state`. */
  v.object({
    kind: v.literal("sync"),
    epoch: v.optional(countSchema, 0),
    revisions: v.array(v.number()),
    peek: v.array(idSchema),
    /** By table, the seat whose turn a GM is playing. */
    actsFor: v.optional(v.record(idSchema, countSchema)),
  }),
  v.object({
    kind: v.literal("state"),
    lease: leaseSchema,
    slots: v.array(v.object({ index: countSchema, slot: slotSchema })),
    secrets: v.array(seatSecretsSchema),
    /** Only for GMs. */
    directions: v.optional(v.array(directionSchema)),
  }),
  v.object({ kind: v.literal("progress"), competition: idSchema, done: countSchema, total: countSchema }),
  /** The addressee's share of the cheat log. */
  v.object({ kind: v.literal("dossier"), dossier: cheatViewSchema }),
  v.object({ kind: v.literal("nudge"), table: idSchema }),
  /** Asks the GMs for the events of a match that this tab missed. Each answers with `log`. */
  v.object({ kind: v.literal("logWanted"), match: idSchema }),
  v.object({ kind: v.literal("log"), log: matchLogSchema }),
  /**
   * `ping` and `pong` check that the host is there, and `leaving` says that its tab is closing. `rollCall` asks tabs to
   * send `sync`. A tab that gets a `probe` addressed to someone else answers `overheard`.
   */
  v.object({ kind: v.picklist(["ping", "pong", "rollCall", "leaving", "probe", "overheard"]) }),
]);

/** What is emitted on the socket. `note` is the message, and `tab` is the sender's. */
export const envelopeSchema = v.object({ to: v.array(v.string()), tab: idSchema, note: socketMessageSchema });

export type SeatRequest = v.InferOutput<typeof seatRequestSchema>;
export type Command = v.InferOutput<typeof commandSchema>;
export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;
export type SeatSecrets = v.InferOutput<typeof seatSecretsSchema>;
export type SocketMessage = v.InferOutput<typeof socketMessageSchema>;
export type SocketMessageOf<Kind extends SocketMessage["kind"]> = Extract<SocketMessage, { kind: Kind }>;

/** The refusal for a command that no longer applies. The table already shows what happened, so it is not displayed. */
export const STALE = "TAVERN.Refused.Stale";
