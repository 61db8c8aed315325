import type { Random } from "../../src/engine/contracts/strategy.js";
import type { DiceWait } from "../../src/engine/state.js";
import { seeded } from "./random.js";

/**
 * The chance in one deal. Each turn of each seat has its own run of numbers, so two matches on one deal keep the same
 * dice even after their players have chosen differently.
 */
export class CommonDice {
  readonly #deal: number;
  readonly #runs = new Map<number, Random>();
  readonly #turns = new Map<number | null, number>();
  #lastToRoll: number | null | undefined;

  constructor(deal: number) {
    this.#deal = deal;
  }

  /** With `hand`, the seat has one run for that whole hand. */
  roll({ seat, sides }: DiceWait, hand?: number): number[] {
    if (seat !== this.#lastToRoll) this.#turns.set(seat, (this.#turns.get(seat) ?? 0) + 1);
    this.#lastToRoll = seat;
    // A run for each throw, so that one of fewer dice does not shift the next.
    const random = seeded(this.#run(seat, hand, sides[0] ?? 0)() * 2 ** 32);
    return sides.map((die) => 1 + Math.floor(random() * die));
  }

  /** For a player's own random choices. */
  whims(seat: number, hand?: number): Random {
    return this.#run(seat, hand, 0);
  }

  #run(seat: number | null, hand: number | undefined, die: number): Random {
    const parts = [hand ?? this.#turns.get(seat) ?? 0, seat ?? -1, die];
    const seed = parts.reduce((mixed, part) => seeded(mixed)() * 2 ** 32 + part, this.#deal);
    const run = this.#runs.get(seed) ?? seeded(seeded(seed)() * 2 ** 32);
    this.#runs.set(seed, run);
    return run;
  }
}
