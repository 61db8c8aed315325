/**
 * Brings a stored value up to `FORMAT` as it is read. The world keeps the old value until its next write, so there is
 * no upgrade to interrupt. A released step is never changed: a new format adds one to each list.
 */
import * as v from "valibot";
import { FORMAT_1_COINAGE } from "./keys.js";

type Fields = Record<string, unknown>;

/** From one format to the next. It may throw on a damaged value. */
type Step = (stored: Fields) => Fields;

const fieldsSchema = v.record(v.string(), v.unknown());

const fields = (value: unknown): Fields => v.parse(fieldsSchema, value);
const listOfFields = (value: unknown): Fields[] => v.parse(v.array(fieldsSchema), value);

function withCoinage(value: Fields): Fields {
  return { ...value, coinage: value.money === "coin" ? FORMAT_1_COINAGE : null };
}

/** Format 1 did not count a receipt's writes, but one that stood at anything had been written at least once. */
function tableSlotToFormat2(slot: Fields): Fields {
  if (slot.table === null) return slot;
  const table = fields(slot.table);
  const receiptWrites = v.parse(v.array(v.number()), table.receipts).map((net) => Number(net !== 0));
  return { ...slot, table: { ...withCoinage(table), receiptWrites } };
}

/** In format 2 a line's `net` is always its effect on the sheet, and `amount` is what was written off or returned. */
function entryToFormat2(entry: Fields): Fields {
  const lines = listOfFields(entry.lines).map((line) => {
    const amount = v.parse(v.number(), line.net);
    if (String(entry.id).startsWith("wreck-")) return { ...line, net: 0, amount };
    if (entry.kind !== "writeOff") return line;
    return { ...line, net: String(line.receipt).startsWith("repaid-") ? 0 : 0 - amount, amount };
  });
  return { ...withCoinage(entry), lines };
}

function pageToFormat2(page: Fields): Fields {
  return { ...page, entries: listOfFields(page.entries).map(entryToFormat2) };
}

function headToFormat2(head: Fields): Fields {
  const dues = listOfFields(head.dues).map((due) => ({ ...withCoinage(due), writes: Number(due.net !== due.amount) }));
  return { ...pageToFormat2(head), dues };
}

function competitionSlotToFormat2(slot: Fields): Fields {
  return {
    ...slot,
    competition: slot.competition === null ? null : withCoinage(fields(slot.competition)),
    outbox: slot.outbox === null ? null : pageToFormat2(fields(slot.outbox)),
  };
}

/** In format 2 a receipt for chips is a pair of its id and its net, because every payment sends them all again. */
function chipShardToFormat2(shard: Fields): Fields {
  const stacks = listOfFields(shard.stacks).map((account) => ({
    ...account,
    receipts: listOfFields(account.receipts).map(({ id, net }) => [id, net]),
  }));
  return { ...shard, stacks };
}

/** By kind of value, the step from format 1 first. */
export const MIGRATIONS = {
  table: [tableSlotToFormat2],
  chips: [chipShardToFormat2],
  ledger: [headToFormat2],
  ledgerPage: [pageToFormat2],
  competition: [competitionSlotToFormat2],
} satisfies Record<string, Step[]>;

/** A value that is current, newer or damaged comes back as it is, for its schema to judge. */
export function migrate(stored: unknown, steps: Step[]): unknown {
  try {
    let value = fields(stored);
    for (const [index, step] of steps.entries()) {
      if (value.format === index + 1) value = { ...step(value), format: index + 2 };
    }
    return value;
  } catch {
    return stored;
  }
}
