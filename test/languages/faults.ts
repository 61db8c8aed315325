/** Compares a language file with the English one. */
import { readdirSync, readFileSync } from "node:fs";
import { INLINE_FORMS, readForms } from "../../src/foundry/text/plural-forms.js";
import { foldedWord } from "../../src/money/local-words.js";
import { range } from "../../src/util/lists.js";
import { flatten } from "../../tools/audit/words.js";

const PLURAL_FORM = /\.(zero|one|two|few|many|other)$/;
const PLACEHOLDER = /\{(\w+)\}/g;
/** The introduction must fit the compact table. */
const MAX_INTRO_LENGTH = 80;
/** Shown by the code that a world loads at its start, which knows no plural forms. */
const SHOWN_AT_START = /^TAVERN\.(Refused\.(Definition|SystemPreset)|Coin\.Problem\.\w+)$/;

export const readLanguage = (path: string): object => JSON.parse(readFileSync(path, "utf8").replace(/^\ufeff/, ""));

/** Templates fill a text in with Foundry's helper, which knows no plural forms. */
const IN_TEMPLATES = new Set(
  readdirSync("templates", { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".hbs"))
    .flatMap((file) => readFileSync(`templates/${file}`, "utf8").match(/(?<=localize ["'])[\w.-]+/g) ?? []),
);

const placeholdersIn = (text: string) => new Set([...text.matchAll(PLACEHOLDER)].map(([, name]) => name!));
const without = (all: Iterable<string>, some: Set<string>) => [...all].filter((one) => !some.has(one));

function pluralsOf(lang: string) {
  const rules = new Intl.PluralRules(lang);
  const counts = range(1001);
  return {
    allowed: new Set<string>(rules.resolvedOptions().pluralCategories),
    /** Not French `many`, which begins at a million. */
    needed: new Set<string>(["other", ...counts.map((count) => rules.select(count))]),
    isOneNumber: (form: string) => counts.filter((count) => rules.select(count) === form).length === 1,
  };
}

type Plurals = ReturnType<typeof pluralsOf>;

function* inlineFaults(key: string, text: string, known: Set<string>, { allowed, needed }: Plurals) {
  for (const [, name, listed] of text.matchAll(INLINE_FORMS)) {
    const forms = new Set(readForms(listed!).keys());
    if (IN_TEMPLATES.has(key) || SHOWN_AT_START.test(key)) yield "cannot have plural forms inside it";
    if (!known.has(name!)) yield `has plural forms for {${name}}, which English does not have`;
    for (const form of without(forms, allowed)) yield `has the form "${form}", which this language does not have`;
    for (const form of without(needed, forms)) yield `lacks the form "${form}" for {${name}}`;
  }
  if (/[{}]/.test(text.replace(INLINE_FORMS, "").replace(PLACEHOLDER, ""))) yield "has a brace that is no placeholder";
}

function* textFaults(key: string, text: string, english: Map<string, string>, plurals: Plurals) {
  const form = PLURAL_FORM.exec(key)?.[1];
  const isCounted = form !== undefined && english.has(key.replace(PLURAL_FORM, ".other"));
  const model = english.get(key) ?? (isCounted ? english.get(key.replace(PLURAL_FORM, ".other")) : undefined);
  if (model === undefined) return yield "is not in English";
  if (isCounted && !plurals.allowed.has(form)) yield "is a plural form that this language does not have";
  if (text.trim() === "") return yield "is empty";

  const [wanted, found] = [placeholdersIn(model), placeholdersIn(text)];
  const known = new Set([...wanted, ...(isCounted ? ["count"] : [])]);
  if (isCounted && plurals.isOneNumber(form)) wanted.delete("count");
  for (const name of without(wanted, found)) yield `lacks {${name}}`;
  for (const name of without(found, known)) yield `has {${name}}, which English does not have`;
  yield* inlineFaults(key, text, known, plurals);
  if (text.split("†").length !== model.split("†").length) yield "must have as many † as English";
  if (key.includes(".Intro.") && text.length > MAX_INTRO_LENGTH) yield `is longer than ${MAX_INTRO_LENGTH} characters`;
}

function wantedKeys(english: Map<string, string>, { needed, allowed }: Plurals): string[] {
  return [...english.keys()].flatMap((key) => {
    const form = PLURAL_FORM.exec(key)?.[1];
    if (!form || !english.has(key.replace(PLURAL_FORM, ".other"))) return key;
    // Where English has only `other`, the count is never 1.
    if (form !== "one") return allowed.has(form) ? key : [];
    return without(needed, new Set(["other"])).map((one) => key.replace(PLURAL_FORM, `.${one}`));
  });
}

function wordsForTwoCoins(texts: Map<string, string>): string[] {
  const seen = new Set<string>();
  return [...texts]
    .filter(([key]) => key.startsWith("TAVERN.Typed.Coin."))
    .flatMap(([key, list]) => [...new Set(list.split(",").map(foldedWord))].map((word) => ({ key, word })))
    .filter(({ word }) => seen.has(word) || !seen.add(word))
    .map(({ key, word }) => `${key} has "${word}", which names another coin too`);
}

/** One line for each fault, which begins with its key. */
export function languageFaults(lang: string, file: object, englishFile: object): string[] {
  const [texts, english] = [new Map(flatten(file)), new Map(flatten(englishFile))];
  const plurals = pluralsOf(lang);
  const keys = new Set(texts.keys());
  const prefixes = new Set(
    [...keys].flatMap((key) => [...key.matchAll(/\./g)].map(({ index }) => key.slice(0, index))),
  );
  return [
    ...without(wantedKeys(english, plurals), keys).map((key) => `${key} is missing`),
    ...[...keys].filter((key) => prefixes.has(key)).map((key) => `${key} is both a text and a prefix of other keys`),
    ...[...texts].flatMap(([key, text]) => [...textFaults(key, text, english, plurals)].map((one) => `${key} ${one}`)),
    ...wordsForTwoCoins(texts),
  ];
}
