import type { Tutor } from "../../../engine/contracts/strategy.js";
import type { LanguageKey } from "../../../engine/language-key.js";
import type { GameEvent } from "../../../engine/message.js";
import { at, best } from "../../../util/lists.js";
import type { DrakesBoard, DrakesOptions, DrakesView } from "../board.js";
import { diceWorthOffering } from "../dice-worth-offering.js";
import { HIGHEST_CARD, PIECES_TO_WIN, TARGET } from "../hands.js";
import type { DrakesMove } from "../moves.js";
import { notation, priceOf, type Wager } from "../wagers.js";
import { affordable } from "./hand-importance.js";
import { meanOver, valueOfRoll } from "./solve-hand.js";

type Test = (total: number) => boolean;

/** No die has over twelve faces, so nothing uncertain rounds to 0 or 100. */
const asPercent = (chance: number): number => Math.round(100 * chance);

function cardOdds({ board, viewer }: DrakesView): GameEvent[] {
  const { total, pieces } = at(board.hands, viewer);
  const line = (key: LanguageKey, test: Test, args = {}): GameEvent => ({
    key,
    args: { ...args, likelihood: asPercent(meanOver(HIGHEST_CARD, (card) => Number(test(total + card)))) },
  });
  // Nobody stands while the next card is safe.
  if (total + HIGHEST_CARD <= TARGET) return [];
  const lines = [line("TAVERN.drakes-gambit.Tutor.Over", (reached) => reached > TARGET)];
  const toBeat = Math.max(...board.hands.map((hand) => (hand.state === "stood" ? hand.total : -1)));
  if (pieces.length === PIECES_TO_WIN - 1) {
    lines.push(line("TAVERN.drakes-gambit.Tutor.TenPieces", (reached) => reached < TARGET));
  } else if (toBeat >= total && toBeat < TARGET) {
    const isAhead: Test = (reached) => reached > toBeat && reached <= TARGET;
    lines.push(line("TAVERN.drakes-gambit.Tutor.Ahead", isAhead, { total: toBeat }));
  }
  return lines;
}

/** Of the dice that could matter, the one that is likeliest to pass the test, if any can. */
function likeliestDie(view: DrakesView, key: LanguageKey, test: Test): GameEvent | undefined {
  const { total } = at(view.board.hands, view.viewer);
  const percent = (wager: Wager): number => asPercent(valueOfRoll(wager, total, (reached) => Number(test(reached))));
  const useful = diceWorthOffering(view.board, view.viewer, affordable(view, view.viewer));
  const able = useful.filter((wager) => percent(wager) > 0);
  if (able.length === 0) return undefined;
  const wager = best(able, percent);
  return { key, args: { wager: notation(wager), likelihood: percent(wager) } };
}

function dieOdds(view: DrakesView): GameEvent[] {
  const twenty = likeliestDie(view, "TAVERN.drakes-gambit.Tutor.DieTwenty", (reached) => reached === TARGET);
  const aiming = twenty ? [twenty] : [];
  if (at(view.board.hands, view.viewer).total < TARGET) return [...aiming, ...cardOdds(view).slice(0, 1)];
  const rescue = likeliestDie(view, "TAVERN.drakes-gambit.Tutor.Rescue", (reached) => reached <= TARGET);
  return [rescue ?? { key: "TAVERN.drakes-gambit.Tutor.NoRescue" }, ...aiming];
}

export const drakesGambitTutor: Tutor<DrakesOptions, DrakesBoard, Wager[], DrakesMove> = {
  odds(view) {
    const { kind } = view.board.step;
    if (kind === "drawOrStand") return cardOdds(view);
    return kind === "wagerOrPass" ? dieOdds(view) : [];
  },
  advise({ board, options, viewer }, move): GameEvent {
    const { total } = at(board.hands, viewer);
    switch (move.type) {
      case "declare":
        return { key: "TAVERN.drakes-gambit.Tutor.Declare", args: { wagers: move.wagers.map(notation).join(" ") } };
      case "draw":
        return { key: "TAVERN.drakes-gambit.Tutor.Draw" };
      case "stand":
        return { key: "TAVERN.drakes-gambit.Tutor.Stand", args: { total } };
      case "wager":
        return {
          key: "TAVERN.drakes-gambit.Tutor.Buy",
          args: { wager: notation(move), coin: priceOf(move, options.value) },
        };
      case "pass":
        return { key: total > TARGET ? "TAVERN.drakes-gambit.Tutor.PassAndBust" : "TAVERN.drakes-gambit.Tutor.Pass" };
      case "sign":
        return { key: move.mode === "add" ? "TAVERN.drakes-gambit.Tutor.Add" : "TAVERN.drakes-gambit.Tutor.Subtract" };
    }
  },
};
