import type { StoreKey } from "../../../src/table/storage/keys.js";
import type { Time } from "./time.js";

/** One way, between a tab and the server. */
export const LATENCY_MS = 5;

/** A setting, or a character sheet by its actor's uuid. */
export type Key = StoreKey | `Actor.${string}`;

/** A tab, as the server knows it. */
export interface Connection {
  readonly user: string;
  readonly isGM: boolean;
  readonly alive: boolean;
  kill(): void;
  hearWrite(key: Key, written: string): void;
  hearPayload(payload: unknown, sender: string): void;
  hearPresence(): void;
}

export interface Packet {
  from: Connection;
  to: Connection;
  payload: any;
}

export interface Write {
  by: Connection;
  key: Key;
  value: any;
}

/** `late` lands when the server is told to release it; `unanswered` lands, but its writer never hears of it. */
export type WriteFate = "saved" | "refused" | "late" | "unanswered" | "killedBefore" | "killedAfter";

/** A setting is replaced whole, and an actor's update, `{ patch }`, changes only the fields that it names. */
export function updated(before: string | undefined, json: string): string {
  if (!json.startsWith('{"patch":')) return json;
  return JSON.stringify({ ...JSON.parse(before!), ...JSON.parse(json).patch });
}

export class Server {
  readonly values = new Map<Key, string>();
  readonly writes: Write[] = [];
  readonly sockets = new Set<Connection>();
  /** A tab that names its own user hears itself. */
  echoes = false;
  /** Recipients are ignored. */
  broadcasts = false;
  route: (packet: Packet) => "deliver" | "hold" | "drop" = () => "deliver";
  /** How late each copy of a delivered packet is. */
  delays: (packet: Packet) => number[] = () => [0];
  fate: (write: Write) => WriteFate = () => "saved";
  afterWrite: (write: Write) => void = () => {};
  readonly #held: (() => void)[] = [];
  readonly #parsed = new Map<string, unknown>();
  readonly #time: Time;

  constructor(time: Time) {
    this.#time = time;
  }

  read(key: Key): any {
    return JSON.parse(this.values.get(key) ?? "null") ?? undefined;
  }

  /** Like `read`, but the value is shared with the tabs, so it must not be changed. */
  peek(key: Key): any {
    const json = this.values.get(key);
    return json === undefined ? undefined : (this.parsed(json) ?? undefined);
  }

  /** As on Foundry, a stored value is the same object each time that a tab reads it. */
  parsed(json: string): unknown {
    let value = this.#parsed.get(json);
    if (value === undefined) this.#parsed.set(json, (value = JSON.parse(json)));
    return value;
  }

  /** Changes a value behind the host's back, as a user would on a sheet. */
  put(key: Key, value: unknown): void {
    const json = JSON.stringify(value);
    this.values.set(key, json);
    for (const tab of this.sockets) tab.hearWrite(key, json);
  }

  isOnline(user: string): boolean {
    return [...this.sockets].some((tab) => tab.user === user);
  }

  setConnected(tab: Connection, connected: boolean): void {
    const before = this.isOnline(tab.user);
    if (connected) this.sockets.add(tab);
    else this.sockets.delete(tab);
    if (before === this.isOnline(tab.user)) return;
    for (const other of this.sockets) if (other.user !== tab.user) this.#send(other, () => other.hearPresence());
  }

  /** Gives the nth write from now, of those whose key begins so, a fate. */
  doom(fate: WriteFate, { key = "", nth = 1 } = {}): void {
    const otherwise = this.fate;
    this.fate = (write) => (write.key.startsWith(key) && --nth === 0 ? fate : otherwise(write));
  }

  /** Refuses every write whose key begins so. */
  refuse(key: string): void {
    const otherwise = this.fate;
    this.fate = (write) => (write.key.startsWith(key) ? "refused" : otherwise(write));
  }

  /** Stops interfering, and lets through all that was held. */
  release(): void {
    this.route = () => "deliver";
    this.fate = () => "saved";
    for (const action of this.#held.splice(0)) action();
  }

  relay(from: Connection, payload: unknown, recipients: string[]): void {
    if (recipients.length === 0) throw new Error("What a server does without recipients is not known.");
    const json = JSON.stringify(payload);
    let copy: unknown;
    this.#time.after(LATENCY_MS, () => {
      for (const to of this.sockets) {
        const named = recipients.includes(to.user);
        if (to === from ? !(this.echoes && named) : !(named || this.broadcasts)) continue;
        const packet = { from, to, payload: (copy ??= JSON.parse(json)) };
        const arrive = () => to.hearPayload(JSON.parse(json), from.user);
        const deliver = () => this.delays(packet).forEach((delay) => this.#send(to, arrive, delay));
        const route = this.route(packet);
        if (route === "deliver") deliver();
        if (route === "hold") this.#held.push(deliver);
      }
    });
  }

  write(by: Connection, key: Key, json: string, answer: (saved: boolean) => void): void {
    const write = { by, key, value: this.parsed(json) };
    const fate = by.isGM ? this.fate(write) : "refused";
    const land = () => {
      this.values.set(key, updated(this.values.get(key), json));
      this.writes.push(write);
      const hearers = [...this.sockets].filter((tab) => tab !== by || fate !== "unanswered");
      for (const tab of hearers) this.#send(tab, () => tab.hearWrite(key, json));
      if (fate !== "unanswered") this.#send(by, () => answer(true));
      this.afterWrite(write);
    };
    this.#time.after(LATENCY_MS, () => {
      if (fate === "killedBefore" || fate === "killedAfter") by.kill();
      if (fate === "refused") this.#send(by, () => answer(false));
      else if (fate === "late") this.#held.push(land);
      else if (fate !== "killedBefore") land();
    });
  }

  /** Nothing is kept for a tab that is offline. */
  #send(to: Connection, arrive: () => void, delay = 0): void {
    this.#time.after(LATENCY_MS + delay, () => this.sockets.has(to) && arrive());
  }
}
