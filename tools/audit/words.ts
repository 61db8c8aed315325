/** Puts events and refusals into English, to find a missing text or argument before a player does. */
import english from "../../lang/en.json" with { type: "json" };
import { uncheckedKey } from "../../src/engine/language-key.js";
import type { GameEvent } from "../../src/engine/message.js";
import { chooseForms } from "../../src/foundry/text/plural-forms.js";

/** Texts by their full language key. */
export type Words = ReadonlyMap<string, string>;

const LANGUAGE_KEY = /^[\w-]+(\.[\w-]+)+$/;
const PLACEHOLDER = /\{([^{}]+)\}/g;

/** Dotted and nested keys can be mixed in one file, as in Foundry. */
export function flatten(branch: object, prefix = ""): [string, string][] {
  return Object.entries(branch).flatMap(([name, value]: [string, unknown]): [string, string][] => {
    if (typeof value === "string") return [[prefix + name, value]];
    return typeof value === "object" && value !== null ? flatten(value, `${prefix}${name}.`) : [];
  });
}

export const OUR_WORDS: Words = new Map(flatten(english));

/** Tavern Gambit's own words, with those of another module's language file. */
export function wordsWith(language: object = {}): Words {
  return new Map([...OUR_WORDS, ...flatten(language)]);
}

/** Whatever does not look like a language key is plain text, which Foundry shows as it is. */
export function textOf(key: string, words: Words): string {
  const text = words.get(key);
  if (text !== undefined || !LANGUAGE_KEY.test(key)) return text ?? key;
  throw new Error(`The language file has no text for ${key}. A module's own file is given as the option "language".`);
}

function written(name: string, value: string | number): string {
  if (name === "seat" || name === "other") return `Seat ${value}`;
  return name === "coin" || name.endsWith("Coin") ? `${value} cp` : String(value);
}

/** Throws if the message's text, or an argument that the text needs, is missing. */
export function inWords({ key, args, dice }: GameEvent, words: Words): string {
  return chooseForms(textOf(key, words), args ?? {}, () => "en").replace(PLACEHOLDER, (_, name: string) => {
    const { [`${name}Key`]: inner, ...others } = args ?? {};
    if (inner !== undefined) return inWords({ key: uncheckedKey(String(inner)), args: others }, words);
    const given = args?.[`${name}List`]?.toString().replaceAll("\n", ", ") ?? args?.[name];
    const value = name === "dice" ? dice && `[${dice.faces.join(" ")}]` : given;
    if (value === undefined) throw new Error(`${key} has no argument for {${name}}.`);
    return written(name, value);
  });
}
