import { safestFirst, type Look } from "../../../../src/games/cutpurses-hand/coins.js";
import { snatchOf, type CutpurseView } from "../../../../src/games/cutpurses-hand/rules.js";
import type { Player } from "../../duel.js";

/** Reaches untimed and always fills the hand, best-looking coins first. */
export const fullHand: Player = {
  choose: ({ board: { hand } }: CutpurseView) =>
    hand ? snatchOf(safestFirst(hand.looks).slice(0, hand.limit ?? 0)) : { type: "reach", timed: false },
};

/** Takes the bright coins and up to this many worn ones, as far as the hand allows. */
export function takingWorn(worn: number, timed = false): Player {
  return {
    choose({ board: { hand } }: CutpurseView) {
      if (!hand) return { type: "reach", timed };
      const countOf = (wanted: Look): number => hand.looks.filter((look) => look === wanted).length;
      const count = Math.min(hand.limit ?? 0, countOf("bright") + Math.min(worn, countOf("worn")));
      return snatchOf(safestFirst(hand.looks).slice(0, count));
    },
  };
}
