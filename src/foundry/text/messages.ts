/** Turns messages into words. Names are filled in as data, and never pass through a template or a formatter. */
import type { DieFace, Segment } from "../../engine/contracts/game-ui.js";
import type { GameRef } from "../../engine/contracts/recipe.js";
import { uncheckedKey } from "../../engine/language-key.js";
import type { GameEvent, Message, MessageArgs } from "../../engine/message.js";
import { findGame } from "../../engine/registry.js";
import type { Seat } from "../../table/model/table.js";
import { MODULE_ID } from "../module.js";
import { gameText, keyBehind } from "./game-text.js";
import { likelihoodText } from "./likelihood.js";
import { localize } from "./localize.js";
import { money, type ShownUnit } from "./money.js";
import { formatNumber, textFor } from "./numbers.js";

/** What a message's arguments refer to. */
export interface MessageContext extends ShownUnit, Partial<GameRef> {
  seats: Pick<Seat, "name">[];
}

const NO_TABLE: MessageContext = { seats: [], money: "chips" };

/** With `ref`, a die of that game's recipe has its named face. A shipped recipe has a picture for each name. */
export function dieFace(sides: number, face: number, ref?: GameRef): DieFace {
  const isNamed = ref && findGame(ref)?.recipe?.faces?.length === sides;
  const word = isNamed ? gameText(ref, `Face.${face}`, "") : "";
  const label = localize("TAVERN.Die", { sides: String(sides), face: word || String(face) });
  if (!isNamed) return { sides, face, label };
  const picture = `modules/${MODULE_ID}/assets/faces/${ref.game}/${face}.svg`;
  return { sides, face, label, word, ...(!ref.recipe && { picture }) };
}

/**
 * Cuts a name after each character that could begin an inline roll, a link or an address. Each piece gets an element
 * of its own, because chat enriches whatever it finds within one text node.
 */
export function splitAgainstEnrichers(name: string): string[] {
  return name.split(/(?<=[[:@&])/);
}

export function listText(items: string[]): string {
  return game.i18n.getListFormatter().format(items);
}

/** A placeholder's argument, or the text or list that is given in its place. See `MessageArgs`. */
function argumentFor(name: string, args: MessageArgs, context: MessageContext): string | number | undefined {
  const [key, list] = [args[`${name}Key`], args[`${name}List`]];
  if (typeof list === "string") return listText(list.split("\n"));
  if (typeof key !== "string") return args[name];
  // The inner text can hold no further one, so it cannot hold itself.
  const inner = Object.fromEntries(Object.entries(args).filter(([other]) => !other.endsWith("Key")));
  return sentence({ key: uncheckedKey(key), args: inner }, context);
}

function segmentFor(name: string, event: GameEvent, context: MessageContext): Segment {
  const { dice, args = {} } = event;
  const ref = { game: context.game ?? "", recipe: context.recipe };
  if (name === "dice" && dice) return { dice: dice.faces.map((face) => dieFace(dice.sides, face, ref)) };
  const value = argumentFor(name, args, context);
  if (value === undefined) return { text: `{${name}}` };
  if (name === "seat" || name === "other") {
    return {
      name: splitAgainstEnrichers(
        typeof value === "number" ? (context.seats[value]?.name ?? formatNumber(value + 1)) : value,
      ),
    };
  }
  if (typeof value === "string") return { text: name.endsWith("Word") ? gameText(ref, value, value) : value };
  if (name === "likelihood") return { text: likelihoodText(value) };
  return { text: name === "coin" || name.endsWith("Coin") ? money(value, context) : formatNumber(value) };
}

const sources = new WeakMap<object, [Message, MessageContext]>();

/** What `phrase` made these segments from, if it made them. */
export function sourceOf(segments: object): [Message, MessageContext] | undefined {
  return sources.get(segments);
}

/** A message in pieces, for the `tg-phrase` partial. */
export function phrase(event: GameEvent, context: MessageContext = NO_TABLE): Segment[] {
  const segments = textFor(event.key, event.args)
    .split(/\{(\w+)\}/)
    .map((piece, index) => (index % 2 === 1 ? segmentFor(piece, event, context) : { text: piece }));
  sources.set(segments, [event, context]);
  return segments;
}

/** A game's name or description, as a phrase that a chat card can translate unless a GM wrote it. */
export function gamePhrase(text: string, ref: GameRef): Segment[] {
  const key = keyBehind(text, ref);
  return key ? phrase({ key }) : [{ text }];
}

/** Several short messages on one line. */
export function joinPhrases(phrases: (Segment[] | false | undefined)[]): Segment[] {
  return phrases
    .filter((one) => Array.isArray(one))
    .flatMap((one, index) => (index > 0 ? [{ text: " · " }, ...one] : one));
}

export function plainText(segments: Segment[]): string {
  return segments
    .map((segment) => {
      if ("dice" in segment) return segment.dice.map(({ face, word }) => word ?? face).join("-");
      return "name" in segment ? segment.name.join("") : segment.text;
    })
    .join("");
}

/** A message as plain text. */
export function sentence(event: GameEvent, context: MessageContext = NO_TABLE): string {
  return plainText(phrase(event, context));
}

let showCopy: ((text: string) => (() => void) | undefined) | undefined;

/** Foundry notifies in the main window only. `show` is given each text too, and may return a way to take it down. */
export function copyNotifications(show: typeof showCopy): void {
  showCopy = show;
}

/** Returns a way to take the notification down early. */
export function notify(level: "info" | "warn" | "error", message: Message, context?: MessageContext): () => void {
  const text = sentence(message, context);
  // Notifications are shown as HTML.
  const shown = ui.notifications[level](foundry.utils.escapeHTML(text));
  const removeCopy = showCopy?.(text);
  return () => {
    ui.notifications.remove(shown);
    removeCopy?.();
  };
}
