/** The part of the API that plays out a character's downtime. */
import { isRefusal, refuse, type Refusal } from "../engine/message.js";
import { store } from "../foundry/ports/store.js";
import { readDowntimeSetup, type Complication, type DowntimeSetup } from "../table/downtime/downtime.js";
import { reportOf } from "../table/downtime/report.js";
import { readEntries } from "../table/ledger/ledger.js";
import { requestDowntime } from "../ui/downtime/request-downtime.js";

export interface DowntimeResult {
  /** What the character won, or lost when negative, in the smallest coin. */
  net: number;
  /** What `undo` takes. */
  match: string;
  games: number;
  /** The day of the last game, counted from 1. */
  lastDay: number;
  complication: Complication | null;
}

export async function downtime(given: DowntimeSetup): Promise<DowntimeResult | Refusal> {
  if (!game.user.isGM) return refuse("TAVERN.Refused.GMOnly");
  const setup = readDowntimeSetup(given);
  const answer = isRefusal(setup) ? setup : await requestDowntime(setup);
  if (isRefusal(answer)) return answer;
  // The host answers after its write has reached every tab, but for one that was offline at that moment.
  const entry = readEntries(store).find(({ id }) => id === answer.id);
  if (!entry) return refuse("TAVERN.Downtime.Refused.Unseen");
  const { id: match, net, played, complication } = reportOf(entry);
  return { net, match, ...played, complication: complication ? { ...complication } : null };
}
