/**
 * Dragon's Gambit: outlast the others against the dealer's d12.
 *
 * Each round every seat picks a die in secret, rolls it in the open, and then bets one stake or folds. Whoever is below
 * the Dragon Die falls, and the last seat in takes the pot. If all fall together they play on, unless the option
 * `dragonKeepsPot` gives the pot to the house. With `tablePays` the other seats pay what the house would.
 *
 * - d8, the Wing: a 7 or 8 adds a d4 (Precision Bonus), and it may have a Dragon Die of 12 rerolled (Reversal Chance).
 * - d10, the Dragon: a 10 may bet twice, to win a stake from the house (Double Down), and a fall by one returns half of
 *   the bet (Luck's Favor).
 * - d12: no powers.
 * - d20, the Gamble: a 20 wins the pot and as much again from the house (Critical Win), a 1 falls at once for two stakes
 *   (Critical Failure), and any other fall costs half a stake more (High Risk).
 */
import * as v from "valibot";
import type { GameDefinition } from "../../engine/contracts/game.js";
import type { LanguageKey } from "../../engine/language-key.js";
import { refuse, type Refusal } from "../../engine/message.js";
import { canPay, transfer } from "../../engine/money.js";
import { toggle } from "../../engine/options.js";
import { moveParser } from "../../engine/validation/parse-move.js";
import type { DiceWait, MovesWait } from "../../engine/state.js";
import { at, filled, range } from "../../util/lists.js";
import {
  bettingOrder,
  BONUS_DIE,
  DICE,
  DRAGON_DIE,
  earnsBonus,
  GAMBLE,
  handOf,
  mayDouble,
  seatsIn,
  totalOf,
  WING,
  type Choice,
  type Die,
  type DragonsBoard,
  type DragonsMatch,
  type DragonsOptions,
  type DragonsView,
  type Sealed,
} from "./board.js";
import { endIfDecided, putOut, settleCriticals, settleDragon } from "./round-outcome.js";

const moveSchema = v.variant("type", [
  v.object({ type: v.literal("choose"), die: v.picklist(DICE) }),
  v.object({ type: v.literal("bet") }),
  v.object({ type: v.literal("double") }),
  v.object({ type: v.literal("fold") }),
  v.object({ type: v.literal("reroll") }),
  v.object({ type: v.literal("accept") }),
]);

export type DragonsMove = v.InferOutput<typeof moveSchema>;

const ROLL_KEYS: Record<Die, LanguageKey> = {
  8: "TAVERN.dragons-gambit.Event.Rolls.8",
  10: "TAVERN.dragons-gambit.Event.Rolls.10",
  12: "TAVERN.dragons-gambit.Event.Rolls.12",
  20: "TAVERN.dragons-gambit.Event.Rolls.20",
};

function checkChoice(view: DragonsView, move: DragonsMove): Refusal | undefined {
  if (move.type !== "choose") return refuse("TAVERN.dragons-gambit.Refused.ChooseFirst");
  const coin = 2 * view.stake;
  if (move.die === GAMBLE && !canPay(view, coin)) return refuse("TAVERN.dragons-gambit.Refused.CannotGamble", { coin });
  return undefined;
}

function checkWager(view: DragonsView, { type }: DragonsMove): Refusal | undefined {
  const { board, viewer, stake } = view;
  if (type === "fold") return undefined;
  if (type === "bet") {
    return canPay(view, stake) ? undefined : refuse("TAVERN.dragons-gambit.Refused.CannotBet", { coin: stake });
  }
  if (type !== "double") return refuse("TAVERN.dragons-gambit.Refused.BetOrFold");
  if (!mayDouble(handOf(board, viewer))) return refuse("TAVERN.dragons-gambit.Refused.DoubleNeedsTen");
  const coin = 2 * stake;
  return canPay(view, coin) ? undefined : refuse("TAVERN.dragons-gambit.Refused.CannotDouble", { coin });
}

function validateMove(view: DragonsView, move: DragonsMove): Refusal | undefined {
  if (view.board.step === "choose") return checkChoice(view, move);
  if (view.board.step === "bet") return checkWager(view, move);
  if (move.type === "reroll" || move.type === "accept") return undefined;
  return refuse("TAVERN.dragons-gambit.Refused.RerollOrAccept");
}

function moves(view: DragonsView): DragonsMove[] {
  const choices = DICE.map((die): DragonsMove => ({ type: "choose", die }));
  const answers = (["bet", "double", "fold", "reroll", "accept"] as const).map((type) => ({ type }));
  return [...choices, ...answers].filter((move) => !validateMove(view, move));
}

function choose(match: DragonsMatch, seat: number, die: Die): void {
  const { board } = match;
  const sealed = (match.secrets ?? filled<Choice | null>(match.seats, null)).with(seat, { die });
  match.secrets = board.queue.length > 0 ? sealed : null;
  if (match.secrets) return;
  board.hands = sealed.map((choice) => choice && { ...choice, face: 0, bonus: 0, wager: null, fate: null, powers: {} });
  board.dragon = [];
  board.step = "roll";
  board.queue = seatsIn(board);
}

function wager(match: DragonsMatch, seat: number, type: "bet" | "double" | "fold"): void {
  const { board, events, stake } = match;
  const hand = handOf(board, seat);
  if (type === "fold") {
    events.push({ key: "TAVERN.dragons-gambit.Event.Folds", args: { seat } });
    putOut(match, [seat], "folds");
    if (endIfDecided(match)) return;
  } else if (type === "bet") {
    hand.wager = type;
    events.push({ key: "TAVERN.dragons-gambit.Event.Bets", args: { seat, coin: transfer(match, seat, "pot", stake) } });
  } else {
    hand.wager = type;
    hand.powers.doubleDown = 0;
    const coin = transfer(match, seat, "pot", 2 * stake);
    events.push({ key: "TAVERN.dragons-gambit.Event.Doubles", args: { seat, coin }, highlight: true });
  }
  if (board.queue.length === 0) board.step = "dragon";
}

function reverse({ board, events }: DragonsMatch, seat: number): void {
  handOf(board, seat).powers.reversalChance = 0;
  events.push({ key: "TAVERN.dragons-gambit.Event.Reverses", args: { seat }, highlight: true });
  board.queue = [];
  board.step = "dragon";
}

function accept(match: DragonsMatch, seat: number): void {
  match.events.push({ key: "TAVERN.dragons-gambit.Event.Accepts", args: { seat }, linger: true });
  if (match.board.queue.length === 0) settleDragon(match);
}

function play(match: DragonsMatch, seat: number, move: DragonsMove): void {
  match.board.queue = match.board.queue.filter((waiting) => waiting !== seat);
  if (move.type === "choose") choose(match, seat, move.die);
  else if (move.type === "reroll") reverse(match, seat);
  else if (move.type === "accept") accept(match, seat);
  else wager(match, seat, move.type);
}

function rollHand(match: DragonsMatch, face: number): void {
  const { board, events } = match;
  const seat = at(board.queue, 0);
  const hand = handOf(board, seat);
  if (board.step === "bonus") {
    hand.bonus = face;
    hand.powers.precisionBonus = 0;
    const args = { seat, total: totalOf(hand) };
    events.push({ key: "TAVERN.dragons-gambit.Event.PrecisionBonus", args, dice: { sides: BONUS_DIE, faces: [face] } });
  } else {
    hand.face = face;
    events.push({ key: ROLL_KEYS[hand.die], args: { seat }, dice: { sides: hand.die, faces: [face] } });
  }
  board.step = earnsBonus(hand.die, hand.face) && hand.bonus === 0 ? "bonus" : "roll";
  if (board.step === "bonus") return;
  board.queue.shift();
  if (board.queue.length > 0 || !settleCriticals(match)) return;
  board.step = "bet";
  board.queue = bettingOrder(board);
}

function rollDragon(match: DragonsMatch, face: number): void {
  const { board, events } = match;
  const isReroll = board.dragon.length > 0;
  board.dragon.push(face);
  events.push({
    key: isReroll ? "TAVERN.dragons-gambit.Event.DragonAgain" : "TAVERN.dragons-gambit.Event.Dragon",
    dice: { sides: DRAGON_DIE, faces: [face] },
    highlight: isReroll,
    linger: true,
  });
  const isReversible = face === DRAGON_DIE && !isReroll;
  board.queue = isReversible ? bettingOrder(board).filter((seat) => handOf(board, seat).die === WING) : [];
  if (board.queue.length > 0) board.step = "reversal";
  else settleDragon(match);
}

function waitingFor({ board }: { board: DragonsBoard }): MovesWait | DiceWait {
  const { step, queue } = board;
  if (step === "choose") return { kind: "moves", seats: [...queue] };
  if (step === "dragon") return { kind: "dice", sides: [DRAGON_DIE], secret: false, seat: null };
  const seat = at(queue, 0);
  if (step === "bet" || step === "reversal") return { kind: "moves", seats: [seat] };
  return { kind: "dice", sides: [step === "bonus" ? BONUS_DIE : handOf(board, seat).die], secret: false, seat };
}

/** `hands` outlast their round, so their wagers are open only until the Dragon Die has been settled. */
function openBets({ board, stake }: Pick<DragonsMatch, "board" | "stake">): number[] {
  const isOpen = board.step === "bet" || board.step === "dragon" || board.step === "reversal";
  return board.hands.map((hand) => (isOpen && hand?.wager ? stake * (hand.wager === "double" ? 2 : 1) : 0));
}

export const dragonsGambitRules: GameDefinition<DragonsOptions, DragonsBoard, DragonsMove, Sealed, Choice> = {
  id: "dragons-gambit",
  version: 1,
  name: "TAVERN.dragons-gambit.Name",
  description: "TAVERN.dragons-gambit.Pitch",
  seats: { min: 2, max: 12 },
  banked: true,
  housePays: ({ tablePays }) => !tablePays,
  options: { dragonKeepsPot: toggle, tablePays: toggle },
  // Where nobody can bet, all fold in turn and the last seat wins.
  leastPurse: ({ stake }) => 2 * stake,
  parseMove: moveParser(moveSchema),
  setup: ({ seats }) => ({
    round: 0,
    step: "choose",
    isIn: filled(seats, true),
    queue: range(seats),
    hands: filled(seats, null),
    dragon: [],
  }),
  waitingFor,
  scores: ({ board }) => board.isIn.map(Number),
  isOut: ({ board }, seat) => !board.isIn[seat],
  openBets,
  playerView: (sealed, seat) => sealed[seat] ?? null,
  moves,
  validateMove,
  play,
  roll: (match, faces) => (match.board.step === "dragon" ? rollDragon : rollHand)(match, at(faces, 0)),
};
