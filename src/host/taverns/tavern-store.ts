/** Reads and writes taverns, and gives the host their purses. */
import { coinageConflict } from "../../table/ledger/coinages.js";
import type { Table } from "../../table/model/table.js";
import type { HostPorts, Ports } from "../../table/ports.js";
import { TAVERN_SLOTS, tavernKey } from "../../table/storage/keys.js";
import { findTavern, readTavernSlot, tavernIndex, type TavernSlot } from "../../table/taverns/tavern-slots.js";
import { TavernWallet, withTavernPurses, withTavernReceipts } from "../../table/taverns/tavern-wallet.js";
import type { Tavern } from "../../table/taverns/tavern.js";
import { requireLease, type HostContext } from "../context.js";
import { Refused } from "../errors.js";
import { requireWallet } from "../money/wallets.js";

export function requireTavern(ctx: HostContext, id: string | undefined): Tavern {
  const tavern = findTavern(ctx.store, id);
  if (!tavern) throw new Refused("TAVERN.Tavern.Refused.NoSuchTavern");
  return tavern;
}

/** A tavern's amounts are not converted when the coins change. Saving it again puts them in the present coins. */
export function requireTavernWallet(ctx: HostContext, tavern: Tavern): void {
  if (coinageConflict(ctx.store, tavern, ctx.coinage())) throw new Refused("TAVERN.Tavern.Place.CoinChanged");
  requireWallet(ctx, tavern);
}

export function tablesIn(ctx: HostContext, tavern: string): Table[] {
  return ctx.cache.tables.filter((table) => table.tavern?.id === tavern);
}

/** With `null`, frees the tavern's slot. */
export async function writeTavern(ctx: HostContext, id: string, tavern: Tavern | null): Promise<void> {
  const index = tavernIndex(ctx.store, id) ?? tavernIndex(ctx.store, undefined);
  if (index === undefined) throw new Refused("TAVERN.Tavern.Refused.TooMany", { max: TAVERN_SLOTS });
  const revision = (readTavernSlot(ctx.store, index)?.revision ?? 0) + 1;
  requireLease(ctx);
  await ctx.store.write(tavernKey(index), { format: 1, revision, tavern } satisfies TavernSlot);
}

/** The world's wallets, made to reach cash boxes and regulars' purses too. */
export function tavernWalletPorts(ports: Ports & HostPorts): Pick<HostPorts, "wallet" | "sheetReceipts"> {
  const { store, calendar } = ports;
  const taverns = {
    chips: new TavernWallet(store, calendar, "chips"),
    coin: new TavernWallet(store, calendar, "coin"),
  };
  return {
    wallet(money) {
      const others = ports.wallet(money);
      return others && withTavernPurses(others, taverns[money]);
    },
    sheetReceipts: withTavernReceipts(ports.sheetReceipts, taverns.coin),
  };
}
