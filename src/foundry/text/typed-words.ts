/** The words that a user may type in their own language. Each text under `TAVERN.Typed` is a list with commas. */
import type { KeyUnder } from "../../engine/language-key.js";
import { isAmong, type LocalWords } from "../../money/local-words.js";
import { tidy } from "../../money/names.js";
import { localize } from "./localize.js";

const METAL_KEYS = ["pp", "gp", "ep", "sp", "cp"] as const;

/** Each with the English that the readers of typed values know. */
const UNITS = [
  ["Days", "d"],
  ["Hours", "h"],
  ["Minutes", "m"],
  ["Seconds", "s"],
  ["Percent", "%"],
  ["NotOdds", "in"],
] as const;

function wordsUnder(key: KeyUnder<"TAVERN.Typed">): string[] {
  return localize(`TAVERN.Typed.${key}`).split(",").map(tidy);
}

/** `undefined` in English, which is always understood. */
export function localWords(): LocalWords | undefined {
  if (game.i18n.lang === "en") return undefined;
  return {
    locale: game.i18n.lang,
    metals: Object.fromEntries(METAL_KEYS.map((metal) => [metal, wordsUnder(`Coin.${metal}`)])),
    anyCoin: wordsUnder("AnyCoin"),
    and: wordsUnder("And"),
  };
}

/** Tidies a typed value, and puts its yes, no or evens, or the words after its numbers, into English. */
export function typedInEnglish(typed: string): string {
  const text = tidy(typed);
  if (game.i18n.lang === "en") return text;
  if (isAmong(text, wordsUnder("Yes"))) return "yes";
  if (isAmong(text, wordsUnder("No"))) return "no";
  if (isAmong(text, wordsUnder("EvenMoney"))) return "evens";
  return text.replace(
    /(?<=\d ?)\p{L}+(?: \p{L}+)*\.?/gu,
    (word) => UNITS.find(([key]) => isAmong(word, wordsUnder(key)))?.[1] ?? word,
  );
}
