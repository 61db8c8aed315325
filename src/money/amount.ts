/** Reads an amount as people type it. All arithmetic is on integers. */
import { isRefusal, refuse, type Refusal } from "../engine/message.js";
import { MAX_STAKE } from "../engine/money.js";
import { formatAmount, type Coin, type Currency } from "./currency.js";
import { isAmong, localNames, type LocalWords } from "./local-words.js";
import { coinsNamed, isAnyCoin, plainName, tidy } from "./names.js";

/** A leading mark counts only where it cannot be the punctuation after a coin, as it is in "2 gp,5 sp". */
const NUMBER = /((?:\d+ )?\d+[/⁄]\d+|(?:^[.,]|(?<= )\.)?(?:\d{1,3}(?: \d{3}(?!\d))+|\d+)(?:[.,]\d+)*)/;
const MINUS = /(?:^| )[-−–—]|[-−–—] ?[.,]?\d/;
const AMBIGUOUS = /^[1-9]\d{0,2}[.,]\d{3}$/;
const PLAIN = /^(?<whole>\d*)(?:[.,](?<fraction>\d+))?$/;
const GROUPED = /^(?<whole>[1-9]\d{0,2}(?<mark>[.,])\d{3}(?:\k<mark>\d{3})*)(?:(?!\k<mark>)[.,](?<fraction>\d+))?$/;
const FRACTION = /^(?:(\d+) )?(\d+)⁄([1-9]\d*)$/;
/** Any other, such as "2/6", may be shillings and pence. */
const TYPED_FRACTION = /(?<!\d)(?:1\/[234]|2\/3|3\/4)$/;
const FRACTION_SIGN = /[¼-¾⅐-⅞]/g;
const JOINING_WORD = /(?<=\D) \p{L}+(?= \d)/gu;
const APOSTROPHE_GROUP_MARK = /(?<=\d)['’](?=\d{3}(?!\d))/g;

interface Term {
  number: string;
  name: string;
}

/** Whether an amount that is written with this label can be read back. */
export function isCoinName(label: string): boolean {
  const text = tidy(label);
  return plainName(text) !== "" && !/\d|[-−–—]$/.test(text) && !MINUS.test(text);
}

/** The user's own word comes before an English one. It is refused if it is also the label of another coin. */
function localCoin(name: string, coins: Coin[], words: LocalWords): Coin | Refusal | undefined {
  const meant = coins.find((coin) => isAmong(name, localNames(coin, coins, words)));
  const labelled = coins.find(({ label }) => plainName(label) === name);
  if (!meant || !labelled || meant === labelled) return meant;
  const clearName = (coin: Coin): string =>
    localNames(coin, coins, words).find((other) => !isAmong(other, [name])) ?? coin.label;
  return refuse("TAVERN.Coin.Amount.WhichCoin", { name, known: [labelled, meant].map(clearName).join(", ") });
}

function coinFor(
  { number, name }: Term,
  isAlone: boolean,
  { coins, bare }: Currency,
  words?: LocalWords,
): Coin | Refusal {
  if (name === "") return isAlone ? bare : refuse("TAVERN.Coin.Amount.NoCoin", { number });
  const local = words && localCoin(name, coins, words);
  if (local) return local;
  const [coin, ...others] = coinsNamed(name, coins);
  const listed = (some: Coin[]): string => some.map(({ label }) => label).join(", ");
  if (coin && others.length === 0) return coin;
  if (coin) return refuse("TAVERN.Coin.Amount.WhichCoin", { name, known: listed([coin, ...others]) });
  if (!isAnyCoin(name) && !isAmong(name, words?.anyCoin))
    return refuse("TAVERN.Coin.Amount.UnknownCoin", { name, known: listed(coins) });
  return coins.length === 1 ? bare : refuse("TAVERN.Coin.Amount.NoCoin", { number });
}

function termsOf(text: string): Term[] | undefined {
  const [lead = "", ...pieces] = text.split(NUMBER);
  const terms = pieces.flatMap((number, index) =>
    index % 2 === 0 ? { number, name: plainName(pieces[index + 1] ?? "") } : [],
  );
  const [first] = terms;
  if (!first || /[.,]$/.test(lead)) return undefined;
  if (plainName(lead) === "") return terms;
  // The coin may come first when it is the only one, as in "$5".
  return terms.length === 1 && first.name === "" ? [{ ...first, name: plainName(lead) }] : undefined;
}

function refuseAmbiguous(number: string): Refusal {
  const decimal = number.replace(/[.,]?0*$/, "");
  return refuse("TAVERN.Coin.Amount.Ambiguous", {
    number,
    whole: number.replace(/[.,]/, ""),
    decimal: decimal === number ? `${number}0` : decimal,
  });
}

function ratioOf(number: string): [numerator: bigint, denominator: bigint] | undefined {
  const mixed = FRACTION.exec(number.replace(TYPED_FRACTION, (typed) => typed.replace("/", "⁄")));
  if (mixed) {
    const [, whole = "0", above = "", below = ""] = mixed;
    return [BigInt(whole) * BigInt(below) + BigInt(above), BigInt(below)];
  }
  const digits = number.replaceAll(" ", "");
  const parts = (PLAIN.exec(digits) ?? GROUPED.exec(digits))?.groups;
  if (!parts) return undefined;
  const { whole = "", fraction = "" } = parts;
  return [BigInt(whole.replace(/[.,]/g, "") + fraction), 10n ** BigInt(fraction.length)];
}

/**
 * Settles a number such as "1.000" where the language's decimal mark is the comma. English is the language of many
 * who write either mark, and "1,500" may be an English habit anywhere, so those stay open.
 */
function withoutAmbiguity(number: string, locale: string): string | undefined {
  if (!AMBIGUOUS.test(number)) return number;
  const [, group, decimal] = /^10(\D)000(\D)5$/.exec((10_000.5).toLocaleString(locale)) ?? [];
  if (decimal !== ",") return undefined;
  if (number.includes(".")) return group === "." ? number.replace(".", "") : undefined;
  return number.endsWith("0") ? undefined : number;
}

function worthOf(number: string, coin: Coin, currency: Currency, locale: string): bigint | Refusal {
  const settled = withoutAmbiguity(number, locale);
  if (settled === undefined) return refuseAmbiguous(number);
  const ratio = ratioOf(settled);
  if (!ratio) return refuse("TAVERN.Coin.Amount.NotANumber", { number });
  const [count, scale] = ratio;
  const scaled = count * BigInt(coin.worth);
  if (scaled % scale === 0n) return scaled / scale;
  return refuse("TAVERN.Coin.Amount.TooFine", {
    amount: `${number} ${coin.label}`,
    smallest: formatAmount(1, currency, locale),
  });
}

/** The amount in the currency's smallest unit. English words are always understood. */
export function parseAmount(typed: string, currency: Currency, words?: LocalWords): number | Refusal {
  const locale = words?.locale ?? "en";
  // Tidying turns "1½" into "11⁄2" and "10²" into "102", unless they are dealt with first.
  const text = tidy(typed.replace(FRACTION_SIGN, " $&")).replace(APOSTROPHE_GROUP_MARK, " ");
  const example = `5 ${currency.bare.label}`;
  if (/\p{No}/u.test(typed.replace(FRACTION_SIGN, ""))) return refuse("TAVERN.Coin.Amount.Unreadable", { example });
  if (text === "") return refuse("TAVERN.Coin.Amount.Empty", { example });
  if (MINUS.test(text)) return refuse("TAVERN.Coin.Amount.Negative");
  const terms = termsOf(text.replace(JOINING_WORD, (word) => (isAmong(word, words?.and) ? "" : word)));
  if (!terms) return refuse("TAVERN.Coin.Amount.Unreadable", { example });

  const named = new Set<Coin>();
  let total = 0n;
  for (const term of terms) {
    const coin = coinFor(term, terms.length === 1, currency, words);
    if (isRefusal(coin)) return coin;
    if (named.has(coin)) return refuse("TAVERN.Coin.Amount.Twice", { name: coin.label });
    named.add(coin);
    const worth = worthOf(term.number, coin, currency, locale);
    if (isRefusal(worth)) return worth;
    total += worth;
  }
  if (total <= MAX_STAKE) return Number(total);
  return refuse("TAVERN.Coin.Amount.TooLarge", { most: formatAmount(MAX_STAKE, currency, locale) });
}
