/** Whether a table is moving, and whom it waits for. */
import { isRacing, isWaitingOn, waitingFor } from "../../engine/view.js";
import { at } from "../../util/lists.js";
import { awaitedDice } from "./awaited-dice.js";
import { isRefereed } from "./refereed.js";
import { seatOfUser, type Table } from "./table.js";

/** Paused by the GM, or by an accusation. */
export function isHalted({ paused, sideshow }: Table): boolean {
  return paused || sideshow.hearing;
}

/** Whether moves are refused. A move against a game's own timer still counts at a halted table, as it was under way. */
export function isHeldUp(table: Table): boolean {
  return isHalted(table) && !(table.match && isRacing(waitingFor(table.match)));
}

/** Whether the table waits for a person to move or roll for this seat: it is not halted, and no stand-in is playing. */
export function isTurnOfSeat(table: Table, seat: number | undefined): boolean {
  if (!table.match || isHalted(table) || seat === undefined || table.seats[seat]?.standIn) return false;
  return (!isRefereed(table) && isWaitingOn(waitingFor(table.match), seat)) || awaitedDice(table)?.seat === seat;
}

export function isTurnOf(table: Table, user: string): boolean {
  return isTurnOfSeat(table, seatOfUser(table, user));
}

/** Identifies a seat's next move. It changes when the seat has moved, and with each match. */
export function moveKey(table: Table, seat: number): string {
  return `${table.matchId} ${seat} ${at(table.seats, seat).counter}`;
}
