import type { GameEvent } from "../message.js";
import type { Options } from "../options.js";
import type { Match, Move, OpenMatch, SeatView } from "../state.js";
import type { Random } from "./strategy.js";

/** Rolls the cheat's next open throw twice and keeps the better. */
export interface LoadedThrow<O = Options, Board = unknown> {
  kind: "loaded";
  /** For a game in which the dealer throws for all: whether this seat has a reason to rig that throw. */
  rigsDealer?(match: OpenMatch<O, Board>, seat: number): boolean;
  worth(match: OpenMatch<O, Board>, seat: number, faces: number[]): number;
}

/** Shows the cheat a part of the secrets, as soon as there is one to show. */
export interface Glimpse<O = Options, Board = unknown, Secrets = unknown, Own = unknown, Seen = unknown> {
  kind: "glimpse";
  /** `earlier` is what this seat has already glimpsed of the same secrets, which is not to be shown again. */
  look(
    match: Match<O, Board, Secrets>,
    seat: number,
    random: Random,
    earlier: Seen[],
  ): { seen: Seen; told: GameEvent } | undefined;
  /** What an NPC who has seen this does in place of its honest move. */
  exploit(view: SeatView<O, Board, Own>, seen: Seen, honest: Move): Move;
}

/** Someone's latest move, which may be a bluff. */
export interface BluffReading<O = Options, Board = unknown, Secrets = unknown> {
  /** Whose face a seat could read now. It can read one face for each `occasion`. */
  subject(board: Board, reader: number): { seat: number; occasion: string } | undefined;
  isBluff(match: Match<O, Board, Secrets>): boolean;
}

/** What characters can get up to at one game. The game's own rules know nothing of it. */
export interface CheatRules<O = Options, Board = unknown, Secrets = unknown, Own = unknown, Seen = unknown> {
  cheat: LoadedThrow<O, Board> | Glimpse<O, Board, Secrets, Own, Seen>;
  tell?: BluffReading<O, Board, Secrets>;
}
