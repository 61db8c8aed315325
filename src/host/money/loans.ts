/** Makes loans, and lets a borrower repay one. Calling in and forgiving are as for any other due. */
import type { Message } from "../../engine/message.js";
import { holderOf } from "../../money/holder.js";
import { lenderLine, LENT, REPAID, type Line, type TavernLoan } from "../../table/ledger/ledger.js";
import type { MoneyUnit } from "../../table/model/table.js";
import type { CommandOf } from "../../table/net/protocol.js";
import { withInterest, type LoanTerms } from "../../table/tavern-memory/loan-terms.js";
import { postInBackground, type HostContext } from "../context.js";
import { Refused } from "../errors.js";
import { playerOccupant, requireBalance } from "../lifecycle/occupants.js";
import { requireTavern, requireTavernWallet } from "../taverns/tavern-store.js";
import { regularOccupant, tavernHouse } from "../taverns/tavern-tables.js";
import { currentUnit } from "./current-coinage.js";
import { dueFor, payEnteredDues } from "./dues.js";
import { callIn, findDue, refuseDoubt } from "./ledger-commands.js";
import { isEntered, updateLedger } from "./ledger-writer.js";

/** Refuses unless the lender can pay out `lent` now. */
function tavernLoan(ctx: HostContext, unit: MoneyUnit, terms: LoanTerms, lent: Line): TavernLoan {
  const tavern = requireTavern(ctx, terms.tavern);
  if (tavern.money !== unit.money) throw new Refused("TAVERN.Memory.Refused.Money", { tavern: tavern.name });
  requireTavernWallet(ctx, tavern);
  const ref = { id: tavern.id, name: tavern.name };
  const payer =
    terms.regular === undefined
      ? { ...tavernHouse(ctx, tavern), user: null }
      : regularOccupant(ctx, { tavern: ref }, terms.regular);
  const lender = { name: payer.name, holder: holderOf(payer) };
  if (lender.holder === lent.holder) throw new Refused("TAVERN.Memory.Refused.OwnPurse", { seat: lender.name });
  const dueAt = terms.days === null ? null : ctx.calendar.now() + terms.days * ctx.calendar.secondsPerDay();
  const loan = { tavern: ref, lender, dueAt };
  refuseDoubt(ctx, unit, lenderLine(loan, lent));
  const purseCoin = requireBalance(ctx, unit, payer);
  if (purseCoin < lent.net)
    throw new Refused("TAVERN.Memory.Refused.CannotLend", { seat: lender.name, purseCoin, coin: lent.net });
  return loan;
}

export async function lend(ctx: HostContext, { id, user, money, amount, terms }: CommandOf<"lend">): Promise<void> {
  if (isEntered(ctx, id)) return payEnteredDues(ctx);
  const unit = await currentUnit(ctx, money);
  const borrower = playerOccupant(ctx, user);
  const { name } = borrower;
  requireBalance(ctx, unit, borrower);
  const lent: Line = { name, user, holder: holderOf(borrower), receipt: LENT + id, net: amount };
  const loan = terms && tavernLoan(ctx, unit, terms, lent);
  const owed = withInterest(amount, terms?.interest ?? 0);
  const lines = loan ? [lenderLine(loan, lent), lent] : [lent];
  const debts = dueFor(ctx, unit, { ...lent, receipt: REPAID + id, net: -owed }, "loan");
  await updateLedger(ctx, {
    entry: { id, kind: "loan", ...unit, ...(loan && { tavern: loan.tavern }), lines },
    add: [
      ...lines.flatMap((line) => dueFor(ctx, unit, line, "pending")),
      ...debts.map((debt) => ({ ...debt, ...(loan && { loan }) })),
    ],
  });
  await payEnteredDues(ctx);
  const args = { seat: name, coin: amount };
  const news: Message = loan
    ? { key: "TAVERN.Memory.Loan.Made", args: { ...args, other: loan.lender.name, owedCoin: owed } }
    : { key: "TAVERN.Event.Loan", args };
  postInBackground(ctx, ctx.chat.announce(news, unit));
}

/** A player repays a tavern's loan to their own character. Any other due waits for the GM. */
export async function repay(ctx: HostContext, { receipt }: CommandOf<"repay">, sender: string): Promise<void> {
  const due = findDue(ctx, receipt);
  const borrower = playerOccupant(ctx, sender);
  if (!due.loan || due.holder !== holderOf(borrower)) throw new Refused("TAVERN.Refused.GMOnly");
  await callIn(ctx, receipt);
  const args = { seat: borrower.name, other: due.loan.lender.name, coin: -due.net };
  postInBackground(ctx, ctx.chat.announce({ key: "TAVERN.Memory.Loan.Repaid", args }, due));
}
