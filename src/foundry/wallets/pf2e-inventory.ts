/** pf2e keeps coins as items, behind an inventory whose methods have had two sets of names. */
import * as v from "valibot";
import { at } from "../../util/lists.js";
import { countSchema } from "../../util/schemas.js";
import { tokenIdentity } from "../token-identity.js";
import type { CoinItems } from "./intent-wallet.js";
import { PurseError } from "./purse-error.js";

/** The total also has Starfinder's credits, which are not counted. */
const COINS = ["pp", "gp", "sp", "cp"] as const;

const totalSchema = v.object(v.entriesFromList(COINS, countSchema));
const newNames = v.object({ currency: totalSchema, addCurrency: v.function(), removeCurrency: v.function() });
const oldNames = v.object({ coins: totalSchema, addCoins: v.function(), removeCoins: v.function() });

/** By value, the system may leave in the purse the platinum that it meant to take. So it is told which coins. */
const VERY_COINS = { byValue: false };

interface Inventory {
  total: v.InferOutput<typeof totalSchema>;
  add(coins: Record<string, number>): unknown;
  /** Resolves to `false` when those coins are not there. */
  remove(coins: Record<string, number>): unknown;
}

function inventoryOf(actor: Actor.Implementation): Inventory {
  const inventory = "inventory" in actor ? actor.inventory : undefined;
  if (v.is(newNames, inventory)) {
    return {
      total: inventory.currency,
      add: (coins) => inventory.addCurrency(coins),
      remove: (coins) => inventory.removeCurrency(coins, VERY_COINS),
    };
  }
  if (v.is(oldNames, inventory)) {
    return {
      total: inventory.coins,
      add: (coins) => inventory.addCoins(coins),
      remove: (coins) => inventory.removeCoins(coins, VERY_COINS),
    };
  }
  throw new PurseError("TAVERN.Coin.Error.NoInventory", { name: tokenIdentity(actor).name });
}

export const pf2eCoins: CoinItems = {
  counts(actor) {
    const { total } = inventoryOf(actor);
    return COINS.map((coin) => total[coin]);
  },

  async move(actor, gains, change) {
    for (const sign of change < 0 ? [1, -1] : [-1, 1]) {
      if (gains.every((count) => sign * count <= 0)) continue;
      const coins = Object.fromEntries(COINS.map((coin, index) => [coin, Math.max(0, sign * at(gains, index))]));
      if (sign > 0) await inventoryOf(actor).add(coins);
      else if ((await inventoryOf(actor).remove(coins)) === false)
        throw new PurseError("TAVERN.Coin.Error.NotRemoved", { name: tokenIdentity(actor).name });
    }
  },
};
