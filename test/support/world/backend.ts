import type { Coinage } from "../../../src/money/coinage.js";
import { holderOf } from "../../../src/money/holder.js";
import type { NpcProfile } from "../../../src/npc/profile.js";
import { ChipWallet } from "../../../src/table/ledger/chip-wallet.js";
import { readEntries, readHead, type Due, type Entry } from "../../../src/table/ledger/ledger.js";
import type { Forfeit } from "../../../src/table/model/stakes.js";
import type { Table } from "../../../src/table/model/table.js";
import type { Store } from "../../../src/table/ports.js";
import { slotKey, TABLE_SLOTS } from "../../../src/table/storage/keys.js";
import { range } from "../../../src/util/lists.js";
import { seeded } from "../random.js";
import { RecordingChat } from "./chat.js";
import { ScriptedChecks } from "./checks.js";
import { ScriptedDice } from "./dice.js";
import { Inventory } from "./items.js";
import { Server } from "./server.js";
import { Sheets } from "./sheets.js";
import { Time } from "./time.js";

const SLOT_KEYS = range(TABLE_SLOTS).map(slotKey);
export const STARTING_CHIPS = 1000;
/** In seconds of game time. */
export const DAY = 86_400;
/** Long enough for any exchange of messages, and too short for a retry or an NPC's move. */
const MOMENT_MS = 200;

export function crownsAt(worth: number): Coinage {
  const coin = (label: string, worth: number) => ({ path: `system.${label}`, label, worth, spoken: true });
  return { coins: [coin("crowns", worth), coin("pence", 1)], keepsDecimals: false };
}

/** All that a world has besides its tabs: the server, the clock, the users and their sheets. */
export class Backend {
  readonly time = new Time();
  readonly server = new Server(this.time);
  readonly chat = new RecordingChat();
  readonly checks = new ScriptedChecks();
  readonly items = new Inventory();
  readonly dice: ScriptedDice;
  random: () => number;
  readonly users: Record<string, { rank: number; character: string | null }> = {
    gm: { rank: 2, character: null },
    assistant: { rank: 1, character: null },
    ann: { rank: 0, character: "Actor.ann" },
    bob: { rank: 0, character: "Actor.bob" },
    cat: { rank: 0, character: null },
    dan: { rank: 0, character: null },
  };
  readonly actors: Record<string, string> = { "Actor.ann": "Annika", "Actor.bob": "Bobbin", "Actor.ogre": "Ogre" };
  readonly npcProfiles: Record<string, NpcProfile> = {};
  /** In seconds. */
  gameTime = 0;
  readonly calendar = { now: () => this.gameTime, secondsPerDay: () => DAY };
  /** The users who roll their own dice. */
  readonly ownDice = new Set<string>();
  pace = 1500;
  npcsTalk = false;
  coinage: Coinage | undefined = crownsAt(240);
  readonly sheets = new Sheets(this.server, this.actors);
  playerStake: number | undefined;
  readonly #secretStores = new Map<string, Map<string, string>>();
  #lastId = 0;

  constructor(seed = 1) {
    this.dice = new ScriptedDice(seed);
    this.random = seeded(-seed);
  }

  /** As the server has them. They are shared with the tabs, so copy one before changing it. */
  get tables(): Table[] {
    return SLOT_KEYS.map((key) => this.server.peek(key)?.table).filter(Boolean);
  }

  get entries(): Entry[] {
    return readEntries(this.store);
  }

  get dues(): Due[] {
    return readHead(this.store)!.dues;
  }

  get pledges(): Forfeit[] {
    return readHead(this.store)!.pledges;
  }

  get store(): Store {
    const read = this.server.peek.bind(this.server);
    return { read, write: () => Promise.reject(new Error("Read only.")), watch: () => {} };
  }

  /** The coin on the sheets of Actor.ann, Actor.bob or Actor.ogre, by the last part of the uuid. */
  coin(...actors: string[]): number[] {
    return actors.map((actor) => this.sheets.read(actor).coin);
  }

  table(id: string): Table {
    return this.tables.find((table) => table.id === id)!;
  }

  /** What a tab that loaded now would find in these users' purses. */
  chips(...users: string[]): number[] {
    const wallet = new ChipWallet(this.store, () => STARTING_CHIPS);
    return users.map((user) => wallet.balance(holderOf({ user, actor: this.users[user]!.character })));
  }

  newId(): string {
    return `id${++this.#lastId}`;
  }

  secretStoreOf(user: string, browser = "home"): Map<string, string> {
    const key = `${user} ${browser}`;
    if (!this.#secretStores.has(key)) this.#secretStores.set(key, new Map());
    return this.#secretStores.get(key)!;
  }

  pass(duration = MOMENT_MS): Promise<void> {
    return this.time.pass(duration);
  }

  /** Runs the world until a promise settles, and a moment more. */
  async wait<T>(promise: Promise<T>): Promise<T> {
    let settled = false;
    const mark = () => (settled = true);
    promise.then(mark, mark);
    await this.time.until(() => settled);
    await this.pass();
    return promise;
  }
}
