import { readEntries, readHead } from "../../table/ledger/ledger.js";
import { phaseOf, type Table } from "../../table/model/table.js";
import type { Cancel } from "../../table/ports.js";
import { needsFormat1Coinage } from "../../table/storage/format-1-coinage.js";
import { unreadableTablesIn } from "../../table/storage/unreadable-tables.js";
import { writeSlot, type HostContext } from "../context.js";
import type { Backlog } from "../extension.js";
import { enterRepaidLoans, isPaidAutomatically, payDues } from "../money/dues.js";
import { duesAt, postResult, settleIfOver } from "../money/payout.js";
import { currentUnit } from "../money/current-coinage.js";
import { dealAgain } from "../play/moves.js";
import { lacksSecrets } from "../play/secrets.js";

/** The wait doubles with each try, so that a lasting fault does not flood the GM. */
const FIRST_RETRY_MS = 5000;
const LONGEST_RETRY_MS = 600_000;
/** A sheet that is gone for good must not keep a timer running. After this, a due waits for the GM or a reload. */
const DUE_TRIES = 3;
/** About twenty minutes' worth. After this, a table waits for its next command or a reload. */
const TABLE_TRIES = 8;

/** An older result is no longer news, even if its table does not say that its card was posted. */
const REPOST_WINDOW_MS = 5 * 60_000;

/** Finishes what was left unfinished: by the last host, by this one before a reload, or by a write that failed. */
export class Recovery {
  readonly #ctx: HostContext;
  readonly #backlogs: Backlog[];
  #revisions: number[];
  /** By receipt and net, how often this tab has tried a due again. */
  readonly #dueTries = new Map<string, number>();
  /** By table, how often this tab has tried to recover it since it last changed. */
  readonly #tableTries = new Map<string, { revision: number | undefined; tries: number }>();
  /** How many more times to try the extensions' backlogs. */
  #backlogTries = 0;
  #mustRewriteSlots = false;
  #delayMs = FIRST_RETRY_MS;
  #cancelRetry: Cancel | undefined;

  constructor(ctx: HostContext) {
    this.#ctx = ctx;
    this.#backlogs = ctx.extensions.flatMap(({ backlog }) => backlog ?? []);
    this.#revisions = ctx.cache.revisions;
    ctx.cache.watch(() => this.#noticeLateWrites());
    // A write that the server stores after its timeout can add dues or a backlog.
    ctx.store.watch((key) => {
      const holdsBacklog = this.#backlogs.some((backlog) => backlog.isStoredIn(key));
      if (holdsBacklog) this.#renewBacklogTries();
      if (key === "ledger" || holdsBacklog) this.review();
    });
  }

  /** Called when this tab becomes the host. */
  resume(): void {
    const ctx = this.#ctx;
    const unreadable = unreadableTablesIn(ctx.store, ctx.cache);
    if (unreadable.some(({ needs }) => !needs)) ctx.warn({ key: "TAVERN.Warning.Unreadable" });
    for (const game of new Set(unreadable.flatMap(({ needs }) => needs?.game ?? [])))
      ctx.warn({ key: "TAVERN.Warning.GameMissing", args: { game } });
    if (ctx.coinage() && needsFormat1Coinage(ctx.store))
      this.#ctx.enqueue(async () => void (await currentUnit(ctx, "coin")));
    this.#repostRecentResults();
    this.#mustRewriteSlots = true;
    this.#rewriteUnconfirmedSlots();
    for (const table of ctx.cache.tables) this.#recoverTable(table);
    this.#retryDues();
    ctx.enqueue(() => enterRepaidLoans(ctx));
    this.#renewBacklogTries();
    this.#retryBacklogs();
  }

  /** Keeps a timer running while anything is unfinished, and not otherwise. */
  review(): void {
    const allDone =
      this.#unfinishedTables.length === 0 &&
      this.#duesToRetry.length + this.#backlogTries === 0 &&
      !this.#mustRewriteSlots;
    if (allDone || !this.#ctx.election.isHosting) {
      this.#cancelRetry?.();
      this.#cancelRetry = undefined;
      this.#delayMs = FIRST_RETRY_MS;
      return;
    }
    this.#cancelRetry ??= this.#ctx.clock.after(this.#delayMs, () => {
      this.#cancelRetry = undefined;
      this.#delayMs = Math.min(this.#delayMs * 2, LONGEST_RETRY_MS);
      if (this.#mustRewriteSlots) this.#rewriteUnconfirmedSlots();
      for (const table of this.#unfinishedTables) {
        this.#tableTries.set(table.id, { revision: this.#revisionOf(table), tries: this.#triesAt(table) + 1 });
        this.#recoverTable(table);
      }
      this.#retryDues();
      this.#retryBacklogs();
    });
  }

  /** Chat is not waited for, so the last host may have gone before it posted a result. */
  #repostRecentResults(): void {
    const ctx = this.#ctx;
    const recent = readEntries(ctx.store, 1).filter(({ time }) => ctx.clock.now() - time < REPOST_WINDOW_MS);
    for (const table of ctx.cache.tables) {
      if (table.settled && recent.some(({ id }) => id === table.matchId)) postResult(ctx, table, duesAt(ctx, table));
    }
  }

  #renewBacklogTries(): void {
    this.#backlogTries = this.#backlogs.some((backlog) => backlog.isWaiting()) ? TABLE_TRIES : 0;
  }

  #retryBacklogs(): void {
    if (this.#backlogTries === 0) return;
    this.#backlogTries -= 1;
    this.#ctx.enqueue(async () => {
      for (const backlog of this.#backlogs) await backlog.finish();
    });
  }

  get #duesToRetry(): string[] {
    const dues = readHead(this.#ctx.store)?.dues.filter(isPaidAutomatically) ?? [];
    return dues
      .map(({ receipt, net }) => `${receipt} ${net}`)
      .filter((due) => (this.#dueTries.get(due) ?? 0) < DUE_TRIES);
  }

  #retryDues(): void {
    const dues = this.#duesToRetry;
    for (const due of dues) this.#dueTries.set(due, (this.#dueTries.get(due) ?? 0) + 1);
    if (dues.length > 0) this.#ctx.enqueue(() => payDues(this.#ctx));
  }

  get #unfinishedTables(): Table[] {
    const ctx = this.#ctx;
    const isUnfinished = (table: Table): boolean =>
      ctx.unpaid.has(table.matchId) || (phaseOf(table) === "over" && !table.settled) || lacksSecrets(ctx, table);
    return ctx.cache.tables.filter((table) => isUnfinished(table) && this.#triesAt(table) < TABLE_TRIES);
  }

  #revisionOf({ id }: Table): number | undefined {
    const { cache } = this.#ctx;
    return cache.revisions[cache.indexOf(id)];
  }

  #triesAt(table: Table): number {
    const tried = this.#tableTries.get(table.id);
    return tried && tried.revision === this.#revisionOf(table) ? tried.tries : 0;
  }

  /**
   * Recovers each table that changed without a successful write by this tab. The last host's final write can arrive
   * after the lease has moved, and one of this tab's own after its timeout.
   */
  #noticeLateWrites(): void {
    const { cache, election, tableWriter } = this.#ctx;
    const before = this.#revisions;
    this.#revisions = cache.revisions;
    if (!election.isHosting) return;
    for (const [index, slot] of cache.slots.entries()) {
      if (slot?.table && slot.revision !== before[index] && !tableWriter.wrote(index)) this.#recoverTable(slot.table);
    }
  }

  /**
   * Writes again each slot whose write timed out, because the server may have stored it and sent it to other browsers.
   * A timeout means a lost connection, so this runs when hosting resumes.
   */
  #rewriteUnconfirmedSlots(): void {
    const ctx = this.#ctx;
    this.#ctx.enqueue(async () => {
      for (const index of ctx.tableWriter.unconfirmedSlots)
        await writeSlot(ctx, index, ctx.cache.slots[index]?.table ?? null);
      this.#mustRewriteSlots = false;
    });
  }

  #recoverTable({ id }: Table): void {
    const ctx = this.#ctx;
    this.#ctx.enqueue(async () => {
      const table = ctx.cache.find(id);
      if (!table) return;
      if (lacksSecrets(ctx, table)) await dealAgain(ctx, table);
      else await settleIfOver(ctx, table);
    });
  }
}
