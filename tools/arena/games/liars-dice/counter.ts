import { countFace, legalBids, type Bid } from "../../../../src/games/liars-dice/bids.js";
import type { LiarsView } from "../../../../src/games/liars-dice/rules.js";
import { best, sum } from "../../../../src/util/lists.js";
import type { Player } from "../../duel.js";

/** Calls a bid that is more than `slack` above its own dice and a sixth of the others, and else makes the least bold raise. */
export function counter(slack: number): Player {
  return {
    choose({ board, options, own }: LiarsView) {
      const [cup, inPlay, last] = [own ?? [], sum(board.diceLeft), board.bids.at(-1)];
      const excess = ({ quantity, face }: Bid): number =>
        quantity - countFace(cup, face, options) - (inPlay - cup.length) / 6;
      const bids = legalBids(last, inPlay, options);
      if (bids.length === 0 || (last && excess(last) > slack)) return { type: "call" };
      return { type: "bid", ...best(bids, (bid) => -excess(bid)) };
    },
  };
}
