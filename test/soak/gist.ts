/** A stored value in a few words, for the diary. */
import type { LedgerHead } from "../../src/table/ledger/ledger.js";
import type { Table } from "../../src/table/model/table.js";
import type { Tavern } from "../../src/table/taverns/tavern.js";

function ofTable({ matchId, seats, match, settled }: Table): string {
  const state = settled ? "paid" : match?.outcome ? "over" : "";
  return `${matchId} ${seats.map(({ actor, name }) => actor ?? name)} ${match?.net ?? "gathering"} ${state}`;
}

function ofLedger({ entries, dues = [] }: LedgerHead): string {
  const { kind, id, lines = [] } = entries.at(-1) ?? {};
  const due = dues.map(({ receipt, holder, amount, state }) => `${receipt} ${holder} ${amount} ${state}`);
  return `${kind} ${id} ${lines.map(({ holder, net }) => `${holder} ${net}`)}; due: ${due}`;
}

function ofTavern({ open, games, stakes, lossLimit, barred, refill, coinage }: Tavern): string {
  return JSON.stringify({ open, games, stakes, lossLimit, barred, refill, coinage });
}

function ofSheet(patch: object): string {
  const parts = Object.entries(patch).map(([path, value]) => {
    if (!path.startsWith("flags.")) return `${path} ${value}`;
    const { receipts, intent } = JSON.parse(value);
    return JSON.stringify(intent ?? receipts.at(-1));
  });
  return parts.join(" ");
}

export function gistOf({ table, patch, ...rest }: any): string {
  if (patch) return ofSheet(patch);
  if (rest.accounts) return JSON.stringify([rest.accounts, rest.receipts.at(-1)]);
  if (rest.tavern) return ofTavern(rest.tavern);
  return `${rest.revision ?? rest.epoch ?? ""} ${table ? ofTable(table) : rest.entries ? ofLedger(rest) : ""}`;
}
