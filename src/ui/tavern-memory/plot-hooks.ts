/** "Last time here": a few sentences that a GM could start a scene from. */
import type { Message } from "../../engine/message.js";
import type { Forfeit } from "../../table/model/stakes.js";
import type { MoneyUnit } from "../../table/model/table.js";
import { incidentsOfLastVisit, type CharacterRecord } from "../../table/tavern-memory/character-record.js";
import type { IncidentKind } from "../../table/tavern-memory/incidents.js";
import { isOverdue } from "../../table/tavern-memory/loan-terms.js";
import type { LoanDue, TavernMemory } from "../../table/tavern-memory/read-memory.js";
import type { Tavern } from "../../table/taverns/tavern.js";

export const MAX_HOOKS = 8;

/** These stay of interest after the visit in which they came about. */
const LASTING: IncidentKind[] = ["favour", "rival"];

/** Told from the other side already, when both are characters. */
const TOLD_AS: Partial<Record<IncidentKind, IncidentKind[]>> = {
  wasCleanedOut: ["cleanedOut"],
  accusedRightly: ["fined", "thrownOut"],
};

export interface PlotHook {
  message: Message;
  unit: MoneyUnit;
}

export interface HookSources {
  tavern: Tavern;
  memory: TavernMemory;
  /** Those that were lost here and are still open. */
  pledges: Forfeit[];
  gameTime: number;
  nameOf(holder: string): string;
  dateOf(gameTime: number): string;
  pledgeText(pledge: Forfeit): string;
}

function loanHook({ gameTime, nameOf, dateOf }: HookSources, due: LoanDue): PlotHook {
  const { holder, amount, loan } = due;
  const args = { seat: nameOf(holder), other: loan.lender.name, coin: -amount, date: dateOf(loan.dueAt ?? gameTime) };
  return { message: { key: `TAVERN.Memory.Hook.${isOverdue(loan, gameTime) ? "overdue" : "loan"}`, args }, unit: due };
}

function incidentHooks({ tavern, memory, nameOf }: HookSources, record: CharacterRecord): PlotHook[] {
  const recent = incidentsOfLastVisit(record);
  const everyones = memory.records.flatMap(incidentsOfLastVisit);
  return record.incidents
    .filter((incident) => recent.includes(incident) || LASTING.includes(incident.kind))
    .filter(
      ({ kind, source }) => !everyones.some((told) => told.source === source && TOLD_AS[kind]?.includes(told.kind)),
    )
    .filter(({ kind }) => kind !== "barred" || !tavern.barred.includes(record.holder))
    .reverse()
    .map(({ kind, other }) => {
      const args = { seat: nameOf(record.holder), other: other ?? tavern.name };
      return { message: { key: `TAVERN.Memory.Hook.${kind}`, args }, unit: tavern };
    });
}

function resultHook({ nameOf }: HookSources, { holder, last }: CharacterRecord): PlotHook {
  const result = last.net === 0 ? "even" : last.net > 0 ? "won" : "lost";
  const args = { seat: nameOf(holder), coin: Math.abs(last.net) };
  return { message: { key: `TAVERN.Memory.Hook.${result}`, args }, unit: last };
}

/** The most pressing first, and among equals the latest visitor's. */
export function plotHooks(sources: HookSources): PlotHook[] {
  const { tavern, memory, pledges, gameTime, nameOf, pledgeText } = sources;
  const loans = (overdue: boolean): PlotHook[] =>
    memory.loans.filter(({ loan }) => isOverdue(loan, gameTime) === overdue).map((due) => loanHook(sources, due));
  const hooks = [
    ...loans(true),
    ...memory.records.flatMap((record) => incidentHooks(sources, record)),
    ...pledges.map((pledge): PlotHook => {
      const args = { seat: pledge.from.name, other: pledge.to.name ?? tavern.name, pledge: pledgeText(pledge) };
      return { message: { key: "TAVERN.Memory.Hook.pledge", args }, unit: tavern };
    }),
    ...tavern.barred.map((holder): PlotHook => ({
      message: { key: "TAVERN.Memory.Hook.isBarred", args: { seat: nameOf(holder) } },
      unit: tavern,
    })),
    ...loans(false),
    ...memory.records.map((record) => resultHook(sources, record)),
  ];
  return [...new Map(hooks.map((hook) => [JSON.stringify(hook.message), hook])).values()].slice(0, MAX_HOOKS);
}
