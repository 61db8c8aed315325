/** The words that the board, the rules and the odds share. */
import type { DieFace } from "../../../engine/contracts/game-ui.js";
import type { GameRef, ShowdownRecipe } from "../../../engine/contracts/recipe.js";
import { gameText } from "../../../foundry/text/game-text.js";
import { dieFace, sentence } from "../../../foundry/text/messages.js";
import { formatNumber } from "../../../foundry/text/numbers.js";
import { nameOf } from "../hands.js";

/** A recipe, and where its words are found. */
export interface Shown {
  recipe: ShowdownRecipe;
  ref: GameRef;
}

export function dieOf({ recipe, ref }: Shown, face: number): DieFace {
  return dieFace(recipe.dice.sides, face, ref);
}

export function faceText({ ref }: Shown, face: number): string {
  return gameText(ref, `Face.${face}`, formatNumber(face));
}

export function facesText(shown: Shown, faces: number[]): string {
  return game.i18n.getListFormatter().format(faces.map((face) => faceText(shown, face)));
}

export function handText({ recipe, ref }: Shown, dice: number[]): string {
  const { kind, args } = nameOf(recipe, dice);
  const context = { game: ref.game, recipe: ref.recipe, seats: [], money: "chips" as const };
  return sentence({ key: `TAVERN.showdown.Hand.${kind}`, args }, context);
}
