import type { BoardProps, Segment } from "../../../engine/contracts/game-ui.js";
import { gameOf } from "../../../engine/registry.js";
import type { View } from "../../../engine/state.js";
import { isRacing } from "../../../engine/view.js";
import { pledgeLabel } from "../../../foundry/chat/side-stake-results.js";
import { trendOf, type Trend } from "../../../foundry/chat/standings.js";
import { session } from "../../../foundry/session.js";
import { money, signedMoney } from "../../../foundry/text/money.js";
import { formatCount } from "../../../foundry/text/numbers.js";
import { terms } from "../../../foundry/text/table-terms.js";
import { awaitedDice } from "../../../table/model/awaited-dice.js";
import { clockAt } from "../../../table/model/refereed.js";
import { extraPledgesAt } from "../../../table/roleplay/extra-pledges.js";
import { coinAt } from "../../../table/model/stakes.js";
import { latestEvents, phaseOf, type Table } from "../../../table/model/table.js";
import { isHalted, isTurnOfSeat } from "../../../table/model/turns.js";
import { at, range } from "../../../util/lists.js";
import { uiFor } from "../../board/game-uis.js";
import { describePlayOn } from "../panels/play-on-form.js";
import { describeRoleplay, type RoleplayContext } from "../roleplay/roleplay-context.js";
import { seatCards, SPEECH_EVENTS } from "./board-props.js";
import { describeEnding, type EndingContext } from "./ending-context.js";
import { eventPhrase } from "./event-log.js";
import { describeGathering, type GatheringContext } from "./gathering-context.js";

/** Builds what the table window shows around the game's own board. */
const MAX_POT_COINS = 12;

interface TurnTimer {
  seconds: number;
  /** Part of the bar's element id. It changes with each turn, which restarts the CSS animation. */
  turn: string;
}

interface PotContext {
  amount: string;
  coins: number[];
  pledges: string | false;
  /** The items and promises that NPCs have added. */
  extras: string;
}

export interface TableContext {
  game: string;
  terms: Segment[][];
  isGM: boolean;
  crowded: boolean;
  peek: { on: boolean } | false;
  /** The viewer's move has been sent and not yet answered. */
  moving: boolean;
  myTurn: boolean;
  halted: boolean;
  cutShort: boolean;
  turnTimer: TurnTimer | undefined;
  /** The viewer's seat, while they are playing it themselves. */
  ownSeat: string | undefined;
  pot: PotContext | undefined;
  /** What the house has won or lost so far, if anything. */
  house: { text: string; trend: Trend } | undefined;
  /** The last thing that happened, since the log is folded away. */
  latest: Segment[] | undefined;
  /** `isWritten` for words that a GM wrote. */
  speech: { number: number; phrase: Segment[]; isWritten: boolean } | undefined;
  playOn: Segment[] | undefined;
  roleplay: RoleplayContext;
  gathering: GatheringContext | false;
  ending: EndingContext | false;
}

/** More seats than fit in one row. */
export function isCrowded({ seats }: Table): boolean {
  return seats.length > 6;
}

/** The turn clock, if it runs for anyone: the viewer's own if they have one. */
function turnTimer(table: Table, view: View): TurnTimer | undefined {
  const { wait, viewer } = view;
  if (clockAt(table) === 0 || isHalted(table) || isRacing(wait)) return undefined;
  const dice = awaitedDice(table);
  const awaited = wait.kind === "moves" ? wait.seats : dice ? [dice.seat] : [];
  const timed = awaited.filter((seat) => at(table.seats, seat).user !== null && !at(table.seats, seat).standIn);
  const seat = timed.find((index) => index === viewer) ?? timed.at(-1);
  return seat === undefined ? undefined : { seconds: table.clock, turn: `${seat}-${at(table.seats, seat).counter}` };
}

/** The pot's coin and pledges apart. The match counts each pledge as one stake. */
function describePot(table: Table): PotContext | undefined {
  const { match, stake } = table;
  const extras = extraPledgesAt(table).map((pledge) => (pledge.count === 1 ? pledge.text : pledgeLabel(pledge)));
  if (!match || match.outcome || (!gameOf(table).pot && match.pot + extras.length === 0)) return undefined;
  const pledges = table.seats.filter(({ pledge }) => pledge).length;
  const coin = Math.max(0, match.pot - pledges * stake);
  return {
    amount: money(coin, table),
    coins: range(Math.min(MAX_POT_COINS, Math.ceil(coin / Math.max(1, stake)))),
    pledges: pledges > 0 && formatCount("TAVERN.Roleplay.Pledge.InPot", pledges),
    extras: game.i18n.getListFormatter().format(extras),
  };
}

function describeHouse(table: Table): TableContext["house"] {
  const { house } = coinAt(table);
  return house === 0 ? undefined : { text: signedMoney(house, table), trend: trendOf(house) };
}

/** A step often ends by announcing the next round, which is not its news. */
function describeLatest(table: Table): Segment[] | undefined {
  const events = latestEvents(table).filter(({ talk }) => !talk);
  const event =
    events.findLast(({ highlight, linger }) => highlight || linger) ?? table.log.findLast(({ talk }) => !talk);
  return event && eventPhrase(event, table);
}

function describeSpeech(table: Table): TableContext["speech"] {
  const { log, logged } = table;
  const place = log.findLastIndex(({ talk }) => talk);
  const event = log[place];
  if (!event || log.length - place > SPEECH_EVENTS) return undefined;
  const number = logged - log.length + place;
  return { number, phrase: eventPhrase(event, table), isWritten: event.args?.words !== undefined };
}

/** Whatever would give a reveal away comes from `revealed`, which is behind `table` until the reveal has played. */
export function describeTable(table: Table, revealed: Table, props: BoardProps | undefined): TableContext {
  const { client } = session();
  const mine = table.seats[client.seatAt(table) ?? -1];
  const phase = phaseOf(revealed);
  const played = client.seatPlayedAt(table);
  const hasSecrets = table.deal !== null && !uiFor(table).nothingToPeekAt;
  return {
    game: table.game,
    terms: terms(table),
    isGM: game.user.isGM,
    crowded: isCrowded(table),
    peek: game.user.isGM && (hasSecrets || client.isPeeking(table)) && { on: client.isPeeking(table) },
    moving: played !== undefined && client.isMoving(table, played),
    myTurn: isTurnOfSeat(table, played),
    halted: isHalted(table),
    cutShort: table.ending === "refund" || table.ending === "leader",
    turnTimer: props && turnTimer(table, props.view),
    ownSeat: phase === "playing" && !mine?.standIn ? mine?.id : undefined,
    pot: describePot(revealed),
    house: describeHouse(revealed),
    latest: phase === "over" ? undefined : describeLatest(revealed),
    speech: describeSpeech(revealed),
    playOn: describePlayOn(revealed),
    roleplay: describeRoleplay(phase === "playing" && phaseOf(table) === "over" ? revealed : table),
    gathering: phaseOf(table) === "gathering" && describeGathering(table, seatCards(table)),
    ending: phase === "over" && describeEnding(table),
  };
}
