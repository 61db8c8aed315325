import type { Move, ThrowTest, WagerRecipe } from "../../../src/core.js";

export const bet = (on: string, amount: number): Move => ({ type: "bet", on, amount });
export const DONE: Move = { type: "done" };
export const LEAVE: Move = { type: "leave" };

export const row = (when: ThrowTest, win = 1, per = 1) => ({ when, odds: [win, per] as [number, number] });

/** Two d6, on which doubles pay 4 to 1, unless `changes` say otherwise. */
export function ownRecipe(changes: object = {}): WagerRecipe {
  const bets = [{ id: "doubles", name: "Doubles", pays: [row({ alike: [2, 2] }, 4)] }];
  return { format: 1, id: "own", name: "Own", family: "wager", dice: { count: 2, sides: 6 }, bets, ...changes };
}

export const betsOf = (...pays: ReturnType<typeof row>[][]) =>
  pays.map((rows, index) => ({ id: `b${index}`, name: `Bet ${index}`, pays: rows }));
