/** The recipes that a new game can start from. */
import type { GameRef, Recipe } from "../../engine/contracts/recipe.js";
import { findGame } from "../../engine/registry.js";
import { gameDescription, gameName, gameText } from "../../foundry/text/game-text.js";
import { localize } from "../../foundry/text/localize.js";
import { truncateName } from "../../util/truncate-name.js";

export const FAMILY_IDS = ["wager", "showdown", "race", "refereed"] as const;

/** The plainest game of a family. It has no words that could become untrue. */
export function blankRecipe(family: Recipe["family"]): Recipe {
  const base = { format: 1, id: "new", name: localize("TAVERN.Maker.NewName"), dice: { count: 2, sides: 6 } } as const;
  switch (family) {
    case "wager": {
      const name = localize("TAVERN.Maker.BetName.even");
      return { ...base, family, bets: [{ id: "bet-1", name, pays: [{ when: { parity: "even" }, odds: [1, 1] }] }] };
    }
    case "showdown":
      return { ...base, family, dice: { count: 3, sides: 6 }, throws: 2, keep: "any", rank: "high" };
    case "race":
      return { ...base, family, goal: { first: 50 }, bust: { face: 1 } };
    case "refereed":
      return { ...base, family };
  }
}

/**
 * A game's recipe with its words as the GM sees them, under a new name. A shipped game's steps are left behind,
 * because the rules window writes true ones from the recipe.
 */
export function copyOf(ref: GameRef): Recipe | undefined {
  const recipe = findGame(ref)?.recipe;
  if (!recipe) return undefined;
  const blurb = gameDescription(ref);
  const copy = {
    ...recipe,
    name: truncateName(localize("TAVERN.Maker.CopyName", { name: gameName(ref) })),
    ...(blurb && { blurb }),
    ...(recipe.faces && { faces: recipe.faces.map((name, index) => gameText(ref, `Face.${index + 1}`, name)) }),
  };
  if (copy.family !== "wager") return copy;
  return { ...copy, bets: copy.bets.map((bet) => ({ ...bet, name: gameText(ref, `Bet.${bet.id}`, bet.name) })) };
}
