/** Simple fixed ways to play the Showdown games. */
import type { ShowdownRecipe } from "../../../../src/engine/contracts/recipe.js";
import { betsOpenTo } from "../../../../src/games/showdown/betting.js";
import { diceOf, noHand, strengthOf } from "../../../../src/games/showdown/hands.js";
import { choiceIn, keepsOf, type Choice } from "../../../../src/games/showdown/keeps.js";
import { solverFor } from "../../../../src/games/showdown/npc/solver.js";
import { keepMove, ownHand, type ShowdownView } from "../../../../src/games/showdown/rules.js";
import { usualKeep } from "../../../../src/games/showdown/ui/usual-keep.js";
import { best, sum } from "../../../../src/util/lists.js";
import { memoize } from "../../../../src/util/memoize.js";
import type { Player } from "../../duel.js";

/** `keep` gives all the dice that stay. If that is the whole hand, it stands. */
function keeping(
  recipe: ShowdownRecipe,
  keep: (choice: Choice, dice: number[], view: ShowdownView) => number[],
): Player {
  return {
    choose(view: ShowdownView) {
      if (view.board.throws === 0) return { type: "roll" };
      const choice = choiceIn(recipe, ownHand(view));
      const kept = choice.mustRoll ? choice.fixed : keep(choice, diceOf(ownHand(view)), view);
      return keepMove(choice, kept, kept.length === recipe.dice.count ? "stand" : "roll");
    },
  };
}

export function keepPolicies(recipe: ShowdownRecipe): Record<string, Player> {
  const usual = (choice: Choice): number[] => [...choice.fixed, ...usualKeep(recipe, choice)];
  const counts = (dice: number[]): boolean => strengthOf(recipe, dice) > noHand(recipe);
  const meanOf = memoize((throws: number) => solverFor(recipe).solve((strength) => strength, throws));
  return {
    "stand on the first hand that counts": keeping(recipe, (choice, dice) => (counts(dice) ? dice : usual(choice))),
    "keep the dice that come ready picked": keeping(recipe, usual),
    "the same, but stand when ahead": keeping(recipe, (choice, dice, { scores, viewer }) =>
      viewer > 0 && strengthOf(recipe, dice) > Math.max(...scores) ? dice : usual(choice),
    ),
    "one throw, and one more": keeping(recipe, (choice, dice, { board }) =>
      board.throws > 1 && counts(dice) ? dice : usual(choice),
    ),
    "the best average hand, whatever there is to beat": keeping(recipe, (choice, dice, { board }) =>
      best([dice, ...keepsOf(choice)], (kept) =>
        kept === dice ? strengthOf(recipe, dice) : meanOf(recipe.throws - board.throws)(kept),
      ),
    ),
  };
}

/** At Three Bones: raises from one sum, calls from another, and otherwise checks or folds. */
function betting(raisesFrom: number, callsFrom: number): Player {
  return {
    choose(view: ShowdownView) {
      if (view.board.toAct.length === 0) return { type: "roll" };
      const open = betsOpenTo(view, view.viewer, view.purses[view.viewer] ?? Infinity);
      const total = sum(diceOf(ownHand(view)));
      if (total >= raisesFrom && open.includes("raise")) return { type: "raise" };
      if (open.includes("check")) return { type: "check" };
      return { type: total >= callsFrom ? "call" : "fold" };
    },
  };
}

export const BET_POLICIES: Record<string, Player> = {
  "always call": betting(Infinity, 0),
  "always raise": betting(0, 0),
  "check or fold": betting(Infinity, Infinity),
  "raise from 11, or fold": betting(11, 11),
  "raise from 14, or fold": betting(14, 14),
  "raise from 14, call from 11": betting(14, 11),
};
