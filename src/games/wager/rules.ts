/**
 * Wager: bets against the house, round after round.
 *
 * All seats bet at once, and then the dealer makes one open throw. Open bets lie in the match's pot. A seat's amounts on
 * one bet make one pile, which is rounded down once when it is paid.
 */
import * as v from "valibot";
import type { GameDefinition } from "../../engine/contracts/game.js";
import type { WagerRecipe } from "../../engine/contracts/recipe.js";
import { refuse, type Refusal } from "../../engine/message.js";
import { canPay, finish, purseOf, transfer } from "../../engine/money.js";
import type { FamilyRules } from "../../engine/recipes/families.js";
import { highestBetOf, houseRounds, type HouseOptions } from "../../engine/recipes/house-rounds.js";
import type { Match, SeatView } from "../../engine/state.js";
import { moveParser } from "../../engine/validation/parse-move.js";
import { addAt, at, filled, range, sum } from "../../util/lists.js";
import { countSchema } from "../../util/schemas.js";
import { gainOnThrow, houseRisk } from "./payouts.js";
import { MAX_BETS } from "./read.js";

/** What a house without a purse can pay in one match, which keeps every sum exact. */
const BOTTOMLESS = 2 ** 51;

export interface WagerBoard {
  /** How many rounds have been thrown. */
  round: number;
  /** The seats that have not left, and those of them that have yet to finish betting. */
  playing: number[];
  betting: number[];
  /** The open amounts, by seat and then by bet. */
  placed: number[][];
  last: { faces: number[]; placed: number[][] } | null;
}

const placingEntries = { on: v.string(), amount: countSchema };

const moveSchema = v.variant("type", [
  v.object({ type: v.literal("bet"), ...placingEntries }),
  // With `bets`, a whole turn is one move, which is taken or refused as a whole.
  v.object({
    type: v.literal("done"),
    bets: v.optional(v.pipe(v.array(v.object(placingEntries)), v.maxLength(MAX_BETS))),
  }),
  v.object({ type: v.literal("leave") }),
]);

export type WagerMove = v.InferOutput<typeof moveSchema>;
export type WagerView = SeatView<HouseOptions, WagerBoard, never>;
export type WagerGame = GameDefinition<HouseOptions, WagerBoard, WagerMove, never, never>;
type WagerMatch = Match<HouseOptions, WagerBoard, never>;

const indexOfBet = ({ bets }: WagerRecipe, on: string): number => bets.findIndex(({ id }) => id === on);
const emptyCloth = ({ bets }: WagerRecipe, seats: number): number[][] => range(seats).map(() => filled(bets.length, 0));

function placingsIn(move: WagerMove): { on: string; amount: number }[] {
  return move.type === "bet" ? [move] : (move.type === "done" && move.bets) || [];
}

export function wagerRefusal(recipe: WagerRecipe, view: WagerView, move: WagerMove): Refusal | undefined {
  const { board, viewer, stake } = view;
  const before = at(board.placed, viewer);
  if (move.type === "leave" && sum(before) > 0) return refuse("TAVERN.wager.Refused.BetIsOpen");
  const after = [...before];
  for (const { on, amount } of placingsIn(move)) {
    if (indexOfBet(recipe, on) < 0) return refuse("TAVERN.Refused.MoveDetail", { detail: "on" });
    if (amount < stake) return refuse("TAVERN.wager.Refused.TooLow", { coin: stake });
    addAt(after, indexOfBet(recipe, on), amount);
  }
  const added = sum(after) - sum(before);
  if (added === 0) return undefined;
  if (sum(after) > highestBetOf(view)) return refuse("TAVERN.wager.Refused.TooHigh", { coin: highestBetOf(view) });
  if (!canPay(view, added)) return refuse("TAVERN.wager.Refused.CannotPay", { coin: added });
  const isCovered = houseRisk(recipe, board.placed.with(viewer, after)) <= (view.housePurse ?? BOTTOMLESS + view.house);
  return isCovered ? undefined : refuse("TAVERN.wager.Refused.HouseCannotPay");
}

function play(recipe: WagerRecipe, match: WagerMatch, seat: number, move: WagerMove): void {
  const { board, events } = match;
  for (const { on, amount } of placingsIn(move)) {
    const coin = transfer(match, seat, "pot", amount);
    addAt(at(board.placed, seat), indexOfBet(recipe, on), coin);
    events.push({ key: "TAVERN.wager.Event.Bets", args: { seat, coin, betWord: `Bet.${on}` } });
  }
  if (move.type !== "bet") board.betting = board.betting.filter((other) => other !== seat);
  if (move.type !== "leave") return;
  board.playing = board.playing.filter((other) => other !== seat);
  events.push({ key: "TAVERN.wager.Event.Leaves", args: { seat } });
  if (board.playing.length === 0) finish(match);
}

/** Seats that cannot make the smallest bet leave, and the match ends once no bet could be taken. */
function nextRound(recipe: WagerRecipe, match: WagerMatch): void {
  const { board, events, stake } = match;
  const broke = board.playing.filter((seat) => purseOf(match, seat) < stake);
  for (const seat of broke) events.push({ key: "TAVERN.Event.Broke", args: { seat } });
  board.playing = board.playing.filter((seat) => !broke.includes(seat));
  const housePurse = (match.houseBrought ?? BOTTOMLESS) + match.house;
  const takesBets = recipe.bets.some((_, bet) => houseRisk(recipe, [[...filled(bet, 0), stake]]) <= housePurse);
  if (!takesBets) events.push({ key: "TAVERN.wager.Event.HouseBroke", highlight: true });
  if (takesBets && board.playing.length > 0) board.betting = [...board.playing];
  else finish(match);
}

function roll(recipe: WagerRecipe, match: WagerMatch, faces: number[]): void {
  const { board, events } = match;
  const dice = { sides: recipe.dice.sides, faces };
  board.round += 1;
  events.push({ key: "TAVERN.wager.Event.Throw", args: { round: board.round }, dice, linger: true });
  transfer(match, "pot", "house", match.pot);
  board.placed.forEach((amounts, seat) => {
    const staked = sum(amounts);
    if (staked === 0) return;
    const gain = gainOnThrow(recipe, amounts, faces);
    transfer(match, "house", seat, staked + gain);
    const args = { seat, coin: Math.abs(gain) };
    if (gain > staked) events.push({ key: "TAVERN.wager.Event.WinsBig", args, dice, highlight: true });
    else events.push({ key: `TAVERN.wager.Event.${gain > 0 ? "Wins" : gain < 0 ? "Loses" : "Even"}`, args });
  });
  board.last = { faces, placed: board.placed };
  board.placed = emptyCloth(recipe, match.seats);
  if (board.round < match.options.rounds) nextRound(recipe, match);
  else finish(match);
}

export function wagerRules(recipe: WagerRecipe): FamilyRules<WagerGame> {
  return {
    ...houseRounds,
    parseMove: moveParser(moveSchema),
    setup: ({ seats }) => ({
      round: 0,
      playing: range(seats),
      betting: range(seats),
      placed: emptyCloth(recipe, seats),
      last: null,
    }),
    waitingFor: ({ board }) =>
      board.betting.length > 0
        ? { kind: "moves", seats: [...board.betting] }
        : { kind: "dice", sides: filled(recipe.dice.count, recipe.dice.sides) },
    isOut: ({ board }, seat) => !board.playing.includes(seat),
    openBets: ({ board }) => board.placed.map(sum),
    houseRisk: ({ board }) => houseRisk(recipe, board.placed),
    // Each bet is listed at its smallest amount only.
    moves: (view) =>
      [
        ...recipe.bets.map(({ id }): WagerMove => ({ type: "bet", on: id, amount: view.stake })),
        ...(["done", "leave"] as const).map((type) => ({ type })),
      ].filter((move) => !wagerRefusal(recipe, view, move)),
    validateMove: (view, move) => wagerRefusal(recipe, view, move),
    play: (match, seat, move) => play(recipe, match, seat, move),
    roll: (match, faces) => roll(recipe, match, faces),
  };
}
