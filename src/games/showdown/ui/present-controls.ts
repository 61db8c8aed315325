/** The buttons. One is dimmer than the others only where it cannot be the better choice. */
import { localize } from "../../../foundry/text/localize.js";
import { formatCount } from "../../../foundry/text/numbers.js";
import { toCall } from "../betting.js";
import { diceOf, noHand, strengthOf, type Hand } from "../hands.js";
import { choiceIn } from "../keeps.js";
import { keepMove, type ShowdownMove, type ShowdownView } from "../rules.js";
import type { ButtonContext } from "./context.js";
import type { ShowdownProps } from "./present-seats.js";
import type { Shown } from "./text.js";

function button(id: string, label: string, move: ShowdownMove, primary = true): ButtonContext {
  return { id, label, move: JSON.stringify(move), primary };
}

export function rollButton({ recipe }: Shown): ButtonContext {
  return button("roll", formatCount("TAVERN.showdown.Button.Roll", recipe.dice.count), { type: "roll" });
}

/** What standing now is known to bring. */
function standingKind(
  { recipe }: Shown,
  { scores, viewer, seats }: ShowdownView,
  hand: Hand,
): "Stand" | "StandAndWin" | "StandAndLose" | "StandOnNothing" {
  const strength = strengthOf(recipe, diceOf(hand));
  const target = Math.max(...scores);
  if (strength < target && target > noHand(recipe)) return "StandAndLose";
  if (strength === noHand(recipe)) return "StandOnNothing";
  return !recipe.hidden && viewer === seats - 1 && strength > target ? "StandAndWin" : "Stand";
}

/** `picked` are the free dice that the viewer has chosen to keep. */
export function keepButtons(shown: Shown, view: ShowdownView, hand: Hand, picked: number[]): ButtonContext[] {
  const choice = choiceIn(shown.recipe, hand);
  const kept = [...choice.fixed, ...picked];
  const rolling = shown.recipe.dice.count - kept.length;
  const kind = standingKind(shown, view, hand);
  const canRoll = rolling > 0 && (picked.length > 0 || !choice.mustKeep);
  return [
    canRoll &&
      button(
        "roll-on",
        formatCount("TAVERN.showdown.Button.RollAgain", rolling),
        keepMove(choice, kept, "roll"),
        kind !== "StandAndWin",
      ),
    !choice.mustRoll &&
      button(
        "stand",
        localize(`TAVERN.showdown.Button.${kind}`),
        keepMove(choice, diceOf(hand), "stand"),
        kind === "Stand" || kind === "StandAndWin",
      ),
  ].filter((one) => one !== false);
}

export function betButtons({ moves, money }: ShowdownProps, view: ShowdownView): ButtonContext[] {
  const { board, stake, viewer, purses } = view;
  const cost = Math.min(toCall(view, viewer), purses[viewer] ?? Infinity);
  const isAllIn = (board.bets[viewer] ?? 0) + cost < board.raisers.length * stake;
  return moves.flatMap((move) => {
    // Nobody folds who can check.
    if (move.type === "keep" || move.type === "roll" || (move.type === "fold" && board.raisers.length === 0)) return [];
    const key = move.type === "call" && isAllIn ? "allIn" : move.type;
    const coin = money(move.type === "raise" ? (board.raisers.length + 1) * stake : cost);
    return button(move.type, localize(`TAVERN.showdown.Button.${key}`, { coin }), move);
  });
}
