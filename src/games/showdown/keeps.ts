/** Which dice may stay when the others are thrown again. */
import type { ShowdownRecipe } from "../../engine/contracts/recipe.js";
import { ascending, at } from "../../util/lists.js";
import { contains, diceOf, without, type Hand } from "./hands.js";

export interface Choice {
  /** Set aside for good by earlier throws. A move does not name these. */
  aside: number[];
  /** These stay whatever is chosen: those set aside, and needed faces that have locked. */
  fixed: number[];
  /** These may stay or be thrown. In ascending order. */
  free: number[];
  /** A needed face has yet to lock, so nothing else may stay and the hand may not stand. */
  mustRoll: boolean;
  /** One of the free dice must stay. */
  mustKeep: boolean;
}

export function choiceIn({ keep, needs = [], inOrder }: ShowdownRecipe, hand: Hand): Choice {
  const dice = diceOf(hand);
  const aside = keep === "any" ? [] : hand.held;
  const locked = inOrder ? needs.filter((_, place) => contains(dice, needs.slice(0, place + 1))) : [];
  const mustRoll = inOrder === true && locked.length < needs.length;
  const fixed = mustRoll ? locked : [...aside, ...without(locked, aside)];
  const mustKeep = keep !== "any" && !mustRoll && fixed.length === aside.length;
  return { aside, fixed, free: mustRoll ? [] : ascending(without(dice, fixed)), mustRoll, mustKeep };
}

/**
 * Each set of dice that may stay for another throw, once. A set is built up from `none` by `add`, so that the solver
 * can have numbers where the rules have lists.
 */
export function keepsAs<T>(choice: Choice, none: T, add: (kept: T, face: number) => T): T[] {
  const keeps = [choice.fixed.reduce(add, none)];
  let newest = 0;
  choice.free.forEach((face, place) => {
    // A repeated face only joins the sets that its twin has just joined.
    let index = face === choice.free[place - 1] ? newest : 0;
    for (newest = keeps.length; index < newest; index++) keeps.push(add(at(keeps, index), face));
  });
  // The last set is the whole hand, which leaves nothing to throw.
  return choice.mustRoll ? keeps : keeps.slice(Number(choice.mustKeep), -1);
}

export function keepsOf(choice: Choice): number[][] {
  return keepsAs<number[]>(choice, [], (kept, face) => [...kept, face]);
}

/** All that stays when a move names these faces. It may leave out some or all of the dice that lock by themselves. */
export function keptBy({ aside, fixed, free }: Choice, faces: number[]): number[] {
  const named = [...aside, ...faces];
  if (contains(named, fixed)) return named;
  return [...fixed, ...(contains(free, faces) ? faces : without(named, fixed))];
}
