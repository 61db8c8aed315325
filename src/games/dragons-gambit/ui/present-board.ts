/** What everyone sees: the seats' dice, the Dragon Die and the powers that have acted. */
import type { SeatCard, Segment } from "../../../engine/contracts/game-ui.js";
import type { KeyBetween, KeyUnder } from "../../../engine/language-key.js";
import { localize } from "../../../foundry/text/localize.js";
import { dieFace } from "../../../foundry/text/messages.js";
import { formatCount } from "../../../foundry/text/numbers.js";
import { at, clockwise } from "../../../util/lists.js";
import { BONUS_DIE, DRAGON_DIE, seatsIn, totalOf, type Hand, type Power } from "../board.js";
import type { HandContext, PowerContext, SeatContext, StageContext } from "./context.js";
import { dragonsText, KEY_PREFIX, POWERS, type DragonsProps } from "./text.js";

/** These fire on the Dragon Die's result, so they must not show before it does. */
const LATE_POWERS: Power[] = ["lucksFavor", "highRisk"];

function isChoosing({ view }: DragonsProps): boolean {
  return view.board.step === "choose";
}

/** The round whose dice lie on the table, counted from 1. It is 0 before any have been rolled. */
export function shownRound(props: DragonsProps): number {
  return props.view.board.round + (isChoosing(props) ? 0 : 1);
}

/** There is room to explain this many. The log has them all. */
const MOST_POWERS = 2;

/** Each power once, for one seat that has it, and the viewer's own first. */
function presentPowers(props: DragonsProps): PowerContext[] {
  const { board, viewer, seats } = props.view;
  const acted = clockwise(seats, viewer === "onlooker" ? 0 : viewer).flatMap((seat) => {
    const hand = board.hands[seat];
    return (hand ? POWERS[hand.die] : []).flatMap((power) => {
      const coin = hand?.powers[power];
      // A Critical Win is the headline.
      if (coin === undefined || power === "criticalWin") return [];
      const args = { seat, power: dragonsText(`Power.${power}.Name`), hint: dragonsText(`Power.${power}.Hint`) };
      const text = props.phrase({ key: `${KEY_PREFIX}.Stage.Power`, args });
      return { power, text, late: LATE_POWERS.includes(power), harms: coin < 0 };
    });
  });
  return acted.filter((one) => one === acted.find(({ power }) => power === one.power)).slice(0, MOST_POWERS);
}

function presentHand(hand: Hand, won: boolean): HandContext {
  const metDragon = hand.wager !== null && hand.fate !== null;
  return {
    die: dieFace(hand.die, hand.face),
    bonus: hand.bonus > 0 && { ...dieFace(BONUS_DIE, hand.bonus), total: totalOf(hand) },
    state: won ? "wins" : (hand.fate ?? hand.wager),
    late: metDragon,
  };
}

function presentSeat(props: DragonsProps, card: SeatCard): SeatContext {
  const { board } = props.view;
  const hand = board.hands[card.index];
  const isIn = at(board.isIn, card.index);
  const secret = props.secrets[card.index];
  const sealed = !board.queue.includes(card.index);
  return {
    ...card,
    // A seat that has just fallen keeps its colours, so that its fall can be read.
    out: !isIn && (!hand || hand.fate === "folds"),
    hand: hand && presentHand(hand, card.won),
    choice: isIn &&
      isChoosing(props) && {
        sealed,
        text: secret
          ? dragonsText("Table.SealedDie", { die: String(secret.die) })
          : localize(`TAVERN.Seat.${sealed ? "Chosen" : "Choosing"}`),
      },
  };
}

function seatWith({ view }: DragonsProps, power: Power): number | undefined {
  const seat = view.board.hands.findIndex((hand) => hand?.powers[power] !== undefined);
  return seat < 0 ? undefined : seat;
}

/** Names the headline and the line below it, which are under `Stage` in the language file. */
type StageName = KeyBetween<`${typeof KEY_PREFIX}.Stage`, "Headline">;

function stageName(props: DragonsProps): StageName {
  const { board, wait } = props.view;
  const fates = board.hands.map((hand) => hand?.fate);
  if (shownRound(props) === 0) return "Opening";
  if (seatWith(props, "criticalWin") !== undefined) return "CriticalWin";
  if (fates.includes("spared")) return "AllSpared";
  if (wait.kind === "over" && wait.winners.length === 0) return "AllLost";
  if (wait.kind === "over" && board.dragon.length === 0) return "Unopposed";
  if (wait.kind === "over" || isChoosing(props)) return "Settled";
  if (board.step === "roll" || board.step === "bonus") return "Rolling";
  return board.step === "reversal" ? "Reversal" : "Betting";
}

function fallsText({ view: { board } }: DragonsProps): string {
  const fallen = board.hands.filter((hand) => hand?.wager && hand.fate === "falls").length;
  const staying = formatCount(`${KEY_PREFIX}.Stage.Staying`, seatsIn(board).length);
  return fallen === 0
    ? dragonsText("Stage.NoneFall")
    : `${formatCount(`${KEY_PREFIX}.Stage.Falling`, fallen)} ${staying}`;
}

function detailOf(props: DragonsProps, name: StageName): string {
  if (name === "Settled") return fallsText(props);
  const tablePaid = name === "CriticalWin" && props.view.options.tablePays;
  return dragonsText(tablePaid ? "Stage.CriticalWin.TablePays" : `Stage.${name}.Detail`);
}

export function presentSeats(props: DragonsProps): SeatContext[] {
  return props.seats.map((card) => presentSeat(props, card));
}

export function presentStage(props: DragonsProps): StageContext {
  const { board } = props.view;
  const face = board.dragon.at(-1);
  const name = stageName(props);
  const phrase = (key: KeyUnder<`${typeof KEY_PREFIX}.Stage`>, args: Record<string, number>): Segment[] =>
    props.phrase({ key: `${KEY_PREFIX}.Stage.${key}`, args });
  return {
    name,
    throws: board.dragon.length,
    dragon: face !== undefined && dieFace(DRAGON_DIE, face),
    headline: phrase(`${name}.Headline`, { dragon: face ?? 0 }),
    detail: detailOf(props, name),
    powers: presentPowers(props),
  };
}
