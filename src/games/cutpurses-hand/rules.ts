/**
 * Cutpurse's Hand: snatch gold from among fakes and cursed coins.
 *
 * On each turn a seat reaches, and twelve coins are thrown whose looks hint at their hidden natures. A timed hand takes
 * as many as it can in one second, which its own browser measures; an untimed hand takes up to a d4 plus 2. Gold joins
 * the stash, fakes do nothing, and then every cursed coin halves the stash. The lead moves on by one seat each round,
 * and the largest stash at the end takes the pot. Option: the number of `rounds`.
 */
import * as v from "valibot";
import type { GameDefinition } from "../../engine/contracts/game.js";
import { refuse, type GameEvent, type Refusal } from "../../engine/message.js";
import { awardPot } from "../../engine/money.js";
import { wholeNumber } from "../../engine/options.js";
import { moveParser } from "../../engine/validation/parse-move.js";
import type { DiceWait, Match, MovesWait, OpenMatch, SeatView } from "../../engine/state.js";
import { at, filled, leaders, range } from "../../util/lists.js";
import { afterCurses, COIN_DIE, coinFor, HANDFUL, safestFirst, tally, type Look, type Nature } from "./coins.js";

const GRIP_DIE = 4;
const GRIP_BONUS = 2;
/** The countdown and the second of snatching, with ample room for a slow connection. */
const TIMED_TURN_LIMIT_MS = 15_000;
/** This much gold with no curse is highlighted in chat. */
const NOTABLE_GOLD = 5;

export type CutpurseOptions = { rounds: number };

/** The handful that a seat has reached for. */
export interface Hand {
  timed: boolean;
  /** By coin; empty until the handful is thrown. */
  looks: Look[];
  /** The most coins that may be taken; `null` until an untimed hand has rolled for it. */
  limit: number | null;
}

/** What a snatch came away with. */
export interface Haul {
  turn: number;
  seat: number;
  looks: Look[];
  /** In the order in which they were taken. */
  taken: { coin: number; nature: Nature }[];
  stashBefore: number;
}

export interface CutpurseBoard {
  /** How many turns have been played, by all seats together. */
  turn: number;
  stashes: number[];
  hand: Hand | null;
  /** The latest snatch. */
  haul: Haul | null;
}

const moveSchema = v.variant("type", [
  v.object({ type: v.literal("reach"), timed: v.boolean() }),
  v.object({ type: v.literal("snatch"), coins: v.array(v.picklist(range(HANDFUL))) }),
]);

export type CutpurseMove = v.InferOutput<typeof moveSchema>;
export type CutpurseView = SeatView<CutpurseOptions, CutpurseBoard, never>;
type CutpurseMatch = Match<CutpurseOptions, CutpurseBoard, Nature[]>;

/** Counted from 0. */
export function roundOf(turn: number, seats: number): number {
  return Math.floor(turn / seats);
}

export function seatOf(turn: number, seats: number): number {
  return (roundOf(turn, seats) + turn) % seats;
}

export function snatchOf(coins: number[]): CutpurseMove {
  return { type: "snatch", coins };
}

function waitingFor({ board: { hand, turn }, seats }: OpenMatch<CutpurseOptions, CutpurseBoard>): MovesWait | DiceWait {
  const seat = seatOf(turn, seats);
  if (!hand) return { kind: "moves", seats: [seat] };
  if (hand.looks.length === 0) return { kind: "dice", sides: filled(HANDFUL, COIN_DIE), secret: true, seat };
  if (hand.limit === null) return { kind: "dice", sides: [GRIP_DIE], secret: false, seat };
  const move = snatchOf([]);
  return {
    kind: "moves",
    seats: [seat],
    fallback: hand.timed ? { move, milliseconds: TIMED_TURN_LIMIT_MS } : { move },
  };
}

/** Snatches are too many to list, so the sample is the safest snatch of each size. */
function moves({ board: { hand } }: CutpurseView): CutpurseMove[] {
  if (!hand) return [true, false].map((timed) => ({ type: "reach", timed }));
  const coins = safestFirst(hand.looks);
  return range((hand.limit ?? 0) + 1).map((count) => snatchOf(coins.slice(0, count)));
}

function validateMove({ board: { hand } }: CutpurseView, move: CutpurseMove): Refusal | undefined {
  if (move.type === "reach") return hand ? refuse("TAVERN.cutpurses-hand.Refused.AlreadyReached") : undefined;
  if (!hand) return refuse("TAVERN.cutpurses-hand.Refused.ReachFirst");
  if (new Set(move.coins).size < move.coins.length) return refuse("TAVERN.cutpurses-hand.Refused.SameCoin");
  const limit = hand.limit ?? 0;
  return move.coins.length > limit ? refuse("TAVERN.cutpurses-hand.Refused.TooMany", { limit }) : undefined;
}

function haulEvents({ seat, taken, stashBefore }: Haul, stash: number): GameEvent[] {
  if (taken.length === 0) return [{ key: "TAVERN.cutpurses-hand.Event.TakesNothing", args: { seat } }];
  const { gold, fake, cursed } = tally(taken.map(({ nature }) => nature));
  const args = { seat, gold, fake, cursed, stash };
  if (cursed === 0) {
    const key = fake > 0 ? "TAVERN.cutpurses-hand.Event.TakesFakes" : "TAVERN.cutpurses-hand.Event.TakesGold";
    return [{ key, args, linger: true, highlight: gold >= NOTABLE_GOLD }];
  }
  const before = stashBefore + gold;
  const curse = cursed > 1 ? "TAVERN.cutpurses-hand.Event.Curses" : "TAVERN.cutpurses-hand.Event.Curse";
  return [
    { key: "TAVERN.cutpurses-hand.Event.TakesCursed", args, linger: true },
    { key: curse, args: { seat, cursed, before, stash }, highlight: before > 0 },
  ];
}

function endTurn(match: CutpurseMatch): void {
  const { board, seats, options } = match;
  board.turn += 1;
  if (board.turn % seats > 0) return;
  const round = roundOf(board.turn, seats);
  if (round === options.rounds) {
    awardPot(match, leaders(board.stashes));
    return;
  }
  const args = { round: round + 1, rounds: options.rounds, seat: seatOf(board.turn, seats) };
  match.events.push({ key: "TAVERN.cutpurses-hand.Event.Round", args });
}

function snatch(match: CutpurseMatch, seat: number, coins: number[]): void {
  const { board } = match;
  const natures = match.secrets ?? [];
  // Adding zero turns -0, which JSON cannot hold, into 0.
  const taken = coins.map((coin) => ({ coin: coin + 0, nature: at(natures, coin) }));
  const { gold, cursed } = tally(taken.map(({ nature }) => nature));
  const stashBefore = at(board.stashes, seat);
  const stash = afterCurses(stashBefore + gold, cursed);
  board.stashes[seat] = stash;
  board.haul = { turn: board.turn, seat, looks: board.hand?.looks ?? [], taken, stashBefore };
  board.hand = null;
  match.secrets = null;
  match.events.push(...haulEvents(board.haul, stash));
  endTurn(match);
}

function play(match: CutpurseMatch, seat: number, move: CutpurseMove): void {
  if (move.type === "snatch") {
    snatch(match, seat, move.coins);
    return;
  }
  match.board.hand = { timed: move.timed, looks: [], limit: move.timed ? HANDFUL : null };
  if (move.timed) match.events.push({ key: "TAVERN.cutpurses-hand.Event.ReachesTimed", args: { seat } });
}

function roll(match: CutpurseMatch, faces: number[]): void {
  const { hand, turn } = match.board;
  if (!hand) throw new TypeError("Dice were rolled before anyone reached.");
  if (hand.looks.length === 0) {
    const coins = faces.map(coinFor);
    hand.looks = coins.map(({ look }) => look);
    match.secrets = coins.map(({ nature }) => nature);
    return;
  }
  hand.limit = at(faces, 0) + GRIP_BONUS;
  match.events.push({
    key: "TAVERN.cutpurses-hand.Event.ReachesUntimed",
    args: { seat: seatOf(turn, match.seats), limit: hand.limit },
    dice: { sides: GRIP_DIE, faces },
  });
}

export const cutpursesHandRules: GameDefinition<CutpurseOptions, CutpurseBoard, CutpurseMove, Nature[], never> = {
  id: "cutpurses-hand",
  version: 1,
  name: "TAVERN.cutpurses-hand.Name",
  description: "TAVERN.cutpurses-hand.Pitch",
  seats: { min: 2, max: 6 },
  options: { rounds: wholeNumber(3, 1, 10) },
  mostLoss: ({ stake }) => stake,
  parseMove: moveParser(moveSchema),
  setup: ({ seats }) => ({ turn: 0, stashes: filled(seats, 0), hand: null, haul: null }),
  waitingFor,
  scores: ({ board }) => board.stashes,
  // Not even the snatcher may know what a coin is.
  playerView: () => null,
  moves,
  validateMove,
  play,
  roll,
};
