/** Writes leagues and tournaments, and follows each change up in the ledger and in chat. */
import * as v from "valibot";
import { competitorsOf, mapCompetitors, type Competition } from "../../competition/competition.js";
import { withNumberedNamesakes } from "../../competition/namesakes.js";
import type { Message } from "../../engine/message.js";
import { readEntries, type NewEntry } from "../../table/ledger/ledger.js";
import { withPresentIdentities } from "../../table/model/players.js";
import {
  competitionSlotSchema,
  readCompetitionSlots,
  type CompetitionSlot,
} from "../../table/storage/competition-slots.js";
import { competitionSlotKey } from "../../table/storage/keys.js";
import { postInBackground, requireLease, warnOnFailure, type HostContext } from "../context.js";
import { Refused } from "../errors.js";
import { payDues } from "../money/dues.js";
import { readLedgerOrRefuse, updateLedger } from "../money/ledger-writer.js";
import { ledgerUpdateFor } from "./prize-money.js";

const COMMANDS_KEPT = 32;
const MATCHES_KEPT = 64;

export interface CompetitionChange {
  competition: Competition | null;
  /** Their lines are paid into and out of wallets. */
  entries?: NewEntry[];
  news?: Message[];
}

/** The id of the command (`done`) or of the match (`counted`) that caused a change. */
export type ChangeCause = { done: string } | { counted: string };

/** What an action's handler knows of the `compete` command that carried it. */
export interface CommandContext {
  id: string;
  sender: string;
  /** Stores the command's one change. */
  save(change: CompetitionChange): Promise<void>;
}

export interface IndexedSlot {
  index: number;
  slot: CompetitionSlot;
}

export function findCompetitionSlot(ctx: HostContext, competition: string): IndexedSlot | undefined {
  const slots = readCompetitionSlots(ctx.store);
  const index = slots.findIndex((slot) => slot?.competition?.id === competition);
  const slot = slots[index];
  if (!slot?.competition) return undefined;
  const shown = withNumberedNamesakes(withPresentIdentities(ctx.people, slot.competition));
  return { index, slot: { ...slot, competition: shown } };
}

/** Takes off the numbers that `findCompetitionSlot` gave to namesakes. */
function withoutNumbers(ctx: HostContext, index: number, competition: Competition): Competition {
  const stored = readCompetitionSlots(ctx.store)[index]?.competition;
  if (stored?.id !== competition.id) return competition;
  const own = withPresentIdentities(ctx.people, stored);
  const [names, shown] = [competitorsOf(own), competitorsOf(withNumberedNamesakes(own))];
  return mapCompetitors(competition, (one) => {
    const place = shown.findIndex(({ id, name }) => id === one.id && name === one.name);
    return { ...one, name: names[place]?.name ?? one.name };
  });
}

/** Whether this command has been carried out. A slot keeps its command ids after its competition is deleted. */
export function wasDone(ctx: HostContext, command: string): boolean {
  return readCompetitionSlots(ctx.store).some((slot) => slot?.done.includes(command));
}

export function freeCompetitionSlot(ctx: HostContext): IndexedSlot {
  const slots = readCompetitionSlots(ctx.store);
  const index = slots.findIndex((slot) => slot?.competition === null);
  const slot = slots[index];
  if (!slot) throw new Refused("TAVERN.Competition.Refused.TooMany", { max: slots.length });
  return { index, slot };
}

async function writeCompetitionSlot(ctx: HostContext, { index, slot }: IndexedSlot): Promise<IndexedSlot> {
  requireLease(ctx);
  const competition = slot.competition && withoutNumbers(ctx, index, slot.competition);
  const next: CompetitionSlot = { ...slot, competition, revision: slot.revision + 1 };
  // A slot that fails its schema could never be read again, so it is not written.
  const { issues } = v.safeParse(competitionSlotSchema, next, { abortEarly: true });
  if (issues) throw new Refused("TAVERN.Competition.Refused.Detail", { detail: v.getDotPath(issues[0]) ?? "do" });
  await ctx.store.write(competitionSlotKey(index), next);
  return { index, slot: next };
}

/** Makes the ledger entries and the chat post that the slot's `outbox` holds, and then clears it. */
async function processOutbox(ctx: HostContext, indexed: IndexedSlot, entered: string[] = []): Promise<IndexedSlot> {
  const { competition, outbox } = indexed.slot;
  if (!competition || !outbox) return indexed;
  for (const entry of outbox.entries.filter(({ id }) => !entered.includes(id))) {
    await updateLedger(ctx, ledgerUpdateFor(ctx, entry));
  }
  if (outbox.entries.length > 0) await payDues(ctx);
  requireLease(ctx);
  if (outbox.news.length === 0)
    return writeCompetitionSlot(ctx, { ...indexed, slot: { ...indexed.slot, outbox: null } });
  const { id, name, money, coinage } = competition;
  // The queue does not wait for chat, so the outbox is cleared by a later job.
  const clear = async (): Promise<void> => {
    const now = findCompetitionSlot(ctx, id);
    if (now?.slot.outbox?.id === outbox.id)
      await writeCompetitionSlot(ctx, { ...now, slot: { ...now.slot, outbox: null } });
  };
  const posting = ctx.chat.bulletin({ id: outbox.id, competition: id, name, money, coinage, news: outbox.news });
  postInBackground(
    ctx,
    posting.finally(() => ctx.enqueue(clear)),
  );
  return indexed;
}

/** Finishes an outbox that a crash left. It can be older than the recent entries, so the whole ledger is searched. */
export function emptyOutbox(ctx: HostContext, indexed: IndexedSlot): Promise<IndexedSlot> {
  const entries = indexed.slot.outbox?.entries.length ? readEntries(ctx.store) : [];
  return processOutbox(
    ctx,
    indexed,
    entries.map(({ id }) => id),
  );
}

export function slotsWithOutbox(ctx: HostContext): IndexedSlot[] {
  return readCompetitionSlots(ctx.store).flatMap((slot, index) => (slot?.outbox ? { index, slot } : []));
}

export async function saveCompetition(
  ctx: HostContext,
  at: IndexedSlot,
  cause: ChangeCause,
  { competition, entries = [], news = [] }: CompetitionChange,
): Promise<void> {
  if (entries.length > 0) readLedgerOrRefuse(ctx);
  const { index, slot } = await emptyOutbox(ctx, at);
  const id = "done" in cause ? cause.done : cause.counted;
  const remembered =
    "done" in cause
      ? { done: [...slot.done, id].slice(-COMMANDS_KEPT) }
      : { counted: [...slot.counted, id].slice(-MATCHES_KEPT) };
  const outbox = entries.length + news.length > 0 ? { id, entries, news } : null;
  const written = await writeCompetitionSlot(ctx, { index, slot: { ...slot, ...remembered, competition, outbox } });
  await warnOnFailure(ctx, processOutbox(ctx, written));
}
