/** What the characters' checks decide. The rolls themselves are the game system's. */
export const CHECKS = ["sleight", "perception", "insight", "deception"] as const;
export type Check = (typeof CHECKS)[number];

/** A cheat works on a sleight of hand of at least this. */
const CHEAT_DIFFICULTY = 10;
/** An insight this far below the deception gives the wrong reading. */
const MISLED_BY = 5;

export function cheatWorks(sleight: number): boolean {
  return sleight >= CHEAT_DIFFICULTY;
}

/** A tie goes to the cheater. */
export function notices(perception: number, sleight: number): boolean {
  return perception > sleight;
}

export type Reading = "bluff" | "honest" | "blank";

/** A wrong reading is worded exactly as a right one. */
export function readingOf(isBluff: boolean, insight: number, deception: number): Reading {
  const isRight = insight >= deception;
  if (!isRight && deception - insight < MISLED_BY) return "blank";
  return isBluff === isRight ? "bluff" : "honest";
}

export const CHECK_MODES = ["normal", "advantage", "disadvantage"] as const;
/** The most that a GM can add to a seat's checks, or take from them. */
export const MAX_BONUS = 20;

/** What changes a check, besides its formula. */
export interface CheckModifier {
  mode: (typeof CHECK_MODES)[number];
  bonus: number;
}

/** The ids of a table and of one of its seats. */
export interface SeatRef {
  table: string;
  seat: string;
}

export const NO_MODIFIER: CheckModifier = { mode: "normal", bonus: 0 };

/** Advantage and disadvantage cancel out. */
export function combined(a: CheckModifier, b: CheckModifier): CheckModifier {
  const [only, other] = new Set([a.mode, b.mode].filter((mode) => mode !== "normal"));
  return { mode: only && !other ? only : "normal", bonus: a.bonus + b.bonus };
}
