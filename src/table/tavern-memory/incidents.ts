/** What a ledger entry says has happened to the people in it, besides winning and losing. */
import { COMPLICATIONS, type Entry, type Party } from "../ledger/ledger.js";

/** Each is told from the side of whoever it happened to: one who `cleanedOut` another leaves them `wasCleanedOut`. */
export const INCIDENT_KINDS = [
  "cleanedOut",
  "wasCleanedOut",
  "thrownOut",
  "fined",
  "accusedRightly",
  "accusedWrongly",
  ...COMPLICATIONS,
] as const;

export type IncidentKind = (typeof INCIDENT_KINDS)[number];

interface EntryIncident {
  who: Party;
  kind: IncidentKind;
  /** The name of the other party; `null` for the house. */
  other: string | null;
}

/** The players' characters that an entry is about. A downtime's is on its first line, and may have no player. */
export function charactersIn({ kind, lines, verdict }: Entry): Party[] {
  const parties: Party[] = verdict ? [verdict.accuser, verdict.accused] : lines;
  return kind === "downtime" ? lines.slice(0, 1) : parties.filter(({ user }) => user !== null);
}

/** Whoever won the most is the one who did it. */
function cleanOuts({ lines, cleanedOut = [] }: Entry): EntryIncident[] {
  const seats = lines.filter(({ role }) => role !== "backer");
  const winner = seats.toSorted((a, b) => b.net - a.net)[0];
  if (!winner || winner.net <= 0) return [];
  return seats
    .filter(({ holder, net }) => holder !== null && net < 0 && cleanedOut.includes(holder))
    .flatMap((loser): EntryIncident[] => [
      { who: winner, kind: "cleanedOut", other: loser.name },
      { who: loser, kind: "wasCleanedOut", other: winner.name },
    ]);
}

function rulings({ verdict }: Entry): EntryIncident[] {
  if (!verdict || verdict.ruling === "letGo") return [];
  const { ruling, accuser, accused } = verdict;
  if (ruling === "fineAccuser") return [{ who: accuser, kind: "accusedWrongly", other: accused.name }];
  return [
    { who: accused, kind: ruling === "throwOut" ? "thrownOut" : "fined", other: accuser.name },
    { who: accuser, kind: "accusedRightly", other: accused.name },
  ];
}

function complications(entry: Entry): EntryIncident[] {
  if (!entry.complication) return [];
  const { kind, regular = null } = entry.complication;
  return charactersIn(entry).map((who) => ({ who, kind, other: regular }));
}

export function incidentsIn(entry: Entry): EntryIncident[] {
  return [...cleanOuts(entry), ...rulings(entry), ...complications(entry)];
}
