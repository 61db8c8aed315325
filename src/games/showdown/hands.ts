/** What a hand is worth, and what it is called. */
import type { ShowdownRecipe } from "../../engine/contracts/recipe.js";
import type { MessageArgs } from "../../engine/message.js";
import { countOf } from "../../engine/recipes/throws.js";
import { at, facesOf, sum } from "../../util/lists.js";

/** From the bottom up. */
export const PATTERNS = ["nothing", "pair", "twoPairs", "three", "straight", "fullHouse", "four", "five"] as const;

export type Pattern = (typeof PATTERNS)[number];

/** A seat's dice. Both lists are empty until it has rolled, and while its dice are hidden. */
export interface Hand {
  /** What stayed when the others were last thrown. */
  held: number[];
  thrown: number[];
}

export const diceOf = ({ held, thrown }: Hand): number[] => [...held, ...thrown];

/** Takes one die away for each face in `taken`, if there is one. */
export function without(dice: number[], taken: number[]): number[] {
  return taken.reduce((left, face) => (left.includes(face) ? left.toSpliced(left.indexOf(face), 1) : left), dice);
}

export const contains = (dice: number[], faces: number[]): boolean => without(faces, dice).length === 0;

/** The best pattern among the dice, and the faces in the order in which they part equal patterns. */
export function patternOf(dice: number[]): { pattern: Pattern; order: number[] } {
  const order = dice.toSorted((a, b) => countOf(dice, b) - countOf(dice, a) || b - a);
  const top = Math.max(...dice.filter((face) => [1, 2, 3, 4].every((step) => dice.includes(face - step))));
  // The second figure grows with a sixth die.
  if (top > 0) return { pattern: "straight", order: [top, sum(dice) - 5 * (top - 2)] };
  const alike = countOf(dice, at(order, 0));
  const hasSecondGroup = countOf(dice, order[alike] ?? 0) > 1;
  const byAlike: Pattern[] = hasSecondGroup
    ? ["nothing", "twoPairs", "fullHouse", "four"]
    : ["nothing", "pair", "three", "four"];
  return { pattern: byAlike[alike - 1] ?? "five", order };
}

export const worthOf = ({ worth }: ShowdownRecipe, face: number): number => worth?.[face] ?? face;

/** What one die adds to the strength of a sum. */
export const dieStrength = (recipe: ShowdownRecipe, face: number): number =>
  recipe.rank === "low" ? -worthOf(recipe, face) : worthOf(recipe, face);

/** The strength of no hand at all, or of one that lacks a needed face: 0, unless a real hand can be as weak. */
export function noHand(recipe: ShowdownRecipe): number {
  const weakest = Math.min(...facesOf(recipe.dice.sides).map((face) => dieStrength(recipe, face)));
  return Math.min(0, weakest * (recipe.dice.count - (recipe.needs?.length ?? 0)) - 1);
}

/** Higher is better: a high sum itself, a low sum's negative, or a pattern and its faces as the digits of a number. */
export function strengthOf(recipe: ShowdownRecipe, dice: number[]): number {
  const { needs = [], rank } = recipe;
  if (dice.length === 0 || !contains(dice, needs)) return noHand(recipe);
  if (rank !== "patterns") return sum(without(dice, needs).map((face) => dieStrength(recipe, face)));
  const { pattern, order } = patternOf(dice);
  return PATTERNS.indexOf(pattern) * 1e8 + order.reduce((digits, face) => digits * 21 + face);
}

/** `kind` ends a language key, whose text takes `args`. */
export function nameOf(
  recipe: ShowdownRecipe,
  dice: number[],
): { kind: Pattern | "sum" | "failed"; args: MessageArgs } {
  const { needs = [], rank, faces } = recipe;
  if (!contains(dice, needs)) return { kind: "failed", args: {} };
  if (rank !== "patterns") {
    return { kind: "sum", args: { sum: sum(without(dice, needs).map((face) => worthOf(recipe, face))) } };
  }
  const { pattern, order } = patternOf(dice);
  const [first, second = first] = new Set(order);
  const group = faces ? "Face" : "Several";
  return {
    kind: pattern,
    args: {
      topWord: `${faces ? "Face." : ""}${first}`,
      firstWord: `${group}.${first}`,
      secondWord: `${group}.${second}`,
    },
  };
}
