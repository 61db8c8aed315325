/** The currencies that the module Item Piles has been set up with. */
import * as v from "valibot";
import { uncheckedKey } from "../../engine/language-key.js";
import { isCoinName } from "../../money/amount.js";
import { byWorth } from "../../money/currency.js";
import { localize } from "../text/localize.js";
import { isFieldPath } from "./coin-setting.js";
import { fieldLayout, wholeWorth, type CoinField, type Layout } from "./layout.js";

const itemSchema = v.looseObject({ name: v.string() });
const currencySchema = v.object({
  name: v.string(),
  /** Such as "{#}GP". */
  abbreviation: v.string(),
  /** Its worth in the primary currency. */
  exchangeRate: v.pipe(v.number(), v.finite(), v.gtValue(0)),
  type: v.optional(v.string(), "attribute"),
  data: v.object({ path: v.fallback(v.string(), ""), item: v.fallback(v.optional(itemSchema), undefined) }),
});
const METHODS = ["findSimilarItem", "getItemQuantity", "addCurrencies", "removeCurrencies"] as const;

export type ItemPilesApi = { CURRENCIES: unknown } & Record<(typeof METHODS)[number], (...args: unknown[]) => unknown>;

/** The API is a class with static members, which `v.object` would not take for an object. */
const apiSchema = v.custom<ItemPilesApi>((api) =>
  METHODS.every((name) => typeof Reflect.get(Object(api), name) === "function"),
);
const gameSchema = v.object({ itempiles: v.object({ API: apiSchema }) });

export interface PilesCoin extends CoinField {
  /** What follows the number in an amount that Item Piles is given. */
  unit: string;
  /** The data of the item that this coin is. Without one, `path` is a field on the sheet. */
  item: object | undefined;
}

/** `undefined` unless Item Piles is active. */
export function itemPilesApi(): ItemPilesApi | undefined {
  const globals: unknown = game;
  return v.is(gameSchema, globals) ? globals.itempiles.API : undefined;
}

/**
 * The most valuable first. A currency that is no whole number of the smallest is left alone. There are none while any
 * cannot be read, as when its item has yet to load, since the others' worth might change without it.
 */
export function pilesCoins(): PilesCoin[] {
  const currencies = v.parse(v.fallback(v.array(currencySchema), []), itemPilesApi()?.CURRENCIES);
  const smallest = Math.min(...currencies.map(({ exchangeRate }) => exchangeRate));
  const coins: PilesCoin[] = [];
  for (const { type, data, name, abbreviation, exchangeRate } of currencies) {
    const item = type === "item" ? data.item : undefined;
    const path = item?.name ?? data.path;
    const unit = abbreviation.replace("{#}", "").trim();
    const [label, ...aliases] = [unit, localize(uncheckedKey(name))].filter(isCoinName);
    if (label === undefined || !(item || isFieldPath(path))) return [];
    const worth = wholeWorth(exchangeRate / smallest);
    if (worth !== undefined) coins.push({ path, item, unit, label, aliases, worth, spoken: true });
  }
  return byWorth(coins);
}

export function isPilesCoin(owned: Item.Implementation): boolean {
  return pilesCoins().some(({ item }) => item && itemPilesApi()?.findSimilarItem([owned], item));
}

/** Where every coin is a field, the module writes them itself, which lets a receipt go in the same update. */
export function itemPilesLayout(): Layout | undefined {
  const coins = pilesCoins();
  if (coins.length === 0) return undefined;
  const { currency, paths } = fieldLayout(coins);
  return { kind: coins.some(({ item }) => item) ? "itemPiles" : "fields", currency, paths };
}
