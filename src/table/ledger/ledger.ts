/**
 * The ledger as the world stores it. The newest entry and everything still due share one value, the head, so that one
 * write changes both. Each earlier entry of the newest page is loose, in a setting of its own, so that it is not sent
 * again with the next. A full page is filed in one setting, and the oldest page's setting is reused.
 */
import * as v from "valibot";
import { range } from "../../util/lists.js";
import { countSchema } from "../../util/schemas.js";
import { pledgeSchema, VERDICTS } from "../model/roleplay-state.js";
import { amountSchema } from "../model/schemas.js";
import type { Forfeit } from "../model/stakes.js";
import { endingSchema, moneyUnit, tavernRefSchema } from "../model/table.js";
import type { Store } from "../ports.js";
import { FORMAT, LEDGER_PAGES, looseEntryKey, pageKey } from "../storage/keys.js";
import { MIGRATIONS } from "../storage/migrations.js";
import { storedParser } from "../storage/stored-parser.js";

export const ENTRIES_PER_PAGE = 32;

/** The page that is filed next is never read, because a crash can leave it holding a copy of the head's entries. */
export const PAGES_KEPT = LEDGER_PAGES - 1;

export const partyEntries = {
  /** `null` for a bottomless house. */
  name: v.nullable(v.string()),
  user: v.nullable(v.string()),
  /** Whose wallet; `null` for a purse that the GM gave, and for a bottomless house. */
  holder: v.nullable(v.string()),
};

const lineSchema = v.object({
  ...partyEntries,
  receipt: v.string(),
  /** What the entry adds to the purse. A holder's lines, less their unpaid dues, add up to all that was done to it. */
  net: amountSchema,
  /** What was written off or given back, where that is not `net`. */
  amount: v.optional(amountSchema),
  role: v.optional(v.picklist(["winner", "house", "backer"])),
});

const forfeitSchema: v.GenericSchema<Forfeit> = v.object({
  id: v.string(),
  ...pledgeSchema.entries,
  returnsTo: v.optional(v.string()),
  from: v.object({ name: v.string(), user: partyEntries.user }),
  to: v.object({ name: partyEntries.name, user: partyEntries.user, actor: v.nullable(v.string()) }),
});

export const COMPLICATIONS = ["favour", "rival", "barred", "caught"] as const;

const partySchema = v.object(partyEntries);

/** What the GM ruled in the open. Whether anyone really cheated is a secret, and is not stored. */
const verdictSchema = v.object({
  /** Names the accusation. If it has several entries, because a verdict was cut short, the last one counts. */
  charge: v.string(),
  ruling: v.picklist(VERDICTS),
  accuser: partySchema,
  accused: partySchema,
});

export const newEntrySchema = v.object({
  id: v.string(),
  /**
   * `matches` is a round's worth of a tournament's matches between NPCs, played without tables. A `verdict` has no
   * lines, and is entered only for a tavern to remember.
   */
  kind: v.picklist([
    "game",
    "matches",
    "downtime",
    "undo",
    "loan",
    "repayment",
    "writeOff",
    "fee",
    "prize",
    "refund",
    "fine",
    "verdict",
  ]),
  ...moneyUnit,
  game: v.optional(v.string()),
  /** What a GM's recipe was called when it was played. */
  title: v.optional(v.string()),
  ending: v.optional(endingSchema),
  /** The name of the league or tournament that it belongs to. */
  competition: v.optional(v.string()),
  competitionId: v.optional(v.string()),
  tavern: v.optional(tavernRefSchema),
  /** The holders whom it left with less than the tavern's lowest stake. */
  cleanedOut: v.optional(v.array(v.string())),
  verdict: v.optional(verdictSchema),
  /** How long a downtime lasted, and what came of it. `regular` is a name. */
  days: v.optional(countSchema),
  complication: v.optional(v.object({ kind: v.picklist(COMPLICATIONS), regular: v.optional(v.string()) })),
  /** How many games a downtime had, and the day of its last. */
  played: v.optional(v.object({ games: countSchema, lastDay: countSchema })),
  lines: v.array(lineSchema),
  pledges: v.optional(v.array(forfeitSchema)),
});

/** `time` is in milliseconds since 1970, and `gameTime` is the world's, in seconds. */
const entrySchema = v.object({ ...newEntrySchema.entries, time: v.number(), gameTime: v.optional(v.number()) });

/** The terms of a loan from a tavern's house or one of its regulars. */
const tavernLoanSchema = v.object({
  tavern: tavernRefSchema,
  lender: v.object({ name: v.string(), holder: v.string() }),
  /** In game time; `null` if no date was set. */
  dueAt: v.nullable(v.number()),
});

/** A payment that is recorded and has yet to be made. */
const dueSchema = v.object({
  ...partyEntries,
  holder: v.string(),
  ...moneyUnit,
  time: v.number(),
  /** Settling this receipt at `net` pays the due. */
  receipt: v.string(),
  net: amountSchema,
  /** What that adds to the purse, or takes from it when negative. */
  amount: amountSchema,
  /** How often the receipt had been written when `amount` was worked out. */
  writes: countSchema,
  /** The receipt of the payment that this one takes back, so that the same coins can be returned. */
  reverses: v.optional(v.string()),
  /** A `pending` payment has yet to be tried, an `owed` one has failed, and a `loan` waits for the GM to call it in. */
  state: v.picklist(["pending", "owed", "loan"]),
  /** Without this, a loan came out of nobody's purse. */
  loan: v.optional(tavernLoanSchema),
});

const pageSchema = v.object({ format: v.literal(FORMAT), entries: v.array(entrySchema) });

/** Its setting is reused, so it says which entry it holds. */
const looseEntrySchema = v.object({ format: v.literal(FORMAT), position: countSchema, entry: entrySchema });

const headSchema = v.object({
  ...pageSchema.entries,
  revision: countSchema,
  /** How many pages have been filed. */
  filed: countSchema,
  /** How many entries of the newest page come before the head's own. */
  loose: v.optional(v.pipe(countSchema, v.ltValue(ENTRIES_PER_PAGE)), 0),
  dues: v.array(dueSchema),
  /** Pledges that were lost and have yet to be made good. */
  pledges: v.optional(v.array(forfeitSchema), []),
  /** The pledges whose items were moved, and how many, so that an undo can move them back. */
  handedOver: v.optional(v.array(v.object({ id: v.string(), count: countSchema }))),
});

export type Party = v.InferOutput<typeof partySchema>;
export type TavernLoan = v.InferOutput<typeof tavernLoanSchema>;
export type Line = v.InferOutput<typeof lineSchema>;
export type NewEntry = v.InferOutput<typeof newEntrySchema>;
export type Entry = v.InferOutput<typeof entrySchema>;
export type Due = v.InferOutput<typeof dueSchema>;
export type LooseEntry = v.InferOutput<typeof looseEntrySchema>;
export type LedgerHead = v.InferOutput<typeof headSchema>;

const EMPTY: LedgerHead = { format: FORMAT, revision: 0, filed: 0, loose: 0, entries: [], dues: [], pledges: [] };

const parseHead = storedParser(headSchema, MIGRATIONS.ledger);
const parsePage = storedParser(pageSchema, MIGRATIONS.ledgerPage);
const parseLooseEntry = storedParser(looseEntrySchema);

/** How the receipts of a loan's two halves begin. */
export const LENT = "lent-";
export const REPAID = "repaid-";

/** The lender's side of the borrower's line. Its receipt has a space, so that it cannot equal another loan's. */
export function lenderLine({ lender }: TavernLoan, { receipt, net }: Pick<Line, "receipt" | "net">): Line {
  return { ...lender, user: null, receipt: `${receipt} lender`, net: -net };
}

export function undoId(entry: string): string {
  return `undo-${entry}`;
}

/** `undefined` if the ledger is damaged or was written by a newer version. */
export function readHead(store: Store): LedgerHead | undefined {
  return parseHead(store.read("ledger") ?? EMPTY);
}

/** A page that cannot be read has no entries. */
export function readPage(store: Store, page: number): Entry[] {
  return parsePage(store.read(pageKey(page)))?.entries ?? [];
}

/** The page that has yet to be filed. A loose entry that cannot be read is passed over. */
export function readNewestPage(store: Store, { filed, loose, entries }: LedgerHead): Entry[] {
  const earlier = range(loose).flatMap((offset) => {
    const position = filed * ENTRIES_PER_PAGE + offset;
    const stored = parseLooseEntry(store.read(looseEntryKey(position)));
    return stored?.position === position ? stored.entry : [];
  });
  return [...earlier, ...entries];
}

/** Oldest first, from the newest page and at most `pages` filed ones. */
export function readEntries(store: Store, pages: number = PAGES_KEPT): Entry[] {
  const head = readHead(store) ?? EMPTY;
  const count = Math.min(head.filed, pages, PAGES_KEPT);
  const filed = range(count).flatMap((offset) => readPage(store, head.filed - count + offset));
  return [...filed, ...readNewestPage(store, head)];
}

/** How many entries there have ever been. */
export function entryCount(store: Store): number {
  const { filed, loose, entries } = readHead(store) ?? EMPTY;
  return filed * ENTRIES_PER_PAGE + loose + entries.length;
}

/** The entries that were made after the first `count`, as far as they are kept. */
export function readEntriesFrom(store: Store, count: number): Entry[] {
  const wanted = Math.max(0, entryCount(store) - count);
  const entries = readEntries(store, Math.ceil(wanted / ENTRIES_PER_PAGE));
  return entries.slice(Math.max(0, entries.length - wanted));
}
