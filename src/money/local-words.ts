/** Coins under the names that a language other than English has for them. */
import type { Coin, Currency } from "./currency.js";
import { METALS, plainName } from "./names.js";

export interface LocalWords {
  /** Such as "pt-BR". It decides between a decimal mark and a mark that groups thousands. */
  locale: string;
  /** By English abbreviation, each metal's names. The first is its abbreviation. */
  metals: Record<string, string[]>;
  /** Words such as "coins", which name no one coin. */
  anyCoin: string[];
  /** What joins one coin to the next. */
  and: string[];
}

/** The same for "Pièces d’or" and "pieces d'or". */
export function foldedWord(word: string): string {
  return plainName(word)
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/[‘’`] ?|' /g, "'");
}

export function isAmong(word: string, words: string[] = []): boolean {
  return words.map(foldedWord).includes(foldedWord(word));
}

/** The English abbreviation of a game system's coin, whatever the system calls it in this language. */
function presetMetal({ aliases }: Coin): string | undefined {
  return Object.keys(METALS).find((short) => aliases.some((alias) => alias === METALS[short]));
}

function englishMetal({ label }: Coin): string | undefined {
  return Object.keys(METALS).find((short) => isAmong(label, [short, METALS[short] ?? short]));
}

/** A GM's label "pp" is Portuguese for silver, unless another coin is labelled as silver in English. */
function metalOf(coin: Coin, coins: Coin[], { metals }: LocalWords): string | undefined {
  const local = Object.keys(metals).find((short) => isAmong(coin.label, metals[short]));
  const isTaken = coins.some((other) => other !== coin && englishMetal(other) === local);
  return presetMetal(coin) ?? (local && !isTaken ? local : englishMetal(coin));
}

export function localNames(coin: Coin, coins: Coin[], words: LocalWords): string[] {
  return words.metals[metalOf(coin, coins, words) ?? ""] ?? [];
}

function relabelled(currency: Currency, labelFor: (coin: Coin, metal: string) => string | undefined): Currency {
  const relabel = (coin: Coin): Coin => {
    const metal = presetMetal(coin);
    const label = metal && labelFor(coin, metal);
    return label ? { ...coin, label, singular: label, aliases: [...coin.aliases, coin.label] } : coin;
  };
  const coins = currency.coins.map(relabel);
  return { ...currency, coins, bare: coins[currency.coins.indexOf(currency.bare)] ?? currency.bare };
}

/** Translates the abbreviations that the game system has left in English. */
export function withLocalLabels(currency: Currency, { metals }: LocalWords): Currency {
  return relabelled(currency, ({ label }, metal) => (label.toLowerCase() === metal ? metals[metal]?.[0] : undefined));
}

/** Takes back the game system's translation, so that "pp" is platinum in every language. */
export function withEnglishLabels(currency: Currency): Currency {
  return relabelled(currency, (_, metal) => metal);
}
