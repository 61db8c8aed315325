import type { DealerMove, DealerView } from "../../../../src/games/race/dealer-rules.js";
import { turnPoints } from "../../../../src/games/race/turns.js";
import type { Contest } from "../../contest.js";
import type { Player } from "../../duel.js";

/** Bets one stake in every round. Betting nothing beats any way of playing, since the house has the edge. */
function standingOn(total: number): Player {
  return {
    choose({ board, stake }: DealerView): DealerMove {
      if (board.betting.length > 0) return { type: "bet", amount: stake };
      return { type: turnPoints(board) >= total ? "bank" : "roll" };
    },
  };
}

const deals = { master: 400, regular: 200, policy: 400, seats: 300 };

export const contest: Contest = {
  terms: { game: "twenty-one", stake: 100, options: { rounds: 5 } },
  handOf: ({ board }) => Number(Reflect.get(Object(board), "round")),
  method: { 2: { ...deals, policy: 800 }, 4: deals, 6: deals },
  policies: Object.fromEntries([10, 13, 14, 17, 18].map((total) => [`stand on ${total}`, standingOn(total)])),
  duels: [],
};
