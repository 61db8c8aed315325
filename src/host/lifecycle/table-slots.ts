/** Finds a slot and a number for a new table, and frees the slot of one that is removed. */
import { readEntries } from "../../table/ledger/ledger.js";
import { phaseOf, type Table } from "../../table/model/table.js";
import { at } from "../../util/lists.js";
import { writeSlot, type HostContext } from "../context.js";
import { Refused } from "../errors.js";
import { updateLedger } from "../money/ledger-writer.js";
import { settleIfOver } from "../money/payout.js";
import { reconcileWallets } from "../money/settlement.js";

/** Finished tables stay for a rematch until this many newer ones have finished. */
const FINISHED_TABLES_KEPT = 4;

export function nextNumber({ cache }: HostContext): number {
  return Math.max(0, ...cache.tables.map((table) => table.number)) + 1;
}

/** Settled tables in the order of their ledger entries. One whose entry is no longer recent comes first. */
function finishedTables({ cache, store }: HostContext): Table[] {
  const entered = readEntries(store, 1).map(({ id }) => id);
  const finished = cache.tables.filter(({ settled, sideshow }) => settled && !sideshow.hearing);
  return finished.sort((a, b) => entered.indexOf(a.matchId) - entered.indexOf(b.matchId) || a.number - b.number);
}

/** A free slot, or that of the oldest finished table once enough of those are kept. */
export function slotToUse(ctx: HostContext): number {
  const { cache } = ctx;
  const finished = finishedTables(ctx);
  const free = cache.slots.findIndex((slot) => slot?.table === null);
  if (free >= 0 && finished.length < FINISHED_TABLES_KEPT) return free;
  if (finished.length === 0) throw new Refused("TAVERN.Refused.TavernFull", { max: cache.slots.length });
  return cache.indexOf(at(finished, 0).id);
}

export async function removeTable(ctx: HostContext, table: Table): Promise<void> {
  if (phaseOf(table) === "playing") throw new Refused("TAVERN.Refused.InPlay");
  if (table.match) await settleIfOver(ctx, table);
  const add = table.match ? [] : await reconcileWallets(ctx, table);
  if (add.length > 0) await updateLedger(ctx, { add });
  await writeSlot(ctx, ctx.cache.indexOf(table.id), null);
  ctx.unpaid.delete(table.matchId);
}
