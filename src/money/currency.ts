import { at } from "../util/lists.js";

export interface Coin {
  label: string;
  /** What one of it is called, where that is not its label. */
  singular?: string;
  /** Other names that may be typed for it, such as "gold". */
  aliases: string[];
  /** A whole number of the currency's smallest unit. */
  worth: number;
  /** Whether it is used for payouts and for writing amounts. Any coin can be spent. */
  spoken: boolean;
}

/** Some coin that is used for payouts is worth 1, unless the currency keeps decimals. */
export interface Currency {
  /** The most valuable first. */
  coins: Coin[];
  /** What a number means when no coin is named. */
  bare: Coin;
  /** There is one coin, worth `HUNDREDTHS`, and the smallest unit is a hundredth of it. */
  keepsDecimals: boolean;
}

export const HUNDREDTHS = 100;

/** A narrow space that does not break. A comma or a point could be read back as a decimal mark. */
const GROUP_MARK = "\u202f";

export function byWorth<T extends Pick<Coin, "worth">>(coins: readonly T[]): T[] {
  return coins.toSorted((a, b) => b.worth - a.worth);
}

/** A bare number means gp where there is such a coin, and otherwise the most valuable that is used for payouts. */
export function currencyOf(unsorted: readonly Coin[]): Currency {
  const coins = byWorth(unsorted);
  const spoken = coins.filter((coin) => coin.spoken);
  const gold = coins.find(({ label, aliases }) => [label, ...aliases].some((name) => name.toLowerCase() === "gp"));
  return { coins, bare: gold ?? at(spoken, 0), keepsDecimals: false };
}

export function decimalCurrency(label: string, aliases: string[] = [], singular?: string): Currency {
  return {
    ...currencyOf([{ label, ...(singular && { singular }), aliases, worth: HUNDREDTHS, spoken: true }]),
    keepsDecimals: true,
  };
}

/** The labels are the plural and then the singular. */
export function chipCurrency(labels: string[], aliases: string[] = []): Currency {
  return currencyOf([{ label: at(labels, 0), singular: labels[1], aliases, worth: 1, spoken: true }]);
}

export function bareCoin(currency: Currency): string {
  return currency.bare.label;
}

/** How many of each coin make up an amount, using only those that are used for payouts. */
export function inPayoutCoins(amount: number, coins: readonly Pick<Coin, "worth" | "spoken">[]): number[] {
  let rest = amount;
  return coins.map(({ worth, spoken }) => {
    const count = spoken ? Math.floor(rest / worth) : 0;
    rest -= count * worth;
    return count;
  });
}

export function labelOf({ label, singular = label }: Coin, count: number): string {
  return count === 1 ? singular : label;
}

function grouped(count: number): string {
  return count < 10_000 ? String(count) : String(count).replace(/\B(?=(\d{3})+$)/g, GROUP_MARK);
}

function withDecimals(amount: number, locale: string): string {
  const whole = grouped(Math.floor(amount / HUNDREDTHS));
  const hundredths = amount % HUNDREDTHS;
  if (hundredths === 0) return whole;
  const mark = (0.5).toLocaleString(locale).includes(",") ? "," : ".";
  return `${whole}${mark}${String(hundredths).padStart(2, "0")}`;
}

/** Such as "2 gp 5 sp". A minus sign applies to the whole amount. */
export function formatAmount(amount: number, currency: Currency, locale: string): string {
  if (amount < 0) return `−${formatAmount(-amount, currency, locale)}`;
  const { coins, bare, keepsDecimals } = currency;
  if (keepsDecimals) return `${withDecimals(amount, locale)} ${labelOf(bare, amount / HUNDREDTHS)}`;
  const parts = inPayoutCoins(amount, coins).flatMap((count, index) =>
    count > 0 ? `${grouped(count)} ${labelOf(at(coins, index), count)}` : [],
  );
  return parts.join(" ") || `0 ${bare.label}`;
}
