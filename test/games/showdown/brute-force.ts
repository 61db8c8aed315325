/** The rules once more, from their description and with none of the game's code, over every ordered throw. */
import type { ShowdownRecipe } from "../../../src/core.js";

export const everyThrow = (count: number, sides: number): number[][] =>
  count === 0
    ? [[]]
    : everyThrow(count - 1, sides).flatMap((rest) => Array.from({ length: sides }, (_, face) => [...rest, face + 1]));

const mean = (values: number[]) => values.reduce((a, b) => a + b) / values.length;
const descending = (dice: number[]) => dice.toSorted((a, b) => b - a);

/** What is left, or `undefined` if a face is not there. */
function remove(dice: number[], faces: number[]) {
  const left = [...dice];
  for (const face of faces) {
    if (!left.includes(face)) return undefined;
    left.splice(left.indexOf(face), 1);
  }
  return left;
}

/** From the top, each pattern's dice as made from two different faces. */
const SHAPES = [
  (a: number) => [a, a, a, a, a],
  (a: number) => [a, a, a, a],
  (a: number, b: number) => [a, a, a, b, b],
  (a: number) => [a, a - 1, a - 2, a - 3, a - 4],
  (a: number) => [a, a, a],
  (a: number, b: number) => [a, a, b, b],
  (a: number) => [a, a],
  () => [],
];

/** Lists that compare item by item; `undefined` for a hand that does not count. */
export function rankOf({ needs = [], rank, worth = {}, dice: { sides } }: ShowdownRecipe, dice: number[]) {
  const rest = remove(dice, needs);
  if (!rest) return undefined;
  const total = rest.reduce((sum, face) => sum + (worth[face] ?? face), 0);
  if (rank !== "patterns") return [rank === "high" ? total : -total];
  for (const [place, shape] of SHAPES.entries()) {
    for (let a = sides; a > 0; a--) {
      for (let b = sides; b > 0; b--) {
        const others = a !== b && remove(dice, shape(a, b));
        if (others) return [-place, ...shape(a, b), ...descending(others)];
      }
    }
  }
  throw new Error("Every hand has a pattern.");
}

/** The first hand's share of a pot between the two. */
export function shareOf(recipe: ShowdownRecipe, one: number[], other: number[]): number {
  const [a = [-Infinity], b = [-Infinity]] = [rankOf(recipe, one), rankOf(recipe, other)];
  const place = a.findIndex((item, index) => item !== b[index]);
  return place < 0 ? 0.5 : Number(a[place]! > b[place]!);
}

/** The best expected payoff of a turn, and the worth of each choice in it. */
export function bestPlay(recipe: ShowdownRecipe, payoff: (dice: number[]) => number) {
  const { dice, keep, needs = [], inOrder } = recipe;
  const known = new Map<string, number>();

  function deciding(held: number[], thrown: number[], left: number): number {
    const all = [...held, ...thrown];
    if (left === 0) return payoff(descending(all));
    const locked: number[] = [];
    for (const face of inOrder ? needs : []) {
      if (!remove(all, [...locked, face])) return throwing(locked, left);
      locked.push(face);
    }
    const worths = [payoff(descending(all))];
    for (let mask = 0; mask < 2 ** all.length - 1; mask++) {
      const kept = all.filter((_, place) => mask & (1 << place));
      const isAllowed = keep === "any" || (kept.length > held.length && remove(kept, held));
      if (isAllowed && remove(kept, locked)) worths.push(throwing(kept, left));
    }
    return Math.max(...worths);
  }

  function throwing(held: number[], left: number): number {
    const key = `${descending(held)} ${left}`;
    if (!known.has(key)) {
      const throws = everyThrow(dice.count - held.length, dice.sides);
      known.set(key, mean(throws.map((thrown) => deciding(held, thrown, left - 1))));
    }
    return known.get(key)!;
  }
  return { deciding, throwing, value: throwing([], recipe.throws) };
}

/** What each seat takes from the pots, found one coin's depth at a time. `put` includes the stake. */
export function winningsOf(put: number[], sums: (number | undefined)[]): number[] {
  const pots = new Map<string, number>();
  for (let depth = 1; depth <= Math.max(...put); depth++) {
    const claimants = put.flatMap((coin, seat) => (coin >= depth && sums[seat] !== undefined ? [seat] : []));
    pots.set(claimants.join(), (pots.get(claimants.join()) ?? 0) + put.filter((coin) => coin >= depth).length);
  }
  const won = put.map(() => 0);
  for (const [claimants, coins] of pots) {
    const seats = claimants.split(",").map(Number);
    const winners = seats.filter((seat) => seats.every((other) => sums[seat]! >= sums[other]!));
    for (let coin = 0; coin < coins; coin++) won[winners[coin % winners.length]!]! += 1;
  }
  return won;
}
