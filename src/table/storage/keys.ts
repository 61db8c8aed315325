/** The names of everything that the world stores. Each is a setting of its own, so that a write stays small. */
import { range } from "../../util/lists.js";

/** The format in which tables, chips, the ledger and competitions are written. `migrations.ts` reads older ones. */
export const FORMAT = 2;

/** Format 1 stored no coinage, so its amounts name this one: the world's coinage when it was upgraded. */
export const FORMAT_1_COINAGE = "format1";

export const TABLE_SLOTS = 32;
export const LEDGER_PAGES = 256;
/** Two pages' worth, so that none is reused until well after its entry has been filed. */
const LOOSE_ENTRIES = 64;
export const COMPETITION_SLOTS = 16;
export const TAVERN_SLOTS = 64;
export const CHIP_SHARDS = 64;

export type StoreKey =
  | "host"
  | "ledger"
  | "ledgerTotals"
  | "coinages"
  | "resultsPosted"
  | `chips${number}`
  | `table${number}`
  | `ledger${number}`
  | `ledgerEntry${number}`
  | `competition${number}`
  | `tavern${number}`
  | `tavernPurses${number}`;

export function slotKey(index: number): StoreKey {
  return `table${index}`;
}

export function pageKey(page: number): StoreKey {
  return `ledger${page % LEDGER_PAGES}`;
}

/** `position` is how many entries came before it. */
export function looseEntryKey(position: number): StoreKey {
  return `ledgerEntry${position % LOOSE_ENTRIES}`;
}

export function competitionSlotKey(index: number): StoreKey {
  return `competition${index}`;
}

export function tavernKey(index: number): StoreKey {
  return `tavern${index}`;
}

export function tavernPursesKey(index: number): StoreKey {
  return `tavernPurses${index}`;
}

const ALL_KEYS: readonly StoreKey[] = [
  "host",
  "ledger",
  "ledgerTotals",
  "coinages",
  "resultsPosted",
  ...range(CHIP_SHARDS).map((index): StoreKey => `chips${index}`),
  ...range(TABLE_SLOTS).map(slotKey),
  ...range(LEDGER_PAGES).map(pageKey),
  ...range(LOOSE_ENTRIES).map(looseEntryKey),
  ...range(COMPETITION_SLOTS).map(competitionSlotKey),
  ...range(TAVERN_SLOTS).flatMap((index) => [tavernKey(index), tavernPursesKey(index)]),
];

export function allKeys(): readonly StoreKey[] {
  return ALL_KEYS;
}
