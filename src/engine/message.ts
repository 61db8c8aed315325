import type { LanguageKey } from "./language-key.js";

/**
 * Whoever shows a message replaces the arguments `seat` and `other` with names, and writes `coin` and any argument
 * whose name ends in `Coin` as money. One whose name ends in `Word` is looked up among the game's words, as `Bet.odd` is.
 * So that each reader gets their own language, `{problem}` may be given as `problemKey`, the key of a text that takes
 * the same arguments, and `{seat}` as `seatList`, with a name on each line. That goes for any placeholder.
 */
export type MessageArgs = Record<string, string | number>;

/** A key of the language file with its arguments. */
export interface Message {
  key: LanguageKey;
  args?: MessageArgs;
}

export interface Refusal {
  refused: Message;
}

/** Something that happened in plain sight. An event never holds a secret. */
export interface GameEvent extends Message {
  /** Drawn in place of `{dice}` in the text. */
  dice?: { sides: number; faces: number[] };
  /** Worth a line in chat. */
  highlight?: boolean;
  /** Takes a moment to take in, so NPCs wait longer before they move. */
  linger?: boolean;
  /** Words that `seat` says aloud. */
  talk?: boolean;
}

export function refuse(key: LanguageKey, args?: MessageArgs): Refusal {
  return { refused: args ? { key, args } : { key } };
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === "object" && value !== null && "refused" in value;
}
