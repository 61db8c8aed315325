import { recipes, start, type Match, type Move, type Setup, type ShowdownRecipe } from "../../../src/core.js";
import { inEnglish } from "../../support/language.js";
import { accepted } from "../../support/results.js";

export const [ROLL, CHECK, CALL, RAISE, FOLD] = ["roll", "check", "call", "raise", "fold"].map((type) => ({
  type,
})) as [Move, Move, Move, Move, Move];
export const keep = (...faces: number[]): Move => ({ type: "keep", faces, then: "roll" });
export const stand = (...faces: number[]): Move => ({ type: "keep", faces, then: "stand" });

export const shipped = (id: string) => recipes().find((recipe) => recipe.id === id) as ShowdownRecipe;

export function recipeOf(count: number, sides: number, rest: Partial<ShowdownRecipe> = {}): ShowdownRecipe {
  return {
    format: 1,
    id: "own",
    name: "Own",
    family: "showdown",
    dice: { count, sides },
    throws: 1,
    keep: "any",
    rank: "high",
    ...rest,
  };
}

export const startedWith = (recipe: ShowdownRecipe, setup: Partial<Setup> = {}): Match =>
  accepted(start({ recipe, seats: 2, stake: 10, ...setup }));

/** The lines of a script in which each seat in turn makes its first throw. */
export const rolls = (...cups: number[][]) => cups.flatMap((cup) => [ROLL, cup]);

export const told = (match: Match) => match.events.map(inEnglish);
