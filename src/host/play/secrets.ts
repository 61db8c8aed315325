/**
 * A match's hidden state is kept in the host's `localStorage`, and each seat's part is sent only to that seat's player.
 */
import * as v from "valibot";
import { ownSecret } from "../../engine/match.js";
import type { Match, OpenMatch } from "../../engine/state.js";
import { seatOfUser, type Table } from "../../table/model/table.js";
import type { SeatSecrets } from "../../table/net/protocol.js";
import { npcPlayedBy, readDirections } from "../../table/roleplay/directions.js";
import { tryRead } from "../../util/try-read.js";
import { isGM, type HostContext } from "../context.js";

const storedSchema = v.object({
  format: v.literal(1),
  entries: v.array(v.object({ stamp: v.string(), secrets: v.unknown() })),
});

function storedSecrets(ctx: HostContext, table: Table): { stamp: string; secrets: unknown } | undefined {
  const stored = v.safeParse(storedSchema, ctx.secretStore.read(table.id));
  return stored.success ? stored.output.entries.find(({ stamp }) => stamp === table.deal?.stamp) : undefined;
}

export function lacksSecrets(ctx: HostContext, table: Table): boolean {
  return table.deal !== null && storedSecrets(ctx, table) === undefined;
}

/** The match without its secrets. Its events are left out too, because the table's log has them. */
export function withoutSecrets(match: Match): OpenMatch {
  const { format, game, version, seats, stake, options, brought, net, pot, house, board, outcome } = match;
  return {
    format,
    game,
    ...(match.recipe && { recipe: match.recipe }),
    ...(version && { version }),
    seats,
    stake,
    options,
    brought,
    net,
    pot,
    house,
    ...(match.houseBrought !== undefined && { houseBrought: match.houseBrought }),
    board,
    outcome,
    events: [],
  };
}

/** The whole match, or `undefined` if there is none or this browser lacks its secrets. */
export function matchWithSecrets(ctx: HostContext, table: Table): Match | undefined {
  if (!table.match) return undefined;
  if (!table.deal) return { ...table.match, secrets: null };
  const entry = storedSecrets(ctx, table);
  return entry && { ...table.match, secrets: entry.secrets };
}

/**
 * Stores a match's secrets ahead of its commit, and returns the table's new `deal`. The current secrets are kept
 * beside them, in case the commit fails. `checkpoint` is given when the secrets began within this commit.
 */
export function storeSecrets(
  ctx: HostContext,
  table: Table,
  match: Match,
  checkpoint: OpenMatch | undefined,
): Table["deal"] {
  if (match.secrets === null) return null;
  const current = storedSecrets(ctx, table);
  const deal = checkpoint ? { id: ctx.newId(), checkpoint } : table.deal;
  if (!deal) throw new TypeError("A game laid out its board with secrets already dealt.");
  if (!checkpoint && JSON.stringify(current?.secrets) === JSON.stringify(match.secrets)) return table.deal;
  const entry = { stamp: ctx.newId(), secrets: match.secrets };
  ctx.secretStore.write(table.id, { format: 1, entries: current ? [current, entry] : [entry] });
  return { ...deal, stamp: entry.stamp };
}

/** What a GM has asked to see at a table: every seat, or the one whose turn they play. */
export type GmSight = Pick<SeatSecrets, "peeked" | "actsFor">;

/** What a user may see of a table's secrets; nothing for an onlooker. */
export function secretsFor(ctx: HostContext, table: Table, user: string, sight: GmSight): SeatSecrets[] {
  const mine = seatOfUser(table, user);
  const npc = isGM(ctx, user) ? npcPlayedBy(readDirections(ctx.secretStore), table, user) : undefined;
  const shown = table.seats.map((_, seat) => sight.peeked || [mine, npc, sight.actsFor].includes(seat));
  const match = table.deal && shown.includes(true) ? matchWithSecrets(ctx, table) : undefined;
  if (!match || !table.deal) return [];
  const own = shown.map((isShown, seat) => (isShown ? (tryRead(() => ownSecret(match, seat)) ?? null) : null));
  const revision = ctx.cache.revisions[ctx.cache.indexOf(table.id)] ?? 0;
  return [{ table: table.id, deal: table.deal.id, stamp: table.deal.stamp, revision, ...sight, own }];
}
