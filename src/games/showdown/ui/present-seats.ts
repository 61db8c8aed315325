/** The seats, and the line that says how the game stands. */
import type { BoardProps, SeatCard, Segment } from "../../../engine/contracts/game-ui.js";
import type { KeyUnder } from "../../../engine/language-key.js";
import type { GameEvent } from "../../../engine/message.js";
import type { Options } from "../../../engine/options.js";
import { localize } from "../../../foundry/text/localize.js";
import { joinPhrases } from "../../../foundry/text/messages.js";
import { formatCount } from "../../../foundry/text/numbers.js";
import { at, leaders } from "../../../util/lists.js";
import { MAX_RAISES, seatsIn } from "../betting.js";
import { diceOf, noHand, patternOf, type Hand } from "../hands.js";
import type { ShowdownBoard, ShowdownMove } from "../rules.js";
import type { SeatContext } from "./context.js";
import { dieOf, facesText, handText, type Shown } from "./text.js";

export type ShowdownProps = BoardProps<Options, ShowdownBoard, Hand, ShowdownMove>;

export function tablePhrase(
  { phrase }: ShowdownProps,
  key: KeyUnder<"TAVERN.showdown.Table">,
  details: Omit<GameEvent, "key"> = {},
): Segment[] {
  return phrase({ key: `TAVERN.showdown.Table.${key}`, ...details });
}

/** As much of a seat's hand as the viewer may see. */
export function handInSight({ view, secrets }: ShowdownProps, seat: number): Hand {
  return secrets[seat] ?? at(view.board.hands, seat);
}

/** The seats that hold the best of the hands that stand in the open. */
export function leadingSeats({ recipe }: Shown, { view: { scores } }: ShowdownProps): number[] {
  return Math.max(...scores) > noHand(recipe) ? leaders(scores) : [];
}

/** In the order in which they are read out. */
function inOrder({ recipe }: Shown, dice: number[]): number[] {
  const pattern = recipe.rank === "patterns" && dice.length > 0 && patternOf(dice);
  return pattern && pattern.pattern !== "straight" ? pattern.order : dice.toSorted((a, b) => b - a);
}

function betText({ view: { board, stake }, money }: ShowdownProps, seat: number): string | undefined {
  const coin = at(board.bets, seat);
  if (coin === at(board.caps, seat) && coin < MAX_RAISES * stake) return localize("TAVERN.showdown.Seat.AllIn");
  if (coin > 0) return localize("TAVERN.showdown.Seat.Bet", { coin: money(coin) });
  const hasChecked = board.raisers.length === 0 && seat < (board.toAct[0] ?? 0) && !board.folded.includes(seat);
  return hasChecked ? localize("TAVERN.showdown.Seat.Checked") : undefined;
}

export function presentSeats(shown: Shown, props: ShowdownProps): (SeatCard & SeatContext)[] {
  const { board, wait } = props.view;
  const leading = leadingSeats(shown, props);
  return props.seats.map((card) => {
    const seat = card.index;
    const dice = diceOf(handInSight(props, seat));
    const out = board.folded.includes(seat);
    const isNamed = dice.length > 0 && seat < board.turn;
    return {
      ...card,
      out,
      dice: inOrder(shown, dice).map((face) => dieOf(shown, face)),
      covered: dice.length === 0 && (seat < board.turn || (seat === board.turn && board.throws > 0)),
      hand: out ? localize("TAVERN.showdown.Hand.folded") : isNamed ? handText(shown, dice) : undefined,
      leads: leading.includes(seat),
      bet: shown.recipe.betting && wait.kind !== "over" ? betText(props, seat) : undefined,
    };
  });
}

function bettingLine(props: ShowdownProps): Segment[] {
  const { board, stake } = props.view;
  const seat = board.raisers.at(-1);
  return joinPhrases([
    [{ text: formatCount("TAVERN.showdown.Table.StillIn", seatsIn(board).length) }],
    seat === undefined
      ? tablePhrase(props, "NoBet")
      : tablePhrase(props, "Raised", { args: { seat, coin: board.raisers.length * stake } }),
  ]);
}

/** What there is to beat. The dice are shown where the name of the hand does not settle a tie. */
export function goalLine(shown: Shown, props: ShowdownProps): Segment[] {
  const { rank, needs = [], dice } = shown.recipe;
  const { board, wait } = props.view;
  const [seat] = leadingSeats(shown, props);
  if (seat !== undefined) {
    const faces = inOrder(shown, diceOf(at(board.hands, seat)));
    const key =
      board.turn < board.hands.length ? (rank === "patterns" ? "PatternToBeat" : (`ToBeat.${rank}` as const)) : "Best";
    return tablePhrase(props, key, {
      args: { seat, hand: handText(shown, faces) },
      dice: { sides: dice.sides, faces },
    });
  }
  if (wait.kind === "over")
    return seatsIn(board).length === 1 ? tablePhrase(props, "OthersFolded") : tablePhrase(props, "NoneCounts");
  if (board.toAct.length > 0) return bettingLine(props);
  return tablePhrase(props, needs.length > 0 ? "Needs" : `Goal.${rank}`, { args: { faces: facesText(shown, needs) } });
}
