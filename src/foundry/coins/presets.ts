/** The coin of this world's game system, where it is known without asking the GM. */
import * as v from "valibot";
import { uncheckedKey } from "../../engine/language-key.js";
import { isCoinName } from "../../money/amount.js";
import { builtInPreset, metalCoin } from "../systems/built-in.js";
import type { PresetCoin } from "../systems/preset.js";
import { registeredPreset } from "../systems/registry.js";
import { localize } from "../text/localize.js";
import { decimalLayout, fieldLayout, wholeWorth, type FieldLayout, type Layout } from "./layout.js";

const rateSchema = v.pipe(v.number(), v.finite(), v.gtValue(0));
const namesSchema = v.object({ label: v.optional(v.string(), ""), abbreviation: v.optional(v.string(), "") });

const dnd5eConfigSchema = v.object({ DND5E: v.object({ currencies: v.record(v.string(), v.unknown()) }) });
/** `conversion` is how many of this coin make one of the standard coin. */
const dnd5eCoinSchema = v.object({ ...namesSchema.entries, conversion: rateSchema });
const crucibleSchema = v.object({
  CONFIG: v.object({ currency: v.record(v.string(), v.object({ ...namesSchema.entries, multiplier: rateSchema })) }),
});
const daggerheartSchema = v.object({
  settings: v.object({ homebrew: v.object({ currency: v.record(v.string(), v.unknown()) }) }),
});
const daggerheartCoinSchema = v.fallback(v.object({ enabled: v.boolean(), label: v.string() }), {
  enabled: true,
  label: "",
});

const PF2E_WORTHS = { pp: 1000, gp: 100, sp: 10, cp: 1 };
const DAGGERHEART_WORTHS = { chests: 1000, bags: 100, handfuls: 10, coins: 1 };

/** `id` ends the system's language keys for the coin. */
export const WFRP4E_COINS = [
  { id: "GC", worth: 240, aliases: ["gold crowns"] },
  { id: "SS", worth: 12, aliases: ["silver shillings", "s"] },
  { id: "BP", worth: 1, aliases: ["brass pennies", "pence", "d"] },
];

function layoutOfCoins(coins: PresetCoin[]): FieldLayout {
  return fieldLayout(
    coins.map(({ aliases = [], paidOut = true, ...coin }) => ({
      ...coin,
      aliases,
      spoken: paidOut || coin.worth === 1,
    })),
  );
}

/** A coin under the names that the system's configuration gives it, which are language keys. */
function renamed(coin: PresetCoin, { label, abbreviation }: v.InferOutput<typeof namesSchema>): PresetCoin {
  const short = localize(uncheckedKey(abbreviation));
  const aliases = [localize(uncheckedKey(label)), coin.label, ...(coin.aliases ?? [])].filter(isCoinName);
  return { ...coin, label: isCoinName(short) ? short : coin.label, aliases };
}

/** Worlds rename, remove and revalue these coins. One that is no whole number of the smallest is left alone. */
function dnd5e(): Layout | undefined {
  const config = v.safeParse(dnd5eConfigSchema, CONFIG);
  if (!config.success) return undefined;
  const rates = Object.entries(config.output.DND5E.currencies).flatMap(([key, entry]) => {
    const rate = v.safeParse(dnd5eCoinSchema, entry);
    return rate.success ? { key, ...rate.output } : [];
  });
  const finest = Math.max(...rates.map(({ conversion }) => conversion));
  const coins = rates.flatMap((rate) => {
    const worth = wholeWorth(finest / rate.conversion);
    return worth === undefined ? [] : renamed(metalCoin(rate.key, worth, `system.currency.${rate.key}`), rate);
  });
  return coins.length > 0 ? layoutOfCoins(coins) : undefined;
}

/** A sheet holds one number, in the smallest coin, and shows it as the coins that the system is configured with. */
function crucible(): Layout | undefined {
  const system = v.safeParse(crucibleSchema, game.system);
  if (!system.success) return undefined;
  const coins = Object.entries(system.output.CONFIG.currency)
    .filter(([, { multiplier }]) => Number.isInteger(multiplier))
    .map(([key, coin]) =>
      renamed(metalCoin(key, coin.multiplier, coin.multiplier === 1 ? "system.currency" : key), coin),
    );
  return coins.some(({ worth }) => worth === 1) ? { ...layoutOfCoins(coins), kind: "total" } : undefined;
}

/** A world can rename each measure of gold, or switch it off. */
function daggerheart(): Layout | undefined {
  const system = v.safeParse(daggerheartSchema, game.system);
  const homebrew = system.success ? system.output.settings.homebrew.currency : {};
  const measures = Object.entries(DAGGERHEART_WORTHS)
    .map(([key, worth]) => ({ key, worth, ...v.parse(daggerheartCoinSchema, homebrew[key]) }))
    .filter(({ enabled }) => enabled);
  const smallest = measures.at(-1);
  if (!smallest) return undefined;
  const layout = layoutOfCoins(
    measures.map(({ key, label, worth }) => ({
      path: `system.gold.${key}`,
      label: isCoinName(label) ? label : key,
      aliases: [key],
      worth: worth / smallest.worth,
      // By the rules, nobody carries more than one chest.
      paidOut: key !== "chests",
    })),
  );
  const { currency } = layout;
  const handful = currency.coins.find(({ aliases }) => aliases.includes("handfuls"));
  return { ...layout, currency: { ...currency, bare: handful ?? currency.bare } };
}

function pf2e(): Layout {
  return { ...layoutOfCoins(Object.entries(PF2E_WORTHS).map(([key, worth]) => metalCoin(key, worth))), kind: "pf2e" };
}

/** A world may have a Wealth Die in place of money, or a name of its own for it. */
function swade(): Layout | undefined {
  if (game.settings.get("swade", "wealthType") !== "currency") return undefined;
  const path = "system.details.currency";
  const name = game.settings.get("swade", "currencyName").trim();
  const isNamed = name !== "Currency" && isCoinName(name);
  return isNamed ? decimalLayout(path, name) : decimalLayout(path, "$", ["dollar", "dollars"]);
}

function wfrp4e(): Layout {
  const coins = WFRP4E_COINS.map(({ id, worth, aliases }) =>
    renamed({ path: id, label: id, aliases, worth }, { label: `NAME.${id}`, abbreviation: `MARKET.Abbrev.${id}` }),
  );
  return { ...layoutOfCoins(coins), kind: "moneyItems" };
}

const WORKED_OUT: Partial<Record<string, () => Layout | undefined>> = {
  crucible,
  daggerheart,
  dnd5e,
  pf2e,
  swade,
  wfrp4e,
};

export function presetLayout(): Layout | undefined {
  const coins = registeredPreset().coins ?? builtInPreset()?.coins;
  return coins ? layoutOfCoins(coins) : WORKED_OUT[game.system.id]?.();
}
