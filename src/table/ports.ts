/** All that the table layer needs from the world. Foundry provides these, and so do the tests. */
import type { GameEvent, Message } from "../engine/message.js";
import type { Coinage } from "../money/coinage.js";
import type { NpcProfile } from "../npc/profile.js";
import type { Money, MoneyUnit, Seat, Table } from "./model/table.js";
import type { DowntimeReport } from "./downtime/downtime.js";
import type { Check, SeatRef } from "./roleplay/checks.js";
import type { StoreKey } from "./storage/keys.js";
import type { Tavern } from "./taverns/tavern.js";

/** A write whose answer did not come in time. It may have been saved, or may be yet. */
export class WriteTimeout extends Error {}

/** Its message is in this user's language. `reason` says the same, for sending to a user who may have another. */
export class WordedError extends Error {
  readonly reason: Message | undefined;

  constructor(text: string, reason?: Message) {
    super(text);
    this.reason = reason;
  }
}

/** A sheet has a coin field that holds no amount. The message names it. */
export class UnreadablePurse extends WordedError {}

/** Values that a GM writes and every browser receives. */
export interface Store {
  /** `undefined` until the first write. */
  read(key: StoreKey): unknown;
  /** Resolves once the write has come back from the server, and rejects if it has not. */
  write(key: StoreKey, value: object): Promise<void>;
  watch(listener: (key: StoreKey) => void): void;
}

export interface SocketPort {
  readonly connected: boolean;
  send(payload: object, recipients: string[]): void;
  /** `sender` is the user whom the server names. */
  listen(listener: (payload: unknown, sender: string) => void): void;
  watch(listener: (connected: boolean) => void): void;
}

export interface Identity {
  name: string;
  img: string | null;
}

export interface Person extends Identity {
  isGM: boolean;
  active: boolean;
  /** The uuid of the user's character. */
  character: string | null;
}

export interface People {
  readonly self: string;
  user(id: string): Person | undefined;
  /** The name and picture are the token's. `gambler` is the NPC profile in the actor's flags. */
  actor(uuid: string): (Identity & { gambler?: NpcProfile }) | undefined;
  /** The users whose character this actor is, players first. */
  playersOf(actor: string): string[];
  /** The GMs who are online and allowed to write, senior first. */
  hosts(): string[];
  /** Reports that someone came or went. */
  watch(listener: () => void): void;
}

export type Cancel = () => void;

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  after(milliseconds: number, action: () => void): Cancel;
}

/** The time in the game's world, which the GM moves on. */
export interface Calendar {
  /** In seconds. */
  now(): number;
  secondsPerDay(): number;
}

/** What every tab needs. */
export interface Ports {
  store: Store;
  socket: SocketPort;
  people: People;
  clock: Clock;
  newId(): string;
  /** Tells this tab's user of trouble. */
  warn(message: Message, cause?: unknown): void;
}

export interface Throw {
  faces: number[];
  /** The roll as the platform records it, to be shown in chat. */
  record: string;
}

export interface OpenThrow extends Throw {
  sides: number[];
  seat: number | null;
}

export interface Dice {
  roll(sides: number[]): Promise<Throw>;
  /** The `record` of dice that were rolled elsewhere. */
  recordOf(sides: number[], faces: number[]): Promise<string>;
}

export interface Checks {
  /** A secret check for an actor's uuid, or for someone without a sheet. Never rejects: what fails is a plain d20. */
  roll(actor: string | null, check: Check, seat?: SeatRef): Promise<number>;
}

/** Why an item cannot be pledged: it is part of the purse, is no physical thing, or is a container with contents. */
export type ItemObstacle = "money" | "intangible" | "contents";
export type TransferResult = "moved" | "tooFew" | "contents";

export interface ItemTransfer {
  item: string;
  count: number;
  /** The uuid of the actor that receives it. */
  to: string;
  receipt: string;
  /** The uuid of a stack of the receiver's to add to, if that still exists. */
  stack?: string | undefined;
}

export interface Items {
  describe(item: string): { name: string; count: number; obstacle?: ItemObstacle | undefined } | undefined;
  /** The uuid of the actor that carries the item, or that did until it was deleted. */
  ownerOf(item: string): string | null;
  /** The stack on this actor's sheet that holds what arrived under a receipt. */
  received(actor: string, receipt: string): { item: string; count: number } | undefined;
  /** Moves all of the count or none. Repeating it under the same receipt only finishes what was cut short. */
  give(transfer: ItemTransfer): Promise<TransferResult>;
}

/** Storage that only this browser can read: `localStorage`, in Foundry. */
export interface LocalSecretStore {
  read(table: string): unknown;
  write(table: string, value: object): void;
  keepOnly(tables: string[]): void;
}

export interface Settlement {
  holder: string;
  receipt: string;
  /** What the holder should have won or paid in all under this receipt. */
  net: number;
  /** The receipt of a payment that this one takes back. Its coins are returned as they were, if they are still there. */
  reverses?: string;
  /** How often the host has seen this receipt written. Its count goes on from there, even on a sheet that lost it. */
  knownWrites?: number;
  /** Whether an older receipt may still be asked about, and so must be kept. */
  isLive(receipt: string): boolean;
}

/** An interrupted payment that may or may not have been made, in a wallet that needs more than one write to pay. */
export interface Doubt {
  /** Tells it from the holder's earlier and later payments, those under the same receipt included. */
  id: string;
  /** What was to be added to the purse, or taken when negative. */
  change: number;
  /** The balance just before. */
  before: number;
}

export interface Wallet {
  /** Throws when the holder has no purse that can be read. */
  balance(holder: string): number;
  /** The net that a receipt stands at, or 0. Throws when the holder has no purse that can be read. */
  received(holder: string, receipt: string): number;
  /** Brings the holder to a net, writing the receipt with the coins, so that doing it twice changes nothing. */
  settle(settlement: Settlement): Promise<void>;
  /** While a doubt stands, `settle` changes nothing for that holder and rejects. */
  doubt?(holder: string): Doubt | undefined;
  /** Records the GM's answer about how much of the payment in doubt was made. */
  resolve?(holder: string, moved: number): Promise<void>;
  /** How often a receipt has been written. Only for wallets whose receipts something else can wipe or roll back. */
  writesOf?(holder: string, receipt: string): number;
  /** Writes a receipt and moves no coin. */
  restoreReceipt?(settlement: Settlement): Promise<void>;
}

export type ReceiptReader = Pick<Wallet, "received" | "writesOf" | "doubt">;

/** A chat card with news of a league or a tournament. */
export interface Bulletin extends MoneyUnit {
  id: string;
  competition: string;
  name: string;
  news: Message[];
}

/** How a ledger entry names its game. */
export interface PlayedGame {
  game?: string | undefined;
  title?: string | undefined;
}

/** Posts chat cards. Each invitation, result and bulletin is posted once, however often it is asked for. */
export interface ChatPort {
  /** Posts the table's one card, or brings it up to date if chat has it. */
  invite(table: Table): Promise<void>;
  /** Brings the table's card up to date, if chat has it. */
  update(table: Table): Promise<void>;
  /** Takes the button off the card of a table that has gone. */
  markCleared(table: Table): Promise<void>;
  /** Adds a step's highlights to the table's card, and posts its throws if the GM wants them. */
  report(table: Table, events: GameEvent[], throws: OpenThrow[]): Promise<void>;
  /** `unpaid` names those whose purses could not be settled. */
  result(table: Table, unpaid: string[]): Promise<void>;
  /** Posted once, and marked by `markUndone` as a match's result is. */
  downtime(report: DowntimeReport): Promise<void>;
  /** One line, headed with a game's name or else as the ledger's. */
  announce(message: Message, about: MoneyUnit & PlayedGame): Promise<void>;
  /** Words that an NPC says aloud, under its own name. */
  speak(seat: Seat, words: string): Promise<void>;
  /** Marks a match's result card, if chat still has it. */
  markUndone(matchId: string): Promise<void>;
  bulletin(bulletin: Bulletin): Promise<void>;
  /** Tells everyone that a tavern has opened. */
  tavernOpened(tavern: Tavern): Promise<void>;
}

/** What the hosting tab needs besides. */
export interface HostPorts {
  calendar: Calendar;
  dice: Dice;
  checks: Checks;
  items: Items;
  secretStore: LocalSecretStore;
  /** `undefined` for coin in a world that has none set up. */
  wallet(money: Money): Wallet | undefined;
  /** What the sheets' coins are worth now; `undefined` in a world that has none set up. */
  coinage(): Coinage | undefined;
  /** The receipts on the sheets, which can be read however the coin is set. */
  sheetReceipts: ReceiptReader;
  chat: ChatPort;
  /** The highest stake at which a player may open a table; `undefined` if players may not. */
  playerStake(money: Money): number | undefined;
  /** Whether a GM lets this user roll their own dice. */
  rollsOwnDice(user: string): boolean;
  /** How long an NPC thinks, in milliseconds. */
  pace(): number;
  npcsTalk(): boolean;
  /** For NPCs' choices; never for dice. */
  random(): number;
}
