/** Accusations of cheating. One that involves a player halts the game, or its rematch, until the GM's verdict. */
import type { GameEvent } from "../../engine/message.js";
import type { Accusation } from "../../table/model/roleplay-state.js";
import { withEvents, type Table } from "../../table/model/table.js";
import { isHalted } from "../../table/model/turns.js";
import { STALE, type CommandOf } from "../../table/net/protocol.js";
import { takesAccusations } from "../../table/roleplay/accusations.js";
import { at } from "../../util/lists.js";
import { postInBackground, saveTable, type HostContext } from "../context.js";
import { Refused } from "../errors.js";
import { requireOwnSeat } from "../preconditions.js";
import { cheatLogAt } from "./cheat-log.js";
import { isPlayedByGM } from "../play/directions.js";
import { settleBetweenNpcs } from "./verdicts.js";

function wasMade({ sideshow }: Table, { accuser, accused }: Accusation): boolean {
  return sideshow.charges.some((accusation) => accusation.accuser === accuser && accusation.accused === accused);
}

/** The accusation that an NPC means to make, if any. */
export function pendingNpcAccusation(ctx: HostContext, table: Table): Accusation | undefined {
  return takesAccusations(table)
    ? cheatLogAt(ctx, table).grudges.find(
        (accusation) => !wasMade(table, accusation) && !isPlayedByGM(ctx, table, accusation.accuser),
      )
    : undefined;
}

/** Each seat can accuse each other once in a match, so that nobody can hold a table up for good. */
export async function accuse(ctx: HostContext, table: Table, accusation: Accusation): Promise<void> {
  const { accuser, accused } = accusation;
  if (table.roleplay.cheats === 0) throw new Refused("TAVERN.Refused.NotAtThisTable");
  if (!takesAccusations(table)) throw new Refused(STALE);
  if (isHalted(table)) throw new Refused("TAVERN.Refused.Paused");
  if (!table.seats[accused] || accused === accuser) throw new Refused("TAVERN.Refused.NoSuchSeat");
  if (wasMade(table, accusation))
    throw new Refused("TAVERN.Refused.AccusedAlready", { seat: at(table.seats, accused).name });
  if ([accuser, accused].every((seat) => at(table.seats, seat).user === null))
    return settleBetweenNpcs(ctx, table, accusation);
  const sideshow = { ...table.sideshow, charges: [...table.sideshow.charges, accusation], hearing: true };
  const events: GameEvent[] = [
    { key: "TAVERN.Event.Accuses", args: { seat: accuser, other: accused }, highlight: true },
  ];
  const halted = await saveTable(ctx, { ...withEvents(table, events), sideshow });
  postInBackground(ctx, ctx.chat.report(halted, events, []));
}

/** The `accuse` command. */
export function accuseAsPlayer(
  ctx: HostContext,
  table: Table,
  { accused }: CommandOf<"accuse">,
  sender: string,
): Promise<void> {
  return accuse(ctx, table, { accuser: requireOwnSeat(table, sender), accused });
}
