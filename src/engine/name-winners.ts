import { range } from "../util/lists.js";
import { draftOf, isMatch } from "./match.js";
import { refuse, type Refusal } from "./message.js";
import { awardPot } from "./money.js";
import { gameOf } from "./registry.js";
import type { Match } from "./state.js";

/** Ends a refereed match: these seats share the pot, or the house takes it if there are none. Secrets are not shown. */
export function nameWinners(match: Match, winners: number[]): Match | Refusal {
  if (!isMatch(match)) return refuse("TAVERN.Refused.NotAMatch");
  if (match.outcome) return refuse("TAVERN.Refused.GameOver");
  if (!gameOf(match).refereed) return refuse("TAVERN.Refused.NotRefereed");
  const seats = Array.isArray(winners) && range(match.seats).filter((seat) => winners.includes(seat));
  if (!seats || seats.length < winners.length) return refuse("TAVERN.Refused.Winners");
  const ended = draftOf({ ...match, secrets: null });
  awardPot(ended, seats);
  return ended;
}
