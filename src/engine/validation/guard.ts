/** A game's code is not trusted with coin. Each step that it takes is checked here before anything else sees it. */
import { at, sum } from "../../util/lists.js";
import { refuse, type Refusal } from "../message.js";
import { purseOf } from "../money.js";
import { isBanked } from "../registry.js";
import type { Match } from "../state.js";
import { waitingFor } from "../view.js";

function isSeatList(seats: number[], count: number): boolean {
  return seats.every((seat, place) => Number.isInteger(seat) && seat < count && seat > (seats[place - 1] ?? -1));
}

function moneyFault(before: Match, after: Match): string | undefined {
  const { net, pot, house, brought, outcome } = after;
  if (net.length !== before.seats || ![...net, pot, house].every(Number.isSafeInteger)) return "coin is not whole";
  if (sum(net) + pot + house !== 0) return "coin is not conserved";
  const isBroughtSame = brought.length === before.seats && brought.every((coin, seat) => coin === before.brought[seat]);
  if (!isBroughtSame || after.houseBrought !== before.houseBrought) return "a purse was changed";
  const isOverdrawn = net.some((coin, seat) => coin < at(before.net, seat) && purseOf(after, seat) < 0);
  if (pot < 0 || isOverdrawn) return "a purse or the pot is overdrawn";
  if (house < 0 && !isBanked(before)) return "the house pays, and the game is not banked";
  if (!outcome) return undefined;
  if (pot !== 0) return "the pot is not empty at the end";
  const { winners, shares } = outcome;
  const isPaid = shares.length === winners.length && shares.every((share) => Number.isSafeInteger(share) && share >= 0);
  return isPaid ? undefined : "the winners' shares are not amounts";
}

function waitFault(match: Match): string | undefined {
  const wait = waitingFor(match);
  if (wait.kind === "dice") {
    const areDice = wait.sides.length > 0 && wait.sides.every((sides) => Number.isInteger(sides) && sides > 1);
    return areDice && isSeatList(wait.seat === null ? [] : [wait.seat], match.seats)
      ? undefined
      : "it waits for impossible dice";
  }
  const seats = wait.kind === "moves" ? wait.seats : wait.winners;
  const isNamed = isSeatList(seats, match.seats) && (wait.kind === "over" || seats.length > 0);
  return isNamed ? undefined : "a wait must name real seats, in order";
}

/** Throws if a step has left the match in a state that no game may reach. */
export function checkStep(before: Match, after: Match): Match {
  const isSameTerms = after.game === before.game && after.seats === before.seats && after.stake === before.stake;
  const fault = isSameTerms ? (moneyFault(before, after) ?? waitFault(after)) : "the terms were changed";
  if (fault) throw new RangeError(fault);
  return after;
}

/** Runs a game's code, and turns whatever it throws into a refusal. */
export function guarded<T>(game: string, work: () => T): T | Refusal {
  try {
    return work();
  } catch (error) {
    return refuse("TAVERN.Refused.GameFault", {
      game,
      problem: error instanceof Error ? error.message : String(error),
    });
  }
}
