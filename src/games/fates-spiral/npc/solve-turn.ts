import { ascending, at } from "../../../util/lists.js";
import type { SpiralMove, SpiralView } from "../rules.js";
import { diceAfter, keepsOf } from "../scoring.js";
import { bankMost, rollOn } from "./moves.js";
import { placeOf, ROW, STEP, throwsWith } from "./throws.js";

/** More steps than one throw can score. */
const OVERSHOOT = 65;

/** What each place in a turn is worth, from 0 up to the 1 of a win. */
export type TurnValues = Float64Array;

export interface TurnPayoffs {
  /** The steps that are always banked. */
  need: number;
  /** What that many are worth, if they are not a sure win. */
  won?: number;
  /** The worth of banking fewer steps than that. */
  banking(steps: number): number;
  busting(dice: number): number;
}

/** The worth of the best of these choices. The loop is counted by hand because the solver spends most of its time here. */
function bestWorth(values: TurnValues, held: number, choices: readonly number[]): number {
  let most = 0;
  for (let index = 0; index < choices.length; index++) {
    const worth = values[held * ROW + (choices[index] ?? 0)] ?? 0;
    if (worth > most) most = worth;
  }
  return most;
}

/** The first of the best choices with these steps in hand, or nothing after a bust. */
export function bestChoice(values: TurnValues, held: number, choices: readonly number[]): number | undefined {
  let chosen = choices[0];
  for (const choice of choices) {
    if ((values[held * ROW + choice] ?? 0) > (values[held * ROW + (chosen ?? 0)] ?? 0)) chosen = choice;
  }
  return chosen;
}

/** The best way to play one turn, worked backwards from the win: the steps in hand only ever grow. */
export function solveTurn({ need, won = 1, banking, busting }: TurnPayoffs, kingsGambit: boolean): TurnValues {
  const { byDice } = throwsWith(kingsGambit);
  const values = new Float64Array((need + OVERSHOOT) * ROW).fill(won);
  for (let held = need - 1; held >= 0; held--) {
    values[held * ROW] = banking(held);
    for (let dice = 1; dice < ROW; dice++) {
      const bust = busting(dice);
      let worth = 0;
      for (const { chance, choices } of at(byDice, dice)) {
        worth += chance * (choices.length > 0 ? bestWorth(values, held, choices) : bust);
      }
      values[held * ROW + dice] = worth;
    }
  }
  return values;
}

export function bestMove(values: TurnValues, view: SpiralView): SpiralMove {
  const { rolled, turnPoints } = view.board;
  const thrown = throwsWith(view.options.kingsGambit).byFaces.get(ascending(rolled).join(""));
  const choice = bestChoice(values, turnPoints / STEP, thrown?.choices ?? []);
  const keep = keepsOf(rolled).find(
    ({ faces, points }) => placeOf(points, diceAfter(rolled.length, faces.length)) === choice,
  );
  return keep ? rollOn(keep) : bankMost(view);
}
