import type { Segment } from "../../../engine/contracts/game-ui.js";
import type { KeyUnder } from "../../../engine/language-key.js";
import { dieFace } from "../../../foundry/text/messages.js";
import { offer } from "../../../ui/board/standard-board.js";
import { at, best, range, sum } from "../../../util/lists.js";
import { diceWorthOffering } from "../dice-worth-offering.js";
import { TARGET, totalAfter, type Hand } from "../hands.js";
import { wagersOnOffer, type DrakesMove } from "../moves.js";
import { MODES, notation, priceOf, SIGNS, WAGERS_EACH, wagersIn, type Sign, type Wager } from "../wagers.js";
import type {
  ControlsContext,
  DeclarationContext,
  DrawContext,
  OfferContext,
  PriceTag,
  SignsContext,
} from "./context.js";
import { drakesText, type DrakesProps } from "./text.js";

/** The viewer's controls and prompts. */
function priceTag(props: DrakesProps, wager: Wager): PriceTag {
  const price = props.money(priceOf(wager, props.view.options.value));
  return { die: wager.die, mode: wager.mode, name: notation(wager), price };
}

/** The lowest and highest totals that a die can leave. */
function reach(total: number, { die, mode }: Wager): string {
  const signs = mode === "either" ? SIGNS : [mode];
  const ends = signs.flatMap((sign) => [totalAfter(total, 1, sign), totalAfter(total, die, sign)]);
  return drakesText("Table.Reach", { low: Math.min(...ends), high: Math.max(...ends) });
}

function handInPlay({ view: { board } }: DrakesProps): Hand {
  return at(board.hands, board.turn);
}

function moveOf({ moves }: DrakesProps, type: DrakesMove["type"]): string | undefined {
  return offer(moves, (move) => move.type === type);
}

function diceOnSale({ moves }: DrakesProps): Wager[] {
  return moves.filter((move) => move.type === "wager");
}

export function usefulDice(props: DrakesProps): Wager[] {
  return diceWorthOffering(props.view.board, props.view.board.turn, diceOnSale(props));
}

function presentDraw(props: DrakesProps): DrawContext {
  const { board, options, purses } = props.view;
  const canBuy = wagersOnOffer(board, board.turn, options.value, purses[board.turn] ?? Infinity).length > 0;
  return {
    drawForDice: canBuy && moveOf(props, "draw"),
    stand: moveOf(props, "stand"),
    standLabel: drakesText("Table.Stand", { total: handInPlay(props).total }),
  };
}

function presentOffer(props: DrakesProps, showsAll: boolean): OfferContext {
  const { total } = handInPlay(props);
  const [onSale, useful] = [diceOnSale(props), usefulDice(props)];
  const shown = showsAll || useful.length === 0 ? onSale : useful;
  return {
    tags: shown.map((wager) => ({
      ...priceTag(props, wager),
      move: JSON.stringify(wager),
      reach: reach(total, wager),
    })),
    hasMore: shown.length < onSale.length,
    pass: moveOf(props, "pass"),
    passLabel: drakesText(total > TARGET ? "Table.PassAndBust" : "Table.Pass", { total }),
    passBusts: total > TARGET,
  };
}

function presentSigns(props: DrakesProps, { die, face }: { die: number; face: number }): SignsContext {
  const totalWith = (sign: Sign): number => totalAfter(handInPlay(props).total, face, sign);
  const better = best(SIGNS, (sign) => (totalWith(sign) > TARGET ? -1 : totalWith(sign)));
  const choices = SIGNS.map((sign) => {
    const total = totalWith(sign);
    const safeLook = sign === better ? "is-primary" : "";
    return {
      label: drakesText(`Table.Sign.${sign}`, { face }),
      outcome: drakesText(total > TARGET ? "Table.BustsOn" : "Table.Makes", { total }),
      look: total > TARGET ? "is-danger" : safeLook,
      move: offer(props.moves, (move) => move.type === "sign" && move.mode === sign),
    };
  });
  return { die: dieFace(die, face), choices };
}

export function presentControls(props: DrakesProps, showsAllDice: boolean): ControlsContext {
  const { step } = props.view.board;
  if (props.moves.length === 0) return { idle: true };
  if (step.kind === "sign") return { signs: presentSigns(props, step) };
  return step.kind === "wagerOrPass" ? { offer: presentOffer(props, showsAllDice) } : { draw: presentDraw(props) };
}

/** The declaration that the viewer is putting together, or the one that they have made. */
export function presentDeclaration(props: DrakesProps, draft: Wager[]): DeclarationContext {
  const { own, options } = props.view;
  const isOpen = props.moves.length > 0;
  const wagers = own ?? draft;
  const isFull = wagers.length === WAGERS_EACH;
  const cost = props.money(sum(wagers.map((wager) => priceOf(wager, options.value))));
  return {
    isOpen,
    tags: wagersIn(MODES).map((wager) => ({ ...priceTag(props, wager), canPick: !isFull })),
    slots: range(WAGERS_EACH).map((slot) => {
      const wager = wagers[slot];
      return wager
        ? { ...priceTag(props, wager), putBack: drakesText("Table.PutBack", { wager: notation(wager) }) }
        : {};
    }),
    cost: isFull
      ? drakesText("Table.Cost", { cost })
      : drakesText("Table.Chosen", { count: wagers.length, needed: WAGERS_EACH }),
    seal: isOpen && isFull ? JSON.stringify({ type: "declare", wagers }) : undefined,
  };
}

export function promptOf(props: DrakesProps): Segment[] | undefined {
  if (props.moves.length === 0) return undefined;
  const { total, pieces } = handInPlay(props);
  const say = (key: KeyUnder<"TAVERN.drakes-gambit.Prompt">): Segment[] =>
    props.phrase({ key: `TAVERN.drakes-gambit.Prompt.${key}`, args: { total } });
  const { kind } = props.view.board.step;
  if (kind === "declare") return say("Declare");
  if (kind === "sign") return say("Sign");
  if (kind === "wagerOrPass") return say(total > TARGET ? "Rescue" : "Buy");
  return say(pieces.length > 0 ? "DrawOrStand" : "FirstCard");
}
