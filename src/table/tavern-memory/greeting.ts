/** Chooses what a regular says to a character who comes in. The same past always gives the same words. */
import { uncheckedKey, type KeyBetween, type LanguageKey } from "../../engine/language-key.js";
import { isSameName } from "../taverns/tavern.js";
import { incidentsOfLastVisit } from "./character-record.js";
import type { IncidentKind } from "./incidents.js";
import { isOverdue } from "./loan-terms.js";
import type { TavernMemory } from "./read-memory.js";

export const LINES_PER_GREETING = 3;

/** The most pressing first. Those that say "me" or "my" are spoken only by the regular concerned. */
export const GREETINGS = [
  "barred",
  "overdueToMe",
  "overdue",
  "thrownOut",
  "caught",
  "myRival",
  "cleanedMeOut",
  "cleanedOut",
  "owesMeFavour",
  "owesMe",
  "accusedWrongly",
  "accusedRightly",
  "wasCleanedOut",
  "won",
  "lost",
  "known",
  "stranger",
] as const satisfies KeyBetween<"TAVERN.Memory.Greeting", "1">[];

export interface Speaker {
  name: string;
  holder: string;
}

export interface Visitor {
  holder: string;
  isBarred: boolean;
}

export interface Greeting<Who> {
  speaker: Who;
  key: LanguageKey;
  /** Its place in `GREETINGS`. */
  rank: number;
}

/** `undefined` if there is nobody to speak. */
export function greetingFor<Who extends Speaker>(
  { records, loans }: TavernMemory,
  { holder, isBarred }: Visitor,
  speakers: Who[],
  gameTime: number,
): Greeting<Who> | undefined {
  const record = records.find((one) => one.holder === holder);
  const incidents = record ? incidentsOfLastVisit(record) : [];
  const debts = loans.filter((due) => due.holder === holder).map(({ loan }) => loan);
  const overdue = debts.filter((loan) => isOverdue(loan, gameTime));
  const { visits = 0, last: { net = 0 } = {} } = record ?? {};

  const anyoneIf = (isSo: boolean): Who | undefined => (isSo ? speakers[visits % speakers.length] : undefined);
  const anyoneAfter = (...kinds: IncidentKind[]): Who | undefined =>
    anyoneIf(incidents.some(({ kind }) => kinds.includes(kind)));
  const otherIn = (wanted: IncidentKind): Who | undefined =>
    speakers.find(({ name }) => incidents.some(({ kind, other }) => kind === wanted && isSameName(other ?? "", name)));
  const lenderOf = (owed: typeof debts): Who | undefined =>
    speakers.find((speaker) => owed.some(({ lender }) => lender.holder === speaker.holder));

  const speakerOf: Record<(typeof GREETINGS)[number], Who | undefined> = {
    barred: anyoneIf(isBarred),
    overdueToMe: lenderOf(overdue),
    overdue: anyoneIf(overdue.length > 0),
    // A character whose bar has been lifted is greeted as one who was thrown out.
    thrownOut: anyoneAfter("thrownOut", "barred"),
    caught: anyoneAfter("fined", "caught"),
    myRival: otherIn("rival"),
    cleanedMeOut: otherIn("cleanedOut"),
    cleanedOut: anyoneAfter("cleanedOut"),
    owesMeFavour: otherIn("favour"),
    owesMe: lenderOf(debts),
    accusedWrongly: anyoneAfter("accusedWrongly"),
    accusedRightly: anyoneAfter("accusedRightly"),
    wasCleanedOut: anyoneAfter("wasCleanedOut"),
    won: anyoneIf(net > 0),
    lost: anyoneIf(net < 0),
    known: anyoneIf(visits > 0 || debts.length > 0),
    stranger: anyoneIf(true),
  };
  const line =
    1 + ((visits + [...holder].reduce((total, letter) => total + letter.charCodeAt(0), 0)) % LINES_PER_GREETING);
  for (const [rank, greeting] of GREETINGS.entries()) {
    const speaker = speakerOf[greeting];
    if (speaker) return { speaker, key: uncheckedKey(`TAVERN.Memory.Greeting.${greeting}.${line}`), rank };
  }
  return undefined;
}
