/** What follows from a downtime's entry besides its coin: its bar and its card. Recovery finishes both. */
import { reportOf } from "../../table/downtime/report.js";
import { ENTRIES_PER_PAGE, readEntries, undoId, type Entry } from "../../table/ledger/ledger.js";
import { findTavern } from "../../table/taverns/tavern-slots.js";
import type { Tavern } from "../../table/taverns/tavern.js";
import { postInBackground, type HostContext } from "../context.js";
import type { HostExtension } from "../extension.js";
import { writeTavern } from "../taverns/tavern-store.js";

/** An older downtime is no longer news, so a new host does not bring back a card that was deleted. */
const REPOST_WINDOW_MS = 5 * 60_000;
/** As many entries as `recentEntries` can have. */
const RECENT = 2 * ENTRIES_PER_PAGE;

/** By host, the downtimes whose cards it has asked for. */
const announced = new WeakMap<HostContext, Set<string>>();

function recentEntries(ctx: HostContext): Entry[] {
  return readEntries(ctx.store, 1);
}

function standingDowntimes(entries: Entry[]): Entry[] {
  return entries.filter(({ kind, id }) => kind === "downtime" && !entries.some((other) => other.id === undoId(id)));
}

function withBar(tavern: Tavern, entry: string, holder: string): Tavern {
  const isNew = !tavern.barred.includes(holder);
  const kept = (tavern.downtimeBars ?? []).filter((bar, index, all) => bar.holder || index >= all.length - RECENT);
  return {
    ...tavern,
    barred: isNew ? [...tavern.barred, holder] : tavern.barred,
    downtimeBars: [...kept, { entry, holder: isNew ? holder : null }],
  };
}

/** The entry's tavern with the bar that it has yet to set or lift, if there is one. */
function barChange(ctx: HostContext, entry: Entry, isStanding: boolean): Tavern | undefined {
  const tavern = entry.tavern && findTavern(ctx.store, entry.tavern.id);
  if (!tavern) return undefined;
  const { downtimeBars: bars = [], barred } = tavern;
  const own = bars.find((bar) => bar.entry === entry.id || undoId(bar.entry) === entry.id);
  const holder = entry.lines[0]?.holder;
  if (isStanding) return !own && holder ? withBar(tavern, entry.id, holder) : undefined;
  const downtimeBars = bars.filter((bar) => bar !== own);
  return own && { ...tavern, barred: barred.filter((one) => one !== own.holder), downtimeBars };
}

function nextBarChange(ctx: HostContext): Tavern | undefined {
  const entries = recentEntries(ctx);
  const barring = standingDowntimes(entries).filter(({ complication }) => complication?.kind === "barred");
  const undos = entries.filter(({ kind }) => kind === "undo");
  const changes = [...undos, ...barring].map((entry) => barChange(ctx, entry, entry.kind === "downtime"));
  return changes.find(Boolean);
}

/** Sets the bar of each recent downtime that has one, once, and lifts that of each that was undone. */
export async function updateDowntimeBars(ctx: HostContext): Promise<void> {
  for (let tavern = nextBarChange(ctx); tavern; tavern = nextBarChange(ctx)) await writeTavern(ctx, tavern.id, tavern);
}

function unannounced(ctx: HostContext): Entry[] {
  return standingDowntimes(recentEntries(ctx)).filter(
    ({ id, time }) => ctx.clock.now() - time < REPOST_WINDOW_MS && !announced.get(ctx)?.has(id),
  );
}

/** Chat keeps one card for each. */
export function announceDowntimes(ctx: HostContext): void {
  for (const entry of unannounced(ctx)) {
    announced.set(ctx, (announced.get(ctx) ?? new Set<string>()).add(entry.id));
    postInBackground(ctx, ctx.chat.downtime(reportOf(entry)));
  }
}

export function downtimeExtension(ctx: HostContext): HostExtension {
  return {
    backlog: {
      isStoredIn: (key) => key === "ledger" || /^tavern\d/.test(key),
      isWaiting: () => nextBarChange(ctx) !== undefined || unannounced(ctx).length > 0,
      async finish() {
        announceDowntimes(ctx);
        await updateDowntimeBars(ctx);
      },
    },
  };
}
