/** Sitting down at a table, and leaving it. */
import { refuse } from "../../engine/message.js";
import { gameOf } from "../../engine/registry.js";
import { receiptOf } from "../../table/ledger/receipts.js";
import { phaseOf, type Table } from "../../table/model/table.js";
import type { CommandOf, SeatRequest } from "../../table/net/protocol.js";
import { isGM, saveTable, type HostContext } from "../context.js";
import { Refused, valueOrRefuse } from "../errors.js";
import { updateLedger } from "../money/ledger-writer.js";
import { reconcileWallets } from "../money/settlement.js";
import { requireMaySeat, requireSeat } from "../preconditions.js";
import { requireOpenTavern } from "../taverns/tavern-tables.js";
import { requireBalance, seatFor, twinOf, withSeats } from "./occupants.js";
import { dealIfAgreed } from "./rematch.js";
import { setStandIn } from "./stand-in.js";

export function withSeat(ctx: HostContext, table: Table, request: SeatRequest, sender: string): Table {
  requireMaySeat(ctx, table, request, sender);
  if (table.tavern && !isGM(ctx, sender)) requireOpenTavern(ctx, table);
  const seat = seatFor(ctx, table, request, isGM(ctx, sender));
  const twin = twinOf(table.seats, seat);
  if (twin) throw new Refused("TAVERN.Refused.AlreadySeated", { seat: twin.name });
  const maxSeats = gameOf(table).seats.max;
  if (table.seats.length >= maxSeats) throw new Refused("TAVERN.Refused.TableFull", { max: maxSeats });
  const purseCoin = seat.purse ?? requireBalance(ctx, table, seat);
  if (purseCoin < table.stake) {
    valueOrRefuse(refuse("TAVERN.Refused.CannotCoverStake", { seat: 0, purseCoin, coin: table.stake }), [seat]);
  }
  return withSeats(ctx, table, [...table.seats, seat]);
}

export async function sit(
  ctx: HostContext,
  table: Table,
  { seat: request }: CommandOf<"sit">,
  sender: string,
): Promise<void> {
  const player = request.kind === "player" ? request.user : undefined;
  if (table.seats.some(({ id, user }) => id === request.id || user === player)) return;
  if (table.match) throw new Refused("TAVERN.Refused.AlreadyDealt");
  await saveTable(ctx, withSeat(ctx, table, request, sender));
}

/** A seat that leaves a match in play is taken over by a stand-in, and its stake stays in the pot. */
async function vacateSeat(ctx: HostContext, table: Table, index: number): Promise<void> {
  if (phaseOf(table) === "playing") return setStandIn(ctx, table, index, "Quit");
  if (table.match) {
    await saveTable(ctx, {
      ...table,
      seats: table.seats.map((seat, at) => (at === index ? { ...seat, after: "leave" } : seat)),
    });
    return;
  }
  // A failed deal may still hold this seat's stake, and only the seat says whose it is.
  const receipts = table.seats.map((seat) => receiptOf(table, seat));
  const add = (await reconcileWallets(ctx, table)).filter(({ receipt }) => receipt === receipts[index]);
  if (add.length > 0) await updateLedger(ctx, { add });
  await saveTable(ctx, withSeats(ctx, table, table.seats.toSpliced(index, 1)));
}

export async function leave(ctx: HostContext, table: Table, { seat }: CommandOf<"leave">): Promise<void> {
  await vacateSeat(ctx, table, requireSeat(table, seat));
  await dealIfAgreed(ctx, ctx.cache.find(table.id) ?? table);
}
