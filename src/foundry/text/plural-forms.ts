/** The plural forms inside a sentence, as in "{points} {points|one:point is|other:points are} lost". */
import type { MessageArgs } from "../../engine/message.js";
import { memoize } from "../../util/memoize.js";

/** Its groups are the name of the count, and the forms with a bar before each. */
export const INLINE_FORMS = /\{(\w+)((?:\|\w+:[^|{}]*)+)\}/g;

export const pluralRules = memoize((language: string) => new Intl.PluralRules(language));

/** By plural category. */
export function readForms(forms: string): Map<string, string> {
  return new Map([...forms.matchAll(/\|(\w+):([^|]*)/g)].map(([, category = "", words = ""]) => [category, words]));
}

/** A count may come formatted, as "1 000". A list of names counts as its length. */
function countIn(args: MessageArgs, name: string): number {
  const [value, list] = [args[name], args[`${name}List`]];
  if (typeof list === "string") return list.split("\n").length;
  return typeof value === "string" ? parseInt(value.replace(/\D/g, ""), 10) : (value ?? NaN);
}

/** Leaves the form that each count calls for. `other` stands in for any that is missing. */
export function chooseForms(text: string, args: MessageArgs, language: () => string): string {
  return text.replace(INLINE_FORMS, (_, name: string, listed: string) => {
    const forms = readForms(listed);
    return forms.get(pluralRules(language()).select(countIn(args, name))) ?? forms.get("other") ?? "";
  });
}
