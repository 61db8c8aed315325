/** A GM's commands in the ledger: debts, and answers about interrupted payments and lost receipts. */
import { lenderLine, LENT, REPAID, type Due, type Line, type NewEntry } from "../../table/ledger/ledger.js";
import { tableLines } from "../../table/model/table-lines.js";
import type { Money, MoneyUnit } from "../../table/model/table.js";
import { STALE, type CommandOf } from "../../table/net/protocol.js";
import { warnOnFailure, type HostContext } from "../context.js";
import { Refused } from "../errors.js";
import { lineOf, markDuePaid, payDue, payEnteredDues, reversalOf, withSheetAmount } from "./dues.js";
import { readLedgerOrRefuse, updateLedger } from "./ledger-writer.js";
import { doubtOf, isReceiptLost, knownReceipt, settlementFor } from "./payments.js";
import { settleIfOver } from "./payout.js";
import { currentUnit } from "./current-coinage.js";
import { readBalance, requireWallet } from "./wallets.js";

export function findDue(ctx: HostContext, receipt: string): Due {
  const due = readLedgerOrRefuse(ctx).dues.find((candidate) => candidate.receipt === receipt);
  if (!due) throw new Refused(STALE);
  return due;
}

/** Refuses while the GM has yet to answer for this purse's interrupted payment or lost receipt. */
export function refuseDoubt(ctx: HostContext, unit: MoneyUnit, { name, holder, receipt }: Line): void {
  if (holder !== null && (doubtOf(ctx, unit, holder) || isReceiptLost(ctx, holder, receipt)))
    throw new Refused("TAVERN.Refused.InDoubt", { seat: name ?? "" });
}

export async function callIn(ctx: HostContext, receipt: string): Promise<void> {
  const due = findDue(ctx, receipt);
  requireWallet(ctx, due);
  const unlent = readLedgerOrRefuse(ctx).dues.find(
    (other) => due.state === "loan" && other.receipt === receipt.replace(REPAID, LENT),
  );
  // A loan that has yet to arrive is paid out first.
  if (unlent) await callIn(ctx, unlent.receipt);
  if (await payDue(ctx, due)) return;
  refuseDoubt(ctx, due, due);
  const args = { seat: due.name ?? "", coin: Math.abs(due.amount) };
  const purseCoin = readBalance(ctx, due, due.holder);
  if (purseCoin === undefined) throw new Refused("TAVERN.Refused.NoPurse", args);
  if (purseCoin + due.amount < 0) throw new Refused("TAVERN.Refused.CannotCoverDebt", { ...args, purseCoin });
  throw new Refused("TAVERN.Refused.SheetRefused", args);
}

export async function writeOff(ctx: HostContext, receipt: string): Promise<void> {
  const recorded = findDue(ctx, receipt);
  refuseDoubt(ctx, recorded, recorded);
  const due = withSheetAmount(ctx, recorded);
  const { money, coinage, amount, state } = due;
  if (amount === 0) return markDuePaid(ctx, recorded);
  // An unpaid amount was counted by an earlier entry, so this line cancels it. A loan's repayment never was.
  const net = state === "loan" ? due.net - amount : -amount;
  // A loan that never arrived is not to be repaid, and goes back to its lender.
  const debt = receipt.startsWith(LENT) ? [receipt.replace(LENT, REPAID)] : [];
  const unmade = readLedgerOrRefuse(ctx).dues.find((other) => debt.includes(other.receipt))?.loan;
  const lent = unmade ? [lenderLine(unmade, lineOf(due))] : [];
  const returns = lent.map((line) => reversalOf(ctx, due, line, line.receipt.replace(LENT, REPAID)));
  const tavern = (due.loan ?? unmade)?.tavern;
  const entry: NewEntry = {
    id: `off-${receipt}`,
    kind: "writeOff",
    money,
    coinage,
    ...(tavern && { tavern }),
    lines: [{ ...lineOf(due), net, amount }, ...returns.map(({ line }) => line)],
  };
  const drop = [receipt, ...debt, ...lent.map((line) => line.receipt)];
  await updateLedger(ctx, { entry, drop, add: returns.flatMap(({ dues }) => dues) });
  if (unmade) await payEnteredDues(ctx);
}

/** Makes the payments that waited for the GM's answer about this holder. */
async function resumePayments(ctx: HostContext, money: Money, holder: string): Promise<void> {
  for (const table of ctx.cache.tables) {
    if (table.money === money && tableLines(table).some((line) => line.holder === holder))
      await settleIfOver(ctx, table);
  }
  for (const due of readLedgerOrRefuse(ctx).dues) {
    if (due.holder !== holder || due.money !== money) continue;
    if (due.state !== "loan" || withSheetAmount(ctx, due).amount === 0) await payDue(ctx, due);
  }
}

export async function resolveDoubt(ctx: HostContext, command: CommandOf<"resolve">): Promise<void> {
  const { money, holder, wasMade, moved } = command;
  const unit = await currentUnit(ctx, money);
  const doubt = doubtOf(ctx, unit, holder);
  if (doubt?.id !== command.doubt) throw new Refused(STALE);
  await requireWallet(ctx, unit).resolve?.(holder, moved ?? (wasMade ? doubt.change : 0));
  await warnOnFailure(ctx, resumePayments(ctx, money, holder));
}

/** Puts a lost receipt back as the host knew it, or else accepts what the sheet says, so that the coin moves again. */
export async function restoreReceipt(
  ctx: HostContext,
  { holder, receipt, coinMoved }: CommandOf<"restoreReceipt">,
): Promise<void> {
  const known = knownReceipt(ctx, holder, receipt);
  if (!known || !isReceiptLost(ctx, holder, receipt)) throw new Refused(STALE);
  const wallet = requireWallet(ctx, known);
  const net = coinMoved ? known.net : wallet.received(holder, receipt);
  await wallet.restoreReceipt?.(settlementFor(ctx, { holder, receipt, net }));
  await warnOnFailure(ctx, resumePayments(ctx, known.money, holder));
}
