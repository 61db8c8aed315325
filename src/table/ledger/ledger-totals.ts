/** Sums of the ledger's lines, and the sums that are carried forward from pages that have been dropped. */
import * as v from "valibot";
import { countSchema } from "../../util/schemas.js";
import { amountSchema } from "../model/schemas.js";
import { moneyUnit, tavernRefSchema } from "../model/table.js";
import type { Store } from "../ports.js";
import { storedParser } from "../storage/stored-parser.js";
import { characterRecordSchema } from "../tavern-memory/character-record.js";
import { LENT, partyEntries, readEntries, readHead, REPAID, type Entry, type Line } from "./ledger.js";

const totalSchema = v.object({
  ...partyEntries,
  ...moneyUnit,
  tavern: v.optional(tavernRefSchema),
  games: amountSchema,
  /** Won or lost: everything but loans. */
  net: amountSchema,
  /** What loans and their repayments have added to the purse, interest included. */
  loans: amountSchema,
});

const carriedSchema = v.object({
  format: v.literal(1),
  /** The pages before this one are counted in `totals`. */
  pages: countSchema,
  totals: v.array(totalSchema),
  /** What the taverns remember from those pages. */
  characters: v.optional(v.array(characterRecordSchema)),
});

export type Total = v.InferOutput<typeof totalSchema>;
export type CarriedTotals = v.InferOutput<typeof carriedSchema>;

const parseCarried = storedParser(carriedSchema);

/** `undefined` if they are damaged or were written by a newer version. */
export function readCarriedTotals(store: Store): CarriedTotals | undefined {
  return parseCarried(store.read("ledgerTotals") ?? { format: 1, pages: 0, totals: [] });
}

/** The whole ledger with nothing counted twice: a crash can leave a page both carried forward and not yet dropped. */
export function readWholeLedger(store: Store): { carried: Total[]; entries: Entry[] } {
  const { pages = 0, totals = [] } = readCarriedTotals(store) ?? {};
  return { carried: totals, entries: readEntries(store, Math.max(0, (readHead(store)?.filed ?? 0) - pages)) };
}

/** Two actors can share a name, and a seat with a purse from the GM has no wallet. */
export function partyKey({ holder, user, name }: Pick<Line, "holder" | "user" | "name">): string {
  if (holder !== null) return holder;
  if (user !== null) return `user ${user}`;
  return name === null ? "house" : `name ${name}`;
}

/** One total for each line. */
export function totalsIn({ kind, money, coinage, tavern, lines }: Entry): Total[] {
  const games = Number(["game", "matches", "downtime"].includes(kind)) - Number(kind === "undo");
  // An actor can bank a game and sit at it too.
  const players = lines.map((line) => (line.role === "backer" ? undefined : partyKey(line)));
  return lines.map((line, index) => {
    const { name, user, holder, receipt, net } = line;
    const isLoan = receipt.startsWith(LENT) || receipt.startsWith(REPAID);
    const played = players.indexOf(partyKey(line)) === index;
    return {
      name,
      user,
      holder,
      money,
      coinage,
      ...(tavern && { tavern }),
      games: played ? games : 0,
      net: isLoan ? 0 : net,
      loans: isLoan ? net : 0,
    };
  });
}

/** Adds up the totals that have the same key, under the latest one's name. */
export function mergeTotals(totals: Total[], keyOf: (total: Total) => string): Total[] {
  const merged = new Map<string, Total>();
  for (const total of totals) {
    const { games = 0, net = 0, loans = 0 } = merged.get(keyOf(total)) ?? {};
    merged.set(keyOf(total), {
      ...total,
      games: games + total.games,
      net: net + total.net,
      loans: loans + total.loans,
    });
  }
  return [...merged.values()];
}
