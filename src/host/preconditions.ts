/** Checks on a command's sender and table. Each throws `Refused` when it is not met. */
import { phaseOf, seatOfUser, type Table } from "../table/model/table.js";
import { playerTableRefusal, type GameTerms } from "../table/model/terms.js";
import { isHalted } from "../table/model/turns.js";
import { STALE, type SeatRequest } from "../table/net/protocol.js";
import { isGM, type HostContext } from "./context.js";
import { Refused, valueOrRefuse } from "./errors.js";
import { requirePlayerTavernTerms } from "./taverns/tavern-tables.js";

export function requireGM(ctx: HostContext, sender: string): void {
  if (!isGM(ctx, sender)) throw new Refused("TAVERN.Refused.GMOnly");
}

/** `user` is the player of a seat or of an entrant; `null` or `undefined` leaves only GMs. */
export function requireUserOrGM(ctx: HostContext, user: string | null | undefined, sender: string): void {
  if (user !== sender && !isGM(ctx, sender)) throw new Refused("TAVERN.Refused.NotYourSeat");
}

/** A player may seat only themselves, and the tavern's regulars at a table that they opened. */
export function requireMaySeat(ctx: HostContext, { owner }: Table, request: SeatRequest, sender: string): void {
  const isAllowed =
    request.kind === "player" ? request.user === sender : request.kind === "regular" && owner === sender;
  if (!isAllowed) requireGM(ctx, sender);
}

/** Returns the index of the sender's own seat. */
export function requireOwnSeat(table: Table, sender: string): number {
  const seat = seatOfUser(table, sender);
  if (seat === undefined) throw new Refused("TAVERN.Refused.NotYourSeat");
  return seat;
}

/** Returns the index of the seat with this id. */
export function requireSeat(table: Table, seatId: string): number {
  const seat = table.seats.findIndex(({ id }) => id === seatId);
  if (seat < 0) throw new Refused(STALE);
  return seat;
}

/** Returns the index of the NPC's seat with this id. */
export function requireNpcSeat(table: Table, seatId: string): number {
  const seat = requireSeat(table, seatId);
  if (table.seats[seat]?.user !== null) throw new Refused("TAVERN.StepIn.NotAnNpc");
  return seat;
}

/** For side bets and pledges. `isAllowed` says whether the table has that feature switched on. */
export function requireGathering(table: Table, isAllowed: boolean): void {
  if (!isAllowed) throw new Refused("TAVERN.Refused.NotAtThisTable");
  if (table.match) throw new Refused("TAVERN.Refused.AlreadyDealt");
}

export function requirePlay(table: Table): void {
  if (phaseOf(table) !== "playing") throw new Refused(STALE);
}

/** The match is being played, and is neither paused nor waiting for a verdict. */
export function requireUnhaltedPlay(table: Table): void {
  requirePlay(table);
  if (isHalted(table)) throw new Refused("TAVERN.Refused.Paused");
}

/** For a table that a player opened. The GM can change the highest stake at any time, so each deal checks again. */
export function requirePlayerTerms(ctx: HostContext, terms: GameTerms & Pick<Table, "money" | "tavern">): void {
  if (terms.tavern) requirePlayerTavernTerms(ctx, terms);
  else valueOrRefuse(playerTableRefusal(terms, ctx.playerStake(terms.money)), []);
}

/** A player may own only one table that is not over. */
export function requireNoOpenTable(ctx: HostContext, owner: string): void {
  if (ctx.cache.tables.some((table) => table.owner === owner && phaseOf(table) !== "over")) {
    throw new Refused("TAVERN.Refused.OneTable");
  }
}
