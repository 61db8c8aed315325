import { finishesAhead } from "../../../../src/games/fates-spiral/finish.js";
import { bankMost, richestKeep, rollOn } from "../../../../src/games/fates-spiral/npc/moves.js";
import { isTargetReached, type SpiralView } from "../../../../src/games/fates-spiral/rules.js";
import { diceAfter } from "../../../../src/games/fates-spiral/scoring.js";
import type { Player } from "../../duel.js";

/** Keeps the most points from every roll, and banks by this rule. It banks a finish, and never ends a last turn behind. */
export function bankingWhen(isContent: (points: number, diceLeft: number) => boolean): Player {
  return {
    choose(view: SpiralView) {
      const { phase, rolled, turnPoints } = view.board;
      if (phase === "open") return { type: "roll" };
      const keep = richestKeep(view);
      const points = turnPoints + keep.points;
      const stops = !isTargetReached(view) && isContent(points, diceAfter(rolled.length, keep.faces.length));
      return stops || finishesAhead(view, points) ? bankMost(view) : rollOn(keep);
    },
  };
}
