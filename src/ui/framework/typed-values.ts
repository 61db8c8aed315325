/** Reads switches, counts, percentages and times as people type them, in their own language or in English. */
import { refuse, type Refusal } from "../../engine/message.js";
import { typedInEnglish } from "../../foundry/text/typed-words.js";
import { tidy } from "../../money/names.js";
import { MAX_CLOCK_SECONDS, MAX_CUT } from "../../table/model/table.js";

const ON = /^(?:true|yes|y|on|1)$/i;
const OFF = /^(?:false|no|n|off|none|0)$/i;
/** Only whole numbers are wanted here, so "6.000" and "6,000" can only be six thousand. */
const GROUPED = /^[1-9]\d{0,2}([ .,'’_])\d{3}(?:\1\d{3})*$/;
const DECIMAL = /^\+?(?:\d+|\d*[.,]\d+)$/;
/** Digits, perhaps grouped in thousands, with an optional multiplication sign on either side. */
const COUNT = /^[x×]? ?(\d+|\d{1,3}(?:[ ,.']\d{3})+)(?:[.,]0{1,2})? ?[x×]?$/i;
const MINUTES_COLON_SECONDS = /^(\d+):([0-5]\d)$/;
const TIME_WITH_UNITS =
  /^(?:([\d.,]+) ?(?:h|hrs?|hours?) ?)?(?:([\d.,]+) ?(?:m|mins?|minutes?) ?)?(?:([\d.,' ]+?) ?(?:s|secs?|seconds?)?)?\.?$/i;

/** Text that must mean the same to every reader, such as a journal link, is given `tidy` in place of a translation. */
type Translate = (typed: string) => string;

export function readSwitch(typed: string, translate: Translate = typedInEnglish): boolean | undefined {
  const text = translate(typed);
  if (ON.test(text)) return true;
  return OFF.test(text) ? false : undefined;
}

/** `NaN` if it is no number. */
export function readNumber(typed: string): number {
  const text = tidy(typed);
  if (GROUPED.test(text)) return Number(text.replace(/\D/g, ""));
  return DECIMAL.test(text) ? Number(text.replace(",", ".")) : NaN;
}

function isWholeUpTo(number: number, max: number): boolean {
  return Number.isInteger(number) && number <= max;
}

/** How many of `held` things were typed, or `undefined` if that is not a whole number from 1 to `held`. */
export function readCount(typed: string, held: number): number | undefined {
  const text = typed
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/g, " ")
    .trim();
  const count = Number(COUNT.exec(text)?.[1]?.replace(/\D/g, ""));
  return count >= 1 && count <= held ? count : undefined;
}

/** The house's cut, in percent. */
export function readCut(typed: string, translate: Translate = typedInEnglish): number | Refusal {
  const text = translate(typed).replace(/^%(?=\d)|(?<=\d) ?(?:%|per ?cent)$/i, "");
  const cut = text === "" || OFF.test(text) ? 0 : readNumber(text);
  return isWholeUpTo(cut, MAX_CUT) ? cut : refuse("TAVERN.Refused.Cut", { max: MAX_CUT });
}

function secondsIn(text: string): number {
  const parts = TIME_WITH_UNITS.exec(text.replace(MINUTES_COLON_SECONDS, "$1m$2s"));
  if (!parts || !/\d/.test(text)) return NaN;
  const [, hours = "0", minutes = "0", seconds = "0"] = parts;
  return Math.round(readNumber(hours) * 3600 + readNumber(minutes) * 60) + readNumber(seconds);
}

/** The turn clock in seconds, which is also what a bare number means. */
export function readClock(typed: string, translate: Translate = typedInEnglish): number | Refusal {
  const text = translate(typed);
  const seconds = text === "" || OFF.test(text) ? 0 : secondsIn(text);
  return isWholeUpTo(seconds, MAX_CLOCK_SECONDS) ? seconds : refuse("TAVERN.Refused.Clock", { max: MAX_CLOCK_SECONDS });
}
