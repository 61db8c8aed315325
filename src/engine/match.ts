import { klona } from "klona/json";
import { at } from "../util/lists.js";
import { checkStep, guarded } from "./validation/guard.js";
import { isRefusal, refuse, type Refusal } from "./message.js";
import { legalMove } from "./validation/parse-move.js";
import { gameOf, isInstalled } from "./registry.js";
import type { Match, Move, SeatView, View } from "./state.js";
import { composeView, isWaitingOn, movesIn, waitingFor } from "./view.js";

export function isMatch(value: Match | null | undefined): boolean {
  return value?.format === 1 && isInstalled(value) && value.board !== undefined;
}

function isSeat(match: Match, seat: number): boolean {
  return Number.isInteger(seat) && seat >= 0 && seat < match.seats;
}

/** A copy for the next step to change, without the last step's events. */
export function draftOf(match: Match): Match {
  return klona({ ...match, events: [] });
}

/** The part of the secrets that a seat may see. */
export function ownSecret(match: Match, seat: number): unknown {
  return match.secrets === null ? null : (gameOf(match).playerView?.(match.secrets, seat) ?? null);
}

/** A seat's view that shares its parts with the match, for callers that only read. */
export function seatView(match: Match, seat: number): SeatView {
  if (!isSeat(match, seat)) throw new RangeError(`There is no seat ${String(seat)} at a table of ${match.seats}.`);
  return composeView(match, seat, ownSecret(match, seat));
}

/** All that this viewer may know, and no more. */
export function view(match: Match, viewer: number | "onlooker"): View {
  return klona(viewer === "onlooker" ? composeView(match, viewer, null) : seatView(match, viewer));
}

/** Every legal move of a seat; none when it is not being waited for. */
export function moves(match: Match, seat: number): Move[] {
  return isSeat(match, seat) ? klona(movesIn(seatView(match, seat))) : [];
}

export function play(match: Match, seat: number, move: unknown): Match | Refusal {
  return isMatch(match) ? guarded(match.game, () => playMove(match, seat, move)) : refuse("TAVERN.Refused.NotAMatch");
}

function playMove(match: Match, seat: number, move: unknown): Match | Refusal {
  const wait = waitingFor(match);
  if (wait.kind === "over") return refuse("TAVERN.Refused.GameOver");
  if (!isSeat(match, seat)) return refuse("TAVERN.Refused.NoSuchSeat");
  if (wait.kind === "dice") return refuse("TAVERN.Refused.DiceFirst");
  if (!isWaitingOn(wait, seat)) return refuse("TAVERN.Refused.NotYourTurn");

  const game = gameOf(match);
  const legal = legalMove(game, seatView(match, seat), move);
  if (isRefusal(legal)) return legal;

  const next = draftOf(match);
  // Adding zero turns -0, which JSON cannot hold, into 0.
  game.play(next, seat + 0, legal);
  return checkStep(match, next);
}

/** Answers a dice request with one face for each die. */
export function roll(match: Match, faces: number[]): Match | Refusal {
  return isMatch(match) ? guarded(match.game, () => rollFaces(match, faces)) : refuse("TAVERN.Refused.NotAMatch");
}

function rollFaces(match: Match, faces: number[]): Match | Refusal {
  const wait = waitingFor(match);
  if (wait.kind === "over") return refuse("TAVERN.Refused.GameOver");
  if (wait.kind === "moves") return refuse("TAVERN.Refused.NoDiceAsked");
  if (!Array.isArray(faces) || faces.length !== wait.sides.length) {
    return refuse("TAVERN.Refused.DiceCount", { count: wait.sides.length });
  }
  const impossible = wait.sides.find((sides, die) => {
    const face = faces[die];
    return face === undefined || !Number.isInteger(face) || face < 1 || face > sides;
  });
  if (impossible !== undefined) return refuse("TAVERN.Refused.DieFace", { sides: impossible });

  const next = draftOf(match);
  const game = gameOf(match);
  if (!game.roll) throw new TypeError("it asks for dice, and has no roll");
  game.roll(next, [...faces]);
  return checkStep(match, next);
}

export function scores(match: Match): number[] {
  return [...gameOf(match).scores(match)];
}

/** Copper won or paid so far, by seat. */
export function net(match: Match): number[] {
  return [...match.net];
}

/** The same match with purses as they stand now, for coin that came or went away from the table. */
export function withPurses(match: Match, purses: (number | null)[]): Match {
  return { ...match, brought: purses.map((purse, seat) => (purse === null ? null : purse - at(match.net, seat))) };
}
