import type { Segment } from "../../../engine/contracts/game-ui.js";
import { canPay } from "../../../engine/money.js";
import { joinPhrases } from "../../../foundry/text/messages.js";
import { formatCount } from "../../../foundry/text/numbers.js";
import { offer } from "../../../ui/board/standard-board.js";
import { DICE, DRAGON_DIE, GAMBLE, handOf, highRiskCost, mayDouble, seatsIn, totalOf, type Hand } from "../board.js";
import { oddsOfDie } from "../odds.js";
import type { DragonsMove } from "../rules.js";
import type { ControlsContext, DieCard, MoveButton, TurnContext } from "./context.js";
import { dragonsText, KEY_PREFIX, percent, type DragonsProps } from "./text.js";

/** The viewer's own controls and prompts: the four dice, the bet and the Reversal Chance. */
function button({ moves }: DragonsProps, type: DragonsMove["type"], label: string, look = ""): MoveButton[] {
  const move = offer(moves, (offered) => offered.type === type);
  return move ? [{ type, label, look, move }] : [];
}

function presentCards(props: DragonsProps): DieCard[] {
  return DICE.map((die) => {
    const move = offer(props.moves, (offered) => offered.type === "choose" && offered.die === die);
    return {
      sides: die,
      name: dragonsText(`Die.${die}`),
      chance: dragonsText("Table.StaysIn", { chance: percent(oddsOfDie(die)) }),
      line: move ? dragonsText(`Line.${die}`) : dragonsText("Table.Needs", { coin: props.money(2 * props.view.stake) }),
      move,
    };
  });
}

function wagerWarning(props: DragonsProps, viewer: number, hand: Hand): string | undefined {
  const { stake, purses, options } = props.view;
  if (!canPay({ purses, viewer }, stake)) return dragonsText("Table.CannotBet");
  if (mayDouble(hand)) {
    const affordable = canPay({ purses, viewer }, 2 * stake);
    return affordable
      ? dragonsText(options.tablePays ? "Table.DoubleHintTablePays" : "Table.DoubleHint", { coin: props.money(stake) })
      : dragonsText("Table.CannotDouble");
  }
  const atRisk = hand.die === GAMBLE && totalOf(hand) < DRAGON_DIE && stake > 0;
  return atRisk ? dragonsText("Table.RiskHint", { coin: props.money(highRiskCost(stake)) }) : undefined;
}

function presentWager(props: DragonsProps, viewer: number, hand: Hand): TurnContext {
  const { stake } = props.view;
  const double = button(props, "double", dragonsText("Table.Double", { coin: props.money(2 * stake) }), "is-primary");
  // A Double Down wins five times in six, so it pays more than the plain bet beside it.
  const bet = button(
    props,
    "bet",
    dragonsText("Table.Bet", { coin: props.money(stake) }),
    double[0] ? "" : "is-primary",
  );
  return {
    hint: wagerWarning(props, viewer, hand),
    buttons: [...double, ...bet, ...button(props, "fold", dragonsText("Table.Fold"))],
  };
}

function presentReversal(props: DragonsProps, hand: Hand): TurnContext {
  const holds = totalOf(hand) >= DRAGON_DIE;
  return {
    hint: dragonsText("Table.RerollHint"),
    buttons: [
      ...button(props, "reroll", dragonsText("Table.Reroll"), holds ? "" : "is-primary"),
      ...button(props, "accept", dragonsText("Table.Accept"), holds ? "is-primary" : ""),
    ],
  };
}

/** Nothing for an onlooker, for a seat that is out, or once the game is over. */
export function presentControls(props: DragonsProps): ControlsContext | undefined {
  const { board, viewer, wait } = props.view;
  if (viewer === "onlooker" || wait.kind === "over") return undefined;
  if (props.moves.length === 0) return { idle: true };
  const hand = board.hands[viewer];
  if (board.step === "choose" || !hand) return { cards: presentCards(props) };
  return { turn: board.step === "reversal" ? presentReversal(props, hand) : presentWager(props, viewer, hand) };
}

export function promptOf({ view: { board, viewer }, moves, phrase }: DragonsProps): Segment[] | undefined {
  if (viewer === "onlooker" || moves.length === 0) return undefined;
  if (board.step === "choose") return phrase({ key: `${KEY_PREFIX}.Prompt.Choose` });
  const total = totalOf(handOf(board, viewer));
  const situation = total >= DRAGON_DIE ? "Safe" : "AtRisk";
  return phrase({
    key: `${KEY_PREFIX}.Prompt.${board.step === "bet" ? "Bet" : "Reversal"}.${situation}`,
    args: { total },
  });
}

/** The viewer's own die, and how many are still in. */
export function summaryOf({ view: { board, viewer, own }, phrase }: DragonsProps): Segment[] {
  const hand = viewer === "onlooker" ? undefined : board.hands[viewer];
  const rolled = hand && {
    key: `${KEY_PREFIX}.Table.${hand.bonus > 0 ? "OwnTotal" : "OwnRoll"}` as const,
    args: { die: hand.die, total: totalOf(hand) },
    dice: { sides: hand.die, faces: [hand.face] },
  };
  const mine = own ? { key: `${KEY_PREFIX}.Table.OwnDie` as const, args: { die: own.die } } : rolled;
  const stillIn = formatCount(`${KEY_PREFIX}.Table.StillIn`, seatsIn(board).length);
  return joinPhrases([mine ? phrase(mine) : false, [{ text: stillIn }]]);
}
