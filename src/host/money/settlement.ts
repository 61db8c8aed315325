/** Keeps wallets in step with a table's nets. Every settlement can be repeated without effect. */
import type { Message } from "../../engine/message.js";
import { gameOf, isBanked } from "../../engine/registry.js";
import type { Match } from "../../engine/state.js";
import { holderOf } from "../../money/holder.js";
import { undoId, type Due } from "../../table/ledger/ledger.js";
import { playOnLimit } from "../../table/model/play-on.js";
import { coinAt, houseRiskAt } from "../../table/model/stakes.js";
import { netsOf, tableLines } from "../../table/model/table-lines.js";
import { houseHolder, phaseOf, type Table } from "../../table/model/table.js";
import { at, sum } from "../../util/lists.js";
import { requireLease, type HostContext } from "../context.js";
import { Refused } from "../errors.js";
import { npcAllowance } from "../taverns/tavern-tables.js";
import { isEntered } from "./ledger-writer.js";
import { doubtOf, readReceipt, settle } from "./payments.js";
import { readBalance } from "./wallets.js";

/** What a wallet has, less what it may have to pay as the house of any table but `except`. */
function freeBalance(ctx: HostContext, table: Table, holder: string, except?: Table): number {
  const banked = ctx.cache.tables.filter(
    (other) => houseHolder(other) === holder && other.money === table.money && other.id !== except?.id,
  );
  return (readBalance(ctx, table, holder) ?? 0) - sum(banked.map(houseRiskAt));
}

/** What the house can pay from its purse, if it has one. Outside a tavern, only a game with no pot is held to it. */
function houseFundsOf(ctx: HostContext, table: Table): number | undefined {
  const holder = houseHolder(table);
  if (!holder || !(table.tavern ? isBanked(table) : !gameOf(table).pot)) return undefined;
  const line = table.seats.length;
  const arrears = table.match ? at(receiptsOf(ctx, table).receipts, line) - at(tableLines(table), line).net : 0;
  const free = Math.max(0, freeBalance(ctx, table, holder, table) - Math.max(0, arrears));
  return Math.min(free, houseRiskAt(table) + npcAllowance(ctx, table));
}

/** What the house can pay at this table, if its purse or the GM's bound on playing on limits that. */
export function housePurseOf(ctx: HostContext, table: Table): number | undefined {
  const limit = isBanked(table) ? Math.max(0, playOnLimit(table) + coinAt(table).house) : Infinity;
  const purse = Math.min(houseFundsOf(ctx, table) ?? Infinity, limit);
  return purse === Infinity ? undefined : purse;
}

/** The table's match with the house's purse as it stands now, if it was dealt with one. */
export function withHousePurse(ctx: HostContext, table: Table, match: Match): Match {
  if (match.houseBrought === undefined) return match;
  const purse = housePurseOf(ctx, table);
  return { ...match, houseBrought: purse === undefined ? undefined : purse - match.house };
}

/** What each seat has now. A wallet is read afresh, so the same coin cannot be spent at two tables. */
export function balancesOf(ctx: HostContext, table: Table): number[] {
  const nets = netsOf(table);
  const undone = table.settled && isEntered(ctx, undoId(table.matchId));
  const receipts = phaseOf(table) === "playing" ? receiptsOf(ctx, table).receipts : nets;
  return table.seats.map((seat, index) => {
    const net = at(nets, index);
    if (seat.purse !== null) return seat.purse + (undone ? 0 : net);
    // A payment that failed is still owed, so that coin cannot be spent again.
    const arrears = Math.max(0, at(receipts, index) - net);
    return Math.max(0, freeBalance(ctx, table, holderOf(seat)) - arrears);
  });
}

/** What each seat may still pay at this table. */
export function pursesOf(ctx: HostContext, table: Table): number[] {
  const nets = netsOf(table);
  const { limit } = table;
  const allowance = npcAllowance(ctx, table);
  const npcLimit = (seat: number): number => Math.min(allowance, Math.max(0, playOnLimit(table) + at(nets, seat)));
  return balancesOf(ctx, table).map((has, seat) =>
    Math.min(
      has,
      (limit ?? Infinity) + at(nets, seat),
      at(table.seats, seat).user === null ? npcLimit(seat) : Infinity,
    ),
  );
}

/** By line, what its wallet's receipt says, or last said if it can no longer be read. */
export function receiptsOf(ctx: HostContext, table: Table): Pick<Table, "receipts" | "receiptWrites"> {
  const read = tableLines(table).map(
    ({ holder, receipt }, line) =>
      (holder === null ? { net: 0, writes: 0 } : readReceipt(ctx, table, holder, receipt)) ?? {
        net: table.receipts[line] ?? 0,
        writes: table.receiptWrites[line] ?? 0,
      },
  );
  return { receipts: read.map(({ net }) => net), receiptWrites: read.map(({ writes }) => writes) };
}

/**
 * Takes what seats must pay to reach these nets, before the step that costs it is committed. The step is refused if
 * one of `upFront` cannot pay. Any other seat is left owing, so that its sheet cannot hold up the table.
 */
export async function collectPayments(
  ctx: HostContext,
  table: Table,
  nets: number[],
  upFront: number[],
): Promise<void> {
  for (const [seat, { name, holder, receipt, net: current }] of tableLines(table).entries()) {
    const net = nets[seat] ?? current;
    if (holder === null || net >= current) continue;
    try {
      await settle(ctx, table, { holder, receipt, net });
    } catch (error) {
      requireLease(ctx);
      if (!upFront.includes(seat)) continue;
      const refusal = error instanceof Refused ? error : new Refused("TAVERN.Refused.CannotPay", { seat: name ?? "" });
      ctx.warn(refusal.reason, error);
      throw refusal;
    }
  }
}

/** Brings every wallet to what the table records, and returns what could not be paid. */
export async function reconcileWallets(ctx: HostContext, table: Table): Promise<Due[]> {
  const { money, coinage } = table;
  const dues: Due[] = [];
  const warned = ctx.unpaid.get(table.matchId) ?? [];
  for (const [line, { name, user, holder, receipt, net }] of tableLines(table).entries()) {
    if (holder === null) continue;
    try {
      await settle(ctx, table, { holder, receipt, net });
    } catch (error) {
      requireLease(ctx);
      const { receipts, receiptWrites } = receiptsOf(ctx, table);
      const amount = net - at(receipts, line);
      // A purse that can still be read may hold a write whose answer was lost, so it is tried again in any case.
      if (amount === 0 && readBalance(ctx, table, holder) === undefined && !doubtOf(ctx, table, holder)) continue;
      const warning: Message =
        error instanceof Refused ? error.reason : { key: "TAVERN.Warning.Unpaid", args: { seat: name ?? "" } };
      if (!warned.includes(receipt)) ctx.warn(warning, error);
      const writes = at(receiptWrites, line);
      dues.push({
        name,
        user,
        holder,
        money,
        coinage,
        time: ctx.clock.now(),
        receipt,
        net,
        amount,
        writes,
        state: "owed",
      });
    }
  }
  const unpaid = dues.map(({ receipt }) => receipt);
  if (unpaid.length === 0) ctx.unpaid.delete(table.matchId);
  else ctx.unpaid.set(table.matchId, unpaid);
  return dues;
}
