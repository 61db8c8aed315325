/**
 * The matches whose result card is known to have reached chat. If such a card is gone, someone deleted it. They have a
 * setting of their own, so that noting one does not send its whole table again.
 */
import * as v from "valibot";
import type { Table } from "../../table/model/table.js";
import { storedParser } from "../../table/storage/stored-parser.js";
import { idSchema } from "../../util/schemas.js";
import { requireLease, type HostContext } from "../context.js";

const parsePosted = storedParser(v.object({ format: v.literal(1), matches: v.array(idSchema) }));

/** `undefined` if the setting is damaged or was written by a newer version. */
function readPosted({ store }: HostContext): string[] | undefined {
  return parsePosted(store.read("resultsPosted") ?? { format: 1, matches: [] })?.matches;
}

export function isResultPosted(ctx: HostContext, { matchId, resultPosted }: Table): boolean {
  return resultPosted === matchId || readPosted(ctx)?.includes(matchId) === true;
}

/** A match is forgotten once it has left its table. */
export async function noteResultPosted(ctx: HostContext, { matchId }: Table): Promise<void> {
  const posted = readPosted(ctx);
  const present = ctx.cache.tables.map((table) => table.matchId);
  if (!posted || posted.includes(matchId) || !present.includes(matchId)) return;
  requireLease(ctx);
  await ctx.store.write("resultsPosted", {
    format: 1,
    matches: [...posted.filter((id) => present.includes(id)), matchId],
  });
}
