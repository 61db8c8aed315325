import { byWorth, currencyOf, decimalCurrency, type Coin, type Currency } from "../../money/currency.js";
import { plainName, usualSingular } from "../../money/names.js";

export interface CoinField extends Coin {
  /** Where an actor keeps its count, such as `system.currency.gp`. */
  path: string;
}

/** What coins a world has, and where its actors keep them. */
export interface Layout {
  /** `fields` has a number on the sheet for each coin, and `total` has one for all. In the others, coins are items. */
  kind: "fields" | "total" | "pf2e" | "moneyItems" | "itemPiles";
  currency: Currency;
  /** Each coin's field, in the order of the currency's coins. A coin without one has a name that never changes. */
  paths: string[];
}

export interface FieldLayout extends Layout {
  kind: "fields";
}

/** Rates are decimals, so a third may be written as 0.333333. */
const RATE_TOLERANCE = 1e-5;

/** The whole number that the ratio of two rates stands for, if there is one. */
export function wholeWorth(ratio: number): number | undefined {
  const worth = Math.round(ratio);
  return Math.abs(worth / ratio - 1) > RATE_TOLERANCE ? undefined : worth;
}

type Names = Pick<Coin, "label" | "singular">;

/** The coin's own singular or else the usual one, unless that would be read back as another of the coins. */
export function singularOf(coin: Names, coins: Names[]): string {
  const wanted = ({ label, singular }: Names): string => singular ?? usualSingular(label);
  const taken = coins.filter((other) => other !== coin).flatMap((other) => [other.label, wanted(other)]);
  return coin.singular ?? (taken.map(plainName).includes(plainName(wanted(coin))) ? coin.label : wanted(coin));
}

export function fieldLayout(unsorted: CoinField[]): FieldLayout {
  const fields = byWorth(unsorted);
  const coins = fields.map((field): Coin => {
    const { label, aliases, worth, spoken } = field;
    const singular = singularOf(field, fields);
    return { label, ...(singular !== label && { singular }), aliases, worth, spoken };
  });
  return { kind: "fields", currency: currencyOf(coins), paths: fields.map(({ path }) => path) };
}

export function decimalLayout(
  path: string,
  label: string,
  aliases: string[] = [],
  singular = usualSingular(label),
): FieldLayout {
  const currency = decimalCurrency(label, aliases, singular === label ? undefined : singular);
  return { kind: "fields", currency, paths: [path] };
}
