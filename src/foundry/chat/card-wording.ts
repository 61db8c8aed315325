/**
 * What a card says, in no language, so that a reader with another language can word it again. It is a flag on the
 * message, whose content is the finished card in its author's language.
 */
import { dequal } from "dequal/lite";
import * as v from "valibot";
import { languageKeySchema, uncheckedKey } from "../../engine/language-key.js";
import type { Message, MessageArgs } from "../../engine/message.js";
import { gameArgument } from "../text/game-text.js";
import { localize } from "../text/localize.js";
import { sourceOf, type MessageContext } from "../text/messages.js";

/** Longer than any argument of ours. Any player can post a message with a flag of their own making. */
const MAX_ARGUMENT_LENGTH = 2000;

const argumentSchema = v.union([v.pipe(v.string(), v.maxLength(MAX_ARGUMENT_LENGTH)), v.number()]);

export const wordingSchema = v.object({
  lang: v.string(),
  money: v.optional(v.picklist(["coin", "chips"]), "chips"),
  coinage: v.nullish(v.string()),
  /** The game or the family whose words the scores are in. */
  scoresOf: v.optional(v.string(), ""),
  /** The speaker is the dealer, and not a person with a name. */
  byDealer: v.optional(v.boolean()),
  /** `data-phrase="1"` marks the first of these in the content. */
  phrases: v.array(v.tuple([languageKeySchema, v.record(v.string(), argumentSchema)])),
});

export type Wording = v.InferInput<typeof wordingSchema>;

/** What a card's amounts, scores and speaker go by. */
export type CardSubject = Omit<Wording, "lang" | "phrases">;

/** The reader may have neither the table nor its recipe, so seats become names and a game's words become keys. */
function standaloneArgs(args: MessageArgs, { seats, game = "", recipe }: MessageContext): MessageArgs {
  return Object.fromEntries(
    Object.entries(args).flatMap(([name, value]) => {
      if (typeof value === "number")
        return [[name, name === "seat" || name === "other" ? (seats[value]?.name ?? value) : value]];
      return name.endsWith("Word") ? Object.entries(gameArgument(name, { game, recipe }, value)) : [[name, value]];
    }),
  );
}

/** Every language has the same placeholders, so an argument that this one does not show is left out. */
function standalone({ key, args = {} }: Message, context: MessageContext): Wording["phrases"][number] {
  const all = Object.entries(standaloneArgs(args, context));
  const needs = (text: string, name: string): boolean => text.includes(`{${name.replace(/(Key|List)$/, "")}`);
  const outer = localize(key);
  const inner = all.filter(([name]) => name.endsWith("Key") && needs(outer, name));
  const texts = outer + inner.map(([, innerKey]) => localize(uncheckedKey(String(innerKey)))).join();
  return [key, Object.fromEntries(all.filter(([name]) => needs(texts, name)))];
}

/** Gives each result of `phrase` in a template's context the number that `tg-phrase` marks it with, and lists them. */
export function numberPhrases(context: object): Wording["phrases"] {
  const phrases: Wording["phrases"] = [];
  const numberOf = (one: Wording["phrases"][number]): number =>
    phrases.findIndex((listed) => dequal(listed, one)) + 1 || phrases.push(one);
  const visit = (part: unknown): void => {
    if (typeof part !== "object" || part === null) return;
    const source = sourceOf(part);
    if (source) Object.assign(part, { phraseNumber: numberOf(standalone(...source)) });
    else Object.values(part).forEach(visit);
  };
  visit(context);
  return phrases;
}
