/**
 * A novice's mistakes:
 * - Fear of the bust: stands on 15, whatever those who are still playing show.
 * - Giving up: stands against a 20, not seeing that a tie would save the hand.
 * - Good money after bad: meets any bust with the cheapest die that could undo it, however long the odds.
 * - The perfect fit: buys the die whose top face makes 20, though any other face is as likely.
 * - Hope over thrift: spends half of a Blind Dice declaration on + dice, which cannot undo a bust.
 */
import { at } from "../../../util/lists.js";
import type { DrakesView } from "../board.js";
import { TARGET } from "../hands.js";
import type { DrakesMove } from "../moves.js";
import { priceOf } from "../wagers.js";
import { SAFE } from "./solve-hand.js";
import { affordable } from "./hand-importance.js";

const ENOUGH = 15;

export function noviceMove(view: DrakesView, boldness: number): DrakesMove {
  const { board, options, viewer } = view;
  const { total } = at(board.hands, viewer);
  if (board.step.kind === "sign") return { type: "sign", mode: total + board.step.face > TARGET ? "subtract" : "add" };
  if (board.step.kind === "wagerOrPass") {
    const wager = affordable(view, viewer).find(({ die, mode }) =>
      total > TARGET
        ? mode !== "add" && total - die <= TARGET
        : mode === "add" && total > SAFE && total + die === TARGET,
    );
    return wager && 2 * priceOf(wager, options.value) < view.pot ? { type: "wager", ...wager } : { type: "pass" };
  }
  const toBeat = Math.max(...board.hands.map((hand) => (hand.state === "stood" ? hand.total : 0)));
  const isContent = total >= ENOUGH + 2 * boldness && (total >= toBeat || toBeat === TARGET);
  return { type: isContent ? "stand" : "draw" };
}
