/** The chance of winning a hand with ten pieces. A subtracted die is a piece and also lowers the total, so it helps twice. */
import { memoize } from "../../../util/memoize.js";
import { HIGHEST_CARD, PIECES_TO_WIN, TARGET, winsOutright } from "../hands.js";
import {
  meanOver,
  RECENT_SOLUTIONS,
  tabulated,
  valueAgainst,
  valueOfRoll,
  type Offer,
  type Worth,
} from "./solve-hand.js";

/** `progress` packs two counts into one table index: the pieces held, plus `PER_DIE` for each die bought. */
export const PER_DIE = PIECES_TO_WIN + 2;

/**
 * A seat against a total, with dice to buy in this order. `goesOn` is the chance that it gets another turn, by the pieces
 * that it holds besides those dice.
 */
type Race = [toBeat: number, dice: Offer[], goesOn: number[]];

export const solveTenPieces = memoize(([toBeat, dice, goesOn]: Race): { ifDrawing: Worth; ifEnding: Worth } => {
  const ifDrawing: Worth = (total, progress) => meanOver(HIGHEST_CARD, (card) => dealt(total + card, progress + 1));
  const ifEnding = tabulated((total, progress) => {
    if (total > TARGET) return 0;
    if (winsOutright(total, progress % PER_DIE)) return 1;
    const lasts = goesOn[(progress % PER_DIE) - Math.floor(progress / PER_DIE)] ?? 1;
    return lasts * Math.max(valueAgainst(toBeat, total), total < TARGET ? ifDrawing(total, progress) : 0);
  });
  const dealt = tabulated((total, progress) => {
    const die = dice[Math.floor(progress / PER_DIE)];
    const passing = ifEnding(total, progress);
    if (!die || total === TARGET) return passing;
    return Math.max(
      passing,
      valueOfRoll(die, total, (reached) => ifEnding(reached, progress + 1 + PER_DIE)) - die.cost,
    );
  });
  return { ifDrawing, ifEnding };
}, RECENT_SOLUTIONS);
