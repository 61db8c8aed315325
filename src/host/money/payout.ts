/** What follows a commit: winnings are paid, and a finished match is entered in the ledger and announced. */
import { readHead, type Due } from "../../table/ledger/ledger.js";
import { forfeitsAt } from "../../table/model/stakes.js";
import { tableLines } from "../../table/model/table-lines.js";
import { phaseOf, type Table } from "../../table/model/table.js";
import { postInBackground, requireLease, saveTable, type HostContext } from "../context.js";
import { isResultPosted, noteResultPosted } from "../storage/posted-results.js";
import { cleanedOutAt } from "../tavern-memory/cleaned-out.js";
import { isEntered, updateLedger } from "./ledger-writer.js";
import { receiptsOf, reconcileWallets } from "./settlement.js";

/** The dues in the ledger that are kept under this table's receipts. */
export function duesAt(ctx: HostContext, table: Table): Due[] {
  const lines = tableLines(table);
  const dues = readHead(ctx.store)?.dues ?? [];
  return dues.filter((due) => lines.some(({ holder, receipt }) => holder === due.holder && receipt === due.receipt));
}

/**
 * Pays what was won in a match that goes on, and stores the new receipts on the table. Without that record the coin
 * would count as unpaid if the sheet were deleted before the next commit.
 */
async function payMidMatchWinnings(ctx: HostContext, table: Table): Promise<Table> {
  await reconcileWallets(ctx, table);
  // Chips are not on a sheet, and only a tavern's can be deleted.
  if (table.money === "chips" && !table.tavern) return table;
  const read = receiptsOf(ctx, table);
  const hasChanged = [read.receipts, read.receiptWrites].join() !== [table.receipts, table.receiptWrites].join();
  return table.match && hasChanged ? saveTable(ctx, { ...table, ...read }) : table;
}

/** Pays every wallet and enters the match in the ledger. Returns what could not be paid. */
async function payOut(ctx: HostContext, table: Table): Promise<Due[]> {
  const { matchId: id, money, coinage, game, ending } = table;
  // A match that is in the ledger is not paid again, because that would reverse a later undo or write-off.
  if (isEntered(ctx, id)) return duesAt(ctx, table);
  const dues = await reconcileWallets(ctx, table);
  const pledges = forfeitsAt(table);
  // With an unreadable ledger the table is settled anyway, unless it is the only record of a debt or a pledge.
  if (dues.length + pledges.length === 0 && !readHead(ctx.store)) {
    ctx.warn({ key: "TAVERN.Refused.Ledger" });
    return [];
  }
  const lines = tableLines(table).filter(({ role, net }) => role !== "house" || net !== 0);
  const cleanedOut = cleanedOutAt(ctx, table);
  await updateLedger(ctx, {
    entry: {
      id,
      kind: "game",
      money,
      coinage,
      game,
      ...(table.recipe && { title: table.recipe.name }),
      ...(table.tavern && { tavern: table.tavern }),
      ...(cleanedOut.length > 0 && { cleanedOut }),
      ...(ending && { ending }),
      ...(table.fixture && { competition: table.house?.name }),
      lines,
      ...(pledges.length > 0 && { pledges }),
    },
    add: dues,
  });
  return dues;
}

/** Posts the result card, unless it has been posted before. Chat keeps one for each match, so this is safe to repeat. */
export function postResult(ctx: HostContext, table: Table, dues: Due[]): void {
  if (isResultPosted(ctx, table)) return;
  const unpaid = dues.flatMap(({ name, amount }) => (amount === 0 ? [] : (name ?? [])));
  // A note that cannot be stored only lets a deleted card come back, which is not worth a warning.
  const note = (): void => ctx.enqueue(() => noteResultPosted(ctx, table).catch(() => undefined));
  postInBackground(ctx, ctx.chat.result(table, unpaid).then(note));
}

/** Pays out a match that is over, enters it in the ledger and announces it. Safe to repeat after a crash. */
export async function settleIfOver(ctx: HostContext, table: Table): Promise<Table> {
  if (table.settled) return table;
  if (phaseOf(table) !== "over") return payMidMatchWinnings(ctx, table);
  const dues = await payOut(ctx, table);
  ctx.unpaid.delete(table.matchId);
  requireLease(ctx);
  postResult(ctx, table, dues);
  for (const extension of ctx.extensions) await extension.afterPayout?.(table);
  return saveTable(ctx, { ...table, settled: true });
}
