/** No way of betting changes a bet's edge, so skill lies in choosing the best bet, and in how much goes on it. */
import type { WagerRecipe } from "../../../engine/contracts/recipe.js";
import type { Strategy } from "../../../engine/contracts/strategy.js";
import type { HouseOptions } from "../../../engine/recipes/house-rounds.js";
import { riskAppetite } from "../../../npc/profile.js";
import { at, best, sum } from "../../../util/lists.js";
import { tallyOf } from "../payouts.js";
import { wagerRefusal, type WagerBoard, type WagerMove } from "../rules.js";

const STAKES_A_ROUND = { novice: 3, regular: 2, master: 1 };
/** What a master puts on a bet that favours the player. */
const STAKES_WITH_THE_ODDS = 10;
/** Chance then parts only bets whose edges are equal. */
const EDGE_WEIGHT = 1e6;

export function wagerStrategy(recipe: WagerRecipe): Strategy<HouseOptions, WagerBoard, never, WagerMove> {
  return {
    choose(view, profile, random) {
      const { skill } = profile;
      const bets = tallyOf(recipe).odds;
      const amounts = at(view.board.placed, view.viewer);
      const { id, edge } =
        bets.find((_, index) => amounts[index]) ??
        best(bets, (bet) => random() - (skill === "novice" ? 0 : EDGE_WEIGHT * bet.edge));
      const usual = Math.max(1, STAKES_A_ROUND[skill] + riskAppetite(profile));
      const stakes = skill === "master" && edge < 0 ? STAKES_WITH_THE_ODDS : usual;
      const bet: WagerMove = { type: "bet", on: id, amount: view.stake };
      const wantsMore = !profile.standsIn && sum(amounts) < stakes * view.stake;
      return wantsMore && !wagerRefusal(recipe, view, bet) ? bet : { type: "done" };
    },
  };
}
