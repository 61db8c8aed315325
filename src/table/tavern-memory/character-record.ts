/**
 * What a tavern remembers of a character. It is worked out from the ledger, so it needs no write of its own and agrees
 * with the ledger after any crash. Only what is left of dropped pages is stored.
 */
import * as v from "valibot";
import { holderOf } from "../../money/holder.js";
import { sum } from "../../util/lists.js";
import { countSchema } from "../../util/schemas.js";
import { undoId, type Entry, type NewEntry, type Party } from "../ledger/ledger.js";
import { amountSchema } from "../model/schemas.js";
import { moneyUnit } from "../model/table.js";
import { charactersIn, INCIDENT_KINDS, incidentsIn } from "./incidents.js";

/** Of each kind, for one character in one tavern. */
export const INCIDENTS_KEPT = 5;
/** They are carried forward in one setting, which must stay well below the size of a socket message. */
export const RECORDS_CARRIED = 400;

/** A break of a third of a day ends a visit. Real time counts too, since many GMs never move the game's time on. */
const BREAKS_PER_DAY = 3;
const MS_PER_DAY = 86_400_000;

const incidentSchema = v.object({
  /** The id of its entry, or of its accusation. */
  source: v.string(),
  kind: v.picklist(INCIDENT_KINDS),
  other: v.nullable(v.string()),
  gameTime: v.number(),
  /** In which of the character's visits it happened, counting from 1. */
  visit: countSchema,
});

const visitSchema = v.object({
  /** Of its latest entry. */
  time: v.number(),
  gameTime: v.number(),
  ...moneyUnit,
  net: amountSchema,
  isDowntime: v.boolean(),
});

export const characterRecordSchema = v.object({
  tavern: v.string(),
  holder: v.string(),
  /** As it was at the last visit. */
  name: v.string(),
  visits: countSchema,
  last: visitSchema,
  /** Oldest first. */
  incidents: v.array(incidentSchema),
});

export type Incident = v.InferOutput<typeof incidentSchema>;
export type Visit = v.InferOutput<typeof visitSchema>;
export type CharacterRecord = v.InferOutput<typeof characterRecordSchema>;

export interface History {
  /** The entries to add, oldest first. */
  entries: Entry[];
  /** Every entry that is kept or about to be made, for the undos among them. */
  ledger: NewEntry[];
  secondsPerDay: number;
}

/** A player who plays from a purse that the GM gave has no wallet, and is known by their user. */
export function characterKey({ holder, user }: Pick<Party, "holder" | "user">): string {
  return holderOf({ actor: holder, user });
}

export function isSameVisit(last: Visit, now: Pick<Visit, "time" | "gameTime">, secondsPerDay: number): boolean {
  const days = Math.max((now.time - last.time) / MS_PER_DAY, Math.abs(now.gameTime - last.gameTime) / secondsPerDay);
  return !last.isDowntime && days * BREAKS_PER_DAY < 1;
}

export function incidentsOfLastVisit({ incidents, visits }: CharacterRecord): Incident[] {
  return incidents.filter(({ visit }) => visit === visits);
}

function latestOfEachKind(incidents: Incident[]): Incident[] {
  return incidents.filter(
    ({ kind }, index) => incidents.slice(index).filter((later) => later.kind === kind).length <= INCIDENTS_KEPT,
  );
}

function withEntry(
  before: CharacterRecord | undefined,
  holder: string,
  entry: Entry,
  secondsPerDay: number,
): Pick<CharacterRecord, "visits" | "last" | "incidents"> {
  const { time, gameTime = 0, money, coinage } = entry;
  const isDowntime = entry.kind === "downtime";
  const visit = before && !isDowntime && isSameVisit(before.last, { time, gameTime }, secondsPerDay) && before.last;
  const visits = (before?.visits ?? 0) + (visit ? 0 : 1);
  const soFar = visit && visit.money === money && visit.coinage === coinage ? visit.net : 0;
  const net = soFar + sum(entry.lines.filter((line) => characterKey(line) === holder).map((line) => line.net));
  const source = entry.verdict?.charge ?? entry.id;
  const earlier = before?.incidents.filter((incident) => incident.source !== source) ?? [];
  const added = incidentsIn(entry)
    .filter(({ who }) => characterKey(who) === holder)
    .map(({ kind, other }) => ({ source, kind, other, gameTime, visit: visits }));
  const incidents = added.length > 0 ? latestOfEachKind([...earlier, ...added]) : earlier;
  return { visits, last: { time, gameTime, money, coinage, net, isDowntime }, incidents };
}

/** The records with these entries added, the latest visitor's last. An entry that was undone never happened. */
export function recordsAfter(
  before: CharacterRecord[],
  { entries, ledger, secondsPerDay }: History,
): CharacterRecord[] {
  const undos = new Set(ledger.flatMap(({ id, kind }) => (kind === "undo" ? id : [])));
  const records = new Map(before.map((record) => [`${record.tavern} ${record.holder}`, record]));
  for (const entry of entries) {
    const tavern = entry.tavern?.id;
    const isPlay = ["game", "downtime", "fine", "verdict"].includes(entry.kind);
    if (tavern === undefined || !isPlay || undos.has(undoId(entry.id))) continue;
    for (const [holder, name] of new Map(charactersIn(entry).map((party) => [characterKey(party), party.name ?? ""]))) {
      const key = `${tavern} ${holder}`;
      const record = { tavern, holder, name, ...withEntry(records.get(key), holder, entry, secondsPerDay) };
      records.delete(key);
      records.set(key, record);
    }
  }
  return [...records.values()];
}

export function recordsToCarry(before: CharacterRecord[], history: History): CharacterRecord[] {
  return recordsAfter(before, history).slice(-RECORDS_CARRIED);
}
