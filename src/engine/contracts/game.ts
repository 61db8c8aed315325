import type { CheatRules } from "./cheat-rules.js";
import type { GameUi } from "./game-ui.js";
import type { Recipe } from "./recipe.js";
import type { Strategy, Tutor } from "./strategy.js";
import type { Message, Refusal } from "../message.js";
import type { Options, OptionSpecs } from "../options.js";
import type { DiceWait, Match, Move, MovesWait, OpenMatch, SeatView, Terms } from "../state.js";

/** A dice request as a game makes it. Left out, `secret` is false and the dice are the dealer's. */
export type DiceRequest = Omit<DiceWait, "secret" | "seat"> & Partial<DiceWait>;

/**
 * A game, as `registerGame` takes it. `play` and `roll` are handed a private copy of the match to change, and only
 * input that has been checked. Whatever is hidden goes in `match.secrets`; all the rest is published.
 */
export interface GameDefinition<O = Options, Board = unknown, M extends Move = Move, Secrets = unknown, Own = unknown> {
  /** Lower-case letters, digits and hyphens. It is stored with every table, so it never changes. */
  id: string;
  /** Raise it when a board that was stored earlier can no longer be played. Such a table is set aside for a refund. */
  version: number;
  /** A language key or plain text, as are `description` and each line of `instructions`. */
  name: string;
  /** One line for the lobby and the invitation. */
  description?: string;
  /** The steps on the game's rules page. */
  instructions?: string[];
  seats: { min: number; max: number };
  /** With `false`, nobody pays the stake into a pot at the start, and the game takes its own bets. It must be `banked`. */
  pot?: boolean;
  /** The house can lose money at this game. Otherwise a move that leaves the house out of pocket is refused. */
  banked?: boolean;
  /** For a `banked` game: whether the house can lose money under these options. Without it, the house always can. */
  housePays?(options: O): boolean;
  /** Moves cost coin even when the stake is 0. */
  chargesForMoves?: boolean;
  /** The GM names the winners and plays the NPCs. There are no turns, so no seat is reminded or timed. */
  refereed?: boolean;
  options?: OptionSpecs<O>;
  /** The most that a seat can lose in one match, for the table's terms. Without it, they say that there is no limit. */
  mostLoss?(terms: Terms<O>): number;
  /** The least that a seat must bring to take part, if that is more than the stake. A table that allows less is refused. */
  leastPurse?(terms: Pick<Terms<O>, "stake" | "options">): number;
  /** The public board at the start. `purses` is what each seat has left after its stake: `Infinity` for no limit. */
  setup(terms: Terms<O>, purses: number[]): Board;
  waitingFor(match: OpenMatch<O, Board>): MovesWait | DiceRequest;
  /** The legal moves of a seat that is being waited for. */
  moves(view: SeatView<O, Board, Own>): M[];
  play(match: Match<O, Board, Secrets>, seat: number, move: M): void;
  /** Needed by a game that asks for dice. */
  roll?(match: Match<O, Board, Secrets>, faces: number[]): void;
  scores(match: OpenMatch<O, Board>): number[];
  /** What the standings say in place of a score that means nothing as a number, such as the name of a hand. */
  describeScore?(match: OpenMatch<O, Board>, seat: number): Message;
  /** The part of the secrets that a seat may see. Without it, no seat sees any. */
  playerView?(secrets: Secrets, seat: number): Own | null;
  /** Makes the board fit to go on when the host has lost the secrets. Without it, the round is dealt again. */
  loseSecrets?(match: OpenMatch<O, Board>): void;
  /** Reads a move from anything that a player may send. Without it, a move must be one of those that `moves` lists. */
  parseMove?(move: unknown): M | Refusal;
  /** Why a parsed move is not allowed, if it is not. Without it, the move must be one of those that `moves` lists. */
  validateMove?(view: SeatView<O, Board, Own>, move: M): Refusal | undefined;
  /** Whether a seat has folded or been knocked out, in a game where that can happen. */
  isOut?(match: OpenMatch<O, Board>, seat: number): boolean;
  /** By seat, what is in the pot for a round that has yet to be played. It is given back if the game is cut short. */
  openBets?(match: OpenMatch<O, Board>): number[];
  /** For a game with no pot: the most that its open bets can cost the house. Without it, they are taken to pay 1 to 1. */
  houseRisk?(match: OpenMatch<O, Board>): number;
  /** By seat, what parts equal scores in the standings: the higher comes first. */
  tieBreaks?(match: OpenMatch<O, Board>): number[];
  /** Without it, an NPC plays a legal move at random. */
  strategy?: Strategy<O, Board, Own, M>;
  tutor?: Tutor<O, Board, Own, M>;
  cheats?: CheatRules<O, Board, Secrets, Own>;
  /** Whatever this leaves out is drawn by the standard board. */
  ui?: Partial<GameUi<O, Board, Own, M>>;
}

/** A registered game: its definition with the defaults filled in. */
export interface Game extends GameDefinition {
  pot: boolean;
  options: OptionSpecs;
  /** What the game was made from, if it belongs to a family. */
  recipe?: Recipe;
}
