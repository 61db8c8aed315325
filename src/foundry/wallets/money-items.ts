/** wfrp4e keeps coins as items of the type `money`, and knows each by its worth in pennies, whatever it is called. */
import { uncheckedKey } from "../../engine/language-key.js";
import { at, sum } from "../../util/lists.js";
import { WFRP4E_COINS } from "../coins/presets.js";
import { quantityOf, quantityUpdate } from "../ports/item-rules.js";
import { localize } from "../text/localize.js";
import type { CoinItems } from "./intent-wallet.js";

const WORTH = "system.coinValue.value";

/** Any string, because the type package knows no system's types of item. */
const MONEY: string = "money";

function stacksOf(actor: Actor.Implementation, worth: number): Item.Implementation[] {
  return actor.items.filter((item) => item.type === MONEY && foundry.utils.getProperty(item, WORTH) === worth);
}

const wholeCoinsIn = (stack: Item.Implementation): number => Math.max(0, Math.floor(quantityOf(stack)));

/** A gain goes to the first stack, and a loss empties each in turn. An empty stack stays, as it does in the system. */
function stackUpdates(stacks: Item.Implementation[], gain: number): { _id: string | null }[] {
  let rest = gain;
  return stacks.flatMap((stack) => {
    const change = Math.max(rest, -wholeCoinsIn(stack));
    rest -= change;
    return change === 0 ? [] : { _id: stack.id, ...quantityUpdate(stack, quantityOf(stack) + change) };
  });
}

function newStack({ id, worth }: (typeof WFRP4E_COINS)[number], count: number): Item.CreateData {
  const stack: Item.CreateData = { name: localize(uncheckedKey(`NAME.${id}`)), type: "base" };
  const fields = { type: MONEY, [WORTH]: worth, "system.quantity.value": count };
  for (const [path, value] of Object.entries(fields)) foundry.utils.setProperty(stack, path, value);
  return stack;
}

export const moneyItems: CoinItems = {
  counts: (actor) => WFRP4E_COINS.map(({ worth }) => sum(stacksOf(actor, worth).map(wholeCoinsIn))),

  async move(actor, gains, change) {
    const changes = WFRP4E_COINS.map((coin, index) => ({
      coin,
      gain: at(gains, index),
      stacks: stacksOf(actor, coin.worth),
    }));
    const updates = changes.flatMap(({ stacks, gain }) => stackUpdates(stacks, gain));
    const created = changes.flatMap(({ coin, gain, stacks }) =>
      gain > 0 && stacks.length === 0 ? [newStack(coin, gain)] : [],
    );
    if (created.length > 0 && change < 0) await actor.createEmbeddedDocuments("Item", created);
    if (updates.length > 0) await actor.updateEmbeddedDocuments("Item", updates);
    if (created.length > 0 && change > 0) await actor.createEmbeddedDocuments("Item", created);
  },
};
