import type { GameEvent } from "../../engine/message.js";
import { Emitter } from "../../util/emitter.js";
import type { Table } from "../model/table.js";
import type { MessageBus } from "../net/message-bus.js";
import type { MatchLog } from "../net/protocol.js";
import type { Cancel, People } from "../ports.js";
import type { TableCache } from "./table-cache.js";

/** Far more than people play through. A match that NPCs finish at once can be longer, and only its start is kept. */
const MAX_EVENTS = 5000;

/**
 * The whole log of each table's match. A table stores only its last few events, because it is rewritten with every
 * move. So each tab collects them, and asks the GMs' tabs for any that it missed.
 */
export class MatchLogs {
  readonly #people: People;
  readonly #bus: MessageBus;
  readonly #cache: TableCache;
  readonly #changed = new Emitter();
  /** By match. */
  readonly #logs = new Map<string, MatchLog["events"]>();
  /** By match, the gaps and the GMs that were last asked about them, so that the same question is put only once. */
  readonly #asked = new Map<string, string>();

  constructor(people: People, bus: MessageBus, cache: TableCache) {
    this.#people = people;
    this.#bus = bus;
    this.#cache = cache;
    this.#collect();
    cache.watch(() => this.#collect());
    bus.listen((message, from) => {
      if (from.tab === bus.tab) return;
      if (message.kind === "log" && people.user(from.user)?.isGM) this.restore([message.log]);
      const log = message.kind === "logWanted" && this.all.find(({ match }) => match === message.match);
      if (log) bus.send([from.user], { kind: "log", log });
    });
  }

  get all(): MatchLog[] {
    return [...this.#logs].map(([match, events]) => ({ match, events }));
  }

  /** Fills this tab's gaps from logs that were kept elsewhere. */
  restore(logs: MatchLog[]): void {
    for (const { match, events } of logs) {
      const own = this.#logs.get(match) ?? [];
      for (const number of own.keys()) own[number] ??= events[number] ?? null;
    }
    this.#changed.emit();
  }

  /** The events up to this state of a table, oldest first, each with its place in the match. Asks for any gaps. */
  eventsAt({ matchId, log, logged }: Table): { number: number; event: GameEvent }[] {
    const first = logged - log.length;
    const earlier = (this.#logs.get(matchId) ?? []).slice(0, first);
    this.#askFor(matchId, earlier.filter((event) => event === null).length);
    return [
      ...earlier.flatMap((event, number) => (event ? { number, event } : [])),
      ...log.map((event, offset) => ({ number: first + offset, event })),
    ];
  }

  watch(listener: () => void): Cancel {
    return this.#changed.on(listener);
  }

  #askFor(match: string, missing: number): void {
    const hosts = this.#people.hosts();
    const question = `${missing} ${hosts.join()}`;
    if (missing === 0 || this.#asked.get(match) === question) return;
    this.#asked.set(match, question);
    this.#bus.send(hosts, { kind: "logWanted", match });
  }

  #collect(): void {
    const { tables } = this.#cache;
    for (const match of this.#logs.keys()) {
      if (tables.some(({ matchId }) => matchId === match)) continue;
      this.#logs.delete(match);
      this.#asked.delete(match);
    }
    for (const { matchId, log, logged } of tables) {
      const events = this.#logs.get(matchId) ?? [];
      const first = logged - log.length;
      for (let number = Math.max(0, Math.min(events.length, first)); number < Math.min(logged, MAX_EVENTS); number++)
        events[number] = log[number - first] ?? null;
      this.#logs.set(matchId, events);
    }
  }
}
