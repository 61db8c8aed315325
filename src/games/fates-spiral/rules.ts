/**
 * Fate's Spiral: a push-your-luck race with six d6.
 *
 * Roll, set scoring dice aside, then roll the rest or bank the turn's points. A roll in which nothing scores loses the
 * turn's points. The first to bank the `target` takes the pot. With `kingsGambit` a straight may be cashed for 3,000
 * and the turn's points; with `cursedRoll` a bust on six dice costs 500 banked points. With `lastRound` the round in
 * which the target is banked is played to its end, and the highest score wins.
 */
import * as v from "valibot";
import type { GameDefinition } from "../../engine/contracts/game.js";
import type { LanguageKey } from "../../engine/language-key.js";
import { refuse, type Refusal } from "../../engine/message.js";
import { awardPot } from "../../engine/money.js";
import { toggle, wholeNumber } from "../../engine/options.js";
import { moveParser } from "../../engine/validation/parse-move.js";
import type { Match, SeatView } from "../../engine/state.js";
import { addAt, ascending, at, D6_FACES, filled, leaders } from "../../util/lists.js";
import { DICE, diceAfter, idleDice, isStraight, keepsOf, scoreKeep, without } from "./scoring.js";

export const KINGS_GAMBIT_POINTS = 3000;
export const CURSE_POINTS = 500;
const NOTABLE_POINTS = 1000;

/** A match that was stored by the first release has no `lastRound`. */
export type SpiralOptions = { target: number; kingsGambit: boolean; cursedRoll: boolean; lastRound?: boolean };

export interface SpiralBoard {
  banked: number[];
  turn: number;
  phase: "open" | "rolling" | "keeping";
  turnPoints: number;
  toRoll: number;
  /** Throws so far, which tells two equal throws apart. */
  throws: number;
  /** The latest throw and what was set aside before it. Both stay on the table until the next turn opens. */
  rolled: number[];
  aside: number[][];
  lastTurn: { seat: number; end: "bank" | "bust"; points: number } | null;
}

const moveSchema = v.variant("type", [
  v.object({ type: v.literal("roll") }),
  v.object({
    type: v.literal("keep"),
    faces: v.pipe(v.array(v.picklist(D6_FACES)), v.maxLength(DICE)),
    then: v.picklist(["roll", "bank"]),
  }),
  v.object({ type: v.literal("kingsGambit") }),
]);

export type SpiralMove = v.InferOutput<typeof moveSchema>;
export type SpiralView = SeatView<SpiralOptions, SpiralBoard, never>;
type SpiralMatch = Match<SpiralOptions, SpiralBoard, never>;

function moves({ board, options }: SpiralView): SpiralMove[] {
  if (board.phase === "open") return [{ type: "roll" }];
  const keeps = keepsOf(board.rolled).flatMap(({ faces }): SpiralMove[] => [
    { type: "keep", faces, then: "roll" },
    { type: "keep", faces, then: "bank" },
  ]);
  return options.kingsGambit && isStraight(board.rolled) ? [...keeps, { type: "kingsGambit" }] : keeps;
}

function validateMove({ board, options }: SpiralView, move: SpiralMove): Refusal | undefined {
  if (board.phase === "open") return move.type === "roll" ? undefined : refuse("TAVERN.fates-spiral.Refused.RollFirst");
  if (move.type === "kingsGambit") {
    if (!options.kingsGambit) return refuse("TAVERN.fates-spiral.Refused.GambitOff");
    return isStraight(board.rolled) ? undefined : refuse("TAVERN.fates-spiral.Refused.GambitNeedsStraight");
  }
  if (move.type === "roll" || move.faces.length === 0) return refuse("TAVERN.fates-spiral.Refused.KeepOne");
  if (!without(board.rolled, move.faces)) return refuse("TAVERN.fates-spiral.Refused.NotRolled");
  if (scoreKeep(move.faces)) return undefined;
  return refuse("TAVERN.fates-spiral.Refused.IdleDice", { faces: ascending(idleDice(move.faces)).join(", ") });
}

/** Whether someone has banked the target. Play goes on after that only with `lastRound`. */
export function isTargetReached({ board, options }: Pick<SpiralView, "board" | "options">): boolean {
  return Math.max(...board.banked) >= options.target;
}

function endTurn(match: SpiralMatch, end: "bank" | "bust"): void {
  const { board, seats, options } = match;
  board.lastTurn = { seat: board.turn, end, points: board.turnPoints };
  board.turn = (board.turn + 1) % seats;
  board.phase = "open";
  board.turnPoints = 0;
  board.toRoll = DICE;
  if (isTargetReached(match) && (!options.lastRound || board.turn === 0)) awardPot(match, leaders(board.banked));
}

function bank(match: SpiralMatch, key: LanguageKey): void {
  const { board } = match;
  const { turn: seat, turnPoints: points } = board;
  const wasReached = isTargetReached(match);
  addAt(board.banked, seat, points);
  const total = at(board.banked, seat);
  match.events.push({ key, args: { seat, points, total }, highlight: points >= NOTABLE_POINTS });
  endTurn(match, "bank");
  if (!wasReached && isTargetReached(match) && !match.outcome)
    match.events.push({ key: "TAVERN.fates-spiral.Event.LastRound", args: { seat }, highlight: true, linger: true });
}

function setAside(board: SpiralBoard, faces: number[], points: number): void {
  board.toRoll = diceAfter(board.rolled.length, faces.length);
  board.rolled = without(board.rolled, faces) ?? [];
  board.aside.push(ascending(faces));
  board.turnPoints += points;
}

function play(match: SpiralMatch, seat: number, move: SpiralMove): void {
  const { board } = match;
  if (move.type === "roll") {
    board.phase = "rolling";
    board.rolled = [];
    board.aside = [];
    board.lastTurn = null;
  } else if (move.type === "kingsGambit") {
    setAside(board, board.rolled, KINGS_GAMBIT_POINTS);
    bank(match, "TAVERN.fates-spiral.Event.KingsGambit");
  } else {
    const points = scoreKeep(move.faces)?.points ?? 0;
    setAside(board, move.faces, points);
    const rollsAllAgain = move.then === "roll" && board.toRoll === DICE;
    match.events.push({
      key: rollsAllAgain ? "TAVERN.fates-spiral.Event.AllScored" : "TAVERN.fates-spiral.Event.Keeps",
      args: { seat, points },
      dice: { sides: 6, faces: ascending(move.faces) },
    });
    if (move.then === "bank") bank(match, "TAVERN.fates-spiral.Event.Banks");
    else board.phase = "rolling";
  }
}

function roll(match: SpiralMatch, faces: number[]): void {
  const { board, events } = match;
  const { turn: seat, turnPoints: points } = board;
  const dice = { sides: 6, faces: ascending(faces) };
  board.rolled = faces;
  board.throws += 1;
  if (keepsOf(faces).length > 0) {
    board.phase = "keeping";
    events.push({ key: "TAVERN.fates-spiral.Event.Rolls", args: { seat }, dice });
    return;
  }
  const key = points > 0 ? "TAVERN.fates-spiral.Event.BustsAndLoses" : "TAVERN.fates-spiral.Event.Busts";
  events.push({ key, args: { seat, points }, dice, highlight: points >= NOTABLE_POINTS, linger: true });
  if (match.options.cursedRoll && faces.length === DICE) {
    addAt(board.banked, seat, -CURSE_POINTS);
    const args = { seat, points: CURSE_POINTS, total: at(board.banked, seat) };
    events.push({ key: "TAVERN.fates-spiral.Event.Cursed", args, highlight: true });
  }
  endTurn(match, "bust");
}

export const fatesSpiralRules: GameDefinition<SpiralOptions, SpiralBoard, SpiralMove, never, never> = {
  id: "fates-spiral",
  version: 1,
  name: "TAVERN.fates-spiral.Name",
  description: "TAVERN.fates-spiral.Pitch",
  seats: { min: 2, max: 12 },
  options: { target: wholeNumber(6000, 500, 20_000, 50), kingsGambit: toggle, cursedRoll: toggle, lastRound: toggle },
  mostLoss: ({ stake }) => stake,
  parseMove: moveParser(moveSchema),
  setup: ({ seats }) => ({
    banked: filled(seats, 0),
    turn: 0,
    phase: "open",
    turnPoints: 0,
    toRoll: DICE,
    throws: 0,
    rolled: [],
    aside: [],
    lastTurn: null,
  }),
  waitingFor: ({ board }) =>
    board.phase === "rolling"
      ? { kind: "dice", sides: filled(board.toRoll, 6), secret: false, seat: board.turn }
      : { kind: "moves", seats: [board.turn] },
  scores: ({ board }) => board.banked,
  playerView: () => null,
  moves,
  validateMove,
  play,
  roll,
};
