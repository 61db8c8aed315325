import { addAt, ascending, at, range } from "../util/lists.js";
import type { GameEvent } from "./message.js";
import type { MatchMoney, Outcome } from "./state.js";

/** Far above any hoard, and low enough that no sum in a match leaves the range of exact integers. */
export const MAX_STAKE = 1_000_000_000_000;

export type Party = number | "pot" | "house";

/** What a seat can pay now. */
export function purseOf(money: MatchMoney, seat: number): number {
  return (money.brought[seat] ?? Infinity) + at(money.net, seat);
}

export function canPay(view: { purses: (number | null)[]; viewer: number }, amount: number): boolean {
  return (view.purses[view.viewer] ?? Infinity) >= amount;
}

function credit(money: MatchMoney, holder: Party, amount: number): void {
  if (typeof holder === "number") addAt(money.net, holder, amount);
  else if (holder === "pot" || holder === "house") money[holder] += amount;
  else throw new RangeError(`a transfer names "${String(holder)}", which is no seat, "pot" or "house"`);
}

/**
 * The only way that money moves. Returns what was moved: a penalty takes no more than is in the purse, which can
 * happen when coin was spent away from the table.
 */
export function transfer(money: MatchMoney, from: Party, to: Party, amount: number): number {
  if (!Number.isSafeInteger(amount) || amount < 0)
    throw new RangeError(`a transfer of ${amount} is not a whole amount of 0 or more`);
  if (from === "pot" && amount > money.pot) throw new RangeError(`a transfer of ${amount} is more than the pot holds`);
  const housePurse = Math.max(0, (money.houseBrought ?? Infinity) + money.house);
  const moved = Math.min(
    amount,
    typeof from === "number" ? purseOf(money, from) : from === "house" ? housePurse : amount,
  );
  credit(money, from, -moved);
  credit(money, to, moved);
  return moved;
}

/** Even shares, with the odd coins going one each to the first. */
export function split(amount: number, ways: number): number[] {
  return range(ways).map((index) => Math.floor(amount / ways) + (index < amount % ways ? 1 : 0));
}

/** Ends the match: the winners share the pot, or the house takes it when there are none. */
export function awardPot(
  match: MatchMoney & { outcome: Outcome | null; events: GameEvent[] },
  seats: number[],
): Outcome {
  const winners = ascending(seats);
  const shares = split(match.pot, winners.length);
  const key = winners.length > 1 ? "TAVERN.Event.SharesPot" : "TAVERN.Event.TakesPot";
  winners.forEach((seat, place) => {
    const coin = transfer(match, "pot", seat, at(shares, place));
    match.events.push({ key: coin > 0 ? key : "TAVERN.Event.Wins", args: { seat, coin } });
  });
  if (winners.length === 0) {
    match.events.push({
      key: "TAVERN.Event.HouseTakesPot",
      args: { coin: transfer(match, "pot", "house", match.pot) },
    });
  }
  match.outcome = { winners, shares };
  return match.outcome;
}

/** Ends a match that has no pot to award. Unless it is told otherwise, whoever is ahead of the house has won. */
export function finish(
  match: MatchMoney & { outcome: Outcome | null },
  winners: number[] = range(match.net.length).filter((seat) => at(match.net, seat) > 0),
): void {
  match.outcome = { winners: ascending(winners), shares: winners.map(() => 0) };
}

export function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}
