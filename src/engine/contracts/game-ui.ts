import type { LanguageKey } from "../language-key.js";
import type { GameEvent, Refusal } from "../message.js";
import type { Options } from "../options.js";
import type { Move, Terms, View } from "../state.js";

/** `HTMLElement` where there is a DOM. These types are also read in Node, where there is none. */
type BoardElement = typeof globalThis extends { HTMLElement: { prototype: infer Element } } ? Element : unknown;

export interface DieFace {
  sides: number;
  face: number;
  label: string;
  /** The face's own name, such as "Crown", which is shown in place of its number. */
  word?: string;
  /** The path of an image that is shown in place of that name. */
  picture?: string;
}

/** A piece of a message, for the `tg-phrase` partial. */
export type Segment = { text: string } | { name: string[] } | { dice: DieFace[] };

export interface Portrait {
  name: string[];
  img: string | null;
  initial: string;
  hue: number;
}

/** What the `tg-seat` partial shows. */
export interface SeatCard extends Portrait {
  index: number;
  /** The whole name, where there is room for only a part. */
  label: string;
  mine: boolean;
  /** The table is waiting for this seat. */
  active: boolean;
  won: boolean;
  winnings: number[];
  tag: string | undefined;
  purse: string | undefined;
  /** What stands in the pot in place of the seat's stake. */
  pledge: string | undefined;
  /** What the seat rolled for who starts, until it has made a move. */
  startRoll?: DieFace | undefined;
  /** What the seat's NPC has just said. The window shows it below the board. */
  says: { key: LanguageKey; number: number } | undefined;
  /** What the seat has won or lost, once the match is over. */
  net: { text: string; trend: "gain" | "loss" | "even" } | undefined;
}

/** All that a game's table is drawn from. */
export interface BoardProps<O = Options, Board = unknown, Own = unknown, M extends Move = Move> {
  view: View<O, Board, Own>;
  /** The viewer's legal moves. */
  moves: M[];
  seats: SeatCard[];
  /** By seat, the secrets in sight: the viewer's own, and everyone's while a GM peeks. */
  secrets: (Own | null)[];
  awaitsSecret: boolean;
  /** The table's most recent events, oldest first. `view.events` has only those of the last move. */
  log: GameEvent[];
  /** What the viewer has seen of the present secrets by cheating. */
  glimpsed: unknown[];
  /** The viewer has a cheat ready, and has yet to hear what came of it. */
  cheatArmed: boolean;
  /** The GM allows this viewer odds and hints. */
  showsOdds: boolean;
  /** The table is paused, or waits for a verdict. */
  halted: boolean;
  money(amount: number): string;
  /** Reads an amount of this table's money as people type it. */
  readAmount(typed: string): number | Refusal;
  /** A message with this table's names and coin, for the `tg-phrase` partial. */
  phrase(message: GameEvent): Segment[];
}

export interface Controls<M extends Move = Move> {
  redraw(): void;
  play(move: M): void;
  /** Rolls the viewer's hidden d6 across their own screen. */
  showCup(faces: number[]): void;
  /** What `draft` last returned for this seat and match, before the page was reloaded or the window closed. */
  savedDraft: unknown;
}

/**
 * Draws one match in one window, and keeps whatever move its viewer is putting together. In the game's template, a
 * button with `data-action="play"` plays its `data-move`, and one with `data-action="pick"` hands its `data-pick` and
 * `data-value` to `pick`, as a field with `data-pick` hands its value. With `data-once`, a double click picks once.
 */
export interface Presenter<O = Options, Board = unknown, Own = unknown, M extends Move = Move> {
  /** The context for the game's template. */
  present(props: BoardProps<O, Board, Own, M>): object;
  pick?(what: string, value: string, props: BoardProps<O, Board, Own, M>): void;
  /** One line on what the viewer should do now. Without it, the window says whose turn it is. */
  prompt?(props: BoardProps<O, Board, Own, M>): Segment[] | undefined;
  /** One line that stands in for the seats in the compact window. Without it, that has the viewer's and the best score. */
  summary?(props: BoardProps<O, Board, Own, M>): Segment[] | undefined;
  /** The move that is being put together, as JSON. It is stored after each `pick`, and comes back as `savedDraft`. */
  draft?(): unknown;
  /** Whether the viewer has yet to look at their own secret, which odds and hints would give away. */
  hasYetToLook?(props: BoardProps<O, Board, Own, M>): boolean;
  /** After each redraw, for a table that listens to more than clicks. */
  drawn?(element: BoardElement, props: BoardProps<O, Board, Own, M>): void;
  dispose?(): void;
}

/** A table of figures on the rules page. */
export interface Chart {
  heads: string[];
  rows: { dice?: DieFace[]; cells: string[] }[];
}

/** How a game looks. Its words are under `TAVERN.<id>` in the language file. */
export interface GameUi<O = Options, Board = unknown, Own = unknown, M extends Move = Move> {
  /** The path of the Handlebars template that `presenter` fills in. A built-in game's is found by its id. */
  template?: string;
  /** The die on the game's card in the lobby. */
  emblem: { sides: number; face: number };
  /** The game's secrets are no seat's, so a GM's peek would show nothing. */
  nothingToPeekAt?: boolean;
  /** Named sets of options. The lobby starts from the one named `short`. */
  presets: Record<string, Partial<O>>;
  /** A rough guess at the game's length. */
  minutes?(terms: Terms<O>): number;
  /** The stake that the lobby starts from, for a game that has a customary one. */
  customaryStake?(options: O): number;
  /** For a game that goes on asking for coin: how many stakes it takes to play, and what a newcomer is told of that. */
  upkeep?: { stakes: number; caution: LanguageKey };
  /** What the lobby should tell the GM about these terms. */
  advice?(terms: Terms<O>, money: (amount: number) => string): string[];
  /** The steps of the rules, for a game that has none in the language file, such as a GM's recipe. */
  steps?(): string[];
  /** `options` are those in force, if the rules are read at a table. */
  chart?(money: (amount: number) => string, options?: O): Chart;
  /** How many milliseconds the table takes to turn over a reveal. What follows, and chat, wait for it. */
  revealMs?(board: Board): number;
  presenter(controls: Controls<M>): Presenter<O, Board, Own, M>;
}
