/** Luck decides every throw, so these figures show only that a better NPC gives the house less. */
import type { WagerMove, WagerView } from "../../../../src/games/wager/rules.js";
import { at, sum } from "../../../../src/util/lists.js";
import type { Contest, Deals, Figure } from "../../contest.js";
import { npc, type Player, type Terms } from "../../duel.js";
import { leadAtTable } from "../../table.js";

/** Each is divided by the number of seats, since a deal is played from every seat. */
const DEALS = 12_000;
const OTHER_GAMES_DEALS = 2400;
const terms: Terms = { game: "under-over-seven", stake: 100, options: { rounds: 5 } };

/** Bets this many stakes on each of these, or nothing if its purse is short. */
function betting(on: string[], stakesAt: (view: WagerView) => number): Player {
  return {
    choose(view: WagerView): WagerMove {
      const bets = on.map((id) => ({ on: id, amount: stakesAt(view) * view.stake }));
      const isCovered = sum(bets.map(({ amount }) => amount)) <= (view.purses[view.viewer] ?? Infinity);
      return { type: "done", bets: isCovered ? bets : [] };
    },
  };
}

function dealsAt(seats: number): Deals {
  const deals = DEALS / seats;
  return { master: deals, regular: deals, policy: deals / 2, seats: deals };
}

export const contest: Contest = {
  terms,
  handOf: (match) => Reflect.get(Object(match.board), "round"),
  method: { 2: dealsAt(2), 4: dealsAt(4), 6: dealsAt(6) },
  policies: {
    "the highest bet on under": betting(["under"], () => 10),
    "three stakes on seven": betting(["seven"], () => 3),
    "a stake on every bet": betting(["under", "seven", "over"], () => 1),
    "under and over together": betting(["under", "over"], () => 1),
    "chasing losses": betting(["over"], ({ net, viewer, stake }) =>
      Math.min(10, Math.max(1, 1 - at(net, viewer) / stake)),
    ),
  },
  figuresAt: (seats) =>
    ["crown-and-anchor", "cho-han"].flatMap((game) =>
      (
        [
          ["master", "regular"],
          ["regular", "novice"],
        ] as const
      ).map(([better, worse]): Figure => ({
        title: `${game}: a ${better}'s lead over ${worse}s`,
        unit: "stakes",
        target: { levelWith: 0 },
        measure: () =>
          leadAtTable(
            { ...contest, terms: { ...terms, game } },
            seats,
            npc(better),
            npc(worse),
            OTHER_GAMES_DEALS / seats,
          ),
      })),
    ),
  duels: [],
};
