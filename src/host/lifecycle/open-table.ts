/** Opens a table. */
import { gameOf } from "../../engine/registry.js";
import { chooseGame, start } from "../../engine/start.js";
import { NO_ROLEPLAY, roleplayFor } from "../../table/model/roleplay-state.js";
import type { Table } from "../../table/model/table.js";
import { unplayableRefusal, usualNpcPurse } from "../../table/model/terms.js";
import type { CommandOf } from "../../table/net/protocol.js";
import { isGM, postInBackground, writeSlot, type HostContext } from "../context.js";
import { Refused, valueOrRefuse } from "../errors.js";
import { currentUnit } from "../money/current-coinage.js";
import { createMatch, deal } from "../play/deal.js";
import { requireGM, requireNoOpenTable, requirePlayerTerms } from "../preconditions.js";
import { newMatchFields } from "./reset-table.js";
import { houseFor } from "./occupants.js";
import { withSeat } from "./seating.js";
import { nextNumber, slotToUse } from "./table-slots.js";

/** Wagers can far exceed the stake, so a player's table has a limit of this many of the players' highest stake. */
const PLAYER_LIMIT_IN_STAKES = 10;

type Open = CommandOf<"open">;

async function createTable(ctx: HostContext, command: Open, sender: string): Promise<Table> {
  if (command.recipe !== undefined) requireGM(ctx, sender);
  const chosen = valueOrRefuse(chooseGame(command), []);
  const { stake, options } = valueOrRefuse(start({ ...command, ...chosen, seats: gameOf(chosen).seats.max }), []);
  const terms = { ...chosen, stake, options };
  const { money, cut = 0, clock = 0, roleplay = NO_ROLEPLAY } = command;
  const owner = isGM(ctx, sender) ? null : sender;
  if (owner !== null) {
    requirePlayerTerms(ctx, { ...terms, money });
    if (command.house !== undefined || cut > 0 || clock > 0 || Object.values(roleplay).some(Boolean))
      throw new Refused("TAVERN.Refused.GMOnly");
    requireNoOpenTable(ctx, owner);
  }
  const limit =
    owner === null
      ? (command.limit ?? null)
      : Math.min(command.limit ?? Infinity, PLAYER_LIMIT_IN_STAKES * (ctx.playerStake(money) ?? 0));
  // An NPC's purse is coin that the GM creates, so only a GM may set its size.
  const npcPurse = (owner === null ? command.npcPurse : undefined) ?? usualNpcPurse(stake);

  valueOrRefuse(unplayableRefusal(terms, { limit }), []);

  const unit = await currentUnit(ctx, money);
  const houseRules = {
    ...unit,
    house: houseFor(ctx, command.house, unit),
    cut,
    limit,
    npcPurse,
    clock,
    roleplay: roleplayFor(terms, roleplay),
    ...(command.rollToStart && { rollToStart: true }),
  };
  const empty: Table = {
    id: command.table,
    number: nextNumber(ctx),
    owner,
    fixture: null,
    ...terms,
    ...houseRules,
    seats: [],
    ...newMatchFields(ctx),
  };
  const table = command.seats.reduce((seated, request) => withSeat(ctx, seated, request, sender), empty);
  if (command.deal) createMatch(ctx, table);
  if (table.seats.some(({ purse }) => purse !== null)) valueOrRefuse(unplayableRefusal(table, { npcPurse }), []);
  // The table is stored before any stake is taken, so that a host which crashes between the two can give it back.
  await writeSlot(ctx, slotToUse(ctx), table);
  return table;
}

export async function openTable(ctx: HostContext, command: Open, sender: string): Promise<void> {
  const table = ctx.cache.find(command.table) ?? (await createTable(ctx, command, sender));
  if (table.owner !== sender && !isGM(ctx, sender)) throw new Refused("TAVERN.Refused.GMOnly");
  // A repeat finishes what a crash cut short, unless the table has moved on.
  const seatIds = ({ seats }: { seats: { id: string }[] }): string => seats.map(({ id }) => id).join();
  if (table.match || seatIds(table) !== seatIds(command)) return;
  if (table.owner === sender) requirePlayerTerms(ctx, table);
  try {
    if (command.deal) await deal(ctx, table);
  } finally {
    postInBackground(ctx, ctx.chat.invite(ctx.cache.find(table.id) ?? table));
  }
}
