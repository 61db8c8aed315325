import type { GameRef } from "./contracts/recipe.js";
import type { GameEvent } from "./message.js";
import type { Options } from "./options.js";

export interface Move {
  type: string;
  [detail: string]: unknown;
}

export interface MovesWait {
  kind: "moves";
  seats: number[];
  /** The move that is made for a player who has gone offline, or has let `milliseconds` pass if that is given. */
  fallback?: { move: Move; milliseconds?: number };
}

export interface DiceWait {
  kind: "dice";
  sides: number[];
  secret: boolean;
  /** Whose dice these are; `null` for the dealer's. */
  seat: number | null;
}

export type Wait = MovesWait | DiceWait | { kind: "over"; winners: number[] };

/** What the players agreed on before the first move. */
export interface Terms<O = Options> {
  seats: number;
  stake: number;
  options: O;
}

export interface MatchMoney {
  /** What each seat brought; `null` has no limit. */
  brought: (number | null)[];
  net: number[];
  pot: number;
  /** What the house has won, or paid when negative. */
  house: number;
  /** What the house brought, if it has a purse. */
  houseBrought?: number;
}

export interface Outcome {
  winners: number[];
  /** Each winner's share of the pot. */
  shares: number[];
}

/** Everything about a match that an onlooker may know. */
export interface OpenMatch<O = Options, Board = unknown> extends GameRef, Terms<O>, MatchMoney {
  format: 1;
  /** The version of the game that began it, unless that is 1. */
  version?: number;
  board: Board;
  outcome: Outcome | null;
  /** What the latest move or roll brought about. */
  events: GameEvent[];
}

export interface Match<O = Options, Board = unknown, Secrets = unknown> extends OpenMatch<O, Board> {
  /** `null` whenever nothing is hidden. */
  secrets: Secrets | null;
}

export interface View<O = Options, Board = unknown, Own = unknown> extends GameRef, Terms<O> {
  viewer: number | "onlooker";
  wait: Wait;
  board: Board;
  /** The viewer's part of the secrets. */
  own: Own | null;
  scores: number[];
  /** What each seat can pay now; `null` has no limit. */
  purses: (number | null)[];
  net: number[];
  pot: number;
  house: number;
  /** What the house can pay now, if it has a purse. */
  housePurse?: number;
  events: GameEvent[];
}

export interface SeatView<O = Options, Board = unknown, Own = unknown> extends View<O, Board, Own> {
  viewer: number;
}
