/** Pledges: offered and approved while a table gathers, or added to the pot by a GM for an NPC. */
import type { LanguageKey } from "../../engine/language-key.js";
import type { GameEvent } from "../../engine/message.js";
import { extraPledgesAt, openExtraPledges } from "../../table/roleplay/extra-pledges.js";
import { MAX_EXTRA_PLEDGES, type ExtraPledge, type Pledge } from "../../table/model/roleplay-state.js";
import { phaseOf, seatOfUser, withEvents, type Seat, type Table } from "../../table/model/table.js";
import { STALE, type CommandOf } from "../../table/net/protocol.js";
import type { ItemObstacle } from "../../table/ports.js";
import { at, sum } from "../../util/lists.js";
import { postInBackground, saveTable, updateExtras, type HostContext } from "../context.js";
import { Refused } from "../errors.js";
import { playerOccupant } from "../lifecycle/occupants.js";
import { withSeat } from "../lifecycle/seating.js";
import { readLedgerOrRefuse } from "../money/ledger-writer.js";
import { requireGathering, requireNpcSeat } from "../preconditions.js";

type Pledger = Pick<Seat, "name" | "actor" | "user">;

const OBSTACLES: Record<ItemObstacle, LanguageKey> = {
  money: "TAVERN.Refused.ItemIsMoney",
  intangible: "TAVERN.Refused.ItemIsIntangible",
  contents: "TAVERN.Refused.ItemHasContents",
};

/** What to leave out of a count: one user's pledge at a table, or one pledge in the ledger. */
interface Except {
  table?: string;
  user?: string | null;
  pledge?: string;
}

/** How many of a stack are offered, staked or still owed. A pledge without a count claims them all. */
export function countPledged(ctx: HostContext, item: string, except: Except): number {
  const atTables = ctx.cache.tables
    .filter(({ settled }) => !settled)
    .flatMap(({ id, seats, sideshow }) =>
      [...seats.flatMap(({ pledge, user }) => (pledge ? { ...pledge, user } : [])), ...sideshow.offers].filter(
        ({ user }) => id !== except.table || user !== except.user,
      ),
    );
  const extras = ctx.cache.tables.flatMap((table) => [
    ...openExtraPledges(table),
    ...(phaseOf(table) === "over" && !table.settled ? extraPledgesAt(table) : []),
  ]);
  const owed = readLedgerOrRefuse(ctx).pledges.filter(({ id }) => id !== except.pledge);
  return sum(
    [...atTables, ...extras, ...owed].filter((pledge) => pledge.item === item).map(({ count }) => count ?? Infinity),
  );
}

/** The item's name, if this character has that many of it to stake. */
function checkItem(ctx: HostContext, table: string, { name, actor, user }: Pledger, item: string, count = 1): string {
  const found = ctx.items.describe(item);
  if (!found || actor === null || ctx.items.ownerOf(item) !== actor)
    throw new Refused("TAVERN.Refused.NotYourItem", { seat: name });
  const args = { seat: name, other: found.name, held: found.count, count };
  if (found.obstacle) throw new Refused(OBSTACLES[found.obstacle], args);
  if (found.count < count) throw new Refused("TAVERN.Refused.TooFewToPledge", args);
  const pledged = Math.min(found.count, countPledged(ctx, item, { table, user }));
  if (found.count - pledged < count) throw new Refused("TAVERN.Refused.PledgedAlready", { ...args, pledged });
  return found.name;
}

/** An item can be sold, used up or filled after it is offered. */
export function checkPledges(ctx: HostContext, { id, seats }: Pick<Table, "id" | "seats">): void {
  for (const seat of seats) if (seat.pledge?.item) checkItem(ctx, id, seat, seat.pledge.item, seat.pledge.count);
}

/** With no words and no item, the offer is taken back. */
export async function offerPledge(
  ctx: HostContext,
  table: Table,
  { text, item, count = 1 }: CommandOf<"pledge">,
  user: string,
): Promise<void> {
  requireGathering(table, table.roleplay.pledges && table.stake > 0);
  const others = table.sideshow.offers.filter((offer) => offer.user !== user);
  if (item === null && text.trim() === "") return updateExtras(ctx, table, { offers: others });
  const { name, actor } = table.seats.find((seat) => seat.user === user) ?? playerOccupant(ctx, user);
  const pledge: Pledge =
    item === null
      ? { item, text: text.trim() }
      : { item, count, text: checkItem(ctx, table.id, { name, actor, user }, item, count) };
  await updateExtras(ctx, table, { offers: [...others, { user, name, ...pledge }] });
}

function isAsSeen(offer: Pledge, { text, item = offer.item, count = 1 }: CommandOf<"approve">): boolean {
  return offer.text === text && offer.item === item && (offer.count ?? 1) === count;
}

/** Approval seats the player, with the pledge in place of their stake. */
export async function answerPledge(
  ctx: HostContext,
  table: Table,
  command: CommandOf<"approve">,
  sender: string,
): Promise<void> {
  requireGathering(table, true);
  const { user, approved } = command;
  const offer = table.sideshow.offers.find((candidate) => candidate.user === user && isAsSeen(candidate, command));
  if (!offer) throw new Refused(STALE);
  const offers = table.sideshow.offers.filter((other) => other !== offer);
  if (!approved) return updateExtras(ctx, table, { offers });
  const request = { kind: "player", id: ctx.newId(), user } as const;
  // Seated as if for no stake, since their purse need not cover it.
  const { seats, sideshow } =
    seatOfUser(table, user) === undefined ? withSeat(ctx, { ...table, stake: 0 }, request, sender) : table;
  const { text, item, count } = offer;
  const pledge = { text, item, ...(count !== undefined && { count }) };
  const pledged = seats.map((seat) => (seat.user === user ? { ...seat, pledge } : seat));
  checkPledges(ctx, { id: table.id, seats: pledged.filter((seat) => seat.user === user) });
  await saveTable(ctx, { ...table, seats: pledged, sideshow: { ...sideshow, offers } });
}

/** At a finished table, the pledges are for the next match. */
async function saveExtraPledges(
  ctx: HostContext,
  table: Table,
  pledges: ExtraPledge[],
  event: GameEvent,
): Promise<void> {
  const stored = pledges.map(({ id, seat, text, item, count }) => ({ id, seat, text, item, count }));
  const sideshow = { ...table.sideshow, [phaseOf(table) === "over" ? "nextPledges" : "extraPledges"]: stored };
  const events = [{ ...event, highlight: true }];
  const saved = await saveTable(ctx, { ...withEvents(table, events), sideshow });
  postInBackground(ctx, ctx.chat.report(saved, events, []));
}

/** The `addPledge` command. It does not matter whether the table allows its players pledges. */
export async function addExtraPledge(ctx: HostContext, table: Table, command: CommandOf<"addPledge">): Promise<void> {
  const { id, item, count = 1 } = command;
  const seat = requireNpcSeat(table, command.seat);
  const open = openExtraPledges(table);
  if ([...open, ...extraPledgesAt(table)].some((pledge) => pledge.id === id)) return;
  if (table.fixture && phaseOf(table) === "over") throw new Refused("TAVERN.Refused.GameOver");
  if (open.length >= MAX_EXTRA_PLEDGES) throw new Refused("TAVERN.StepIn.TooManyPledges", { max: MAX_EXTRA_PLEDGES });
  const text = item === null ? command.text.trim() : checkItem(ctx, table.id, at(table.seats, seat), item, count);
  if (text === "") throw new Refused("TAVERN.Roleplay.Pledge.Needs");
  const pledge = { id, seat: command.seat, text, item, ...(item !== null && { count }) };
  const key = item !== null && count > 1 ? "TAVERN.StepIn.Event.AddsSeveral" : "TAVERN.StepIn.Event.Adds";
  await saveExtraPledges(ctx, table, [...open, pledge], { key, args: { seat, other: text, count } });
}

/** The `removePledge` command. */
export async function removeExtraPledge(
  ctx: HostContext,
  table: Table,
  { id }: CommandOf<"removePledge">,
): Promise<void> {
  const open = openExtraPledges(table);
  const pledge = open.find((one) => one.id === id);
  if (!pledge) throw new Refused(STALE);
  const others = open.filter((one) => one !== pledge);
  const args = { seat: pledge.owner, other: pledge.text };
  await saveExtraPledges(ctx, table, others, { key: "TAVERN.StepIn.Event.TakesBack", args });
}
