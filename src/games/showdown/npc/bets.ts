/** How an NPC bets. */
import { at, sum } from "../../../util/lists.js";
import { seatsIn, toCall, type BettingTerms, type BetType } from "../betting.js";

/** A hand's risk is the chance that one unknown hand beats it, times the number of hands that it seems to be up against. */
export interface BetStyle {
  /** Each stake that a rival has bet counts as this many more hands. */
  trust: number;
  /** So does each seat that has folded or has yet to speak, since it takes more to raise at a full table. */
  crowd: number;
  /** It opens the betting below this risk, and halves that for each raise that has been made. */
  raisesBelow: number;
  /** It calls below this risk when a call costs as much as the pot, and at a higher one when it costs less. */
  callsBelow: number;
  /** It also opens with this share of its worst hands, or with fewer against several rivals. */
  bluffs: number;
}

/** `share` is the hand's share of the pot against one unknown hand. The dice are chance enough, so nothing here is random. */
export function chooseBet(
  terms: BettingTerms & { pot: number },
  seat: number,
  share: number,
  style: BetStyle,
  mayRaise: boolean,
): BetType {
  const { board, stake, pot } = terms;
  const rivals = seatsIn(board).filter((other) => other !== seat);
  const hands =
    rivals.length +
    (style.trust * sum(rivals.map((other) => at(board.bets, other)))) / stake +
    style.crowd * (board.folded.length + board.toAct.length - 1);
  const risk = (1 - share) * hands;
  const cost = toCall(terms, seat);
  const isBluffing = cost === 0 && share * Math.sqrt(hands) < style.bluffs;
  if (mayRaise && (risk * 2 ** board.raisers.length < style.raisesBelow || isBluffing)) return "raise";
  if (cost === 0) return "check";
  return share > 0 && risk * Math.sqrt(cost / pot) < style.callsBelow ? "call" : "fold";
}
