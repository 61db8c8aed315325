import type { Dice, Throw } from "../../../src/table/ports.js";
import { seeded, throwDice } from "../random.js";

/** Throws what is scripted, and seeded dice once the script runs out. */
export class ScriptedDice implements Dice {
  readonly thrown: number[][] = [];
  readonly #script: number[][] = [];
  readonly #random: () => number;

  constructor(seed: number) {
    this.#random = seeded(seed);
  }

  script(...throws: number[][]): void {
    this.#script.push(...throws);
  }

  async roll(sides: number[]): Promise<Throw> {
    const faces = this.#script.shift() ?? throwDice(sides, this.#random);
    this.thrown.push(faces);
    return { faces, record: JSON.stringify(faces) };
  }

  async recordOf(_sides: number[], faces: number[]): Promise<string> {
    return JSON.stringify(faces);
  }
}
