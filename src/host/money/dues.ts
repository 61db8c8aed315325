/**
 * Pays the ledger's dues: the payments that are recorded but not yet made. Each is stored first, so a crash only delays
 * it.
 */
import {
  lenderLine,
  readEntries,
  readHead,
  undoId,
  type Due,
  type Line,
  type NewEntry,
} from "../../table/ledger/ledger.js";
import type { MoneyUnit } from "../../table/model/table.js";
import { requireLease, warnOnFailure, type HostContext } from "../context.js";
import { confirmLedger, readLedgerOrRefuse, updateLedger } from "./ledger-writer.js";
import { doubtOf, readReceipt, settle } from "./payments.js";

export function lineOf({ name, user, holder, receipt, amount }: Due): Line {
  return { name, user, holder, receipt, net: amount };
}

export function dueFor(ctx: HostContext, { money, coinage }: MoneyUnit, line: Line, state: Due["state"]): Due[] {
  const { name, user, holder, receipt, net } = line;
  if (holder === null || net === 0) return [];
  return [{ name, user, holder, money, coinage, time: ctx.clock.now(), receipt, net, amount: net, writes: 0, state }];
}

/** The due with its amount worked out from the sheet's receipt, since a payment may have been made and not recorded. */
export function withSheetAmount(ctx: HostContext, due: Due): Due {
  const read = readReceipt(ctx, due, due.holder, due.receipt);
  return read ? { ...due, amount: due.net - read.net, writes: read.writes } : due;
}

/**
 * The line that takes back an earlier one, and the dues that pay it. What was never paid is not moved. The caller
 * drops the earlier line's due.
 */
export function reversalOf(
  ctx: HostContext,
  unit: MoneyUnit,
  earlier: Line,
  receipt: string = undoId(earlier.receipt),
): { line: Line; dues: Due[] } {
  const writeOffs = readEntries(ctx.store).flatMap(({ kind, lines }) => (kind === "writeOff" ? lines : []));
  const writtenOff = writeOffs.find((line) => line.receipt === earlier.receipt)?.net ?? 0;
  const line = { ...earlier, receipt, net: 0 - earlier.net - writtenOff };
  const open = readLedgerOrRefuse(ctx).dues.find((due) => due.receipt === earlier.receipt);
  if (!open)
    return { line, dues: dueFor(ctx, unit, line, "pending").map((due) => ({ ...due, reverses: earlier.receipt })) };
  // An open due's receipt is never pruned, so settling it to 0 returns exactly what has been paid of it.
  const back = withSheetAmount(ctx, { ...open, net: 0, amount: open.amount - earlier.net, state: "pending" });
  // A payment in doubt may yet turn out to have been made.
  return { line, dues: back.amount === 0 && !doubtOf(ctx, unit, back.holder) ? [] : [back] };
}

export async function markDuePaid(ctx: HostContext, due: Due): Promise<void> {
  const { receipt, money, coinage, loan } = due;
  if (due.state !== "loan") return updateLedger(ctx, { drop: [receipt] });
  // The lender is paid only once the borrower has paid.
  const toLender = loan ? [lenderLine(loan, due)] : [];
  const lines = [lineOf(due), ...toLender];
  const entry: NewEntry = {
    id: receipt,
    kind: "repayment",
    money,
    coinage,
    ...(loan && { tavern: loan.tavern }),
    lines,
  };
  const add = toLender.flatMap((line) => dueFor(ctx, due, line, "pending"));
  await updateLedger(ctx, { entry, drop: [receipt], add });
  if (loan) await payEnteredDues(ctx);
}

/** Enters each repayment that left its borrower's purse just before a crash, so that the lender gets it. */
export async function enterRepaidLoans(ctx: HostContext): Promise<void> {
  for (const due of readHead(ctx.store)?.dues ?? []) {
    const isReadable = due.money === "chips" || !ctx.election.hasBeenOffline;
    if (due.loan && isReadable && withSheetAmount(ctx, due).amount === 0) await markDuePaid(ctx, due);
  }
}

/** Whether the due was paid. One that fails for the first time becomes owed, and the GM is told. */
export async function payDue(ctx: HostContext, due: Due): Promise<boolean> {
  await confirmLedger(ctx);
  try {
    await settle(ctx, due, due);
  } catch (error) {
    requireLease(ctx);
    if (due.state !== "pending") return false;
    ctx.warn({ key: "TAVERN.Result.Unpaid", args: { seat: due.name ?? "" } }, error);
    await updateLedger(ctx, { add: [{ ...due, state: "owed" }] });
    return false;
  }
  await markDuePaid(ctx, due);
  return true;
}

/** Whether the host retries this due by itself. Coin that could not be taken waits for the GM to call it in. */
export function isPaidAutomatically({ state, amount }: Due): boolean {
  return state === "pending" || (state === "owed" && amount >= 0);
}

export async function payDues(ctx: HostContext): Promise<void> {
  for (const due of readLedgerOrRefuse(ctx).dues.filter(isPaidAutomatically)) await payDue(ctx, due);
}

/**
 * Pays the dues of a command that is already in the ledger. A failure only warns the GM, and `Recovery` tries again.
 */
export function payEnteredDues(ctx: HostContext): Promise<void> {
  return warnOnFailure(ctx, payDues(ctx));
}
