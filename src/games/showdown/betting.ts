/** One round of fixed-limit betting, and the pots that it makes. */
import { awardPot, split, transfer } from "../../engine/money.js";
import type { OpenMatch } from "../../engine/state.js";
import { addAt, ascending, at, clockwise, leaders, range, sum } from "../../util/lists.js";

export const MAX_RAISES = 3;

export type BetType = "check" | "call" | "raise" | "fold";

export interface Betting {
  /** By seat, the most that it can bet: what it had at the deal, or all that the raises can come to. */
  caps: number[];
  /** By seat, what it has put in besides its stake. */
  bets: number[];
  folded: number[];
  /** The seat that made each raise. */
  raisers: number[];
  /** The seats that have yet to speak, in order. */
  toAct: number[];
}

export interface BettingTerms {
  board: Betting;
  stake: number;
}

export function seatsIn({ bets, folded }: Betting): number[] {
  return range(bets.length).filter((seat) => !folded.includes(seat));
}

/** What it costs a seat to stay in. */
export function toCall({ board, stake }: BettingTerms, seat: number): number {
  return Math.min(board.raisers.length * stake, at(board.caps, seat)) - at(board.bets, seat);
}

/** `purse` is what the seat can pay now, which is less than its cap allows if it has spent coin away from the table. */
export function betsOpenTo(terms: BettingTerms, seat: number, purse: number): BetType[] {
  const { board, stake } = terms;
  const highest = board.raisers.length * stake;
  const canPay = Math.min(at(board.caps, seat), at(board.bets, seat) + purse) >= highest + stake;
  const canBeAnswered = seatsIn(board).some((other) => other !== seat && at(board.caps, other) > highest);
  const stay = toCall(terms, seat) > 0 ? "call" : "check";
  return canPay && canBeAnswered ? [stay, "raise", "fold"] : [stay, "fold"];
}

/** Gives the word to those of these seats that have something to decide. */
export function callOn({ board }: BettingTerms, seats: number[]): void {
  const withCoin = seatsIn(board).filter((seat) => at(board.caps, seat) > at(board.bets, seat));
  const isOpen = seatsIn(board).length > 1 && (withCoin.length > 1 || board.raisers.length > 0);
  board.toAct = seats.filter((seat) => isOpen && withCoin.includes(seat));
}

export function bet(match: OpenMatch<unknown, Betting>, seat: number, type: BetType): void {
  const { board, stake, seats } = match;
  if (type === "raise") board.raisers.push(seat);
  if (type === "fold") board.folded.push(seat);
  const coin = type === "fold" ? 0 : transfer(match, seat, "pot", toCall(match, seat));
  addAt(board.bets, seat, coin);
  const totalCoin = at(board.bets, seat);
  const isShort = type === "call" && totalCoin < board.raisers.length * stake;
  if (isShort) board.caps[seat] = totalCoin;
  match.events.push({ key: `TAVERN.showdown.Event.${isShort ? "allIn" : type}`, args: { seat, coin, totalCoin } });
  callOn(match, (type === "raise" ? clockwise(seats, seat) : board.toAct).slice(1));
}

/**
 * Ends the match. A seat can win no more from each rival than it put in itself, and what lies above that is a side pot.
 * The main pot holds the stakes, so the match's winners are those who take it.
 */
export function awardPots(match: OpenMatch<unknown, Betting>, strengths: number[]): void {
  const { bets } = match.board;
  const stillIn = seatsIn(match.board);
  const pay = (seat: number, coin: number, key: "Uncalled" | "SidePot"): void => {
    transfer(match, "pot", seat, coin);
    if (coin > 0) match.events.push({ key: `TAVERN.showdown.Event.${key}`, args: { seat, coin } });
  };
  const bestAt = (level: number): number[] =>
    leaders(
      strengths.map((strength, seat) => (stillIn.includes(seat) && at(bets, seat) >= level ? strength : -Infinity)),
    );

  const matched = at(ascending(bets), bets.length - 2);
  bets.forEach((coin, seat) => {
    bets[seat] = Math.min(coin, matched);
    pay(seat, coin - at(bets, seat), "Uncalled");
  });
  const upTo = (level: number): number => sum(bets.map((coin) => Math.min(coin, level)));
  const levels = ascending(stillIn.map((seat) => at(bets, seat)));
  levels.slice(1).forEach((level, below) => {
    const winners = bestAt(level);
    const shares = split(upTo(level) - upTo(at(levels, below)), winners.length);
    winners.forEach((seat, place) => pay(seat, at(shares, place), "SidePot"));
  });
  awardPot(match, bestAt(0));
}
