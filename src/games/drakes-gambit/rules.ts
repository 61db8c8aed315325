/**
 * Drake's Gambit: get closest to 20, and pay for dice to steer.
 *
 * In turn each seat stands, or draws a card from 1 to 10 and may then buy a die that is added to its total or taken
 * from it, four times a match. A turn that ends over 20 is a bust. A hand goes to ten pieces under 20, to the last seat
 * that has not bust, or else to a lone highest total. Options: the `value` of the coin that dice are priced in; the
 * `hands` that win the pot; `blind`, in which the four dice are declared in secret before the first card, and a dearer
 * kind of die has its sign chosen after the roll.
 */
import type { GameDefinition } from "../../engine/contracts/game.js";
import type { LanguageKey } from "../../engine/language-key.js";
import type { Message } from "../../engine/message.js";
import { awardPot, purseOf, transfer } from "../../engine/money.js";
import { choice, toggle, wholeNumber } from "../../engine/options.js";
import type { DiceWait, MovesWait } from "../../engine/state.js";
import { moveParser } from "../../engine/validation/parse-move.js";
import { addAt, at, clockwise, filled } from "../../util/lists.js";
import {
  setup,
  type DrakesBoard,
  type DrakesMatch,
  type DrakesOptions,
  type FinishedHand,
  type Sealed,
} from "./board.js";
import {
  emptyHands,
  handResult,
  HIGHEST_CARD,
  lay,
  TARGET,
  winsOutright,
  type Hand,
  type HandResult,
  type RolledDie,
} from "./hands.js";
import { moves, moveSchema, validateMove, wagersOnOffer, type DrakesMove } from "./moves.js";
import { isSameWager, notation, priceOf, VALUES, WAGERS_EACH, type Wager } from "./wagers.js";

const RESULT_KEYS: Record<HandResult["reason"], LanguageKey> = {
  tenPieces: "TAVERN.drakes-gambit.Event.TenPieces",
  lastLeft: "TAVERN.drakes-gambit.Event.LastLeft",
  highest: "TAVERN.drakes-gambit.Event.Highest",
  tie: "TAVERN.drakes-gambit.Event.Tie",
};

/** Who took a hand, and why. */
export function handResultMessage({ reason, winner, hands, number }: FinishedHand): Message {
  const key = RESULT_KEYS[reason];
  const hand = number + 1;
  if (winner !== null) return { key, args: { hand, seat: winner, total: at(hands, winner).total } };
  const stoodTotals = hands.filter(({ state }) => state === "stood").map(({ total }) => total);
  return { key, args: { hand, total: Math.max(...stoodTotals) } };
}

function handInPlay({ board }: DrakesMatch): Hand {
  return at(board.hands, board.turn);
}

function endHand(match: DrakesMatch, result: HandResult): void {
  const { board, events, options, seats } = match;
  const { winner } = result;
  board.lastHand = { ...result, number: board.hand, hands: board.hands };
  events.push({ ...handResultMessage(board.lastHand), highlight: true, linger: true });
  board.hands = emptyHands(seats);
  if (winner !== null) addAt(board.handsWon, winner, 1);
  if (winner !== null && board.handsWon[winner] === options.hands) {
    awardPot(match, [winner]);
    return;
  }
  board.hand += 1;
  board.turn = board.hand % seats;
  events.push({ key: "TAVERN.drakes-gambit.Event.Leads", args: { seat: board.turn, hand: board.hand + 1 } });
}

function endTurn(match: DrakesMatch): void {
  const { board, events, seats } = match;
  const hand = handInPlay(match);
  const args = { seat: board.turn, total: hand.total };
  if (hand.total > TARGET) {
    hand.state = "bust";
    events.push({ key: "TAVERN.drakes-gambit.Event.Busts", args });
  } else if (hand.total === TARGET) {
    hand.state = "stood";
    events.push({ key: "TAVERN.drakes-gambit.Event.Twenty", args });
  }
  board.step = { kind: "drawOrStand" };
  const result = handResult(board.hands);
  if (result) {
    endHand(match, result);
    return;
  }
  const stillPlaying = clockwise(seats, board.turn + 1).filter((seat) => at(board.hands, seat).state === "playing");
  board.turn = at(stillPlaying, 0);
}

function layCard(match: DrakesMatch, card: number): void {
  const { board, options } = match;
  const seat = board.turn;
  const hand = handInPlay(match);
  lay(hand, card);
  match.events.push({ key: "TAVERN.drakes-gambit.Event.Draws", args: { seat, card, total: hand.total } });
  const isSettled = hand.total === TARGET || winsOutright(hand.total, hand.pieces.length);
  if (isSettled || wagersOnOffer(board, seat, options.value, purseOf(match, seat)).length === 0) endTurn(match);
  else board.step = { kind: "wagerOrPass" };
}

function dieKey(rolled: RolledDie, isRescue: boolean): LanguageKey {
  if (isRescue) return "TAVERN.drakes-gambit.Event.Rescued";
  return rolled.mode === "add" ? "TAVERN.drakes-gambit.Event.Adds" : "TAVERN.drakes-gambit.Event.Subtracts";
}

function layDie(match: DrakesMatch, rolled: RolledDie): void {
  const hand = handInPlay(match);
  const wasOver = hand.total > TARGET;
  lay(hand, rolled);
  const isRescue = wasOver && hand.total <= TARGET;
  match.events.push({
    key: dieKey(rolled, isRescue),
    args: { seat: match.board.turn, total: hand.total },
    dice: { sides: rolled.die, faces: [rolled.face] },
    highlight: isRescue || hand.total === TARGET,
  });
  endTurn(match);
}

function buy(match: DrakesMatch, seat: number, wager: Wager): void {
  const { board } = match;
  const coin = transfer(match, seat, "pot", priceOf(wager, match.options.value));
  board.coinWagered += coin;
  addAt(board.diceRolled, seat, 1);
  const declared = board.declared?.[seat];
  declared?.splice(
    declared.findIndex((own) => isSameWager(own, wager)),
    1,
  );
  board.step = { kind: "die", wager };
  match.events.push({ key: "TAVERN.drakes-gambit.Event.Buys", args: { seat, wager: notation(wager), coin } });
}

function declare(match: DrakesMatch, seat: number, wagers: Wager[]): void {
  const { board, events } = match;
  const sealed = (match.secrets ?? filled<Wager[] | null>(match.seats, null)).with(seat, wagers);
  const awaited = sealed.flatMap((own, index) => (own ? [] : index));
  events.push({ key: "TAVERN.drakes-gambit.Event.Seals", args: { seat } });
  if (awaited.length > 0) {
    match.secrets = sealed;
    board.step = { kind: "declare", seats: awaited };
    return;
  }
  match.secrets = null;
  board.declared = sealed.filter((own) => own !== null);
  board.step = { kind: "drawOrStand" };
  board.declared.forEach((own, index) => {
    const args = { seat: index, wagers: own.map(notation).join(" ") };
    events.push({ key: "TAVERN.drakes-gambit.Event.Declared", args, linger: true });
  });
}

function play(match: DrakesMatch, seat: number, move: DrakesMove): void {
  const { board, events } = match;
  const { step } = board;
  const hand = at(board.hands, seat);
  switch (move.type) {
    case "declare":
      return declare(match, seat, move.wagers);
    case "draw":
      board.step = { kind: "card" };
      return;
    case "stand":
      hand.state = "stood";
      events.push({ key: "TAVERN.drakes-gambit.Event.Stands", args: { seat, total: hand.total } });
      return endTurn(match);
    case "wager":
      return buy(match, seat, { die: move.die, mode: move.mode });
    case "pass":
      return endTurn(match);
    case "sign":
      if (step.kind === "sign") layDie(match, { die: step.die, face: step.face, mode: move.mode });
  }
}

function roll(match: DrakesMatch, faces: number[]): void {
  const { board, events } = match;
  const face = at(faces, 0);
  if (board.step.kind !== "die") return layCard(match, face);
  const { die, mode } = board.step.wager;
  if (mode !== "either") return layDie(match, { die, face, mode });
  board.step = { kind: "sign", die, face };
  events.push({ key: "TAVERN.drakes-gambit.Event.Rolls", args: { seat: board.turn }, dice: { sides: die, faces } });
}

function waitingFor({ board: { step, turn } }: { board: DrakesBoard }): MovesWait | DiceWait {
  if (step.kind === "card") return { kind: "dice", sides: [HIGHEST_CARD], secret: false, seat: turn };
  if (step.kind === "die") return { kind: "dice", sides: [step.wager.die], secret: false, seat: turn };
  return { kind: "moves", seats: step.kind === "declare" ? [...step.seats] : [turn] };
}

export const drakesGambitRules: GameDefinition<DrakesOptions, DrakesBoard, DrakesMove, Sealed, Wager[]> = {
  id: "drakes-gambit",
  version: 1,
  name: "TAVERN.drakes-gambit.Name",
  description: "TAVERN.drakes-gambit.Pitch",
  seats: { min: 2, max: 12 },
  chargesForMoves: true,
  options: { value: choice("silver", VALUES), hands: wholeNumber(3, 1, 5), blind: toggle },
  mostLoss: ({ stake, options: { blind, value } }) =>
    stake + WAGERS_EACH * priceOf({ die: 3, mode: blind ? "either" : "subtract" }, value),
  parseMove: moveParser(moveSchema),
  setup,
  waitingFor,
  scores: ({ board }) => board.handsWon,
  playerView: (sealed, seat) => sealed[seat] ?? null,
  moves,
  validateMove,
  play,
  roll,
};
