import { at, leaders, range } from "../../util/lists.js";
import type { Die, Sign } from "./wagers.js";

export const TARGET = 20;
export const HIGHEST_CARD = 10;
export const PIECES_TO_WIN = 10;

export interface RolledDie {
  die: Die;
  face: number;
  mode: Sign;
}

/** A card is stored as its number. */
export type Piece = number | RolledDie;

/** What lies in front of one seat. */
export interface Hand {
  pieces: Piece[];
  total: number;
  /** A total over the target is not yet a bust while a die may still be bought. */
  state: "playing" | "stood" | "bust";
}

export type HandResult =
  | { reason: "tenPieces" | "lastLeft" | "highest"; winner: number }
  | { reason: "tie"; winner: null };

export function emptyHands(seats: number): Hand[] {
  return range(seats).map(() => ({ pieces: [], total: 0, state: "playing" }));
}

export function totalAfter(total: number, face: number, sign: Sign): number {
  return sign === "add" ? total + face : Math.max(0, total - face);
}

export function lay(hand: Hand, piece: Piece): void {
  hand.pieces.push(piece);
  hand.total = typeof piece === "number" ? hand.total + piece : totalAfter(hand.total, piece.face, piece.mode);
}

export function winsOutright(total: number, pieces: number): boolean {
  return total < TARGET && pieces >= PIECES_TO_WIN;
}

/** How the hand comes out as a turn ends, or `undefined` if it goes on. */
export function handResult(hands: Hand[]): HandResult | undefined {
  const outright = hands.findIndex(({ total, pieces }) => winsOutright(total, pieces.length));
  if (outright >= 0) return { reason: "tenPieces", winner: outright };
  const left = range(hands.length).filter((seat) => at(hands, seat).state !== "bust");
  if (left.length === 1) return { reason: "lastLeft", winner: at(left, 0) };
  if (hands.some(({ state }) => state === "playing")) return undefined;
  const highest = leaders(hands.map(({ state, total }) => (state === "bust" ? -1 : total)));
  return highest.length > 1 ? { reason: "tie", winner: null } : { reason: "highest", winner: at(highest, 0) };
}
