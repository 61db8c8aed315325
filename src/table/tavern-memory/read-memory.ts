/** Reads all that one tavern remembers. */
import { mergeTotals, readCarriedTotals, readWholeLedger, totalsIn, type Total } from "../ledger/ledger-totals.js";
import { entryCount, readHead, type Due, type TavernLoan } from "../ledger/ledger.js";
import type { Calendar, Store } from "../ports.js";
import { characterKey, recordsAfter, type CharacterRecord } from "./character-record.js";

export type LoanDue = Due & { loan: TavernLoan };

interface Past {
  /** The latest visitor's first. */
  records: CharacterRecord[];
  /** What each party has won or lost there, in each coinage. */
  totals: Total[];
  /** The ids of the pledges that were lost there. */
  pledges: Set<string>;
}

export interface TavernMemory extends Past {
  loans: LoanDue[];
}

/** Windows redraw with every move, and the past changes only with a new entry. */
const known = new WeakMap<Store, { version: string; byTavern: Map<string, Past> }>();

function readPast(store: Store, secondsPerDay: number, tavern: string): Past {
  const { carried, entries: ledger } = readWholeLedger(store);
  const entries = ledger.filter((entry) => entry.tavern?.id === tavern);
  const before = readCarriedTotals(store)?.characters?.filter((record) => record.tavern === tavern) ?? [];
  const totals = [...carried.filter((total) => total.tavern?.id === tavern), ...entries.flatMap(totalsIn)];
  return {
    records: recordsAfter(before, { entries, ledger, secondsPerDay }).reverse(),
    totals: mergeTotals(totals, (total) => `${total.money} ${total.coinage} ${characterKey(total)}`),
    pledges: new Set(entries.flatMap(({ pledges = [] }) => pledges.map(({ id }) => id))),
  };
}

/** The result is shared, so do not change it. */
export function readMemory(store: Store, calendar: Calendar, tavern: string): TavernMemory {
  const { entries = [], dues = [] } = readHead(store) ?? {};
  const version = `${entryCount(store)} ${entries.at(-1)?.id} ${calendar.secondsPerDay()}`;
  const cached = known.get(store);
  const byTavern = cached?.version === version ? cached.byTavern : new Map<string, Past>();
  const past = byTavern.get(tavern) ?? readPast(store, calendar.secondsPerDay(), tavern);
  known.set(store, { version, byTavern: byTavern.set(tavern, past) });
  return { ...past, loans: dues.filter((due): due is LoanDue => due.loan?.tavern.id === tavern) };
}
