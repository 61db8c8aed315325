/**
 * Liar's Dice: bluffing about hidden dice.
 *
 * Everyone shakes a cup. In turn each seat raises the bid on what lies under all the cups, or calls. Whoever was wrong
 * loses a die and opens the next round, and the last seat with dice takes the pot. Options: starting `dice`;
 * `strictRaises` never lower the face; `wildOnes` count as every face; `spotOn` claims that the bid is exact.
 */
import * as v from "valibot";
import type { GameDefinition } from "../../engine/contracts/game.js";
import type { LanguageKey } from "../../engine/language-key.js";
import { refuse, type Refusal } from "../../engine/message.js";
import { awardPot } from "../../engine/money.js";
import { toggle, wholeNumber } from "../../engine/options.js";
import { moveParser } from "../../engine/validation/parse-move.js";
import type { Match, SeatView } from "../../engine/state.js";
import { addAt, ascending, at, clockwise, D6_FACES, filled, sum } from "../../util/lists.js";
import { checkBid, countFace, legalBids, type Bid, type LiarsOptions } from "./bids.js";

export interface SeatBid extends Bid {
  seat: number;
}

export interface Showdown {
  challenge: "call" | "spotOn";
  challenger: number;
  bid: SeatBid;
  cups: number[][];
  count: number;
  loser: number;
}

export interface LiarsBoard {
  round: number;
  diceLeft: number[];
  /** Seats that have lost their last die, in that order. */
  out: number[];
  /** Seats whose cups are still to be shaken this round. */
  toShake: number[];
  turn: number;
  bids: SeatBid[];
  /** How the last round ended. */
  showdown: Showdown | null;
}

export type Cup = number[];

const moveSchema = v.variant("type", [
  v.object({ type: v.literal("bid"), quantity: v.pipe(v.number(), v.integer()), face: v.picklist(D6_FACES) }),
  v.object({ type: v.literal("call") }),
  v.object({ type: v.literal("spotOn") }),
]);

export type LiarsMove = v.InferOutput<typeof moveSchema>;
export type LiarsView = SeatView<LiarsOptions, LiarsBoard, Cup>;
type LiarsMatch = Match<LiarsOptions, LiarsBoard, Cup[]>;

function seatsWithDice(diceLeft: number[], first: number): number[] {
  return clockwise(diceLeft.length, first).filter((seat) => at(diceLeft, seat) > 0);
}

function moves({ board, options }: LiarsView): LiarsMove[] {
  const last = board.bids.at(-1);
  const offered = legalBids(last, sum(board.diceLeft), options).map((bid): LiarsMove => ({ type: "bid", ...bid }));
  if (last) offered.push({ type: "call" });
  if (last && options.spotOn) offered.push({ type: "spotOn" });
  return offered;
}

function validateMove({ board, options }: LiarsView, move: LiarsMove): Refusal | undefined {
  const last = board.bids.at(-1);
  if (move.type === "bid") return checkBid(move, last, sum(board.diceLeft), options);
  if (move.type === "spotOn" && !options.spotOn) return refuse("TAVERN.liars-dice.Refused.SpotOnOff");
  return last ? undefined : refuse("TAVERN.liars-dice.Refused.NoBid");
}

function showdownKey({ challenge, challenger, loser }: Showdown): LanguageKey {
  if (challenge === "call") {
    return loser === challenger ? "TAVERN.liars-dice.Event.BidHolds" : "TAVERN.liars-dice.Event.BidFails";
  }
  return loser === challenger ? "TAVERN.liars-dice.Event.SpotOnMisses" : "TAVERN.liars-dice.Event.SpotOnHits";
}

function liftCups(match: LiarsMatch, challenger: number, challenge: Showdown["challenge"]): Showdown {
  const cups = match.secrets ?? [];
  const bid = at(match.board.bids, match.board.bids.length - 1);
  const count = countFace(cups.flat(), bid.face, match.options);
  const bidderLoses = challenge === "call" ? count < bid.quantity : count === bid.quantity;
  match.secrets = null;
  return { challenge, challenger, bid, cups, count, loser: bidderLoses ? bid.seat : challenger };
}

function endRound(match: LiarsMatch, showdown: Showdown): void {
  const { board, events } = match;
  const { challenger, bid, count, loser } = showdown;
  events.push({
    key: showdownKey(showdown),
    args: { seat: challenger, other: bid.seat, quantity: bid.quantity, count },
    dice: { sides: 6, faces: [bid.face] },
    highlight: true,
    linger: true,
  });
  addAt(board.diceLeft, loser, -1);
  if (board.diceLeft[loser] === 0) {
    board.out.push(loser);
    events.push({ key: "TAVERN.liars-dice.Event.Out", args: { seat: loser }, highlight: true });
  }
  board.showdown = showdown;
  board.bids = [];
  const stillIn = seatsWithDice(board.diceLeft, loser);
  if (stillIn.length === 1) {
    awardPot(match, stillIn);
    return;
  }
  board.round += 1;
  board.turn = at(stillIn, 0);
  board.toShake = ascending(stillIn);
}

function play(match: LiarsMatch, seat: number, move: LiarsMove): void {
  if (move.type !== "bid") {
    endRound(match, liftCups(match, seat, move.type));
    return;
  }
  const { board } = match;
  const { quantity, face } = move;
  board.bids.push({ seat, quantity, face });
  board.turn = at(seatsWithDice(board.diceLeft, seat), 1);
  match.events.push({
    key: "TAVERN.liars-dice.Event.Bids",
    args: { seat, quantity },
    dice: { sides: 6, faces: [face] },
  });
}

function roll(match: LiarsMatch, faces: number[]): void {
  const { board } = match;
  const shaker = board.toShake.shift();
  const cups = match.secrets ?? board.diceLeft.map((): Cup => []);
  match.secrets = cups.map((cup, seat) => (seat === shaker ? faces : cup));
  if (board.toShake.length > 0) return;
  const args = { round: board.round + 1, inPlay: sum(board.diceLeft), seat: board.turn };
  match.events.push({ key: "TAVERN.liars-dice.Event.Round", args });
}

export const liarsDiceRules: GameDefinition<LiarsOptions, LiarsBoard, LiarsMove, Cup[], Cup> = {
  id: "liars-dice",
  version: 1,
  name: "TAVERN.liars-dice.Name",
  description: "TAVERN.liars-dice.Pitch",
  seats: { min: 2, max: 12 },
  options: { dice: wholeNumber(5, 1, 6), strictRaises: toggle, wildOnes: toggle, spotOn: toggle },
  mostLoss: ({ stake }) => stake,
  parseMove: moveParser(moveSchema),
  setup: ({ seats, options }) => ({
    round: 0,
    diceLeft: filled(seats, options.dice),
    out: [],
    toShake: clockwise(seats, 0),
    turn: 0,
    bids: [],
    showdown: null,
  }),
  waitingFor: ({ board: { toShake, diceLeft, turn } }) => {
    const [seat] = toShake;
    if (seat === undefined) return { kind: "moves", seats: [turn] };
    return { kind: "dice", sides: filled(at(diceLeft, seat), 6), secret: true, seat };
  },
  scores: ({ board }) => board.diceLeft,
  isOut: ({ board }, seat) => board.diceLeft[seat] === 0,
  tieBreaks: ({ board }) => board.diceLeft.map((_, seat) => board.out.indexOf(seat)),
  playerView: (cups, seat) => (cups[seat]?.length ? at(cups, seat) : null),
  moves,
  validateMove,
  play,
  roll,
};
