import { tableLines } from "../../table/model/table-lines.js";
import type { Table } from "../../table/model/table.js";
import { findTavern } from "../../table/taverns/tavern-slots.js";
import type { HostContext } from "../context.js";
import { readBalance } from "../money/wallets.js";

/** The holders whom a tavern's game, now paid, has left with less than its lowest stake and nothing in another pot. */
export function cleanedOutAt(ctx: HostContext, table: Table): string[] {
  const tavern = table.tavern && findTavern(ctx.store, table.tavern.id);
  if (!tavern) return [];
  const elsewhere = ctx.cache.tables
    .filter(({ id, match, settled, money }) => id !== table.id && match && !settled && money === table.money)
    .flatMap(tableLines);
  return tableLines(table).flatMap(({ holder, net, role }) => {
    if (holder === null || net >= 0 || role === "backer") return [];
    const isShort = (readBalance(ctx, table, holder) ?? Infinity) < Math.max(1, tavern.stakes.min);
    return isShort && !elsewhere.some((line) => line.holder === holder && line.net < 0) ? holder : [];
  });
}
