import type { Message } from "../../../src/engine/message.js";
import type { Client } from "../../../src/table/client/client.js";
import type { MatchLogs } from "../../../src/table/client/match-logs.js";
import { createSession } from "../../../src/table/client/session.js";
import { ChipWallet } from "../../../src/table/ledger/chip-wallet.js";
import type { Election } from "../../../src/table/net/election.js";
import {
  WriteTimeout,
  type Clock,
  type HostPorts,
  type People,
  type Ports,
  type Store,
} from "../../../src/table/ports.js";
import type { StoreKey } from "../../../src/table/storage/keys.js";
import { STARTING_CHIPS, type Backend } from "./backend.js";
import { updated, type Key } from "./server.js";
import { SheetWallet } from "./sheets.js";

/** As on Foundry, a write that is not answered in this time has failed. */
export const WRITE_TIMEOUT_MS = 15_000;

/** What `World` adds to its backend. It is declared here so that a tab can reach it without an import circle. */
export interface WorldOfTabs extends Backend {
  readonly everyTab: Tab[];
  readonly tabs: Tab[];
  readonly hosting: Tab[];
  readonly warnings: string[];
  readonly timers: number;
  openTab(user: string, browser?: string): Tab;
  join(user: string, browser?: string): Promise<Tab>;
  untilHosted(): Promise<Tab>;
}

/** One browser tab, running the real table layer on in-memory ports. */
export class Tab {
  readonly client: Client;
  readonly election: Election;
  readonly logs: MatchLogs;
  readonly ports: Ports;
  /** Every payload and stored value that reached this tab. */
  readonly received: any[] = [];
  readonly warnings: Message[] = [];
  readonly timers = new Set<() => void>();
  /** The host's ports; a test may replace any before they are loaded. */
  readonly hostPorts: HostPorts;
  loadHostPorts = async (): Promise<HostPorts> => this.hostPorts;
  alive = true;
  readonly #values: Map<Key, string>;
  /** The same values, parsed. */
  readonly #objects: Map<Key, unknown>;
  readonly #onWrite: ((key: StoreKey) => void)[] = [];
  readonly #onPayload: ((payload: unknown, sender: string) => void)[] = [];
  readonly #onConnection: ((connected: boolean) => void)[] = [];
  readonly #onPresence: (() => void)[] = [];

  constructor(
    readonly world: WorldOfTabs,
    readonly user: string,
    readonly browser: string,
  ) {
    const { server, time } = world;
    this.#values = new Map(server.values);
    this.#objects = new Map([...this.#values].map(([key, json]) => [key, server.parsed(json)]));
    this.received.push(...this.#objects.values());
    server.setConnected(this, true);
    this.ports = this.#makePorts();
    this.hostPorts = this.#makeHostPorts();
    const session = createSession(this.ports, () => {
      time.awaitImports();
      return this.loadHostPorts();
    });
    this.client = session.client;
    this.election = session.election;
    this.logs = session.logs;
  }

  get isGM(): boolean {
    return this.world.users[this.user]!.rank > 0;
  }

  get connected(): boolean {
    return this.world.server.sockets.has(this);
  }

  get warningKeys(): string[] {
    return this.warnings.map(({ key }) => key);
  }

  /** A crash: nobody is told. */
  kill(): void {
    this.alive = false;
    this.world.server.setConnected(this, false);
    for (const cancel of this.timers) cancel();
  }

  close(): void {
    this.election.leave();
    this.kill();
  }

  reload(): Promise<Tab> {
    if (this.alive) this.close();
    return this.world.join(this.user, this.browser);
  }

  disconnect(): void {
    this.#setConnected(false);
  }

  reconnect(): void {
    this.#setConnected(true);
  }

  /** Sends a message of the test's own making, as a user could from the console. */
  forge(to: string[], note: unknown): void {
    this.ports.socket.send({ to, tab: "console", note }, to);
  }

  hearWrite(key: Key, written: string): void {
    const json = updated(this.#values.get(key), written);
    const value = this.world.server.parsed(json);
    this.received.push(value);
    if (this.#values.get(key) === json) return;
    this.#values.set(key, json);
    this.#objects.set(key, value);
    if (!key.startsWith("Actor.")) for (const listener of this.#onWrite) listener(key as StoreKey);
  }

  hearPayload(payload: unknown, sender: string): void {
    this.received.push(payload);
    for (const listener of this.#onPayload) listener(payload, sender);
  }

  hearPresence(): void {
    for (const listener of this.#onPresence) listener();
  }

  #setConnected(connected: boolean): void {
    this.world.server.setConnected(this, connected);
    for (const listener of this.#onConnection) listener(connected);
  }

  #makePorts(): Ports {
    const { world } = this;
    const isConnected = () => this.connected;
    const clock = this.#makeClock();
    return {
      clock,
      store: this.#makeStore(clock),
      people: this.#makePeople(),
      socket: {
        get connected() {
          return isConnected();
        },
        send: (payload, recipients) => this.connected && world.server.relay(this, payload, recipients),
        listen: (listener) => this.#onPayload.push(listener),
        watch: (listener) => this.#onConnection.push(listener),
      },
      newId: () => world.newId(),
      warn: (message) => this.warnings.push(message),
    };
  }

  #makeClock(): Clock {
    return {
      now: () => this.world.time.now,
      after: (delay, action) => {
        if (!this.alive) return () => {};
        const unschedule = this.world.time.after(delay, () => {
          this.timers.delete(cancel);
          action();
        });
        const cancel = () => {
          this.timers.delete(cancel);
          unschedule();
        };
        this.timers.add(cancel);
        return cancel;
      },
    };
  }

  #makeStore(clock: Clock): Store {
    return {
      read: (key) => this.#objects.get(key) ?? undefined,
      watch: (listener) => this.#onWrite.push(listener),
      write: (key, value) =>
        new Promise((resolve, reject) => {
          const json = JSON.stringify(value);
          // Foundry does not send a value that equals its own copy.
          if (json === this.#values.get(key)) return resolve();
          const cancel = clock.after(WRITE_TIMEOUT_MS, () => reject(new WriteTimeout("The server did not answer.")));
          if (!this.connected) return;
          this.world.server.write(this, key, json, (saved) => {
            cancel();
            if (saved) resolve();
            else reject(new Error("The server refused the write."));
          });
        }),
    };
  }

  #makePeople(): People {
    const { users, actors, npcProfiles, server } = this.world;
    const isActive = (id: string) => id === this.user || server.isOnline(id);
    return {
      self: this.user,
      user: (id) => {
        if (!Object.hasOwn(users, id)) return undefined;
        const { rank, character } = users[id]!;
        return { name: id, img: null, isGM: rank > 0, active: isActive(id), character };
      },
      actor: (uuid) =>
        Object.hasOwn(actors, uuid) ? { name: actors[uuid]!, img: null, gambler: npcProfiles[uuid] } : undefined,
      playersOf: (actor) => Object.keys(users).filter((id) => users[id]!.character === actor),
      hosts: () =>
        Object.keys(users)
          .filter((id) => users[id]!.rank > 0 && isActive(id))
          .sort((a, b) => users[b]!.rank - users[a]!.rank),
      watch: (listener) => this.#onPresence.push(listener),
    };
  }

  #makeHostPorts(): HostPorts {
    const { world } = this;
    const secretStore = world.secretStoreOf(this.user, this.browser);
    const { store } = this.ports;
    const wallets = { chips: new ChipWallet(store, () => STARTING_CHIPS), coin: new SheetWallet(store, world.sheets) };
    return {
      calendar: world.calendar,
      dice: world.dice,
      checks: world.checks,
      items: world.items,
      chat: world.chat,
      wallet: (money) => wallets[money],
      coinage: () => world.coinage,
      sheetReceipts: wallets.coin,
      playerStake: () => world.playerStake,
      rollsOwnDice: (user) => world.ownDice.has(user),
      npcsTalk: () => world.npcsTalk,
      pace: () => world.pace,
      random: () => world.random(),
      secretStore: {
        read: (table) => JSON.parse(secretStore.get(table) ?? "null") ?? undefined,
        write: (table, value) => secretStore.set(table, JSON.stringify(value)),
        keepOnly: (tables) => secretStore.forEach((_, table) => tables.includes(table) || secretStore.delete(table)),
      },
    };
  }
}
