/** What a table can do to any match, whatever its game. */
import { at, leaders, range, sum } from "../util/lists.js";
import { draftOf } from "./match.js";
import { awardPot, finish, split, transfer } from "./money.js";
import { gameOf } from "./registry.js";
import type { Match, OpenMatch } from "./state.js";

/** Ends the match with every purse as it was before. */
export function refund(match: OpenMatch): Match {
  const net = match.net.map(() => 0);
  return { ...draftOf({ ...match, secrets: null }), net, pot: 0, house: 0, outcome: { winners: [], shares: [] } };
}

/** The match with every bet that the dice have yet to decide given back. */
function withoutOpenBets(match: OpenMatch): Match {
  const draft = draftOf({ ...match, secrets: null });
  for (const [seat, coin] of (gameOf(match).openBets?.(match) ?? []).entries()) {
    if (coin === 0) continue;
    transfer(draft, "pot", seat, coin);
    draft.events.push({ key: "TAVERN.Event.BetReturned", args: { seat, coin } });
  }
  return draft;
}

/** Ends the match and gives the pot to the highest score; equals share it. With no pot, every seat stands as it is. */
export function payLeaders(match: OpenMatch): Match {
  const ended = withoutOpenBets(match);
  if (gameOf(match).pot || ended.pot > 0) awardPot(ended, leaders(gameOf(match).scores(match)));
  else finish(ended);
  return ended;
}

/**
 * The house's percentage of a pot that has just been won, or of its stakes: rounded down, and borne evenly by the winners.
 * @param shares by winner, the coin that came out of the pot, which is the most that the cut can take from them
 * @param limits by winner, a further bound on that
 */
export function takeCut(
  match: OpenMatch,
  percent: number,
  of: "pot" | "stakes" = "pot",
  shares: number[] = match.outcome?.shares ?? [],
  limits: number[] = shares,
): Match {
  const cut = draftOf({ ...match, secrets: null });
  const winners = match.outcome?.winners ?? [];
  const base = Math.min(sum(shares), of === "pot" ? Infinity : match.stake * match.seats);
  const parts = split(Math.floor((base * percent) / 100), winners.length);
  const coin = sum(
    winners.map((seat, place) =>
      transfer(cut, seat, "house", Math.min(at(parts, place), at(shares, place), at(limits, place))),
    ),
  );
  if (coin > 0) cut.events.push({ key: "TAVERN.Event.HouseCut", args: { coin, percent } });
  return cut;
}

/** Ends the match and shares the pot among the other seats that are still in, or among them all if none is. */
export function payAllBut(match: OpenMatch, seat: number): Match {
  const ended = withoutOpenBets(match);
  if (!gameOf(match).pot && ended.pot === 0) {
    // There is no pot to share, so the seat's winnings go back to the house.
    transfer(ended, seat, "house", Math.max(0, at(ended.net, seat)));
    finish(ended);
    return ended;
  }
  const others = range(match.seats).filter((other) => other !== seat);
  const stillIn = others.filter((other) => !gameOf(match).isOut?.(match, other));
  awardPot(ended, stillIn.length > 0 ? stillIn : others);
  return ended;
}

/** Moves coin from one seat to another, as far as its purse goes. The match goes on. */
export function fine(match: Match, from: number, to: number, amount: number): Match {
  const fined = draftOf(match);
  transfer(fined, from, to, amount);
  return fined;
}
