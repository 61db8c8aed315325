/** How long a hand is likely to last before a rival takes it with ten pieces. */
import { range } from "../../../util/lists.js";
import { memoize } from "../../../util/memoize.js";
import type { DrakesView } from "../board.js";
import { HIGHEST_CARD, PIECES_TO_WIN, TARGET, totalAfter, winsOutright, type Hand } from "../hands.js";
import { wagersLeft } from "../moves.js";
import { priceOf, WAGERS_EACH } from "../wagers.js";
import { meanOver, tabulated, type Worth } from "./solve-hand.js";

const CHEAPEST = { die: 12, mode: "subtract" } as const;
/** The chance that a rival races, after no die and one die in this hand. With more, it is certain. */
const RACES = [0.5, 0.9];
/** A race that takes more turns than this hardly ever succeeds. */
const TURNS = 8;

/** The chance of ten pieces within so many turns, for a seat that tries for nothing else. */
function chanceWithin(turns: number, dice: number, total: number, pieces: number): number {
  if (total >= TARGET) return 0;
  if (winsOutright(total, pieces)) return 1;
  if (pieces + turns + Math.min(turns, dice) < PIECES_TO_WIN) return 0;
  return ifDrawing(turns)(dice)(total, pieces);
}

function solveTurn(turns: number, dice: number): Worth {
  const dealt = tabulated((total, pieces) => {
    const buying = (face: number): number =>
      chanceWithin(turns - 1, dice - 1, totalAfter(total, face, "subtract"), pieces + 1);
    const passing = chanceWithin(turns - 1, dice, total, pieces);
    return dice > 0 && total !== TARGET ? Math.max(passing, meanOver(CHEAPEST.die, buying)) : passing;
  });
  return tabulated((total, pieces) => meanOver(HIGHEST_CARD, (card) => dealt(total + card, pieces + 1)));
}

const ifDrawing = memoize((turns: number) => memoize((dice: number) => solveTurn(turns, dice)));

/** A rival who has bought no die is suspected only if this hand would win it a pot that is worth all of its dice. */
function chanceOfRacing({ board, options, pot }: DrakesView, seat: number, { pieces }: Hand): number {
  const bought = pieces.filter((piece) => typeof piece !== "number").length;
  const isDecisive = board.handsWon[seat] === options.hands - 1 && pot > WAGERS_EACH * priceOf(CHEAPEST, options.value);
  return bought > 0 || isDecisive ? (RACES[bought] ?? 1) : 0;
}

/** The chance that no rival has ten pieces after each of the rivals' coming turns, from none on. */
export function chancesToLast(view: DrakesView): number[] {
  const { board, options, purses, viewer } = view;
  return range(TURNS + 1).map((turns) =>
    board.hands.reduce((lasts, hand, seat) => {
      const races = seat === viewer || hand.state !== "playing" ? 0 : chanceOfRacing(view, seat, hand);
      const paid = Math.floor((purses[seat] ?? Infinity) / priceOf(CHEAPEST, options.value));
      const dice = Math.min(wagersLeft(board, seat), paid);
      return lasts * (1 - (races && races * chanceWithin(turns, dice, hand.total, hand.pieces.length)));
    }, 1),
  );
}
