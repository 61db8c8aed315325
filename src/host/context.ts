import type { TableCache } from "../table/client/table-cache.js";
import type { MatchExtras } from "../table/model/roleplay-state.js";
import type { Table } from "../table/model/table.js";
import type { Election } from "../table/net/election.js";
import type { MessageBus } from "../table/net/message-bus.js";
import type { HostPorts, Ports } from "../table/ports.js";
import { NotHosting } from "./errors.js";
import type { HostExtension } from "./extension.js";
import type { TableWriter } from "./storage/table-writer.js";

/** The ports and the state that the host's functions share. It is the first argument of nearly all of them. */
export interface HostContext extends Ports, HostPorts {
  bus: MessageBus;
  cache: TableCache;
  election: Election;
  tableWriter: TableWriter;
  /**
   * The lease's epoch when the present job began. If it has changed since, another tab may have written the job's
   * table.
   */
  epoch?: number;
  /**
   * By match id, the receipts whose payment failed. `Recovery` tries them again, and the GM is warned of each only
   * once.
   */
  unpaid: Map<string, string[]>;
  /** The last write of the ledger timed out, so the server may yet store what this tab has not seen. */
  isLedgerUnconfirmed?: boolean;
  /** Queues a job that no command asked for, such as an NPC's move or a retry. */
  enqueue(job: () => Promise<void>): void;
  extensions: HostExtension[];
}

/** Throws `NotHosting` if this tab has lost the lease, even briefly, since the job began. Call it before each write. */
export function requireLease(ctx: HostContext): void {
  if (!ctx.election.isHosting || ctx.epoch !== ctx.cache.lease?.epoch) throw new NotHosting();
}

export function isGM(ctx: HostContext, user: string): boolean {
  return ctx.people.user(user)?.isGM === true;
}

export async function writeSlot(ctx: HostContext, index: number, table: Table | null): Promise<void> {
  requireLease(ctx);
  const before = ctx.cache.slots[index]?.table;
  await ctx.tableWriter.write(index, table);
  if (before && before.id !== table?.id) postInBackground(ctx, ctx.chat.markCleared(before));
  if (table) postInBackground(ctx, ctx.chat.update(table));
}

export async function saveTable(ctx: HostContext, table: Table): Promise<Table> {
  await writeSlot(ctx, ctx.cache.indexOf(table.id), table);
  return table;
}

/** Starts a chat post without awaiting it, so that a slow chat message never delays a move. A failure warns the GM. */
export function postInBackground(ctx: HostContext, posting: Promise<void>): void {
  posting.catch((error: unknown) => ctx.warn({ key: "TAVERN.Warning.Chat" }, error));
}

/**
 * Awaits work that follows a stored change. A failure warns the GM, and does not refuse the command, which has taken
 * effect.
 */
export async function warnOnFailure(ctx: HostContext, work: Promise<unknown>): Promise<void> {
  try {
    await work;
  } catch (error) {
    if (ctx.election.isHosting) ctx.warn({ key: "TAVERN.Warning.Failed" }, error);
  }
}

export async function updateExtras(ctx: HostContext, table: Table, changes: Partial<MatchExtras>): Promise<void> {
  await saveTable(ctx, { ...table, sideshow: { ...table.sideshow, ...changes } });
}
