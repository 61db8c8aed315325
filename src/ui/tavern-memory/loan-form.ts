/** The GM's form for a loan from a tavern's house or one of its regulars. */
import * as v from "valibot";
import { isRefusal, refuse, type Refusal } from "../../engine/message.js";
import { people } from "../../foundry/ports/people.js";
import { localize } from "../../foundry/text/localize.js";
import { sentence } from "../../foundry/text/messages.js";
import { impliedCoin, money, readAmount } from "../../foundry/text/money.js";
import { balanceOf } from "../../foundry/wallets/balances.js";
import type { CommandOf } from "../../table/net/protocol.js";
import { withInterest } from "../../table/tavern-memory/loan-terms.js";
import { holderAt, type PurseOwner, type Tavern } from "../../table/taverns/tavern.js";
import type { AmountField, SelectContext } from "../framework/forms.js";
import { regularIdentity } from "./own-record.js";
import { readTypedTerms } from "./typed-terms.js";

/** `lender` is a regular's id, or empty for the house. `borrower` is a user's id. */
export const loanFormSchema = v.object({
  lender: v.string(),
  borrower: v.string(),
  amount: v.string(),
  interest: v.string(),
  days: v.string(),
});

export type LoanForm = v.InferOutput<typeof loanFormSchema>;

export const USUAL_LOAN: LoanForm = { lender: "", borrower: "", amount: "", interest: "10", days: "7" };

export interface LoanFormContext extends Pick<LoanForm, "interest" | "days"> {
  lenders: SelectContext;
  borrowers: SelectContext;
  amount: AmountField;
  /** What the borrower will owe, once the form is complete. */
  outcome: string | false;
}

export function readLoanForm(tavern: Tavern, form: LoanForm): Required<Omit<CommandOf<"lend">, "id">> | Refusal {
  if (form.borrower === "" || form.amount.trim() === "") return refuse("TAVERN.Ledger.LoanNeeds");
  const amount = readAmount(form.amount, tavern.money);
  if (isRefusal(amount)) return amount;
  if (amount === 0) return refuse("TAVERN.Ledger.LoanNeeds");
  const typed = readTypedTerms(form);
  if (isRefusal(typed)) return typed;
  const terms = { ...typed, tavern: tavern.id, ...(form.lender !== "" && { regular: form.lender }) };
  return { type: "lend", user: form.borrower, money: tavern.money, amount, terms };
}

function borrowerName({ name, character }: User.Stored): string {
  return people.actor(character?.uuid ?? "")?.name ?? name;
}

export function describeLoanForm(tavern: Tavern, form: LoanForm): LoanFormContext {
  const unit = { money: tavern.money, seats: [] };
  const held = (owner: PurseOwner): string => money(balanceOf(holderAt(tavern, owner), tavern.money) ?? 0, unit);
  const lenders = [
    { value: "", label: localize("TAVERN.Memory.Loan.House", { coin: held(tavern.house) }) },
    ...tavern.regulars.map((regular) => ({
      value: regular.id,
      label: localize("TAVERN.Memory.Loan.Regular", { name: regularIdentity(regular).name, coin: held(regular) }),
    })),
  ];
  const borrowers = game.users
    .filter(({ isGM, character }) => !isGM || character !== null)
    .map((user) => ({ value: user.id, label: borrowerName(user) }));
  const loan = readLoanForm(tavern, form);
  const seat = borrowers.find(({ value }) => value === form.borrower)?.label ?? "";
  return {
    ...form,
    lenders: { options: lenders, selected: form.lender },
    borrowers: { options: borrowers, selected: form.borrower },
    amount: {
      name: "amount",
      label: "TAVERN.Ledger.Amount",
      typed: form.amount,
      coin: impliedCoin(form.amount, tavern.money),
    },
    outcome:
      !isRefusal(loan) &&
      sentence(
        { key: "TAVERN.Memory.Loan.Owed", args: { seat, coin: withInterest(loan.amount, loan.terms.interest) } },
        unit,
      ),
  };
}
