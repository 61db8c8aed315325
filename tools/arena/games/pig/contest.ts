import type { PotOptions } from "../../../../src/games/race/pot-rules.js";
import { turnPoints, type RaceBoard } from "../../../../src/games/race/turns.js";
import type { SeatView } from "../../../../src/engine/state.js";
import { at } from "../../../../src/util/lists.js";
import type { Contest } from "../../contest.js";
import { npc, type Player } from "../../duel.js";
import { leadAtTable } from "../../table.js";
import { exactLead } from "./exact-duel.js";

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
    2: { master: 1000, regular: 300, policy: 0, seats: 3000 },
    4: { master: 1000, regular: 200, policy: 700, seats: 2000 },
    6: { master: 500, regular: 200, policy: 400, seats: 2000 },
  },
  policies: {
    "bank at 15": bankingWhen((points) => points >= 15),
    "bank at 20": bankingWhen((points) => points >= 20),
    "bank at 25": bankingWhen((points) => points >= 25),
    "bank at 20, unless a rival has 20": bankingWhen((points, bestRival) => points >= 20 && bestRival < 20),
    "bank at 35": bankingWhen((points) => points >= 35),
  },
  leadInDuel: (policy, master) => exactLead(contest.terms, GOAL, policy, master),
  // At a large table and a goal of 50, never banking short of the goal is about as good as play can be.
  figuresAt: (seats) => [
    {
      title: "Masters' lead over one who banks only the goal",
      unit: "stakes",
      target: { levelWith: 0 },
      measure() {
        const lead = leadAtTable(
          contest,
          seats,
          bankingWhen(() => false),
          npc("master"),
          1000,
        );
        return { ...lead, mean: -lead.mean };
      },
    },
  ],
  duels: [],
};
