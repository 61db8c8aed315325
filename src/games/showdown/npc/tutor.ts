import type { ShowdownRecipe } from "../../../engine/contracts/recipe.js";
import type { Tutor } from "../../../engine/contracts/strategy.js";
import type { KeyUnder } from "../../../engine/language-key.js";
import type { GameEvent } from "../../../engine/message.js";
import type { Options } from "../../../engine/options.js";
import { seatsIn } from "../betting.js";
import { diceOf, strengthOf, without, type Hand } from "../hands.js";
import { choiceIn, keepsOf, keptBy } from "../keeps.js";
import { ownHand, type ShowdownBoard, type ShowdownMove, type ShowdownView } from "../rules.js";
import { solverFor } from "./solver.js";
import { outlookFor } from "./strategy.js";

/** A percentage that is 0 or 100 only for a certainty. */
export function percentOf(chance: number): number {
  return chance > 0 && chance < 1 ? Math.min(99, Math.max(1, 100 * chance)) : 100 * chance;
}

function line(key: KeyUnder<"TAVERN.showdown.Tutor">, chance: number): GameEvent {
  return { key: `TAVERN.showdown.Tutor.${key}`, args: { likelihood: percentOf(chance) } };
}

export function tutorFor(recipe: ShowdownRecipe): Tutor<Options, ShowdownBoard, Hand, ShowdownMove> {
  const strengthIn = (view: ShowdownView): number => strengthOf(recipe, diceOf(ownHand(view)));
  const shareOf = (view: ShowdownView): number => solverFor(recipe).shareAgainstReply(strengthIn(view));
  return {
    odds(view) {
      const { board } = view;
      if (board.toAct.length > 0)
        return recipe.hidden ? [line("Best", shareOf(view) ** (seatsIn(board).length - 1))] : [];
      if (board.throws === 0) return [];
      const choice = choiceIn(recipe, ownHand(view));
      const { standing, keeping } = outlookFor(recipe, view);
      const rolling = Math.max(...keepsOf(choice).map(keeping));
      return [...(choice.mustRoll ? [] : [line("IfStand", standing(strengthIn(view)))]), line("IfRoll", rolling)];
    },
    advise(view, move) {
      if (move.type === "raise" && recipe.hidden && shareOf(view) < 0.5) return { key: "TAVERN.showdown.Tutor.bluff" };
      if (move.type !== "keep") return { key: `TAVERN.showdown.Tutor.${move.type}` };
      if (move.then === "stand") return { key: "TAVERN.showdown.Tutor.stand" };
      const choice = choiceIn(recipe, ownHand(view));
      const faces = without(keptBy(choice, move.faces), choice.fixed);
      if (faces.length > 0) return { key: "TAVERN.showdown.Tutor.keep", dice: { sides: recipe.dice.sides, faces } };
      return { key: `TAVERN.showdown.Tutor.${choice.fixed.length > 0 ? "rollRest" : "rollAll"}` };
    },
  };
}
