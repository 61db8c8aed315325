/** Makes a finished table ready for another match. */
import type { GameEvent, Message } from "../../engine/message.js";
import { gameOf } from "../../engine/registry.js";
import { chooseGame, seatCountRefusal, start } from "../../engine/start.js";
import { playOnProgress, playOnBoundReached } from "../../table/model/play-on.js";
import { proposalAt } from "../../table/model/proposal.js";
import { NO_EXTRAS, roleplayFor } from "../../table/model/roleplay-state.js";
import { isWilling, phaseOf, withEvents, type Seat, type Table } from "../../table/model/table.js";
import { convertTable, unplayableRefusal } from "../../table/model/terms.js";
import { STALE, type RematchChanges } from "../../table/net/protocol.js";
import { tavernTermsRefusal } from "../../table/taverns/bounds.js";
import { at } from "../../util/lists.js";
import { postInBackground, saveTable, type HostContext } from "../context.js";
import { Refused, valueOrRefuse } from "../errors.js";
import { settleIfOver } from "../money/payout.js";
import { inCurrentCoinage } from "../money/current-coinage.js";
import { balancesOf } from "../money/settlement.js";
import { requireWallet } from "../money/wallets.js";
import { requireTavern } from "../taverns/tavern-store.js";
import { tavernOptions, withTavernRules } from "../taverns/tavern-tables.js";
import { refreshHouse, refreshSeat, requireBalance, twinOf } from "./occupants.js";

/** The fields of a table that start afresh with each match. */
type MatchFields = Pick<
  Table,
  | "matchId"
  | "match"
  | "deal"
  | "receipts"
  | "receiptWrites"
  | "sideshow"
  | "proposal"
  | "paused"
  | "ending"
  | "steps"
  | "thrown"
  | "log"
  | "logged"
  | "latest"
  | "settled"
>;

export function newMatchFields(ctx: HostContext): MatchFields {
  return {
    matchId: ctx.newId(),
    match: null,
    deal: null,
    receipts: [],
    receiptWrites: [],
    sideshow: NO_EXTRAS,
    proposal: undefined,
    paused: false,
    ending: null,
    settled: false,
    steps: 0,
    thrown: [],
    log: [],
    logged: 0,
    latest: 0,
  };
}

export function settleFinished(ctx: HostContext, table: Table): Promise<Table> {
  if (phaseOf(table) !== "over") throw new Refused(STALE);
  if (table.sideshow.hearing) throw new Refused("TAVERN.Refused.VerdictFirst");
  return settleIfOver(ctx, table);
}

/** Another game starts from its own defaults, and the same game keeps the options that are not named. */
export function withChanges(ctx: HostContext, asPlayed: Table, changes: RematchChanges): Table {
  const table = withTavernRules(ctx, asPlayed);
  const tavern = table.tavern && requireTavern(ctx, table.tavern.id);
  const { game = table.game, stake = table.stake } = changes;
  const { recipe } = changes.game === undefined ? table : valueOrRefuse(chooseGame({ game }), []);
  const usual = tavern && tavernOptions(tavern, { game, recipe });
  const options = { ...(game === table.game ? table.options : usual), ...changes.options };
  const terms = valueOrRefuse(start({ game, recipe, stake, options, seats: gameOf({ game, recipe }).seats.min }), []);
  // Terms that nobody has changed stand as they were agreed.
  if (Object.keys(changes).length > 0)
    valueOrRefuse(
      (tavern && tavernTermsRefusal(tavern, terms)) ?? unplayableRefusal(terms, { limit: table.limit }),
      [],
    );
  return { ...table, game, recipe, stake, options: terms.options, roleplay: roleplayFor(terms, table.roleplay) };
}

export function isAway(ctx: HostContext, { user }: Seat): boolean {
  return user !== null && !ctx.people.user(user)?.active;
}

/** The seat as it would be dealt in next, or why it cannot be. */
function nextSeat(ctx: HostContext, next: Table, seat: Seat): Seat | Message {
  try {
    const fresh = refreshSeat(ctx, next, seat);
    const isBroke = (fresh.purse ?? requireBalance(ctx, next, fresh)) < next.stake;
    return isBroke ? { key: "TAVERN.Event.Broke", args: { seat: fresh.name } } : fresh;
  } catch (error) {
    if (error instanceof Refused) return error.reason;
    throw error;
  }
}

/** NPCs give way in a game with fewer seats, the last first. Nothing chooses between players. */
function seatsWithoutRoom(next: Table, seats: Seat[]): Seat[] {
  const surplus = seats.length - gameOf(next).seats.max;
  return surplus > 0 ? seats.filter(({ user }) => user === null).slice(-surplus) : [];
}

/** Says which change of terms leaves the wrong number of seats. `broke` are those that cannot cover the stake. */
function requireSeatCount(next: Table, broke: Seat[]): void {
  const { min, max } = gameOf(next).seats;
  const [first] = broke;
  if (first && next.seats.length < min)
    throw new Refused("TAVERN.NextTerms.Refused.CannotCover", { seat: first.name, coin: next.stake });
  if (next.seats.length < min || next.seats.length > max) valueOrRefuse(seatCountRefusal(gameOf(next)), []);
}

/** A loss cannot be followed across a change in what the coins are worth, so the games end there. */
function nextPlayOn(table: Table, next: Table): Table["playOn"] {
  const progress = playOnProgress(table);
  if (!progress || progress.loss === null || next.coinage === table.coinage) return progress;
  return { ...progress, games: progress.played };
}

/** For a GM who deals again or reopens seating. That is the way on from a table that has reached its bounds. */
export function withoutEndedPlayOn(table: Table): Table {
  return playOnBoundReached(table) ? { ...table, playOn: undefined } : table;
}

export function proposedChanges(table: Table): RematchChanges {
  const proposal = proposalAt(table);
  return proposal ? { game: proposal.game, stake: proposal.stake, options: proposal.options } : {};
}

interface NextMatchOptions {
  /** Without these, the terms are those that the players are voting on. */
  changes?: RematchChanges;
  /** For a table that will wait for its deal, so that nobody is charged while they are offline. */
  keepsAbsent?: boolean;
}

/** A paid-out table made ready for its next match: the seats rotate by one, and the log says who was left out and why. */
export async function tableForNextMatch(
  ctx: HostContext,
  table: Table,
  { changes, keepsAbsent = false }: NextMatchOptions = {},
): Promise<Table> {
  const balances = balancesOf(ctx, table);
  const carried = table.seats.map((seat, index): Seat => ({
    ...seat,
    pledge: undefined,
    purse: seat.purse === null ? null : at(balances, index),
  }));
  const willing = [...carried.slice(1), at(carried, 0)].filter(isWilling);
  const converted = await inCurrentCoinage(ctx, { ...table, ...newMatchFields(ctx), seats: willing }, convertTable);
  requireWallet(ctx, converted);
  const next = withChanges(ctx, converted, changes ?? proposedChanges(table));
  const seats: Seat[] = [];
  const broke: Seat[] = [];
  const reasons: GameEvent[] = [];
  for (const seat of next.seats) {
    const away: Message = { key: "TAVERN.Event.Away", args: { seat: seat.name } };
    const outcome = isAway(ctx, seat) && !keepsAbsent ? away : nextSeat(ctx, next, seat);
    if ("key" in outcome && outcome.key === "TAVERN.Event.Broke") broke.push(seat);
    if ("key" in outcome) reasons.push(outcome);
    else if (twinOf(seats, outcome))
      reasons.push({ key: "TAVERN.Refused.AlreadySeated", args: { seat: outcome.name } });
    else seats.push(outcome);
  }
  const surplus = seatsWithoutRoom(next, seats);
  for (const { name } of surplus) reasons.push({ key: "TAVERN.NextTerms.NoRoom", args: { seat: name } });
  const { nextPledges } = table.sideshow;
  const ready: Table = {
    ...next,
    seats: seats.filter((seat) => !surplus.includes(seat)),
    house: refreshHouse(ctx, next),
    playOn: nextPlayOn(table, next),
    sideshow: { ...next.sideshow, ...(nextPledges && { extraPledges: nextPledges }) },
  };
  if (changes && (next.game !== table.game || next.stake > converted.stake)) requireSeatCount(ready, broke);
  return withEvents(
    ready,
    reasons.map((reason) => ({ ...reason, highlight: true })),
  );
}

export async function saveNextMatch(ctx: HostContext, next: Table): Promise<Table> {
  await saveTable(ctx, next);
  postInBackground(ctx, ctx.chat.report(next, next.log, []));
  return next;
}

export async function reopenSeating(ctx: HostContext, table: Table): Promise<void> {
  const next = await saveNextMatch(
    ctx,
    await tableForNextMatch(ctx, withoutEndedPlayOn(await settleFinished(ctx, table)), {
      changes: {},
      keepsAbsent: true,
    }),
  );
  postInBackground(ctx, ctx.chat.invite(next));
}
