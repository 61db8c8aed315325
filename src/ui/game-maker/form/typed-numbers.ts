/** Reads a recipe's whole numbers and odds as people type them. */
import type { Refusal } from "../../../engine/message.js";
import { refuseField } from "../../../engine/recipes/read-recipe.js";
import { typedInEnglish } from "../../../foundry/text/typed-words.js";
import { tidy } from "../../../money/names.js";
import { readNumber } from "../../framework/typed-values.js";

const MINUS = /^[-−–] ?/;
const EVEN_MONEY = /^(?:evens?|even money)$/i;
/** Any one word may stand for "to", so that odds can be typed in any language. */
const BETWEEN_ODDS = / ?(?:[:∶/⁄]|[-−–—]?\p{L}+[-−–—]?|[-−–—]) ?/u;
/** "4 for 1", "1 in 4" and "4 x 1" do not mean 4 to 1. */
const OTHER_MEANING = /(?<!\p{L})(?:for|in|of|x|e)(?!\p{L})/iu;
const DECIMAL_SCALES = [1, 2, 4, 5, 10, 20, 25, 50, 100];

/** Thrown while a form is read, and caught by `readDraft`. */
export class FieldRefused extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.refused.key);
    this.refusal = refusal;
  }
}

export function wholeIn(field: string, typed: string, [least, most] = [-Infinity, Infinity]): number {
  const text = tidy(typed);
  if (text === "") throw new FieldRefused(refuseField(field, "Missing"));
  const size = readNumber(text.replace(MINUS, ""));
  const number = MINUS.test(text) ? 0 - size : size;
  if (!Number.isInteger(number)) throw new FieldRefused(refuseField(field, "Whole"));
  if (number < least) throw new FieldRefused(refuseField(field, "AtLeast", { limit: least }));
  if (number > most) throw new FieldRefused(refuseField(field, "AtMost", { limit: most }));
  return number;
}

/** "4 to 1", "4:1", "4/1" and "4" are the same. A fraction is scaled up, so "1.5" is 3 to 2. */
export function readOdds(typed: string): [win: number, per: number] | undefined {
  const text = typedInEnglish(typed);
  if (EVEN_MONEY.test(text)) return [1, 1];
  const [win = NaN, per = 1, extra] = text.split(BETWEEN_ODDS).map(readNumber);
  if (extra !== undefined || OTHER_MEANING.test(text)) return undefined;
  const isWhole = (number: number): boolean => Math.abs(number - Math.round(number)) < 1e-9;
  const scale = DECIMAL_SCALES.find((one) => isWhole(win * one) && isWhole(per * one));
  return scale && per > 0 ? [Math.round(win * scale), Math.round(per * scale)] : undefined;
}
