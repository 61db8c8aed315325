/** Counts the votes for a rematch, and deals it. */
import { gameOf } from "../../engine/registry.js";
import { isWilling, seatOfUser, type Seat, type Table } from "../../table/model/table.js";
import { rematchNeedsGM } from "../../table/model/terms.js";
import type { CommandOf } from "../../table/net/protocol.js";
import { wasThrownOut } from "../../table/roleplay/accusations.js";
import { findTavern } from "../../table/taverns/tavern-slots.js";
import { at } from "../../util/lists.js";
import { isGM, postInBackground, saveTable, type HostContext } from "../context.js";
import { Refused } from "../errors.js";
import { balancesOf } from "../money/settlement.js";
import { createMatch, deal } from "../play/deal.js";
import { requireNoOpenTable, requirePlayerTerms } from "../preconditions.js";
import { requireTavernBounds } from "../taverns/tavern-tables.js";
import { requireFairProposal, withVote } from "./rematch-votes.js";
import {
  isAway,
  proposedChanges,
  saveNextMatch,
  settleFinished,
  tableForNextMatch,
  withoutEndedPlayOn,
} from "./reset-table.js";
import { refreshSeat, requireBalance } from "./occupants.js";

export async function dealRematch(ctx: HostContext, next: Table): Promise<void> {
  if (next.seats.length < gameOf(next).seats.min) throw new Refused("TAVERN.Refused.TooFewLeft");
  createMatch(ctx, next);
  await deal(ctx, await saveNextMatch(ctx, next));
  postInBackground(ctx, ctx.chat.invite(ctx.cache.find(next.id) ?? next));
}

function allHaveVoted(table: Table, next: Table): boolean {
  const hasVoted = ({ user }: Seat): boolean =>
    table.seats.some((seat) => seat.user === user && seat.after === "rematch");
  const players = next.seats.filter(({ user }) => user !== null);
  return !rematchNeedsGM(table) && players.length > 0 && players.every(hasVoted);
}

/** The players who have logged off since they voted for a rematch. */
export function absentVoters(ctx: HostContext, table: Table): Seat[] {
  return table.seats.filter((seat) => seat.after === "rematch" && isAway(ctx, seat));
}

export async function dropAbsentVotes(ctx: HostContext, table: Table): Promise<void> {
  const absent = absentVoters(ctx, table);
  await saveTable(ctx, {
    ...table,
    seats: table.seats.map((seat) => (absent.includes(seat) ? { ...seat, after: undefined } : seat)),
  });
}

/** Whether some have voted for a rematch, and all the others have logged off. */
export function awaitsOnlyAbsent(ctx: HostContext, table: Table): boolean {
  const undecided = table.seats.filter((seat) => seat.user !== null && seat.after === undefined && isWilling(seat));
  const hasVotes = table.seats.some(({ after }) => after === "rematch");
  return hasVotes && undecided.length > 0 && undecided.every((seat) => isAway(ctx, seat));
}

/** Deals the rematch that waited only for a player who has now left. */
export async function dealIfAgreed(ctx: HostContext, table: Table): Promise<void> {
  if (!table.settled || table.sideshow.hearing || table.seats.every(({ after }) => after !== "rematch")) return;
  const next = await tableForNextMatch(ctx, table);
  const isTooHigh = table.owner !== null && next.stake > (ctx.playerStake(table.money) ?? -1);
  if (table.tavern ? !findTavern(ctx.store, table.tavern.id)?.open : isTooHigh) return;
  if (allHaveVoted(table, next) && next.seats.length >= gameOf(next).seats.min) await dealRematch(ctx, next);
}

/**
 * From a GM, this deals at once. From a player it is a vote, and the last vote deals unless the table needs a GM for that.
 */
export async function rematch(
  ctx: HostContext,
  table: Table,
  command: CommandOf<"rematch">,
  sender: string,
): Promise<void> {
  const finished = await settleFinished(ctx, table);
  if (isGM(ctx, sender)) {
    const changes = command.changes ?? (command.proposal === finished.proposal?.id ? proposedChanges(finished) : {});
    return dealRematch(ctx, await tableForNextMatch(ctx, withoutEndedPlayOn(finished), { changes }));
  }
  const index = seatOfUser(finished, sender);
  if (index === undefined || wasThrownOut(finished, index)) throw new Refused("TAVERN.Refused.NotSeated");
  const voted = withVote(ctx, finished, index, command);
  const next = await tableForNextMatch(ctx, voted, { changes: command.changes });
  if (next.owner !== null || next.tavern) requirePlayerTerms(ctx, next);
  requireTavernBounds(ctx, next);
  if (next.owner === sender) requireNoOpenTable(ctx, sender);
  if (seatOfUser(next, sender) === undefined) {
    const voter = refreshSeat(ctx, next, { ...at(voted.seats, index), pledge: undefined });
    const purseCoin = voter.purse === null ? requireBalance(ctx, next, voter) : at(balancesOf(ctx, finished), index);
    if (purseCoin >= next.stake) throw new Refused("TAVERN.Refused.AlreadySeated", { seat: voter.name });
    throw new Refused("TAVERN.Refused.CannotCoverStake", { seat: voter.name, purseCoin, coin: next.stake });
  }
  if (command.changes) await requireFairProposal(ctx, voted, next);
  await saveTable(ctx, voted);
  // A player who is away may only be reloading, so the autopilot gives them time before it deals without them.
  const isAnyoneAway = voted.seats.some((seat) => isWilling(seat) && isAway(ctx, seat));
  if (allHaveVoted(voted, next) && !isAnyoneAway) await dealRematch(ctx, next);
}
