/** Amounts in words, in either of the two kinds of money. */
import type { Refusal } from "../../engine/message.js";
import { parseAmount } from "../../money/amount.js";
import { currencyOfCoinage, type Coinage } from "../../money/coinage.js";
import { bareCoin, chipCurrency, formatAmount, type Currency } from "../../money/currency.js";
import { withEnglishLabels, withLocalLabels } from "../../money/local-words.js";
import { tidy } from "../../money/names.js";
import { recordedCoinage } from "../../table/ledger/coinages.js";
import type { Money, MoneyUnit } from "../../table/model/table.js";
import { coinChoice, type CoinChoice } from "../coins/coin-setting.js";
import { layoutOf, sheetCurrency } from "../coins/sheet-currency.js";
import { store } from "../ports/store.js";
import { localize } from "./localize.js";
import { formatCount } from "./numbers.js";
import { localWords } from "./typed-words.js";

const ENGLISH_CHIPS = ["chips", "chip"];

/** A game system's coins are named in this user's language, and a GM's own keep their names. */
export function withUsersLabels(currency: Currency, choice?: CoinChoice): Currency {
  const words = localWords();
  return words && (choice ?? coinChoice()).source === "preset" ? withLocalLabels(currency, words) : currency;
}

function shownCurrency(): Currency | undefined {
  const currency = sheetCurrency();
  return currency && withUsersLabels(currency);
}

/** A record has its coins' names in the language of the GM who made it, which need not be this user's. */
function isSystemsOwn({ coins }: Coinage): boolean {
  const choice = coinChoice();
  const layout = choice.source === "preset" ? layoutOf(choice) : undefined;
  return (
    layout?.paths.length === coins.length &&
    coins.every(({ path, worth }, at) => layout.paths[at] === path && layout.currency.coins[at]?.worth === worth)
  );
}

function typedCurrency(kind: Money): Currency {
  const labels = (["other", "one"] as const).map((form) => localize(`TAVERN.Money.Chip.${form}`));
  return (kind === "coin" ? shownCurrency() : undefined) ?? chipCurrency(labels, ENGLISH_CHIPS);
}

/** What an amount is counted in. With no `coinage` it is in the world's present coins. */
export type ShownUnit = Pick<MoneyUnit, "money"> & Partial<MoneyUnit>;

/** With ordinary spaces, for a field or a file. A stored amount is written in the coins of its own time. */
export function plainMoney(amount: number, unit: ShownUnit): string {
  if (unit.money === "chips") return formatCount("TAVERN.Money.Chips", amount);
  const recorded = recordedCoinage(store, unit.coinage ?? null);
  const currency = recorded && !isSystemsOwn(recorded) ? currencyOfCoinage(recorded) : shownCurrency();
  return currency ? formatAmount(amount, currency, game.i18n.lang) : formatCount("TAVERN.Money.Coins", amount);
}

/** A line may break between two coins, but not between a number and its coin. */
export function money(amount: number, unit: ShownUnit): string {
  const plain = plainMoney(amount, unit);
  return unit.money === "coin" ? plain.replaceAll(/(?<=\d) /g, "\u00a0") : plain;
}

export function signedMoney(amount: number, unit: ShownUnit): string {
  return `${amount > 0 ? "+" : ""}${money(amount, unit)}`;
}

export function readAmount(typed: string, kind: Money): number | Refusal {
  return parseAmount(typed, typedCurrency(kind), localWords());
}

/** For a game's option that is an amount. Blank is 0, which stands for its usual number of stakes. */
export function readAmountOption(typed: string, kind: Money): number | Refusal {
  return tidy(typed) === "" ? 0 : readAmount(typed, kind);
}

/** For text that users of every language read, such as a journal link. It goes by English and the world's own names. */
export function readSharedAmount(typed: string, kind: Money): number | Refusal {
  const currency = kind === "coin" ? sheetCurrency() : undefined;
  if (!currency) return parseAmount(typed, chipCurrency(ENGLISH_CHIPS));
  return parseAmount(typed, game.i18n.lang === "en" ? currency : withEnglishLabels(currency));
}

/** An amount as it would be typed, for a field to start from. */
export function typedAmount(amount: number, kind: Money): string {
  return kind === "chips" ? String(amount) : plainMoney(amount, { money: kind });
}

/** The coin to show beside a field that holds a bare number. */
export function impliedCoin(typed: string, kind: Money): string | undefined {
  return /^[\d\s.,]+$/.test(typed) ? bareCoin(typedCurrency(kind)) : undefined;
}
