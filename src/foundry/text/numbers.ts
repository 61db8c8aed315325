import type { KeyAbove } from "../../engine/language-key.js";
import type { MessageArgs } from "../../engine/message.js";
import { chooseForms, pluralRules } from "./plural-forms.js";

const OTHER_FORM = /\.other$/;

export function formatNumber(value: number): string {
  return value.toLocaleString(game.i18n.lang).replace("-", "−");
}

/** Foundry shows an untranslated text in English, so English rules choose its form. */
function languageOf(key: string): string {
  return game.i18n.has(key, false) ? game.i18n.lang : "en";
}

/**
 * A counted text has a form for each of its language's plural categories, such as `one` and `few`, and `other` stands
 * in for any that is missing.
 */
function formFor(otherKey: string, count: number): string {
  const language = languageOf(otherKey);
  const form = otherKey.replace(OTHER_FORM, `.${pluralRules(language).select(count)}`);
  return game.i18n.has(form, language === "en") ? form : otherKey;
}

/** A text with its placeholders, in the plural forms that `args` call for. A key that ends in `other` goes by `count`. */
export function textFor(key: string, args: MessageArgs = {}): string {
  const form = typeof args.count === "number" && OTHER_FORM.test(key) ? formFor(key, args.count) : key;
  return chooseForms(game.i18n.localize(form), args, () => languageOf(form));
}

export function pluralText(key: string, count: number): string {
  return textFor(`${key}.other`, { count }).replaceAll("{count}", formatNumber(count));
}

/** `pluralText`, for a key that the compiler has checked. */
export const formatCount: (key: KeyAbove<"other">, count: number) => string = pluralText;
