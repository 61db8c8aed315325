import { refuse, type Refusal } from "../../engine/message.js";
import type { TableCache } from "../client/table-cache.js";
import type { Cancel, Ports } from "../ports.js";
import type { MessageBus } from "./message-bus.js";
import type { Command } from "./protocol.js";

export const RESEND_MS = 3000;
/** After this many tries the user is told that the command is still waiting. A move has its own notice. */
const TRIES_BEFORE_NOTICE = 6;

export type Answer = Refusal | undefined;

interface WaitingCommand {
  command: Command;
  tries: number;
  cancelRetry?: Cancel;
  listeners: ((answer: Answer) => void)[];
}

/** A move or a roll waits for a host, however long that takes. */
function isSeatStep({ type }: Command): boolean {
  return type === "move" || type === "roll";
}

/** A GM who is told that one of these failed gives it anew, so a stray copy must not reach the next host. */
function isGivenAgain({ type }: Command): boolean {
  return type === "lend" || type === "downtime";
}

function isSameLoan(one: Command, other: Command): boolean {
  if (one.type !== "lend" || other.type !== "lend") return false;
  if (JSON.stringify(one.terms) !== JSON.stringify(other.terms)) return false;
  return one.user === other.user && one.money === other.money && one.amount === other.amount;
}

/** Sends commands to the host until each is answered. None is given up, since the host may still carry it out. */
export class CommandSender {
  readonly #ports: Ports;
  readonly #bus: MessageBus;
  readonly #cache: TableCache;
  readonly #waiting = new Map<string, WaitingCommand>();

  constructor(ports: Ports, bus: MessageBus, cache: TableCache) {
    this.#ports = ports;
    this.#bus = bus;
    this.#cache = cache;
    bus.listen((message, from) => {
      if (from.user !== cache.lease?.user) return;
      // A host that reports progress is busy, not gone.
      if (message.kind === "progress") for (const waiting of this.#waiting.values()) waiting.tries = 0;
      if (message.kind === "reply") this.#answer(message.id, message.refused && { refused: message.refused });
    });
  }

  send(command: Command): Promise<Answer> {
    if (!isSeatStep(command) && this.#ports.people.hosts().length === 0) {
      return Promise.resolve(refuse("TAVERN.Refused.NoHost"));
    }
    // A second click makes a loan with a new id, which the host would pay too. So it shares the first one's answer.
    const same = [...this.#waiting.values()].find((waiting) => isSameLoan(waiting.command, command));
    return new Promise((answer) => {
      if (same) return void same.listeners.push(answer);
      const id = this.#ports.newId();
      this.#waiting.set(id, { command, tries: 0, listeners: [answer] });
      this.#try(id);
    });
  }

  resend(): void {
    for (const id of [...this.#waiting.keys()]) this.#try(id);
  }

  #try(id: string): void {
    const waiting = this.#waiting.get(id);
    if (!waiting) return;
    waiting.cancelRetry?.();
    waiting.cancelRetry = this.#ports.clock.after(RESEND_MS, () => {
      waiting.tries += 1;
      if (waiting.tries === TRIES_BEFORE_NOTICE && !isSeatStep(waiting.command))
        this.#ports.warn({ key: "TAVERN.Warning.StillWaiting" });
      this.#try(id);
    });
    const { command, tries } = waiting;
    const epoch = isGivenAgain(command) ? (this.#cache.lease?.epoch ?? 0) : undefined;
    this.#bus.send(this.#addressees, { kind: "command", id, retry: tries > 0, epoch, command });
  }

  /** With the host away every GM is told, because a retry prompts the next in line to take over. */
  get #addressees(): string[] {
    const hosts = this.#ports.people.hosts();
    const host = this.#cache.lease?.user;
    if (host === undefined) return hosts;
    return hosts.includes(host) ? [host] : [host, ...hosts];
  }

  #answer(id: string, answer: Answer): void {
    const waiting = this.#waiting.get(id);
    this.#waiting.delete(id);
    waiting?.cancelRetry?.();
    for (const listener of waiting?.listeners ?? []) listener(answer);
  }
}
