/** A table as lines of the ledger. */
import { holderOf } from "../../money/holder.js";
import { at } from "../../util/lists.js";
import type { Line } from "../ledger/ledger.js";
import { asBet, HOUSE_PARTY, receiptOf } from "../ledger/receipts.js";
import { betNets, coinAt } from "./stakes.js";
import { houseHolder, type Table } from "./table.js";

export function netsOf(table: Table): number[] {
  return coinAt(table).seats;
}

function buildLines(table: Table): Line[] {
  const { seats: nets, house: houseNet } = coinAt(table);
  const seats = table.seats.map((seat, index): Line => ({
    name: seat.name,
    user: seat.user,
    holder: seat.purse === null ? holderOf(seat) : null,
    receipt: receiptOf(table, seat),
    net: at(nets, index),
    ...(table.match?.outcome?.winners.includes(index) && { role: "winner" }),
  }));
  const [name, holder] = [table.house?.name ?? null, houseHolder(table)];
  const receipt = receiptOf(table, HOUSE_PARTY);
  const bets = betNets(table).map((net, index): Line => {
    const bet = at(table.sideshow.bets, index);
    const receipt = receiptOf(table, asBet(bet));
    return { name: bet.name, user: bet.user, holder: bet.holder, receipt, net, role: "backer" };
  });
  return [...seats, { name, user: null, holder, receipt, net: houseNet, role: "house" }, ...bets];
}

/** A table is never changed in place, and each payment looks through its lines several times. */
const linesByTable = new WeakMap<Table, Line[]>();

/** One line for each seat, then one for the house, and then one for each side bet. */
export function tableLines(table: Table): readonly Line[] {
  const lines = linesByTable.get(table) ?? buildLines(table);
  linesByTable.set(table, lines);
  return lines;
}
