import type { Data } from "../../shared/objects.js";
import { session } from "./session.js";
import { strict } from "./strict.js";

export const FALLBACK_LANGUAGE = "en";

let language = FALLBACK_LANGUAGE;
const translations = new Map<string, string>();
/** English, for what the user's language lacks. */
const fallbacks = new Map<string, string>();

const textOf = (key: string): string => translations.get(key) ?? fallbacks.get(key) ?? key;

export function setLanguage(chosen: string): void {
  language = chosen;
  document.documentElement.lang = chosen;
}

/** Values are inserted as they are, with no escaping. */
function format(key: string, data: Data = {}): string {
  return textOf(key).replace(/{([^}]+)}/g, (_placeholder, name: string) => String(data[name]));
}

export const i18n = strict("game.i18n", {
  get lang(): string {
    return language;
  },
  format,
  getListFormatter: ({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat =>
    new Intl.ListFormat(language, { style, type }),
  has: (key: string, fallback = true): boolean => translations.has(key) || (fallback && fallbacks.has(key)),
  localize: (key: string, data?: Data): string =>
    data && session.options.generation >= 14 ? format(key, data) : textOf(key),
});

/** Dotted and nested keys can be mixed in one file. */
function flatten(data: object, prefix = ""): [string, unknown][] {
  return Object.entries(data).flatMap(([key, value]: [string, unknown]) =>
    typeof value === "object" && value !== null ? flatten(value, `${prefix}${key}.`) : [[prefix + key, value]],
  );
}

export async function loadTranslations(path: string, lang: string): Promise<void> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`The language file ${path} is missing.`);
  const entries = flatten((await response.json()) as Data);
  const prefixes = new Set(entries.flatMap(([key]) => [...key.matchAll(/\./g)].map((dot) => key.slice(0, dot.index))));
  for (const [key, text] of entries) {
    if (prefixes.has(key)) throw new Error(`In ${path}, "${key}" is both a text and a prefix of other keys.`);
    if (typeof text === "string") (lang === language ? translations : fallbacks).set(key, text);
  }
}
