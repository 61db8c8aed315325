import type { BoardProps, SeatCard } from "../../../engine/contracts/game-ui.js";
import { purseOf } from "../../../engine/money.js";
import { isWaitingOn, movesIn, waitingFor } from "../../../engine/view.js";
import { pledgeLabel } from "../../../foundry/chat/side-stake-results.js";
import { trendOf } from "../../../foundry/chat/standings.js";
import { sheetCoinage } from "../../../foundry/coins/sheet-currency.js";
import { store } from "../../../foundry/ports/store.js";
import { session } from "../../../foundry/session.js";
import { hasOdds } from "../../../foundry/settings/odds.js";
import { dieFace, phrase } from "../../../foundry/text/messages.js";
import { money, readAmount, signedMoney } from "../../../foundry/text/money.js";
import { portrait } from "../../../foundry/text/table-terms.js";
import { balanceOf, walletOf } from "../../../foundry/wallets/balances.js";
import { holderOf } from "../../../money/holder.js";
import { coinageConflict } from "../../../table/ledger/coinages.js";
import { receiptOf } from "../../../table/ledger/receipts.js";
import { awaitedDice } from "../../../table/model/awaited-dice.js";
import { coinAt } from "../../../table/model/stakes.js";
import type { Seat, Table } from "../../../table/model/table.js";
import { isHalted, isHeldUp } from "../../../table/model/turns.js";
import { at, range } from "../../../util/lists.js";
import { tryRead } from "../../../util/try-read.js";
import { isPlayedByStandIn } from "../../shared/awaited.js";
import { glimpsesAt } from "../roleplay/cheat-panel.js";

/** Builds the props that a game's own board is drawn from. */
const WINNINGS_COINS = 6;
/** An NPC's remark stays until the log has grown by this many events. */
export const SPEECH_EVENTS = 4;

function tagOf(seat: Seat): string | undefined {
  if (seat.standIn) return "TAVERN.Seat.StandIn";
  if (seat.user === game.user.id) return "TAVERN.Seat.You";
  if (seat.user === null) return undefined;
  return game.users.get(seat.user)?.active ? undefined : "TAVERN.Seat.Away";
}

/** A sheet as it stood at this state of the table. The sheet itself is paid before a reveal has played. */
function sheetAt(table: Table, seat: Seat, net: number): number | undefined {
  // A sheet is read in today's coins, which an old table would show wrongly.
  if (coinageConflict(store, table, sheetCoinage())) return undefined;
  const holder = holderOf(seat);
  const balance = balanceOf(holder, table.money);
  if (balance === undefined || table.settled) return balance;
  return (
    balance + net - (tryRead(() => walletOf(holder, table.money)?.received(holder, receiptOf(table, seat))) ?? net)
  );
}

/**
 * A seat's real purse. The match's own is capped by the table limit, a tavern or playing on, counts a pledge as coin, and
 * knows nothing of an undo.
 */
function purseAt(table: Table, index: number): number | undefined {
  if (!table.match) return undefined;
  const seat = at(table.seats, index);
  const isCapped = table.limit !== null || table.playOn || table.tavern;
  if (!isCapped && !table.settled && !table.seats.some(({ pledge }) => pledge)) return purseOf(table.match, index);
  const net = at(coinAt(table).seats, index);
  return seat.purse === null ? sheetAt(table, seat, net) : seat.purse + net;
}

function speechOf({ log, logged }: Table, seat: number): SeatCard["says"] {
  const place = log.findLastIndex(({ talk, args }) => talk && args?.seat === seat);
  const key = log[place]?.key;
  return key && log.length - place <= SPEECH_EVENTS ? { key, number: logged - log.length + place } : undefined;
}

/** `revealed` is the table as far as its viewer has been shown it, which is behind `table` during a reveal. */
export function seatCards(table: Table, revealed: Table = table): SeatCard[] {
  const wait = revealed.match && waitingFor(revealed.match);
  const nets = wait?.kind === "over" ? coinAt(revealed).seats : [];
  return table.seats.map((seat, index) => {
    const mine = seat.user === game.user.id;
    const purse = mine || game.user.isGM ? purseAt(revealed, index) : undefined;
    const net = nets[index];
    return {
      ...portrait(seat),
      index,
      label: seat.name,
      mine,
      active: wait !== null && (isWaitingOn(wait, index) || awaitedDice(revealed)?.seat === index),
      won: wait?.kind === "over" && wait.winners.includes(index),
      winnings: revealed.match?.outcome?.winners.includes(index) ? range(WINNINGS_COINS) : [],
      tag: tagOf(seat),
      pledge: seat.pledge && pledgeLabel(seat.pledge),
      startRoll:
        seat.startRoll && seat.counter === 0 && wait?.kind !== "over" ? dieFace(20, seat.startRoll) : undefined,
      says: speechOf(revealed, index),
      purse: purse !== undefined && Number.isFinite(purse) ? money(purse, table) : undefined,
      net: net === undefined ? undefined : { text: signedMoney(net, table), trend: trendOf(net) },
    };
  });
}

export function boardPropsOf(table: Table, revealed: Table = table): BoardProps | undefined {
  const { client } = session();
  const view = client.viewOf(table);
  if (!view) return undefined;
  return {
    view,
    moves: isHeldUp(table) || isPlayedByStandIn(table, client.seatPlayedAt(table)) ? [] : movesIn(view),
    seats: seatCards(table, revealed),
    secrets: client.secretsAt(table),
    awaitsSecret: client.awaitsSecret(table),
    log: table.log,
    ...glimpsesAt(table),
    showsOdds: hasOdds(game.user.id),
    halted: isHalted(table),
    money: (amount) => money(amount, table),
    readAmount: (typed) => readAmount(typed, table.money),
    phrase: (message) => phrase(message, table),
  };
}
