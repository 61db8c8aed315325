import { canPay } from "../../../../src/engine/money.js";
import {
  DRAGON_DIE,
  handOf,
  mayDouble,
  PLAIN,
  totalOf,
  type Die,
  type DragonsView,
} from "../../../../src/games/dragons-gambit/board.js";
import type { Player } from "../../duel.js";

/** Always takes one die and folds any total up to `foldsUpTo`. It doubles when it may, and rerolls a 12 that fells it. */
export function fixedPolicy(die: Die, foldsUpTo: number): Player {
  return {
    choose(view: DragonsView) {
      const { board, viewer, stake } = view;
      if (board.step === "choose") return { type: "choose", die: canPay(view, 2 * stake) ? die : PLAIN };
      const hand = handOf(board, viewer);
      if (board.step === "reversal") return { type: totalOf(hand) < DRAGON_DIE ? "reroll" : "accept" };
      if (mayDouble(hand) && canPay(view, 2 * stake)) return { type: "double" };
      return { type: totalOf(hand) > foldsUpTo && canPay(view, stake) ? "bet" : "fold" };
    },
  };
}
