import type { DragonsOptions } from "./board.js";

/** From two seats up, as found by tools/arena/games/dragons-gambit/solve-house-cost.ts. */
const WORST = {
  spares: [1.4, 2.8, 4.6, 6.5, 8.7, 10.8, 13, 15.4, 17.7, 20.2, 22.8],
  keeps: [0.6, 1.6, 3, 4.7, 6.5, 8.6, 10.6, 12.6, 14.5, 16.4, 18.3],
};

/** The stakes that the house loses in an average game, when all the seats play together to make it lose. */
export function worstHouseCost(seats: number, { dragonKeepsPot, tablePays }: DragonsOptions): number {
  return tablePays ? 0 : ((dragonKeepsPot ? WORST.keeps : WORST.spares)[seats - 2] ?? 0);
}
