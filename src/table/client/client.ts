import { refuse } from "../../engine/message.js";
import { gameOf } from "../../engine/registry.js";
import type { Move, View } from "../../engine/state.js";
import { composeView, isWaitingOn, waitingFor } from "../../engine/view.js";
import { Emitter } from "../../util/emitter.js";
import { at } from "../../util/lists.js";
import { awaitedDice } from "../model/awaited-dice.js";
import type { CheatView } from "../model/roleplay-state.js";
import { latestEvents, seatOfUser, type Table } from "../model/table.js";
import { isTurnOfSeat, moveKey } from "../model/turns.js";
import { CommandSender, type Answer } from "../net/command-sender.js";
import type { MessageBus, Sender } from "../net/message-bus.js";
import { STALE, type Command, type SeatSecrets, type SocketMessageOf } from "../net/protocol.js";
import type { Cancel, Ports } from "../ports.js";
import { directionAt, npcPlayedBy, type Direction } from "../roleplay/directions.js";
import { unreadableTablesIn, type UnreadableTable } from "../storage/unreadable-tables.js";
import type { TableCache } from "./table-cache.js";

/** Secrets arrive just after their table's write. After this long they are asked for again. */
const SECRET_WAIT_MS = 1000;
/** A message can be lost, so after a reconnection the host is asked again at these times. */
const RESYNC_DELAYS_MS = [250, 500, 750, 1000, 3000, 10_000];

type SeatStep = { type: "move"; move: Move } | { type: "roll"; faces: number[] | undefined };

/** What the windows use: the tables as this user may see them, and the way to send commands to the host. */
export class Client {
  readonly #ports: Ports;
  readonly #bus: MessageBus;
  readonly #cache: TableCache;
  readonly #commands: CommandSender;
  readonly #changed = new Emitter();
  readonly #secrets = new Map<string, SeatSecrets>();
  readonly #cheatViews = new Map<string, CheatView>();
  readonly #peeking = new Set<string>();
  /** By table, the seat whose turn a GM is playing for its player. */
  readonly #actingFor = new Map<string, number>();
  /** By table, the last revision that waited for a player's dice. Secrets from then may lack the cups rolled since. */
  readonly #awaitedDiceAt = new Map<string, number>();
  /** By table, the move or roll that was sent and has not yet shown in the table. */
  readonly #moving = new Map<string, string>();
  /** How NPCs have been told to play. Only GMs are sent these. */
  #directions: Direction[] = [];
  #hostTab: string | undefined;
  #cancelSync: Cancel | undefined;

  constructor(ports: Ports, bus: MessageBus, cache: TableCache) {
    this.#ports = ports;
    this.#bus = bus;
    this.#cache = cache;
    this.#commands = new CommandSender(ports, bus, cache);
    this.#hostTab = cache.lease?.tab;
    bus.listen((message, from) => {
      if (message.kind === "rollCall" && from.tab !== bus.tab && ports.people.user(from.user)?.isGM) this.sync();
      if (message.kind === "state") this.#receiveState(message, from);
      if (message.kind === "dossier" && from.user === cache.lease?.user) {
        this.#cheatViews.set(message.dossier.table, message.dossier);
        this.#changed.emit();
      }
    });
    cache.watch(() => this.#tablesChanged());
    ports.people.watch(() => this.#presenceChanged());
    ports.socket.watch((connected) => {
      this.#presenceChanged();
      if (connected) for (const delayMs of RESYNC_DELAYS_MS) ports.clock.after(delayMs, () => this.#resync());
    });
  }

  get tables(): Table[] {
    return this.#cache.tables.toSorted((a, b) => a.number - b.number);
  }

  get unreadableTables(): UnreadableTable[] {
    return unreadableTablesIn(this.#ports.store, this.#cache);
  }

  /** Why no table can be played now, if that is so. */
  get interruption(): "offline" | "noHost" | undefined {
    const { socket, people } = this.#ports;
    if (!socket.connected) return "offline";
    return people.hosts().some((user) => user === this.#cache.lease?.user) ? undefined : "noHost";
  }

  find(table: string): Table | undefined {
    return this.#cache.find(table);
  }

  seatAt(table: Table): number | undefined {
    return seatOfUser(table, this.#ports.people.self);
  }

  /** The seat that this tab's clicks play: the user's own, unless a GM is moving for someone or plays an NPC. */
  seatPlayedAt(table: Table): number | undefined {
    const own = this.seatAt(table);
    const npc = npcPlayedBy(this.#directions, table, this.#ports.people.self);
    return this.#actingFor.get(table.id) ?? (npc === undefined || isTurnOfSeat(table, own) ? own : npc);
  }

  directionAt(table: Table, seat: number): Direction | undefined {
    return directionAt(this.#directions, table, seat);
  }

  /** What this user sees of the match: the view of the seat that they play, or an onlooker's. */
  viewOf(table: Table): View | undefined {
    if (!table.match) return undefined;
    const seat = this.seatPlayedAt(table);
    const match = { ...table.match, events: latestEvents(table) };
    return composeView(match, seat ?? "onlooker", seat === undefined ? null : this.secretsAt(table)[seat]);
  }

  /** By seat, the secrets that this user is looking at: their own, and everyone's while a GM peeks. */
  secretsAt(table: Table): unknown[] {
    const held = this.#secrets.get(table.id);
    const own = held && held.deal === table.deal?.id ? held.own : [];
    const mine = this.seatPlayedAt(table);
    return table.seats.map((_, seat) => (seat === mine || this.isPeeking(table) ? (own[seat] ?? null) : null));
  }

  /** What this user has done, seen or been told in secret in this match. */
  cheatViewAt(table: Table): CheatView | undefined {
    const view = this.#cheatViews.get(table.id);
    return view?.match === table.matchId ? view : undefined;
  }

  /** Whether this deal's secrets have yet to arrive, so that the view may lack a part. */
  awaitsSecret(table: Table): boolean {
    if (!table.deal) return false;
    const held = this.#secrets.get(table.id);
    if (held?.deal !== table.deal.id) return true;
    return held.stamp !== table.deal.stamp && held.revision <= (this.#awaitedDiceAt.get(table.id) ?? -1);
  }

  isPeeking(table: Table): boolean {
    return this.#peeking.has(table.id);
  }

  peek(table: Table, on: boolean): void {
    const { people } = this.#ports;
    if (on && people.user(people.self)?.isGM) this.#peeking.add(table.id);
    else this.#peeking.delete(table.id);
    this.sync();
    this.#changed.emit();
  }

  /** Lets a GM see and play one seat until its turn ends. */
  actFor(table: Table, seat: number | undefined): void {
    const { people } = this.#ports;
    const mayAct = seat !== undefined && people.user(people.self)?.isGM && this.#isWaitingOn(table.id, seat);
    if (mayAct) this.#actingFor.set(table.id, seat);
    else this.#actingFor.delete(table.id);
    this.sync();
    this.#changed.emit();
  }

  nudge(table: Table, seat: number): void {
    const { user } = at(table.seats, seat);
    if (user !== null) this.#bus.send([user], { kind: "nudge", table: table.id });
  }

  onNudge(listener: (table: Table) => void): void {
    this.#bus.listen((message, from) => {
      const table = message.kind === "nudge" && this.#ports.people.user(from.user)?.isGM && this.find(message.table);
      if (table) listener(table);
    });
  }

  /** Hears how far the host has come with a long job that this user asked for. */
  onProgress(listener: (progress: SocketMessageOf<"progress">) => void): Cancel {
    return this.#bus.listen((message, from) => {
      if (message.kind === "progress" && from.user === this.#cache.lease?.user) listener(message);
    });
  }

  isMoving(table: Table, seat: number): boolean {
    return this.#moving.get(table.id) === moveKey(table, seat);
  }

  move(table: Table, seat: number, move: Move): Promise<Answer> {
    return this.#sendForSeat(table, seat, { type: "move", move });
  }

  /** Sends a player's own faces, or without them a GM's request that the host rolls. */
  roll(table: Table, seat: number, faces?: number[]): Promise<Answer> {
    return this.#sendForSeat(table, seat, { type: "roll", faces });
  }

  send(command: Command): Promise<Answer> {
    return this.#commands.send(command);
  }

  /** Asks the host for whatever this tab lacks. Every GM is asked, in case the lease moved unseen. */
  sync(): void {
    const { lease, revisions } = this.#cache;
    const sights = { peek: [...this.#peeking], actsFor: Object.fromEntries(this.#actingFor) };
    this.#bus.send(this.#ports.people.hosts(), { kind: "sync", epoch: lease?.epoch ?? 0, revisions, ...sights });
  }

  watch(listener: () => void): Cancel {
    return this.#changed.on(listener);
  }

  async #sendForSeat(table: Table, seat: number, step: SeatStep): Promise<Answer> {
    if (this.isMoving(table, seat)) return refuse(STALE);
    const key = moveKey(table, seat);
    this.#moving.set(table.id, key);
    this.#changed.emit();
    const { counter } = at(table.seats, seat);
    const answer = await this.send({ ...step, table: table.id, match: table.matchId, seat, counter });
    if (answer && this.#moving.get(table.id) === key) this.#moving.delete(table.id);
    // An answer for a move that the table does not show means that this tab missed a write.
    const now = this.find(table.id);
    if (now?.seats[seat] && moveKey(now, seat) === key) this.sync();
    this.#changed.emit();
    return answer;
  }

  #receiveState({ lease, slots, secrets, directions = [] }: SocketMessageOf<"state">, from: Sender): void {
    const known = this.#cache.lease;
    const fromHost = from.user === lease.user && this.#ports.people.user(from.user)?.isGM === true;
    if (!fromHost || (lease.user !== known?.user && lease.epoch <= (known?.epoch ?? -1))) return;
    for (const secret of secrets) {
      if (secret.revision >= (this.#secrets.get(secret.table)?.revision ?? 0)) this.#secrets.set(secret.table, secret);
    }
    this.#directions = directions;
    this.#cache.catchUp(lease, slots);
  }

  #isWaitingOn(table: string, seat: number): boolean {
    const match = this.find(table)?.match;
    // A refereed seat may move again as soon as another seat's dice have landed.
    if (match && !match.outcome && gameOf(match).refereed)
      return seat < match.seats && !gameOf(match).isOut?.(match, seat);
    return match ? isWaitingOn(waitingFor(match), seat) : false;
  }

  #tablesChanged(): void {
    const hostTab = this.#cache.lease?.tab;
    if (hostTab !== this.#hostTab) {
      this.#hostTab = hostTab;
      // A host in another browser knows nothing of these, and sends nothing to say so.
      this.#cheatViews.clear();
      this.#presenceChanged();
    }
    for (const kept of [this.#secrets, this.#cheatViews, this.#moving, this.#peeking, this.#awaitedDiceAt]) {
      for (const table of kept.keys()) if (!this.find(table)) kept.delete(table);
    }
    for (const slot of this.#cache.slots) {
      if (slot?.table && awaitedDice(slot.table)) this.#awaitedDiceAt.set(slot.table.id, slot.revision);
    }
    for (const [id, seat] of this.#actingFor) {
      if (this.#isWaitingOn(id, seat)) continue;
      this.#actingFor.delete(id);
      // Otherwise the host would go on sending this tab that seat's secrets.
      this.sync();
    }
    this.#requestMissingSecrets();
    this.#changed.emit();
  }

  /** Syncs after a reconnection. A host also asks the other tabs to sync, since they may have seen the lease move. */
  #resync(): void {
    this.sync();
    if (this.#cache.lease?.tab !== this.#bus.tab) return;
    const players = this.tables.flatMap(({ seats }) => seats.flatMap(({ user }) => user ?? []));
    this.#bus.send([...new Set([...players, ...this.#ports.people.hosts()])], { kind: "rollCall" });
  }

  #presenceChanged(): void {
    this.sync();
    this.#commands.resend();
    this.#changed.emit();
  }

  get #lacksSecrets(): boolean {
    return this.tables.some((table) => {
      if (!table.deal) return false;
      const held = this.#secrets.get(table.id);
      const current = held?.stamp === table.deal.stamp;
      // The host knows peeks by user, so a GM's other tab can call this one's off.
      if (this.isPeeking(table)) return !(current && held.peeked);
      const actsFor = this.#actingFor.get(table.id);
      if (actsFor !== undefined) return !(current && held.actsFor === actsFor);
      return !current && this.seatPlayedAt(table) !== undefined;
    });
  }

  #requestMissingSecrets(): void {
    this.#cancelSync?.();
    if (!this.#lacksSecrets) return;
    this.#cancelSync = this.#ports.clock.after(SECRET_WAIT_MS, () => {
      if (this.interruption) return;
      this.sync();
      this.#requestMissingSecrets();
    });
  }
}
