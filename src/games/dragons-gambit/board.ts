import type { Match, SeatView } from "../../engine/state.js";
import { at, clockwise } from "../../util/lists.js";

export const WING = 8;
export const DRAGON = 10;
export const PLAIN = 12;
export const GAMBLE = 20;
export const DICE = [WING, DRAGON, PLAIN, GAMBLE] as const;
export type Die = (typeof DICE)[number];

/** The sides of the dealer's die, and so its highest face. */
export const DRAGON_DIE = 12;
export const BONUS_DIE = 4;

/** A match that was stored by the first release has no `tablePays`. */
export type DragonsOptions = { dragonKeepsPot: boolean; tablePays?: boolean };

export type Power =
  | "precisionBonus"
  | "reversalChance"
  | "doubleDown"
  | "lucksFavor"
  | "criticalWin"
  | "criticalFailure"
  | "highRisk";

/** A seat is `spared` when everyone falls together, and `beaten` by another seat's Critical Win. */
export type Fate = "stays" | "falls" | "folds" | "spared" | "beaten";

export interface Choice {
  die: Die;
}

/** One seat's part in a round. */
export interface Hand extends Choice {
  /** 0 until it is rolled, as is `bonus`. */
  face: number;
  bonus: number;
  wager: "bet" | "double" | null;
  fate: Fate | null;
  /** The powers that have fired, each with the coin that it won for the seat, or cost it when negative. */
  powers: Partial<Record<Power, number>>;
}

export interface DragonsBoard {
  round: number;
  step: "choose" | "roll" | "bonus" | "bet" | "dragon" | "reversal";
  isIn: boolean[];
  /** The seats that this step still waits for. */
  queue: number[];
  /** `hands` and `dragon` outlast their round, until the next round's choices are all in. */
  hands: (Hand | null)[];
  /** The Dragon Die, followed by its reroll if there was one. */
  dragon: number[];
}

export type Sealed = (Choice | null)[];
export type DragonsMatch = Match<DragonsOptions, DragonsBoard, Sealed>;
export type DragonsView = SeatView<DragonsOptions, DragonsBoard, Choice>;

export function seatsIn({ isIn }: DragonsBoard, first = 0): number[] {
  return clockwise(isIn.length, first).filter((seat) => at(isIn, seat));
}

export function bettingOrder(board: DragonsBoard): number[] {
  return seatsIn(board, board.round);
}

export function handOf({ hands }: DragonsBoard, seat: number): Hand {
  const hand = hands[seat];
  if (!hand) throw new RangeError(`Seat ${seat} has no die in this round.`);
  return hand;
}

export function totalOf({ face, bonus }: Hand): number {
  return face + bonus;
}

export function earnsBonus(die: Die, face: number): boolean {
  return die === WING && face >= 7;
}

export function failsCritically(die: Die, face: number): boolean {
  return die === GAMBLE && face === 1;
}

export function mayDouble({ die, face }: Hand): boolean {
  return die === DRAGON && face === DRAGON;
}

export function highRiskCost(stake: number): number {
  return Math.ceil(stake / 2);
}
