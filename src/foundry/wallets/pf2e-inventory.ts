/** pf2e keeps coins as items, behind an inventory whose methods have had two sets of names. */
import * as v from "valibot";
import { countSchema } from "../../util/schemas.js";
import { tokenIdentity } from "../token-identity.js";
import { PurseError } from "./purse-error.js";

const totalSchema = v.object({
  copperValue: countSchema,
  pp: countSchema,
  gp: countSchema,
  sp: countSchema,
  cp: countSchema,
});
const newNames = v.object({ currency: totalSchema, addCurrency: v.function(), removeCurrency: v.function() });
const oldNames = v.object({ coins: totalSchema, addCoins: v.function(), removeCoins: v.function() });

export interface Inventory {
  copper: number;
  /** How many of each coin, the most valuable first. */
  counts: number[];
  add(coins: Record<string, number>): unknown;
  /** Takes those very coins or, `byValue`, their worth in any. Resolves to `false` when there is too little. */
  remove(coins: Record<string, number>, byValue: boolean): unknown;
}

const countsIn = ({ pp, gp, sp, cp }: v.InferOutput<typeof totalSchema>): number[] => [pp, gp, sp, cp];

export function inventoryOf(actor: Actor.Implementation): Inventory {
  const inventory = "inventory" in actor ? actor.inventory : undefined;
  if (v.is(newNames, inventory)) {
    return {
      copper: inventory.currency.copperValue,
      counts: countsIn(inventory.currency),
      add: (coins) => inventory.addCurrency(coins),
      remove: (coins, byValue) => inventory.removeCurrency(coins, { byValue }),
    };
  }
  if (v.is(oldNames, inventory)) {
    return {
      copper: inventory.coins.copperValue,
      counts: countsIn(inventory.coins),
      add: (coins) => inventory.addCoins(coins),
      remove: (coins, byValue) => inventory.removeCoins(coins, { byValue }),
    };
  }
  throw new PurseError("TAVERN.Coin.Error.NoInventory", { name: tokenIdentity(actor).name });
}
