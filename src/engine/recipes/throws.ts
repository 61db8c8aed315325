/** Tests a throw, and lists the throws that some dice can make. */
import { range, sum } from "../../util/lists.js";
import type { Range, RecipeDice, ThrowTest } from "../contracts/recipe.js";

export function countOf(faces: readonly number[], face: number): number {
  let count = 0;
  for (const shown of faces) if (shown === face) count += 1;
  return count;
}

/** The size of the largest group of equal faces. */
export function mostAlike(faces: readonly number[]): number {
  let most = 0;
  for (const face of faces) most = Math.max(most, countOf(faces, face));
  return most;
}

/** How many different throws these dice can make, whatever their order. */
export function countThrows(count: number, sides: number): number {
  return range(count).reduce((ways, die) => (ways * (sides + die)) / (die + 1), 1);
}

const isWithin = (value: number, [least, most]: Range): boolean => value >= least && value <= most;

export function passes(test: ThrowTest, faces: readonly number[]): boolean {
  const { parity, face, count, alike } = test;
  return (
    (!test.sum || isWithin(sum(faces), test.sum)) &&
    (!parity || sum(faces) % 2 === Number(parity === "odd")) &&
    (!face || isWithin(countOf(faces, face), count ?? [1, Infinity])) &&
    (!alike || isWithin(mostAlike(faces), alike))
  );
}

/**
 * Visits each throw once, whatever the order of its dice. `faces` is ascending and is reused, so copy it to keep it.
 * `ways` is how many of the `sides ** count` ordered throws it stands for.
 */
export function eachThrow({ count, sides }: RecipeDice, visit: (faces: number[], ways: number) => void): void {
  const faces: number[] = [];
  const place = (die: number, last: number, run: number, ways: number): void => {
    if (die === count) return visit(faces, ways);
    for (let face = last; face <= sides; face++) {
      const alike = face === last ? run + 1 : 1;
      faces[die] = face;
      place(die + 1, face, alike, (ways * (die + 1)) / alike);
    }
  };
  place(0, 1, 0, 1);
}
