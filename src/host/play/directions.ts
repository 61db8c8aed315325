/** The GM's say in how an NPC plays. It is written only to the host's browser, so players cannot tell. */
import type { Aim } from "../../npc/aim.js";
import type { Table } from "../../table/model/table.js";
import type { CommandOf } from "../../table/net/protocol.js";
import { directionAt, DIRECTIONS_KEY, readDirections, type Direction } from "../../table/roleplay/directions.js";
import { isGM, type HostContext } from "../context.js";
import { requireNpcSeat } from "../preconditions.js";

export function aimAt(ctx: HostContext, table: Table, seat: number): Aim | undefined {
  return directionAt(readDirections(ctx.secretStore), table, seat)?.aim;
}

/** Whether a GM has taken this NPC's seat, and is there to play it. */
export function isPlayedByGM(ctx: HostContext, table: Table, seat: number): boolean {
  const user = directionAt(readDirections(ctx.secretStore), table, seat)?.playedBy;
  return user !== undefined && isGM(ctx, user) && ctx.people.user(user)?.active === true;
}

/** The `direct` command. A window shows one seat's view, so a GM plays one NPC at a table. */
export async function direct(
  ctx: HostContext,
  table: Table,
  { seat, plays, aim }: CommandOf<"direct">,
  sender: string,
): Promise<void> {
  const stored = readDirections(ctx.secretStore);
  const before = directionAt(stored, table, requireNpcSeat(table, seat));
  const changed: Direction = {
    ...(before ?? { table: table.id, seat }),
    ...(plays !== undefined && { playedBy: plays ? sender : undefined }),
    ...(aim !== undefined && { aim: aim ?? undefined }),
  };
  const others = stored
    .filter((one) => one !== before && ctx.cache.find(one.table)?.seats.some(({ id }) => id === one.seat))
    .map((one) => (plays && one.table === table.id && one.playedBy === sender ? { ...one, playedBy: undefined } : one));
  ctx.secretStore.write(DIRECTIONS_KEY, { directions: [...others, changed].filter((one) => one.playedBy ?? one.aim) });
}
