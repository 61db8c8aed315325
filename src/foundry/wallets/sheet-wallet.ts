import type { Currency } from "../../money/currency.js";
import type { Wallet } from "../../table/ports.js";
import { coinChoice } from "../coins/coin-setting.js";
import type { Layout } from "../coins/layout.js";
import { layoutOf } from "../coins/sheet-currency.js";
import { FieldWallet } from "./field-wallet.js";
import { IntentWallet } from "./intent-wallet.js";
import { itemPilesCoins } from "./item-piles-coins.js";
import { moneyItems } from "./money-items.js";
import { pf2eCoins } from "./pf2e-inventory.js";

const COIN_ITEMS = { pf2e: pf2eCoins, moneyItems, itemPiles: itemPilesCoins };

export interface SheetCoin {
  currency: Currency;
  wallet: Wallet;
}

/** A wallet remembers its failed writes, so the same one is reused until the layout changes. */
let latest: { layout: string; coin: SheetCoin } | undefined;

export function createWallet(layout: Layout): Wallet {
  const { kind, currency } = layout;
  return kind === "fields" || kind === "total" ? new FieldWallet(layout) : new IntentWallet(currency, COIN_ITEMS[kind]);
}

/** The coin on actors' sheets, or `undefined` when play chips are the only money. */
export function sheetCoin(): SheetCoin | undefined {
  const layout = layoutOf(coinChoice());
  if (!layout) return undefined;
  const key = JSON.stringify(layout);
  if (latest?.layout !== key)
    latest = { layout: key, coin: { currency: layout.currency, wallet: createWallet(layout) } };
  return latest.coin;
}
