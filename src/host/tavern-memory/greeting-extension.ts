/** At a character's first deal of a visit, a regular at the table greets them by what happened last time. */
import type { GameEvent } from "../../engine/message.js";
import { holderOf } from "../../money/holder.js";
import type { Table } from "../../table/model/table.js";
import { isSameVisit } from "../../table/tavern-memory/character-record.js";
import { greetingFor } from "../../table/tavern-memory/greeting.js";
import { readMemory } from "../../table/tavern-memory/read-memory.js";
import type { HostContext } from "../context.js";
import type { HostExtension } from "../extension.js";

/** One remark at most: the most pressing. A newcomer gets the regulars' ordinary table talk. */
function greetingsAt(ctx: HostContext, { tavern, seats }: Table): GameEvent[] {
  const speakers = seats.flatMap((seat, index) =>
    seat.regular === undefined ? [] : { name: seat.name, holder: holderOf(seat), index },
  );
  if (!tavern || speakers.length === 0 || !ctx.npcsTalk()) return [];
  const memory = readMemory(ctx.store, ctx.calendar, tavern.id);
  const now = { time: ctx.clock.now(), gameTime: ctx.calendar.now() };
  const isReturning = (holder: string): boolean => {
    const last = memory.records.find((record) => record.holder === holder)?.last;
    return last
      ? !isSameVisit(last, now, ctx.calendar.secondsPerDay())
      : memory.loans.some((due) => due.holder === holder);
  };
  return seats
    .filter(({ user }) => user !== null)
    .map(holderOf)
    .filter(isReturning)
    .flatMap((holder) => greetingFor(memory, { holder, isBarred: false }, speakers, now.gameTime) ?? [])
    .sort((a, b) => a.rank - b.rank)
    .slice(0, 1)
    .map(({ key, speaker }) => ({ key, args: { seat: speaker.index }, talk: true }));
}

export function greetingExtension(ctx: HostContext): HostExtension {
  return { beforeDeal: (table) => ({ changes: {}, events: greetingsAt(ctx, table) }) };
}
