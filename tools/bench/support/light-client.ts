import { setTimeout as sleep } from "node:timers/promises";
import { io, type Socket } from "socket.io-client";
import { EVENTS, type Snapshot } from "../../sandbox/shared/protocol.js";
import { applyChange, type Change, type World } from "../../sandbox/shared/world.js";
import type { Move, View } from "../../../src/engine/state.js";
import { composeView, movesIn, waitingFor } from "../../../src/engine/view.js";
import { MODULE_ID } from "../../../src/foundry/module.js";
import { chooseMove } from "../../../src/npc/choose-move.js";
import { isRefereed } from "../../../src/table/model/refereed.js";
import { latestEvents, type Lease, type Table } from "../../../src/table/model/table.js";
import type { SeatSecrets, SocketMessage, SocketMessageOf } from "../../../src/table/net/protocol.js";
import type { Slot } from "../../../src/table/storage/table-slot.js";
import { at } from "../../../src/util/lists.js";
import { newId } from "./seed.js";

const CHANNEL = `module.${MODULE_ID}`;
const PATIENCE_MS = 20_000;

/** An NPC would fold at once, because it does not know a referee's rules. */
function anyMoveButFolding(view: View): Move {
  const moves = movesIn(view).filter(({ type }) => type !== "fold");
  return at(moves, Math.floor(Math.random() * moves.length));
}

/** A player without a page: it follows the tables, keeps its secrets and moves as an NPC would. */
export class LightClient {
  /** Every frame's payload, until someone takes them out. */
  readonly frames: string[] = [];
  readonly user: string;
  readonly #tab = newId();
  readonly #socket: Socket;
  readonly #tables = new Map<string, Table>();
  readonly #secrets = new Map<string, SeatSecrets>();
  readonly #replies = new Map<string, SocketMessageOf<"reply">>();
  readonly #waiters = new Set<() => void>();
  #host = "";

  constructor(url: string, user: string) {
    this.user = user;
    this.#socket = io(url, { transports: ["websocket"], auth: { userId: user }, forceNew: true });
  }

  async enter(): Promise<void> {
    const { world }: Snapshot = await this.#socket.emitWithAck(EVENTS.snapshot);
    // With the digit that marks a packet as a message.
    this.#socket.io.engine.on("packet", ({ data }) => data && this.frames.push(`4${data}`));
    this.#socket.on(EVENTS.write, (change: Change) => this.#follow(world, change));
    this.#socket.on(CHANNEL, ({ note }: { note: SocketMessage }) => {
      if (note.kind === "state") for (const secrets of note.secrets) this.#secrets.set(secrets.table, secrets);
      if (note.kind === "reply") this.#replies.set(note.id, note);
      this.#waiters.forEach((check) => check());
    });
  }

  leave(): void {
    this.#socket.disconnect();
  }

  /** The table, as soon as this client knows it to be as wanted. */
  sees(id: string, isAsWanted: (table: Table) => unknown): Promise<Table> {
    return this.#until(`table ${id}`, () => {
      const table = this.#tables.get(id);
      return table && isAsWanted(table) ? table : undefined;
    });
  }

  /** Chooses the seat's move, and returns the way to send it, so that thinking is never timed. */
  async prepareMove({ id, match, matchId, seats, deal, ...rest }: Table, seat: number): Promise<() => Promise<void>> {
    if (!match) throw new Error("The table has not been dealt.");
    if (deal) await this.#until("a secret", () => this.#secrets.get(id)?.stamp === deal.stamp || undefined);
    const own = deal && this.#secrets.get(id)?.own[seat];
    const events = latestEvents({ id, match, matchId, seats, deal, ...rest });
    const { counter, gambler } = at(seats, seat);
    const view = composeView({ ...match, events }, seat, own ?? null);
    const move = isRefereed(match) ? anyMoveButFolding(view) : chooseMove(view, gambler, Math.random);
    const command = { type: "move", table: id, match: matchId, seat, counter, move };
    return async () => {
      const note = { kind: "command", id: newId(), retry: false, command };
      this.#socket.emit(CHANNEL, { to: [this.#host], tab: this.#tab, note }, { recipients: [this.#host] });
      const { refused } = await this.#until("a reply", () => this.#replies.get(note.id));
      if (refused) throw new Error(`A move was refused: ${refused.key}`);
    };
  }

  #follow(world: World, change: Change): void {
    if (change.type !== "Setting") return;
    applyChange(world, change);
    const id = change.action === "create" ? change.data._id : change.id;
    const { key = "", value = "" } = world.Setting.find(({ _id }) => _id === id) ?? {};
    if (key.endsWith(".host")) this.#host = (JSON.parse(value) as Lease).user;
    const table = /\.table\d+$/.test(key) && (JSON.parse(value) as Slot).table;
    if (table) this.#tables.set(table.id, table);
    this.#waiters.forEach((check) => check());
  }

  #until<T>(what: string, find: () => T | undefined): Promise<T> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`${this.user} waited in vain for ${what}.`)), PATIENCE_MS);
      const check = (): void => {
        const found = find();
        if (found === undefined) return;
        clearTimeout(timer);
        this.#waiters.delete(check);
        resolve(found);
      };
      this.#waiters.add(check);
      check();
    });
  }
}

/** Plays one move at a table of light clients. Returns the time until all of them had it, unless the game is over. */
export async function playMove(everyone: LightClient[], id: string, thinkingTime = 0): Promise<number | undefined> {
  const table = await at(everyone, 0).sees(id, ({ match }) => match);
  const wait = table.match && waitingFor(table.match);
  if (wait?.kind !== "moves") return undefined;
  const seat = at(wait.seats, table.steps % wait.seats.length);
  const { user, counter } = at(table.seats, seat);
  const send = await at(
    everyone.filter((client) => client.user === user),
    0,
  ).prepareMove(table, seat);
  await sleep(thinkingTime);
  const sent = performance.now();
  const showings = everyone.map((client) => client.sees(id, ({ seats }) => at(seats, seat).counter > counter));
  const [shown] = await Promise.all([Promise.all(showings).then(() => performance.now()), send()]);
  return shown - sent;
}
