/** What NPCs say at a table: table talk, and the lines that a GM gives them. */
import type { GameEvent } from "../../engine/message.js";
import type { Match } from "../../engine/state.js";
import { spokenWords, tableTalk, type Talker } from "../../npc/talk.js";
import { withEvents, type Seat, type Table } from "../../table/model/table.js";
import type { CommandOf } from "../../table/net/protocol.js";
import { findTavern } from "../../table/taverns/tavern-slots.js";
import { at } from "../../util/lists.js";
import { postInBackground, saveTable, type HostContext } from "../context.js";
import { Refused } from "../errors.js";
import { requireNpcSeat } from "../preconditions.js";
import { isPlayedByGM } from "./directions.js";

/** By seat. A GM who plays an NPC also speaks for it. */
function talkersAt(ctx: HostContext, table: Table): (Talker | undefined)[] {
  const regulars = (table.tavern && findTavern(ctx.store, table.tavern.id)?.regulars) ?? [];
  return table.seats.map(({ user, gambler, regular }, seat) => {
    if (user !== null || isPlayedByGM(ctx, table, seat)) return undefined;
    return { ...gambler, lines: regulars.find(({ id }) => id === regular)?.lines.filter(Boolean) };
  });
}

/** `seats` are the seats after the step, which show who moved. */
export function talkEvents(ctx: HostContext, table: Table, match: Match, seats: Seat[] = []): GameEvent[] {
  if (!ctx.npcsTalk()) return [];
  const mover = seats.findIndex(({ counter }, index) => counter !== table.seats[index]?.counter);
  return tableTalk(talkersAt(ctx, table), table.match, match, mover < 0 ? undefined : mover, ctx.random);
}

/** The `say` command. */
export async function say(ctx: HostContext, table: Table, { seat: id, text }: CommandOf<"say">): Promise<void> {
  const seat = requireNpcSeat(table, id);
  const words = text.trim();
  if (words === "") throw new Refused("TAVERN.StepIn.NeedsWords");
  await saveTable(ctx, withEvents(table, [spokenWords(seat, words)]));
  postInBackground(ctx, ctx.chat.speak(at(table.seats, seat), words));
}
