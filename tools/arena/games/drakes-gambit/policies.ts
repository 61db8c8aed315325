/** Simple fixed policies. */
import type { DrakesView } from "../../../../src/games/drakes-gambit/board.js";
import { TARGET } from "../../../../src/games/drakes-gambit/hands.js";
import type { DrakesMove } from "../../../../src/games/drakes-gambit/moves.js";
import { WAGERS_EACH } from "../../../../src/games/drakes-gambit/wagers.js";
import { at, filled } from "../../../../src/util/lists.js";
import type { Player } from "../../duel.js";

export interface Policy {
  name: string;
  /** `toBeat` is the highest total of a rival who has stood. */
  stands(total: number, toBeat: number | null): boolean;
  rescues: boolean;
}

export const RESCUE = { die: 12, mode: "subtract" } as const;

/** Stand on 16, but draw until ahead of a rival who has stood; rescue a bust with −d12. */
export const CHASER: Policy = {
  name: "the chaser",
  stands: (total, toBeat) => (toBeat === null ? total >= 16 : total > toBeat),
  rescues: true,
};

export function standOn(limit: number, rescues: boolean): Policy {
  return { name: `stand on ${limit}${rescues ? " with −d12" : ""}`, stands: (total) => total >= limit, rescues };
}

/** For purses that cover every die, where a seat is asked about a die only while it has a −d12 left. */
export function playerOf({ stands, rescues }: Policy): Player {
  return {
    choose({ board, viewer }: DrakesView): DrakesMove {
      const { total, pieces } = at(board.hands, viewer);
      const stood = board.hands.filter(({ state }) => state === "stood").map((hand) => hand.total);
      if (board.step.kind === "declare") return { type: "declare", wagers: filled(WAGERS_EACH, RESCUE) };
      if (board.step.kind === "wagerOrPass") {
        return rescues && total > TARGET ? { type: "wager", ...RESCUE } : { type: "pass" };
      }
      return {
        type: pieces.length > 0 && stands(total, stood.length > 0 ? Math.max(...stood) : null) ? "stand" : "draw",
      };
    },
  };
}

/** Never stands, and buys a −d12 after each card from this one on. Six cards and four dice are ten pieces. */
export function tenPieceRacer(firstCard: number): Player {
  return {
    choose({ board, viewer }: DrakesView): DrakesMove {
      if (board.step.kind !== "wagerOrPass") return { type: "draw" };
      const { total, pieces } = at(board.hands, viewer);
      return pieces.length >= firstCard || total > TARGET ? { type: "wager", ...RESCUE } : { type: "pass" };
    },
  };
}
