import type { PotOptions } from "../../../../src/games/race/pot-rules.js";
import { turnPoints, type RaceBoard } from "../../../../src/games/race/turns.js";
import type { SeatView } from "../../../../src/engine/state.js";
import { at } from "../../../../src/util/lists.js";
import type { Contest } from "../../contest.js";
import type { Player } from "../../duel.js";

const GOAL = 50;

/** Banks by this rule, and always banks a win. */
function bankingWhen(isContent: (points: number, bestRival: number) => boolean): Player {
  return {
    choose({ board, viewer }: SeatView<Required<PotOptions>, RaceBoard>) {
      const [points, banked] = [turnPoints(board), at(board.banked, viewer)];
      const bestRival = Math.max(...board.banked.toSpliced(viewer, 1));
      const stops = banked + points >= GOAL || (points > 0 && isContent(points, bestRival));
      return { type: stops ? "bank" : "roll" };
    },
  };
}

export const contest: Contest = {
  terms: { game: "pig", stake: 100, options: { goal: GOAL } },
  method: {
    2: { master: 3000, regular: 1000, policy: 3000, seats: 3000 },
    4: { master: 1000, regular: 400, policy: 1000, seats: 2000 },
    6: { master: 500, regular: 200, policy: 700, seats: 2000 },
  },
  policies: {
    "bank at 15": bankingWhen((points) => points >= 15),
    "bank at 20": bankingWhen((points) => points >= 20),
    "bank at 25": bankingWhen((points) => points >= 25),
    "bank at 20, unless a rival has 30": bankingWhen((points, bestRival) => points >= 20 && bestRival < 30),
    "bank only the goal": bankingWhen(() => false),
  },
  duels: [],
};
