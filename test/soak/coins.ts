/** What the GM can set a night's coin to. The same fields of a sheet hold each, and nobody has platinum. */
import { coinageId, type Coinage } from "../../src/money/coinage.js";
import { coinageOf } from "../../src/foundry/coins/sheet-currency.js";
import { fieldLayout, type Layout } from "../../src/foundry/coins/layout.js";
import { sum } from "../../src/util/lists.js";

const WORTHS = {
  fields: { gp: 100, sp: 10, cp: 1 },
  revalued: { gp: 60, sp: 12, cp: 1 },
  pf2e: { pp: 1000, gp: 100, sp: 10, cp: 1 },
};

export type CoinSetting = keyof typeof WORTHS;
export type Sheet = Record<string, number>;

export const FULL_SHEET = { gp: 1000, sp: 3, cp: 2 };

export function copperOn(sheet: Sheet, setting: CoinSetting = "fields"): number {
  return sum(Object.entries(WORTHS[setting]).map(([label, worth]) => (sheet[label] ?? 0) * worth));
}

/** What the coins that make an amount in one setting are worth in another. */
export function sameCoins(amount: number, from: CoinSetting, to: CoinSetting): number {
  const { gp, sp } = WORTHS[from];
  return copperOn({ gp: Math.floor(amount / gp), sp: Math.floor((amount % gp) / sp), cp: amount % sp }, to);
}

export function layoutOf(setting: CoinSetting): Layout {
  const coins = Object.entries(WORTHS[setting]);
  const layout = fieldLayout(
    coins.map(([label, worth]) => ({ path: label, label, worth, aliases: [], spoken: label !== "pp" })),
  );
  return setting === "pf2e" ? { ...layout, kind: "pf2e" } : layout;
}

export const COINAGES = Object.fromEntries(
  Object.keys(WORTHS).map((setting) => [setting, coinageOf(layoutOf(setting as CoinSetting))]),
) as Record<CoinSetting, Coinage>;

export const REVALUED_ID = coinageId(COINAGES.revalued);
