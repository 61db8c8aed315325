/** Opens a table. */
import { gameOf } from "../../engine/registry.js";
import { chooseGame, start } from "../../engine/start.js";
import { NO_ROLEPLAY, roleplayFor } from "../../table/model/roleplay-state.js";
import type { Table } from "../../table/model/table.js";
import { unplayableRefusal, usualNpcPurse } from "../../table/model/terms.js";
import type { CommandOf } from "../../table/net/protocol.js";
import type { Tavern } from "../../table/taverns/tavern.js";
import { isGM, postInBackground, writeSlot, type HostContext } from "../context.js";
import { Refused, valueOrRefuse } from "../errors.js";
import { currentUnit } from "../money/current-coinage.js";
import { createMatch, deal } from "../play/deal.js";
import { requireGM, requireNoOpenTable, requirePlayerTerms } from "../preconditions.js";
import { requireTavern, requireTavernWallet } from "../taverns/tavern-store.js";
import { requireTavernBounds, tavernHouse, tavernOptions } from "../taverns/tavern-tables.js";
import { newMatchFields } from "./reset-table.js";
import { houseFor } from "./occupants.js";
import { withSeat } from "./seating.js";
import { nextNumber, slotToUse } from "./table-slots.js";

/** Wagers can far exceed the stake, so a player's table has a limit of this many of the players' highest stake. */
const PLAYER_LIMIT_IN_STAKES = 10;

type Open = CommandOf<"open">;

type HouseRules = Pick<
  Table,
  "money" | "coinage" | "tavern" | "house" | "cut" | "limit" | "npcPurse" | "clock" | "roleplay"
>;

function requireNoHouseRules({ house, cut = 0, clock = 0, roleplay = NO_ROLEPLAY }: Open): void {
  if (house !== undefined || cut > 0 || clock > 0 || Object.values(roleplay).some(Boolean))
    throw new Refused("TAVERN.Refused.GMOnly");
}

async function ownHouseRules(ctx: HostContext, command: Open, owner: string | null): Promise<HouseRules> {
  const { money, stake, cut = 0, clock = 0, roleplay = NO_ROLEPLAY } = command;
  const limit =
    owner === null
      ? (command.limit ?? null)
      : Math.min(command.limit ?? Infinity, PLAYER_LIMIT_IN_STAKES * (ctx.playerStake(money) ?? 0));
  // An NPC's purse is coin that the GM creates, so only a GM may set its size.
  const npcPurse = (owner === null ? command.npcPurse : undefined) ?? usualNpcPurse(stake);
  const unit = await currentUnit(ctx, money);
  return { ...unit, house: houseFor(ctx, command.house, unit), cut, limit, npcPurse, clock, roleplay };
}

/** A GM can set one table's house rules apart from the tavern's. */
function tavernHouseRules(ctx: HostContext, tavern: Tavern, command: Open, owner: string | null): HouseRules {
  const { id, name, money, coinage, rules } = tavern;
  const given: Partial<Open> = owner === null ? command : {};
  const { cut = rules.cut, limit = rules.limit, clock = rules.clock, roleplay = rules.roleplay } = given;
  const { npcPurse = usualNpcPurse(command.stake) } = given;
  requireTavernWallet(ctx, tavern);
  return {
    money,
    coinage,
    tavern: { id, name },
    house: tavernHouse(ctx, tavern),
    cut,
    limit,
    npcPurse,
    clock,
    roleplay,
  };
}

async function createTable(ctx: HostContext, command: Open, sender: string): Promise<Table> {
  if (command.recipe !== undefined) requireGM(ctx, sender);
  const chosen = valueOrRefuse(chooseGame(command), []);
  const tavern = command.tavern === undefined ? undefined : requireTavern(ctx, command.tavern);
  const asked = { ...(tavern && tavernOptions(tavern, chosen)), ...command.options };
  const { stake, options } = valueOrRefuse(
    start({ ...chosen, stake: command.stake, options: asked, seats: gameOf(chosen).seats.max }),
    [],
  );
  const terms = { ...chosen, stake, options };
  const owner = isGM(ctx, sender) ? null : sender;
  if (owner !== null) {
    requirePlayerTerms(ctx, { ...terms, money: command.money, tavern });
    requireNoHouseRules(command);
    requireNoOpenTable(ctx, owner);
  }
  const rules = tavern ? tavernHouseRules(ctx, tavern, command, owner) : await ownHouseRules(ctx, command, owner);
  valueOrRefuse(unplayableRefusal(terms, { limit: rules.limit }), []);

  const houseRules = {
    ...rules,
    roleplay: roleplayFor(terms, rules.roleplay),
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
  requireTavernBounds(ctx, empty);
  const table = command.seats.reduce((seated, request) => withSeat(ctx, seated, request, sender), empty);
  if (command.deal) createMatch(ctx, table);
  if (table.seats.some(({ purse }) => purse !== null))
    valueOrRefuse(unplayableRefusal(table, { npcPurse: table.npcPurse }), []);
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
