/** An imitation of Item Piles' API: a class with static members, amounts as text, and a short memory of each actor's stacks. */
import { getProperty } from "../../../tools/sandbox/shared/objects.js";
import type { ItemSheet } from "./sheets.js";

const MEMORY_MS = 50;

export const pilesItem = (name: string, quantity: number) => ({ _id: name, name, type: "gear", system: { quantity } });

export const pilesCurrency = (name: string, abbreviation: string, exchangeRate: number, path?: string) => ({
  name,
  abbreviation,
  exchangeRate,
  primary: exchangeRate === 1,
  ...(path ? { type: "attribute", data: { path } } : { type: "item", data: { item: pilesItem(name, 1) } }),
});

export const DUCATS = [
  pilesCurrency("Ducat", "{#}D", 10),
  pilesCurrency("Thaler", "{#}S", 1),
  pilesCurrency("Heller", "{#} H", 0.1, "system.heller"),
];

export function installItemPiles(currencies: any[]) {
  const smallest = Math.min(...currencies.map(({ exchangeRate }) => exchangeRate));
  const worths = currencies.map(({ exchangeRate }) => Math.round(exchangeRate / smallest));
  const worthOf = (counts: number[]) => counts.reduce((total, count, index) => total + count * worths[index], 0);
  const stackOf = (actor: ItemSheet, { name }: any) => actor.items.find((item) => item.name === name);
  const held = (actor: ItemSheet): number[] =>
    currencies.map((one) =>
      one.data.path ? getProperty(actor._source, one.data.path) : (stackOf(actor, one)?.system.quantity ?? 0),
    );

  const remembered = new Map<ItemSheet, { until: number; counts: number[] }>();
  function believed(actor: ItemSheet) {
    const known = remembered.get(actor);
    const counts = known && Date.now() < known.until ? known.counts : held(actor);
    remembered.set(actor, { until: Date.now() + MEMORY_MS, counts });
    return counts;
  }

  /** An abbreviation goes into the pattern as it is, so one with a `$` never matches. */
  function parse(text: string) {
    const counts = currencies.map(({ abbreviation }) => {
      const pattern = new RegExp(`(\\d+)${abbreviation.replace("{#}", "").trim()}`, "i");
      return Number(pattern.exec(text)?.[1] ?? 0);
    });
    if (worthOf(counts) === 0) throw new Error(`No currencies in "${text}"`);
    return counts;
  }

  async function write(actor: ItemSheet, counts: number[]) {
    const before = held(actor);
    for (const [index, currency] of currencies.entries()) {
      const [count, stack] = [counts[index], stackOf(actor, currency)];
      if (count === before[index]) continue;
      if (currency.data.path) await actor.update({ [currency.data.path]: count });
      else if (!stack) await actor.createEmbeddedDocuments("Item", [pilesItem(currency.name, count)]);
      else if (count === 0) await actor.deleteEmbeddedDocuments("Item", [stack.id]);
      else await actor.updateEmbeddedDocuments("Item", [{ _id: stack.id, "system.quantity": count }]);
    }
  }

  // oxlint-disable-next-line typescript/no-extraneous-class -- as Item Piles has it
  class API {
    static get CURRENCIES() {
      return structuredClone(currencies);
    }

    static findSimilarItem = (items: any[], wanted: any) => items.find(({ name }) => name === wanted.name);
    static getItemQuantity = (item: any) => item.system.quantity;

    static addCurrencies(actor: ItemSheet, text: string) {
      const added = parse(text);
      return write(
        actor,
        held(actor).map((count, index) => count + added[index]),
      );
    }

    /** It takes the amount's worth in coins of its own choice. */
    static removeCurrencies(actor: ItemSheet, text: string) {
      let left = worthOf(believed(actor)) - worthOf(parse(text));
      if (left < 0) throw new Error(`${actor.name} cannot afford "${text}"`);
      const counts = worths.map((worth) => {
        const count = Math.floor(left / worth);
        left -= count * worth;
        return count;
      });
      return write(actor, counts);
    }
  }
  Object.assign(game, { itempiles: { API } });
}
