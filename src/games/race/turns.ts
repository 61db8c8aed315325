/** A turn of any race: roll at least once, each throw adding its sum, until the seat banks or busts. */
import type { RaceRecipe } from "../../engine/contracts/recipe.js";
import type { DiceRequest } from "../../engine/contracts/game.js";
import type { Match, MovesWait } from "../../engine/state.js";
import { addAt, at, filled, range, sum } from "../../util/lists.js";
import { goalOf, lossOf } from "./chances.js";

export interface Turn {
  /** Every die of the turn, oldest first. */
  dice: number[];
  /** `over` is a total above a `nearest` goal. */
  end?: "bank" | "bust" | "wipe" | "over" | undefined;
}

export interface RaceBoard {
  banked: number[];
  /** The seat in play. The dealer comes after the last. */
  turn: number;
  rolling: boolean;
  /** By seat, its latest turn, which stays on the table until it rolls again. */
  turns: Turn[];
}

export type TurnMove = { type: "roll" } | { type: "bank" };

type TurnMatch = Pick<Match<unknown, RaceBoard>, "board" | "events">;

export function emptyBoard(seats: number): RaceBoard {
  return { banked: filled(seats, 0), turn: 0, rolling: false, turns: range(seats).map(() => ({ dice: [] })) };
}

/** What the seat in play would bank now. */
export function turnPoints({ turns, turn }: RaceBoard): number {
  const { dice, end } = at(turns, turn);
  return end ? 0 : sum(dice);
}

export function turnWait({ dice }: RaceRecipe, { rolling, turn }: RaceBoard): MovesWait | DiceRequest {
  return rolling
    ? { kind: "dice", sides: filled(dice.count, dice.sides), seat: turn }
    : { kind: "moves", seats: [turn] };
}

export function turnMoves(board: RaceBoard): TurnMove[] {
  return turnPoints(board) ? [{ type: "roll" }, { type: "bank" }] : [{ type: "roll" }];
}

/** Adds a throw to the turn in play, and ends that turn if the throw loses. */
export function addThrow(recipe: RaceRecipe, board: RaceBoard, faces: number[]): Turn {
  const dice = [...(turnPoints(board) ? at(board.turns, board.turn).dice : []), ...faces];
  const loss = lossOf(recipe, faces);
  // With one turn each there is no banked score to wipe.
  const end = "first" in recipe.goal ? loss : sum(dice) > goalOf(recipe) ? "over" : loss && "bust";
  return (board.turns[board.turn] = { dice, ...(end && { end }) });
}

/** Returns whether the turn is over. */
export function playTurn({ goal }: RaceRecipe, { board, events }: TurnMatch, move: TurnMove): boolean {
  board.rolling = move.type === "roll";
  if (board.rolling) return false;
  const { turn: seat, banked } = board;
  const points = turnPoints(board);
  addAt(banked, seat, points);
  at(board.turns, seat).end = "bank";
  const key = `TAVERN.race.Event.${"first" in goal ? "bank" : "stand"}` as const;
  events.push({ key, args: { seat, points, total: at(banked, seat) } });
  return true;
}

/** Returns whether the turn is over. */
export function rollTurn(recipe: RaceRecipe, { board, events }: TurnMatch, faces: number[]): boolean {
  const seat = board.turn;
  const { dice, end } = addThrow(recipe, board, faces);
  board.rolling = false;
  if (end === "wipe") board.banked[seat] = 0;
  events.push({
    key: `TAVERN.race.Event.${end ?? "roll"}`,
    args: { seat, points: sum(dice) },
    dice: { sides: recipe.dice.sides, faces },
    ...(end && { linger: true, highlight: end === "wipe" }),
  });
  return end !== undefined;
}
