import type { Tutor } from "../../../engine/contracts/strategy.js";
import type { LanguageKey } from "../../../engine/language-key.js";
import type { GameEvent, MessageArgs } from "../../../engine/message.js";
import { ascending, at } from "../../../util/lists.js";
import { finishesAhead, type Race } from "../finish.js";
import {
  CURSE_POINTS,
  KINGS_GAMBIT_POINTS,
  type SpiralBoard,
  type SpiralMove,
  type SpiralOptions,
  type SpiralView,
} from "../rules.js";
import { DICE, diceAfter, keepsOf, scoreKeep, type Keep } from "../scoring.js";
import { throwsWith } from "./throws.js";

const MOST_LINES = 2;
/** Nobody would give up more points than this to have more dice to throw. */
const MOST_POINTS_GIVEN_UP = 200;

/** Whether banking these points ends the game with the whole pot. */
export function banksToWin(race: Race, points: number): boolean {
  const { banked, turn } = race.board;
  return finishesAhead(race, points) && (!race.options.lastRound || turn === banked.length - 1);
}

/** From 2 to 67, so it never rounds to a certainty. */
function bustPercent(dice: number, { kingsGambit }: SpiralOptions): number {
  const bust = at(throwsWith(kingsGambit).byDice, dice).find(({ choices }) => choices.length === 0);
  return Math.round(100 * (bust?.chance ?? 0));
}

function withDice(key: LanguageKey, args: MessageArgs, faces: number[]): GameEvent {
  return { key, args, dice: { sides: 6, faces: ascending(faces) } };
}

/** The keep with the most points, then the safest that is nearly as rich. Nothing, if a player would simply bank. */
function keepOdds(view: SpiralView): GameEvent[] {
  const { board, options } = view;
  const toThrow = ({ faces }: Keep): number => diceAfter(board.rolled.length, faces.length);
  const keeps = keepsOf(board.rolled);
  const richest = at(keeps, 0);
  if (banksToWin(view, board.turnPoints + richest.points)) return [];
  const safer = keeps
    .filter((keep) => toThrow(keep) > toThrow(richest) && richest.points - keep.points <= MOST_POINTS_GIVEN_UP)
    .sort((a, b) => toThrow(b) - toThrow(a));
  return [richest, ...safer].slice(0, MOST_LINES).map((keep) => {
    const likelihood = bustPercent(toThrow(keep), options);
    return options.cursedRoll && toThrow(keep) === DICE
      ? withDice("TAVERN.fates-spiral.Tutor.KeepCurse", { likelihood, points: CURSE_POINTS }, keep.faces)
      : withDice("TAVERN.fates-spiral.Tutor.KeepBust", { likelihood }, keep.faces);
  });
}

function advise(view: SpiralView, move: SpiralMove): GameEvent {
  const { board } = view;
  if (move.type === "roll") return { key: "TAVERN.fates-spiral.Tutor.Roll" };
  if (move.type === "kingsGambit") {
    return { key: "TAVERN.fates-spiral.Tutor.Gambit", args: { points: board.turnPoints + KINGS_GAMBIT_POINTS } };
  }
  if (move.then === "roll") return withDice("TAVERN.fates-spiral.Tutor.RollOn", {}, move.faces);
  const points = board.turnPoints + (scoreKeep(move.faces)?.points ?? 0);
  const key = banksToWin(view, points) ? "TAVERN.fates-spiral.Tutor.BankAndWin" : "TAVERN.fates-spiral.Tutor.Bank";
  return withDice(key, { points }, move.faces);
}

export const fatesSpiralTutor: Tutor<SpiralOptions, SpiralBoard, never, SpiralMove> = {
  odds: (view) => (view.board.phase === "open" ? [] : keepOdds(view)),
  advise,
};
