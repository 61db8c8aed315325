/** Which coin this world uses. It imports no wallet, for code that only writes amounts. */
import * as v from "valibot";
import { coinageSchema, type Coinage } from "../../money/coinage.js";
import type { Currency } from "../../money/currency.js";
import { coinChoice, namedLayout, type CoinChoice } from "./coin-setting.js";
import { itemPilesLayout } from "./item-piles.js";
import type { Layout } from "./layout.js";
import { presetLayout } from "./presets.js";

export function layoutOf(choice: CoinChoice): Layout | undefined {
  if (choice.source === "chips") return undefined;
  if (choice.source === "itemPiles") return itemPilesLayout();
  return choice.source === "fields" ? namedLayout(choice) : presetLayout();
}

/** `undefined` when play chips are the only money. */
export function sheetCurrency(): Currency | undefined {
  return layoutOf(coinChoice())?.currency;
}

export function coinageOf(layout: Layout): Coinage {
  const { coins, keepsDecimals } = layout.currency;
  return v.parse(coinageSchema, {
    keepsDecimals,
    coins: coins.map((coin, index) => ({ ...coin, path: layout.paths[index] })),
  });
}

/** `undefined` when play chips are the only money. */
export function sheetCoinage(choice: CoinChoice = coinChoice()): Coinage | undefined {
  const layout = layoutOf(choice);
  return layout && coinageOf(layout);
}
