/** Writes the ledger. */
import {
  mergeTotals,
  partyKey,
  readCarriedTotals,
  totalsIn,
  type CarriedTotals,
} from "../../table/ledger/ledger-totals.js";
import {
  ENTRIES_PER_PAGE,
  PAGES_KEPT,
  readEntries,
  readHead,
  readNewestPage,
  readPage,
  type Due,
  type Entry,
  type LedgerHead,
  type LooseEntry,
  type NewEntry,
} from "../../table/ledger/ledger.js";
import { WriteTimeout } from "../../table/ports.js";
import { FORMAT, looseEntryKey, pageKey } from "../../table/storage/keys.js";
import { recordsToCarry } from "../../table/tavern-memory/character-record.js";
import { requireLease, type HostContext } from "../context.js";
import { Refused } from "../errors.js";

export interface LedgerUpdate {
  entry?: NewEntry;
  /** Replaces any due with the same receipt. */
  add?: Due[];
  /** Receipts of dues to remove. */
  drop?: string[];
  /** Ids of pledges to remove. */
  redeem?: string[];
  /** Replaces the record of pledges that were handed over. */
  handedOver?: LedgerHead["handedOver"];
}

export function readLedgerOrRefuse(ctx: HostContext): LedgerHead {
  const head = readHead(ctx.store);
  if (!head) throw new Refused("TAVERN.Refused.Ledger");
  return head;
}

/** Looks among recent entries only, which is where a repeat would be. */
export function findEntry(ctx: HostContext, id: string): Entry | undefined {
  return readEntries(ctx.store, 1).find((entry) => entry.id === id);
}

export function isEntered(ctx: HostContext, id: string): boolean {
  return findEntry(ctx, id) !== undefined;
}

/** Adds a page to the carried totals before it is dropped, once. `next` may be the undo of a game on it. */
async function carryForward(ctx: HostContext, page: number, next: NewEntry): Promise<void> {
  const carried = readCarriedTotals(ctx.store);
  if (!carried || page < carried.pages) return;
  const entries = readPage(ctx.store, page);
  const totals = mergeTotals(
    [...carried.totals, ...entries.flatMap(totalsIn)],
    (total) => `${total.money} ${total.coinage} ${total.tavern?.id} ${total.user} ${partyKey(total)}`,
  );
  const history = { entries, ledger: [...readEntries(ctx.store), next], secondsPerDay: ctx.calendar.secondsPerDay() };
  const characters = recordsToCarry(carried.characters ?? [], history);
  await ctx.store.write("ledgerTotals", { format: 1, pages: page + 1, totals, characters } satisfies CarriedTotals);
  requireLease(ctx);
}

/**
 * Copies the head's entry to where it will stay, and returns the head without it. Nothing reads that copy until the
 * head is written, so a crash between the two writes changes nothing.
 */
async function makeRoom(ctx: HostContext, head: LedgerHead, next: NewEntry): Promise<LedgerHead> {
  const { filed, loose, entries } = head;
  if (loose + entries.length >= ENTRIES_PER_PAGE) {
    await carryForward(ctx, filed - PAGES_KEPT, next);
    await ctx.store.write(pageKey(filed), { format: FORMAT, entries: readNewestPage(ctx.store, head) });
    return { ...head, filed: filed + 1, loose: 0, entries: [] };
  }
  const [entry] = entries;
  // An earlier version kept the whole page in the head. Such a page stays there until it is full.
  if (!entry || entries.length > 1) return head;
  const position = filed * ENTRIES_PER_PAGE + loose;
  await ctx.store.write(looseEntryKey(position), { format: FORMAT, position, entry } satisfies LooseEntry);
  return { ...head, loose: loose + 1, entries: [] };
}

async function writeHead(ctx: HostContext, head: LedgerHead): Promise<void> {
  try {
    await ctx.store.write("ledger", head);
    ctx.isLedgerUnconfirmed = false;
  } catch (error) {
    if (error instanceof WriteTimeout) ctx.isLedgerUnconfirmed = true;
    throw error;
  }
}

/** Makes the whole update in one write, or none of it if its entry has been made already. */
export async function updateLedger(
  ctx: HostContext,
  { entry, add = [], drop = [], redeem = [], handedOver }: LedgerUpdate,
): Promise<void> {
  const head = readLedgerOrRefuse(ctx);
  if (entry && isEntered(ctx, entry.id)) return;
  requireLease(ctx);
  const { filed, loose, entries } = entry ? await makeRoom(ctx, head, entry) : head;
  requireLease(ctx);
  const replaced = [...drop, ...add.map(({ receipt }) => receipt)];
  await writeHead(ctx, {
    format: FORMAT,
    revision: head.revision + 1,
    filed,
    loose,
    entries: entry ? [...entries, { ...entry, time: ctx.clock.now(), gameTime: ctx.calendar.now() }] : entries,
    dues: [...head.dues.filter(({ receipt }) => !replaced.includes(receipt)), ...add],
    pledges: [...head.pledges.filter(({ id }) => !redeem.includes(id)), ...(entry?.pledges ?? [])],
    handedOver: handedOver ?? head.handedOver ?? [],
  });
}

/** Replaces a write that timed out, which could otherwise drop a due after it has been paid. */
export async function confirmLedger(ctx: HostContext): Promise<void> {
  if (ctx.isLedgerUnconfirmed) await updateLedger(ctx, {});
}
