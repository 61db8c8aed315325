/** Reads a loan's interest and days as people type them. */
import { refuse, type Refusal } from "../../engine/message.js";
import { typedInEnglish } from "../../foundry/text/typed-words.js";
import { MAX_INTEREST, MAX_LOAN_DAYS, type LoanTerms } from "../../table/tavern-memory/loan-terms.js";
import { readNumber, readSwitch } from "../framework/typed-values.js";

/** `null` for an empty field or a word such as "none". */
function wholeNumber(typed: string, unit: RegExp): number | null {
  const text = typedInEnglish(typed).replace(unit, "");
  if (text === "" || (text !== "0" && readSwitch(text) === false)) return null;
  return Number.isInteger(readNumber(text)) ? readNumber(text) : Infinity;
}

export function readTypedTerms(typed: {
  interest: string;
  days: string;
}): Pick<LoanTerms, "interest" | "days"> | Refusal {
  const interest = wholeNumber(typed.interest, /^%(?=\d)|(?<=\d) ?(?:%|per ?cent)$/i) ?? 0;
  if (interest > MAX_INTEREST) return refuse("TAVERN.Memory.Refused.Interest", { max: MAX_INTEREST });
  const days = wholeNumber(typed.days, /(?<=\d) ?(?:d|days?)\.?$/i);
  if (days !== null && days > MAX_LOAN_DAYS) return refuse("TAVERN.Memory.Refused.Days", { max: MAX_LOAN_DAYS });
  return { interest, days };
}
