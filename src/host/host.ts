import * as v from "valibot";
import type { Message } from "../engine/message.js";
import type { TableCache } from "../table/client/table-cache.js";
import type { Election } from "../table/net/election.js";
import type { MessageBus } from "../table/net/message-bus.js";
import { commandSchema, STALE, type SocketMessageOf } from "../table/net/protocol.js";
import { WriteTimeout, type HostPorts, type Ports } from "../table/ports.js";
import { CROOKED_KEY } from "../table/roleplay/crooked-npcs.js";
import { DIRECTIONS_KEY } from "../table/roleplay/directions.js";
import { unreadableTablesIn } from "../table/storage/unreadable-tables.js";
import { KeyedQueue } from "../util/keyed-queue.js";
import { runCommand } from "./commands.js";
import { competitionExtension } from "./competitions/competition-extension.js";
import { requireLease, type HostContext } from "./context.js";
import { downtimeExtension } from "./downtime/aftermath.js";
import { Deferred, NotHosting, Refused } from "./errors.js";
import { Autopilot } from "./play/autopilot.js";
import { PrivateStateSender } from "./play/private-state-sender.js";
import { cheatLogKey } from "./roleplay/cheat-log.js";
import { CheatViewSender } from "./roleplay/cheat-view-sender.js";
import { roleplayExtension } from "./roleplay/roleplay-extension.js";
import { Recovery } from "./storage/recovery.js";
import { TableWriter } from "./storage/table-writer.js";
import { greetingExtension } from "./tavern-memory/greeting-extension.js";
import { tavernWalletPorts } from "./taverns/tavern-store.js";

/**
 * How many answers are kept for commands that are sent again. An older repeat is refused by its own ids and counter.
 */
const ANSWERS_KEPT = 200;

/** A command that is `unanswered` is sent again, to this host or the next. */
type CommandOutcome = { refused?: Message } | "unanswered";

/**
 * Runs in the one GM's tab that may write. It takes one job at a time, and each job reads its table afresh from the
 * cache.
 */
export class Host {
  readonly #ctx: HostContext;
  readonly #autopilot: Autopilot;
  readonly #recovery: Recovery;
  readonly #privateState: PrivateStateSender;
  readonly #cheatViews: CheatViewSender;
  readonly #outcomes = new Map<string, Promise<CommandOutcome>>();
  readonly #queue = new KeyedQueue();

  constructor(ports: Ports & HostPorts, bus: MessageBus, cache: TableCache, election: Election) {
    this.#ctx = {
      ...ports,
      ...tavernWalletPorts(ports),
      bus,
      cache,
      election,
      tableWriter: new TableWriter(ports.store, cache),
      unpaid: new Map(),
      enqueue: (job) => this.#runInBackground(job),
      extensions: [],
    };
    this.#ctx.extensions.push(
      roleplayExtension(this.#ctx),
      competitionExtension(this.#ctx),
      greetingExtension(this.#ctx),
      downtimeExtension(this.#ctx),
    );
    this.#autopilot = new Autopilot(this.#ctx);
    this.#recovery = new Recovery(this.#ctx);
    this.#privateState = new PrivateStateSender(this.#ctx);
    this.#cheatViews = new CheatViewSender(this.#ctx);
    election.watch(() => this.#hostingChanged());
    this.#hostingChanged();
  }

  receive({ id, epoch = Infinity, command }: SocketMessageOf<"command">, sender: string): void {
    if (epoch < (this.#ctx.cache.lease?.epoch ?? 0)) return;
    const key = `${sender} ${id}`;
    const result =
      this.#outcomes.get(key) ??
      this.#enqueue(() => {
        const parsed = v.safeParse(commandSchema, command);
        if (!parsed.success) throw new Refused("TAVERN.Refused.Command");
        return runCommand(this.#ctx, parsed.output, sender);
      });
    this.#outcomes.set(key, result);
    for (const old of [...this.#outcomes.keys()].slice(0, -ANSWERS_KEPT)) this.#outcomes.delete(old);
    void result.then((outcome) => {
      if (outcome === "unanswered") this.#outcomes.delete(key);
      else this.#ctx.bus.send([sender], { kind: "reply", id, ...outcome });
    });
  }

  sync(message: SocketMessageOf<"sync">, user: string): void {
    this.#privateState.answer(message, user);
    this.#cheatViews.sendAllTo(user);
  }

  #hostingChanged(): void {
    if (this.#ctx.election.isHosting) this.#recovery.resume();
    else this.#afterJob();
  }

  /** Queues a job that no command asked for. It has no sender, so a refusal is shown to the GM. */
  #runInBackground(job: () => Promise<void>): void {
    void this.#enqueue(async () => {
      try {
        await job();
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        if (error.reason.key !== STALE) this.#ctx.warn(error.reason);
      }
    });
  }

  async #enqueue(job: () => Promise<void>): Promise<CommandOutcome> {
    // Tables share wallets and the ledger, so every job has the same key.
    const outcome = await this.#queue.run("host", () => this.#run(job));
    return outcome instanceof Deferred ? this.#enqueue(await outcome.next) : outcome;
  }

  async #run(job: () => Promise<void>): Promise<CommandOutcome | Deferred> {
    const ctx = this.#ctx;
    ctx.epoch = ctx.cache.lease?.epoch;
    try {
      requireLease(ctx);
      await job();
      return {};
    } catch (error) {
      if (error instanceof Deferred) return error;
      if (error instanceof Refused) return { refused: error.reason };
      if (error instanceof NotHosting || !ctx.election.isHosting) return "unanswered";
      ctx.warn({ key: "TAVERN.Warning.Failed" }, error);
      // A write that timed out may yet be saved, and a user who heard "failed" would then give the command twice.
      return error instanceof WriteTimeout ? "unanswered" : { refused: { key: "TAVERN.Refused.Failed" } };
    } finally {
      this.#afterJob();
    }
  }

  /**
   * Resets timers, sends changed secrets and deletes unused ones. It never throws, because the job has already taken
   * effect.
   */
  #afterJob(): void {
    const { election, secretStore, cache, store } = this.#ctx;
    try {
      this.#autopilot.review();
      this.#recovery.review();
      if (!election.isHosting) return;
      this.#privateState.sendChangedSecrets();
      this.#cheatViews.sendChanged();
      const inPlay = cache.tables.filter(({ match }) => match && !match.outcome);
      const unreadable = unreadableTablesIn(store, cache).flatMap(({ id }) => (id === undefined ? [] : { id }));
      const dealt = cache.tables.filter(({ match }) => match);
      secretStore.keepOnly([
        CROOKED_KEY,
        DIRECTIONS_KEY,
        ...[...inPlay, ...unreadable].map(({ id }) => id),
        ...[...dealt, ...unreadable].map(cheatLogKey),
      ]);
    } catch (error) {
      this.#ctx.warn({ key: "TAVERN.Warning.Failed" }, error);
    }
  }
}
