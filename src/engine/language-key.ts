/** The type of a language key, so that the compiler finds a key that `lang/en.json` lacks. */
import * as v from "valibot";

/** `src/language.d.ts` fills this in. The published types leave it empty, since other modules have keys of their own. */
// oxlint-disable-next-line typescript/no-empty-object-type -- it exists to be augmented
export interface LanguageFile {}

type KeysIn<Texts, Prefix extends string> = {
  [Name in keyof Texts & string]: Texts[Name] extends string
    ? `${Prefix}${Name}`
    : KeysIn<Texts[Name], `${Prefix}${Name}.`>;
}[keyof Texts & string];

export type LanguageKey = keyof LanguageFile extends never ? string : KeysIn<LanguageFile, "">;

type Between<Key, Before extends string, After extends string> = string extends Key
  ? string
  : Key extends `${Before}${infer Middle}${After}`
    ? Middle
    : never;

/** What can follow `<Prefix>.` in a key. */
export type KeyUnder<Prefix extends string> = Between<LanguageKey, `${Prefix}.`, "">;

/** What can stand before `.<Suffix>` in a key. */
export type KeyAbove<Suffix extends string> = Between<LanguageKey, "", `.${Suffix}`>;

/** What can stand between `<Prefix>.` and `.<Suffix>` in a key. */
export type KeyBetween<Prefix extends string, Suffix extends string> = Between<LanguageKey, `${Prefix}.`, `.${Suffix}`>;

/** @internal A key that is read from storage or the socket may be another module's, so any text passes. */
export const languageKeySchema = v.custom<LanguageKey>((key) => typeof key === "string");

/** For a key that is only known at run time, such as one that holds a game's id, or for plain text in place of a key. */
export function uncheckedKey(key: string): LanguageKey {
  return v.parse(languageKeySchema, key);
}
