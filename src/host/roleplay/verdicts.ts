/** The verdict on an accusation, during a match or after it. It is the GM's, unless both sides are NPCs. */
import { fine, payAllBut } from "../../engine/endings.js";
import type { LanguageKey } from "../../engine/language-key.js";
import type { GameEvent } from "../../engine/message.js";
import type { OpenMatch } from "../../engine/state.js";
import { undoId } from "../../table/ledger/ledger.js";
import type { Accusation, Verdict } from "../../table/model/roleplay-state.js";
import { tableLines } from "../../table/model/table-lines.js";
import { phaseOf, withEvents, type Seat, type Table } from "../../table/model/table.js";
import { STALE, type CommandOf } from "../../table/net/protocol.js";
import { hasWinnings } from "../../table/roleplay/accusations.js";
import { addAt, at } from "../../util/lists.js";
import { postInBackground, saveTable, type HostContext } from "../context.js";
import { Refused } from "../errors.js";
import { dealIfAgreed } from "../lifecycle/rematch.js";
import { undoGame } from "../lifecycle/undo-game.js";
import { dueFor, payEnteredDues } from "../money/dues.js";
import { findEntry, updateLedger } from "../money/ledger-writer.js";
import { settleIfOver } from "../money/payout.js";
import { balancesOf } from "../money/settlement.js";
import { commit } from "../play/commit.js";
import { loadOrRedeal } from "../play/moves.js";
import { applyState } from "../play/pending-commit.js";
import { enterVerdict } from "../tavern-memory/enter-verdict.js";

interface Fine {
  payer: number;
  payee: number;
  /** The most that is paid. A purse that holds less pays what it has. */
  most: number;
}

/** A fine is one stake, paid to the other side. */
function fineFor({ stake }: Table, { accuser, accused }: Accusation, verdict: Verdict): Fine {
  if (verdict === "fineAccuser") return { payer: accuser, payee: accused, most: stake };
  return { payer: accused, payee: accuser, most: verdict === "fineAccused" ? stake : 0 };
}

function npcVerdictKey(coin: number): LanguageKey {
  return coin > 0 ? "TAVERN.Event.NpcVerdict.Fine" : "TAVERN.Event.NpcVerdict.NoFine";
}

function withFine(checkpoint: OpenMatch, payer: number, payee: number, coin: number): OpenMatch {
  const net = [...checkpoint.net];
  addAt(net, payer, -coin);
  addAt(net, payee, coin);
  return { ...checkpoint, net };
}

function withLeaver(seats: Seat[], seat: number): Seat[] {
  return seats.with(seat, { ...at(seats, seat), after: "leave" });
}

async function judgeInPlay(ctx: HostContext, table: Table, accusation: Accusation, verdict: Verdict): Promise<void> {
  const { accuser, accused } = accusation;
  const pending = await loadOrRedeal(ctx, table);
  const changes: Partial<Table> = { sideshow: { ...table.sideshow, hearing: false } };
  const { payer, payee, most } = fineFor(table, accusation, verdict);
  const fined = fine(pending.match, payer, payee, most);
  const coin = at(pending.match.net, payer) - at(fined.net, payer);
  const key = table.sideshow.hearing ? (`TAVERN.Event.Verdict.${verdict}` as const) : npcVerdictKey(coin);
  pending.events.push({ key, args: { seat: accuser, other: accused, coin }, linger: true, highlight: true });
  pending.match = fined;
  if (verdict === "throwOut") {
    applyState(pending, payAllBut(fined, accused));
    changes.ending = "thrownOut";
    changes.seats = withLeaver(table.seats, accused);
  }
  // The fine must outlast a round that is dealt again.
  const checkpoint = pending.checkpoint ?? table.deal?.checkpoint;
  const finedCheckpoint = checkpoint && withFine(checkpoint, payer, payee, coin);
  if (pending.checkpoint) pending.checkpoint = finedCheckpoint;
  const deal = table.deal && finedCheckpoint ? { ...table.deal, checkpoint: finedCheckpoint } : null;
  await commit(ctx, { ...table, deal }, pending, changes);
}

/** A finished match is in the ledger, so a fine is an entry of its own. Returns what each seat gains by it. */
async function enterFine(ctx: HostContext, table: Table, { payer, payee, most }: Fine): Promise<number[]> {
  const { matchId, money, coinage, game, recipe, tavern, seats, sideshow } = table;
  const id = `fine-${matchId}-${sideshow.charges.length}`;
  const coin = Math.min(most, at(balancesOf(ctx, table), payer), at(seats, payer).purse ?? Infinity);
  if (coin > 0) {
    const lines = [payer, payee].map((seat) => {
      const { name, user, holder } = at(tableLines(table), seat);
      return { name, user, holder, receipt: `${id}-${seat}`, net: seat === payer ? -coin : coin };
    });
    const add = lines.flatMap((line) => dueFor(ctx, table, line, "pending"));
    await updateLedger(ctx, {
      entry: { id, kind: "fine", money, coinage, game, title: recipe?.name, tavern, lines },
      add,
    });
    await payEnteredDues(ctx);
  }
  // A verdict that a crash cut short was entered the first time, and that entry stands.
  const entered = findEntry(ctx, id)?.lines ?? [];
  return seats.map((_, seat) => entered.find(({ receipt }) => receipt === `${id}-${seat}`)?.net ?? 0);
}

/** Throwing out a seat that won undoes the game, which also gives back the pledges and side bets. */
async function judgeAfterPlay(ctx: HostContext, table: Table, accusation: Accusation, verdict: Verdict): Promise<void> {
  const { accuser, accused } = accusation;
  const thrownOut = verdict === "throwOut";
  const undoes = thrownOut && hasWinnings(table, accused);
  if (undoes && !findEntry(ctx, undoId(table.matchId))) await undoGame(ctx, table.matchId);
  const gains = await enterFine(ctx, table, fineFor(table, accusation, verdict));
  const seats = table.seats.map((seat, index) =>
    seat.purse === null ? seat : { ...seat, purse: seat.purse + at(gains, index) },
  );
  const key =
    verdict === "throwOut" || verdict === "letGo"
      ? (`TAVERN.Event.LateVerdict.${undoes ? "undo" : verdict}` as const)
      : (`TAVERN.Event.Verdict.${verdict}` as const);
  const args = { seat: accuser, other: accused, coin: Math.max(...gains) };
  const events: GameEvent[] = [{ key: table.sideshow.hearing ? key : npcVerdictKey(args.coin), args, highlight: true }];
  const charges = table.sideshow.charges.with(-1, { ...accusation, ...(thrownOut && { thrownOut }) });
  const judged = await saveTable(ctx, {
    ...withEvents(table, events),
    seats: thrownOut ? withLeaver(seats, accused) : seats,
    sideshow: { ...table.sideshow, charges, hearing: false },
  });
  postInBackground(ctx, ctx.chat.report(judged, events, []));
  await dealIfAgreed(ctx, judged);
}

/** Judges the table's last accusation. Without a `hearing`, no GM was asked. */
async function judge(ctx: HostContext, table: Table, accusation: Accusation, verdict: Verdict): Promise<void> {
  await (phaseOf(table) === "over" ? judgeAfterPlay : judgeInPlay)(ctx, table, accusation, verdict);
}

const paidOut = async (ctx: HostContext, table: Table): Promise<Table> =>
  phaseOf(table) === "over" ? settleIfOver(ctx, table) : table;

/**
 * Makes an accusation and settles it in one write, so the table never halts. An NPC accuses only a cheat that it saw,
 * so the accused pays the fine. No coin moves if either is a player's character.
 */
export async function settleBetweenNpcs(ctx: HostContext, asFound: Table, accusation: Accusation): Promise<void> {
  const table = await paidOut(ctx, asFound);
  const sideshow = { ...table.sideshow, charges: [...table.sideshow.charges, accusation] };
  const hasCharacter = [accusation.accuser, accusation.accused].some((seat) => at(table.seats, seat).characterOf);
  await judge(ctx, { ...table, sideshow }, accusation, hasCharacter ? "letGo" : "fineAccused");
}

export async function giveVerdict(
  ctx: HostContext,
  table: Table,
  { charge: index, verdict }: CommandOf<"verdict">,
): Promise<void> {
  const { charges, hearing } = table.sideshow;
  const accusation = charges[index];
  if (!hearing || !accusation || index !== charges.length - 1) throw new Refused(STALE);
  await enterVerdict(ctx, table, accusation, verdict);
  await judge(ctx, await paidOut(ctx, table), accusation, verdict);
}
