import type { ShowdownRecipe } from "../../../engine/contracts/recipe.js";
import type { Random, Strategy } from "../../../engine/contracts/strategy.js";
import type { Options } from "../../../engine/options.js";
import { countOf } from "../../../engine/recipes/throws.js";
import { riskAppetite, type NpcProfile, type Skill } from "../../../npc/profile.js";
import { at, best, range } from "../../../util/lists.js";
import { betsOpenTo } from "../betting.js";
import { diceOf, strengthOf, type Hand } from "../hands.js";
import { choiceIn, keepsOf } from "../keeps.js";
import { keepMove, ownHand, type ShowdownBoard, type ShowdownMove, type ShowdownView } from "../rules.js";
import { chooseBet, type BetStyle } from "./bets.js";
import { solverFor, type Outlook } from "./solver.js";

interface Style extends BetStyle {
  /** How far it may underrate a throw, which makes it stand too soon, or keep too many dice or too few. */
  misjudges: number;
  /** How many of the hands that are still to come it allows for. */
  foresight: number;
}

/** The master's betting is from tools/arena/games/showdown/fit-bets.ts. The rest describe a character. */
export const STYLES: Record<Skill, Style> = {
  // A beginner hears nothing in the others' bets, calls too much, raises only with a sure thing and never bluffs.
  novice: { misjudges: 0.8, foresight: 1, trust: 0, crowd: 0, raisesBelow: 0.2, callsBelow: 1, bluffs: 0 },
  regular: { misjudges: 0.3, foresight: 2, trust: 0.1, crowd: 0, raisesBelow: 0.3, callsBelow: 0.6, bluffs: 0.05 },
  master: { misjudges: 0, foresight: 12, trust: 0.34, crowd: 0.18, raisesBelow: 0.49, callsBelow: 0.44, bluffs: 0.13 },
};

/** For the seat that is throwing. */
export function outlookFor(
  recipe: ShowdownRecipe,
  { board, scores }: Pick<ShowdownView, "board" | "scores">,
  foresight = Infinity,
): Outlook {
  const known = scores.slice(0, recipe.hidden ? 0 : board.turn);
  const target = Math.max(...known);
  const tied = countOf(known, target);
  const unknown = Math.min(foresight, scores.length - 1 - known.length);
  return solverFor(recipe).outlookIn([target, tied, unknown, recipe.throws - board.throws]);
}

function chooseKeep(recipe: ShowdownRecipe, view: ShowdownView, profile: NpcProfile, random: Random): ShowdownMove {
  const { misjudges, foresight } = STYLES[profile.skill];
  const dice = diceOf(ownHand(view));
  const choice = choiceIn(recipe, ownHand(view));
  const outlook = outlookFor(recipe, view, foresight);
  // One error for each number of dice, so that whatever it keeps are still the best of their number.
  const errors = range(dice.length).map(() => 1 - misjudges * random());
  const worth = (kept: number[]): number => outlook.keeping(kept) * at(errors, kept.length);
  const kept = best(keepsOf(choice), worth);
  const standing = outlook.standing(strengthOf(recipe, dice)) ** (1 + riskAppetite(profile) / 5);
  return choice.mustRoll || worth(kept) > standing ? keepMove(choice, kept, "roll") : keepMove(choice, dice, "stand");
}

export function showdownStrategy(recipe: ShowdownRecipe): Strategy<Options, ShowdownBoard, Hand, ShowdownMove> {
  return {
    choose(view, profile, random) {
      const { board, viewer, purses, scores } = view;
      if (board.toAct.length === 0) {
        return board.throws === 0 ? { type: "roll" } : chooseKeep(recipe, view, profile, random);
      }
      const style = STYLES[profile.skill];
      const strength = strengthOf(recipe, diceOf(ownHand(view)));
      // With open dice it is plain who has won, and no bluff can work.
      const share = recipe.hidden
        ? solverFor(recipe).shareAgainstReply(strength)
        : Number(strength === Math.max(...scores));
      const bluffs = recipe.hidden ? style.bluffs + (profile.temperament === "bluffer" ? 0.25 : 0) : 0;
      const callsBelow = style.callsBelow * 1.3 ** riskAppetite(profile);
      const mayRaise = !profile.standsIn && betsOpenTo(view, viewer, purses[viewer] ?? Infinity).includes("raise");
      return { type: chooseBet(view, viewer, share, { ...style, bluffs, callsBelow }, mayRaise) };
    },
  };
}
