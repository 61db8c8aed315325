import type { Dice } from "../../table/ports.js";
import { sum } from "../../util/lists.js";

/** Neighbouring dice of one kind make one term: 6, 6, 8 is `2d6 + 1d8`. */
export function formulaFor(sides: number[]): string {
  const terms: { count: number; faces: number }[] = [];
  for (const faces of sides) {
    const last = terms.at(-1);
    if (last?.faces === faces) last.count += 1;
    else terms.push({ count: 1, faces });
  }
  return terms.map(({ count, faces }) => `${count}d${faces}`).join(" + ");
}

export function facesIn({ dice }: Roll): number[] {
  return dice.flatMap((die) => die.results.map(({ result }) => result));
}

/** A roll whose dice show these faces. Its total is not theirs. */
export async function rollShowing(sides: number[], faces: number[]): Promise<Roll> {
  // `minimize` evaluates without drawing random numbers.
  const roll = await Roll.create(formulaFor(sides)).evaluate({ minimize: true, allowInteractive: false });
  roll.dice.flatMap(({ results }) => results).forEach((die, index) => (die.result = faces[index] ?? die.result));
  return roll;
}

export const dice: Dice = {
  async roll(sides) {
    // A GM who types in their own dice must not be asked for everyone else's.
    const roll = await Roll.create(formulaFor(sides)).evaluate({ allowInteractive: false });
    return { faces: facesIn(roll), record: JSON.stringify(roll.toJSON()) };
  },

  async recordOf(sides, faces) {
    const roll = await rollShowing(sides, faces);
    return JSON.stringify({ ...roll.toJSON(), total: sum(faces) });
  },
};
