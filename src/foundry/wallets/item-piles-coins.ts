/** Coins that Item Piles keeps as items. It is told an amount, and chooses the coins and the change itself. */
import { inPayoutCoins } from "../../money/currency.js";
import { at } from "../../util/lists.js";
import { itemPilesApi, pilesCoins, type ItemPilesApi } from "../coins/item-piles.js";
import { readField } from "./field-wallet.js";
import type { CoinItems } from "./intent-wallet.js";
import { PurseError } from "./purse-error.js";

/** Item Piles remembers for 50 ms which items are an actor's coins, and would not see a stack that has just come or gone. */
const CACHE_MS = 60;

function requireApi(): ItemPilesApi {
  const api = itemPilesApi();
  if (!api) throw new PurseError("TAVERN.Coin.Error.NoItemPiles", {});
  return api;
}

export const itemPilesCoins: CoinItems = {
  // Not `getActorCurrencies`, which answers from that memory and prolongs it.
  counts(actor) {
    const api = requireApi();
    return pilesCoins().map(({ item, path }) => {
      if (!item) return Math.floor(readField(actor, path));
      const stack = api.findSimilarItem(actor.items.contents, item);
      return stack ? Math.max(0, Math.floor(Number(api.getItemQuantity(stack)) || 0)) : 0;
    });
  },

  async move(actor, _gains, change) {
    const [api, coins] = [requireApi(), pilesCoins()];
    const amount = inPayoutCoins(Math.abs(change), coins)
      .flatMap((count, index) => (count > 0 ? `${count}${at(coins, index).unit}` : []))
      .join(" ");
    await (change > 0 ? api.addCurrencies(actor, amount) : api.removeCurrencies(actor, amount));
    await new Promise((resolve) => setTimeout(resolve, CACHE_MS));
  },
};
