/** When a player is stopped after a card to be offered dice. After any other card their turn just ends. */
import { at } from "../../util/lists.js";
import type { DrakesBoard } from "./board.js";
import { HIGHEST_CARD, PIECES_TO_WIN, TARGET } from "./hands.js";
import type { Wager } from "./wagers.js";

/** From these totals a small die gets close to 20 and cannot go over, while another card well might. */
const SAFE_TO_ADD = { from: 14, to: 17 };
/** With this many cards and dice, one more brings the outright win within a turn. */
export const NEARLY_TEN_PIECES = PIECES_TO_WIN - 2;

/** Of the dice on sale, those that could change how this seat's hand ends. */
export function diceWorthOffering({ hands }: Pick<DrakesBoard, "hands">, seat: number, onSale: Wager[]): Wager[] {
  const { total, pieces } = at(hands, seat);
  const [adding, subtracting] = [
    onSale.filter(({ mode }) => mode !== "subtract"),
    onSale.filter(({ mode }) => mode !== "add"),
  ];
  if (total > TARGET) return subtracting.filter(({ die }) => total - die <= TARGET);
  if (pieces.length >= NEARLY_TEN_PIECES) return subtracting.length > 0 ? subtracting : adding;
  const toBeat = Math.max(...hands.map((hand) => (hand.state === "stood" ? hand.total : -1)));
  const isBehind = toBeat >= total && total + HIGHEST_CARD > TARGET;
  if (isBehind) return adding.filter(({ die }) => total + die >= toBeat);
  return total >= SAFE_TO_ADD.from && total <= SAFE_TO_ADD.to ? adding : [];
}
