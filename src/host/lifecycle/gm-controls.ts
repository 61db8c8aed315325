/** Pausing a game, ending it early, and naming the winners of a refereed one. */
import { payLeaders, refund } from "../../engine/endings.js";
import type { GameEvent } from "../../engine/message.js";
import { nameWinners } from "../../engine/name-winners.js";
import { isRefereed } from "../../table/model/refereed.js";
import { LOG_LENGTH, withEvents, type Ending, type Table } from "../../table/model/table.js";
import { STALE, type CommandOf } from "../../table/net/protocol.js";
import { saveTable, type HostContext } from "../context.js";
import { Refused, valueOrRefuse } from "../errors.js";
import { commit } from "../play/commit.js";
import { loadOrRedeal } from "../play/moves.js";
import { pendingCommit, playToEnd, profilesAt, type PendingCommit } from "../play/pending-commit.js";
import { requirePlay } from "../preconditions.js";

export async function pause(ctx: HostContext, table: Table, paused: boolean): Promise<void> {
  requirePlay(table);
  if (table.paused === paused) return;
  await saveTable(ctx, {
    ...withEvents(table, [{ key: paused ? "TAVERN.Event.Paused" : "TAVERN.Event.Resumed" }]),
    paused,
  });
}

async function playOut(ctx: HostContext, table: Table): Promise<PendingCommit> {
  const pending = await loadOrRedeal(ctx, table);
  await playToEnd(ctx, pending, profilesAt(ctx, table));
  // Nobody watched it, so chat is spared the details.
  const events = pending.events.slice(-LOG_LENGTH).map((event) => ({ ...event, highlight: false }));
  return pendingCommit(pending.match, events);
}

export async function endNow(ctx: HostContext, table: Table, asked: Ending): Promise<void> {
  const { match } = table;
  if (!match || match.outcome) throw new Refused(STALE);
  // No NPC knows a referee's rules, so the seats that are still in share the pot.
  const ending = asked === "playOut" && isRefereed(table) ? "leader" : asked;
  const ended = ending === "playOut" ? undefined : (ending === "refund" ? refund : payLeaders)(match);
  const pending = ended ? pendingCommit(ended, ended.events) : await playOut(ctx, table);
  const notice: GameEvent = { key: `TAVERN.Event.Ended.${ending}` };
  await commit(ctx, table, { ...pending, events: [notice, ...pending.events] }, { ending });
}

/** The `nameWinners` command. It is how a refereed game ends, so the table records no early ending. */
export async function payWinners(ctx: HostContext, table: Table, { winners }: CommandOf<"nameWinners">): Promise<void> {
  const { match } = table;
  if (!match || match.outcome) throw new Refused(STALE);
  if (table.sideshow.hearing) throw new Refused("TAVERN.Refused.VerdictFirst");
  const ended = valueOrRefuse(nameWinners({ ...match, secrets: null }, winners), table.seats);
  await commit(ctx, table, pendingCommit(ended, [{ key: "TAVERN.Event.Refereed" }, ...ended.events]), {});
}
