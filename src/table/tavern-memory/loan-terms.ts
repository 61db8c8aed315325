/** Loans from a tavern's house or its regulars. */
import * as v from "valibot";
import { idSchema, wholeUpTo } from "../../util/schemas.js";
import type { TavernLoan } from "../ledger/ledger.js";

export const MAX_INTEREST = 1000;
export const MAX_LOAN_DAYS = 3650;

export const loanTermsSchema = v.object({
  tavern: idSchema,
  /** The lender's id; without it, the house lends. */
  regular: v.optional(idSchema),
  /** The percentage that is added, once. */
  interest: wholeUpTo(MAX_INTEREST),
  /** Days of game time until it is due; `null` for no date. */
  days: v.nullable(wholeUpTo(MAX_LOAN_DAYS)),
});

export type LoanTerms = v.InferOutput<typeof loanTermsSchema>;

/** Interest is rounded up to the smallest coin. */
export function withInterest(amount: number, interest: number): number {
  return amount + Math.ceil((amount * interest) / 100);
}

export function isOverdue({ dueAt }: TavernLoan, gameTime: number): boolean {
  return dueAt !== null && gameTime > dueAt;
}
