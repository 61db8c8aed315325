/** Stores a step of a match. It takes payments, writes the table, and then pays winnings and posts to chat. */
import * as v from "valibot";
import { guarded } from "../../engine/validation/guard.js";
import { cutAt } from "../../table/model/cut.js";
import { netsOf } from "../../table/model/table-lines.js";
import { withEvents, type Table } from "../../table/model/table.js";
import { playableTableSchema } from "../../table/storage/table-slot.js";
import { postInBackground, saveTable, warnOnFailure, type HostContext } from "../context.js";
import { valueOrRefuse } from "../errors.js";
import { settleIfOver } from "../money/payout.js";
import { collectPayments, receiptsOf, reconcileWallets } from "../money/settlement.js";
import { applyState, type PendingCommit } from "./pending-commit.js";
import { storeSecrets, withoutSecrets } from "./secrets.js";
import { talkEvents } from "./speech.js";

/** A move against a game's own timer can end a halted match. An accusation outlasts that, but not a GM's ending. */
function withoutPause(table: Table): Table {
  const hearing = table.sideshow.hearing && table.ending === null;
  return { ...table, paused: false, sideshow: { ...table.sideshow, hearing } };
}

/** A game can put anything on its board or in its events, so the table is read back as stored before any coin moves. */
function requireReadable(table: Table): void {
  const read = guarded(table.game, () => v.parse(playableTableSchema, JSON.parse(JSON.stringify(table))));
  valueOrRefuse(read, []);
}

/**
 * `changes` are stored in the same write. The step is refused unless the seats in `upFront` can pay what it costs them.
 */
export async function commit(
  ctx: HostContext,
  table: Table,
  pending: PendingCommit,
  changes: Partial<Table>,
  upFront: number[] = [],
): Promise<void> {
  if (pending.match.outcome) applyState(pending, cutAt(table, pending.match));
  const { match, throws, checkpoint, hooks } = pending;
  const isQuiet = changes.ending || pending.events.some(({ talk }) => talk);
  const events = [...pending.events, ...(isQuiet ? [] : talkEvents(ctx, table, match, changes.seats))];
  const deal = storeSecrets(ctx, table, match, checkpoint);
  let next: Table = {
    ...withEvents(table, events),
    ...changes,
    match: withoutSecrets(match),
    steps: table.steps + 1,
    thrown: throws.map(({ seat, sides, faces }) => ({ seat, sides, faces })),
    deal,
  };
  if (match.outcome) next = withoutPause(next);
  requireReadable(next);
  for (const hook of hooks) await hook.beforeCommit(next, match);
  try {
    await collectPayments(ctx, table, netsOf(next), upFront);
    next = await saveTable(ctx, { ...next, ...receiptsOf(ctx, next) });
  } catch (error) {
    await reconcileWallets(ctx, ctx.cache.find(table.id) ?? table);
    throw error;
  }
  postInBackground(ctx, ctx.chat.report(next, events, throws));
  await warnOnFailure(ctx, settleIfOver(ctx, next));
}
