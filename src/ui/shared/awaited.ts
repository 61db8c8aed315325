/** Whom a table waits for. */
import type { Segment } from "../../engine/contracts/game-ui.js";
import { phrase } from "../../foundry/text/messages.js";
import { formatCount } from "../../foundry/text/numbers.js";
import { isRefereed } from "../../table/model/refereed.js";
import { isWilling, phaseOf, type Seat, type Table } from "../../table/model/table.js";
import { playerMayDeal, rematchNeedsGM } from "../../table/model/terms.js";
import { at } from "../../util/lists.js";

export function isDealerAt(table: Table): boolean {
  return game.user.isGM || playerMayDeal(table, game.user.id);
}

export function mayClear({ owner }: Table): boolean {
  return game.user.isGM || owner === game.user.id;
}

/** Whether this user must leave a seat to its stand-in. At a refereed table, the stand-in is the GM. */
export function isPlayedByStandIn(table: Table, seat: number | undefined): boolean {
  return table.seats[seat ?? -1]?.standIn === true && !(game.user.isGM && isRefereed(table));
}

/** A player who would be dealt into a rematch, and has not asked for one. */
export function isUndecided(seat: Seat): boolean {
  return seat.user !== null && seat.after === undefined && isWilling(seat);
}

/** Whether others have asked for a rematch that cannot begin without this user. */
export function awaitsRematchFrom(table: Table, { id, isGM }: User.Stored): boolean {
  if (!table.seats.some(({ after }) => after === "rematch")) return false;
  const undecided = table.seats.filter(isUndecided);
  return undecided.some(({ user }) => user === id) || (isGM && (rematchNeedsGM(table) || undecided.length === 0));
}

export function namesOf(seats: Pick<Seat, "name">[]): string {
  return game.i18n.getListFormatter().format(seats.map(({ name }) => name));
}

/** More names than this would not fit on a line. */
const MOST_NAMES = 2;

/** Such as "Waiting for Borin". */
export function waitingText(table: Table, seats: number[]): Segment[] {
  if (isRefereed(table) && phaseOf(table) === "playing")
    return phrase({ key: game.user.isGM ? "TAVERN.Referee.YouName" : "TAVERN.Referee.GMNames" });
  if (seats.length > MOST_NAMES) return [{ text: formatCount("TAVERN.Status.WaitingForMany", seats.length) }];
  return phrase({ key: "TAVERN.Status.Waiting", args: { seat: namesOf(seats.map((seat) => at(table.seats, seat))) } });
}

export function waitingForDiceText(table: Table, seat: number): Segment[] {
  return phrase({ key: "TAVERN.Status.WaitingForDice", args: { seat: at(table.seats, seat).name } });
}
