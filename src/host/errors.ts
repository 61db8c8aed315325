/** The errors that end a host job early. `Host` turns each into an answer for the sender. */
import type { LanguageKey } from "../engine/language-key.js";
import { isRefusal, type Message, type MessageArgs, type Refusal } from "../engine/message.js";
import type { Seat } from "../table/model/table.js";

/** Ends a command early with a reason for its sender. */
export class Refused extends Error {
  readonly reason: Message;

  constructor(key: LanguageKey, args?: MessageArgs) {
    super(key);
    this.reason = args ? { key, args } : { key };
  }
}

/** Ends a command without an answer, so that its sender tries the new host. */
export class NotHosting extends Error {}

/** Lets a command's long `work` go on outside the queue. `finish` is queued after it, and gives the answer. */
export class Deferred extends Error {
  /** The job to queue next. It fails as the work did, if that failed. */
  readonly next: Promise<() => Promise<void>>;

  constructor(work: Promise<void>, finish: () => Promise<void>) {
    super("The command goes on outside the queue.");
    const job = (): Promise<void> => work.then(finish);
    this.next = Promise.allSettled([work]).then(() => job);
  }
}

/** Unwraps an answer from the rules, naming the seat that a refusal speaks of. */
export function valueOrRefuse<T>(answer: T | Refusal, seats: Seat[]): T {
  if (!isRefusal(answer)) return answer;
  const { key, args } = answer.refused;
  const seat = typeof args?.seat === "number" ? seats[args.seat] : undefined;
  // Players are not told what a tavern's regular holds.
  if (key === "TAVERN.Refused.CannotCoverStake" && seat?.regular !== undefined)
    throw new Refused("TAVERN.NextTerms.Refused.CannotCover", { seat: seat.name, coin: args?.coin ?? 0 });
  throw new Refused(key, seat ? { ...args, seat: seat.name } : args);
}
