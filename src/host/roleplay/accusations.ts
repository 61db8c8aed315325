/** Accusations of cheating. Each halts the table until the GM gives a verdict. */
import { fine, payAllBut } from "../../engine/endings.js";
import type { GameEvent } from "../../engine/message.js";
import type { OpenMatch } from "../../engine/state.js";
import type { Accusation } from "../../table/model/roleplay-state.js";
import { withEvents, type Table } from "../../table/model/table.js";
import { STALE, type CommandOf } from "../../table/net/protocol.js";
import { addAt, at } from "../../util/lists.js";
import { postInBackground, saveTable, type HostContext } from "../context.js";
import { Refused } from "../errors.js";
import { commit } from "../play/commit.js";
import { loadOrRedeal } from "../play/moves.js";
import { applyState } from "../play/pending-commit.js";
import { requireOwnSeat, requireUnhaltedPlay } from "../preconditions.js";
import { cheatLogAt } from "./cheat-log.js";

function wasMade({ sideshow }: Table, { accuser, accused }: Accusation): boolean {
  return sideshow.charges.some((accusation) => accusation.accuser === accuser && accusation.accused === accused);
}

/** The accusation that an NPC means to make, if any. */
export function pendingNpcAccusation(ctx: HostContext, table: Table): Accusation | undefined {
  return table.roleplay.cheats > 0
    ? cheatLogAt(ctx, table).grudges.find((accusation) => !wasMade(table, accusation))
    : undefined;
}

/** Each seat can accuse each other once in a match, so that nobody can hold a table up for good. */
export async function accuse(ctx: HostContext, table: Table, accusation: Accusation): Promise<void> {
  const { accuser, accused } = accusation;
  if (table.roleplay.cheats === 0) throw new Refused("TAVERN.Refused.NotAtThisTable");
  if (!table.seats[accused] || accused === accuser) throw new Refused("TAVERN.Refused.NoSuchSeat");
  if (wasMade(table, accusation))
    throw new Refused("TAVERN.Refused.AccusedAlready", { seat: at(table.seats, accused).name });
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
  requireUnhaltedPlay(table);
  return accuse(ctx, table, { accuser: requireOwnSeat(table, sender), accused });
}

function withFine(checkpoint: OpenMatch, payer: number, payee: number, coin: number): OpenMatch {
  const net = [...checkpoint.net];
  addAt(net, payer, -coin);
  addAt(net, payee, coin);
  return { ...checkpoint, net };
}

/** A fine is one stake, paid to the other side, or as much of it as the purse holds. */
export async function giveVerdict(
  ctx: HostContext,
  table: Table,
  { charge: index, verdict }: CommandOf<"verdict">,
): Promise<void> {
  const { charges, hearing } = table.sideshow;
  const accusation = charges[index];
  if (!hearing || !accusation || index !== charges.length - 1 || table.match?.outcome) throw new Refused(STALE);
  const { accuser, accused } = accusation;
  const pending = await loadOrRedeal(ctx, table);
  const changes: Partial<Table> = { sideshow: { ...table.sideshow, hearing: false } };
  const [payer, payee] = verdict === "fineAccuser" ? [accuser, accused] : [accused, accuser];
  const isFine = verdict === "fineAccused" || verdict === "fineAccuser";
  const fined = fine(pending.match, payer, payee, isFine ? table.stake : 0);
  const coin = at(pending.match.net, payer) - at(fined.net, payer);
  const key = `TAVERN.Event.Verdict.${verdict}` as const;
  const event: GameEvent = { key, args: { seat: accuser, other: accused, coin }, linger: true, highlight: true };
  pending.events.push(event);
  pending.match = fined;
  if (verdict === "throwOut") {
    applyState(pending, payAllBut(fined, accused));
    changes.ending = "thrownOut";
    changes.seats = table.seats.with(accused, { ...at(table.seats, accused), after: "leave" });
  }
  // The fine must outlast a round that is dealt again.
  const checkpoint = pending.checkpoint ?? table.deal?.checkpoint;
  const finedCheckpoint = checkpoint && withFine(checkpoint, payer, payee, coin);
  if (pending.checkpoint) pending.checkpoint = finedCheckpoint;
  const deal = table.deal && finedCheckpoint ? { ...table.deal, checkpoint: finedCheckpoint } : null;
  await commit(ctx, { ...table, deal }, pending, changes);
}
