import type { Match } from "../../src/engine/state.js";
import type { Player, Terms } from "./duel.js";
import type { Estimate } from "./estimate.js";

export const SIZES = [2, 4, 6] as const;
export type Size = (typeof SIZES)[number];

export interface Figure {
  title: string;
  unit: "share" | "stakes" | "copper" | "ms";
  /**
   * `atLeast` and `atMost` are met only when the whole confidence interval meets them. `levelWith` is met unless the
   * whole interval is below.
   */
  target?: { atLeast: number } | { atMost: number } | { levelWith: number };
  measure(): Estimate | Estimate[];
}

/** How a game is played at the arena's tables. */
export interface Venue {
  /** The options are those that the lobby starts from. */
  terms: Terms;
  /** For a game whose dice should start afresh with each hand, and not with each turn of a seat. */
  handOf?(match: Match): number;
}

/** How many deals each kind of figure takes. A deal is played once for each seat, except for the seats' own wins. */
export interface Deals {
  master: number;
  regular: number;
  policy: number;
  seats: number;
}

/** For a game small enough to be worked out over every fall of the dice. */
export interface Exact {
  lead(seats: number, challenger: Player, others: Player): number;
  winsBySeat(seats: number, player: Player): number[];
}

/** What the arena measures for one game. */
export interface Contest extends Venue {
  /** How many deals to play, or how to do without any. */
  method: Record<Size, Deals> | Exact;
  /** Simple fixed ways to play, by name. None may get ahead of a table of masters. */
  policies: Record<string, Player>;
  /** A policy's exact lead at two seats, where sampling is too coarse to show it. */
  leadInDuel?(policy: Player, master: Player): number;
  /** The game's own figures at each size of table. */
  figuresAt?(seats: Size): Figure[];
  /** Its figures against solved or best-known play, at two seats and in the full game. */
  duels: Figure[];
}
