import type { CheatRules } from "../../engine/contracts/cheat-rules.js";
import { at } from "../../util/lists.js";
import type { DrakesBoard, DrakesOptions } from "./board.js";
import { TARGET, totalAfter, winsOutright } from "./hands.js";
import { SIGNS } from "./wagers.js";

export const cheats: CheatRules<DrakesOptions, DrakesBoard> = {
  cheat: {
    kind: "loaded",
    // The nearer to 20 the better, and any total under it is better than any over.
    worth({ board: { step, hands } }, seat, faces) {
      const { total, pieces } = at(hands, seat);
      const mode = step.kind === "die" ? step.wager.mode : "add";
      const totals = SIGNS.filter((sign) => mode === "either" || mode === sign).map((sign) =>
        totalAfter(total, at(faces, 0), sign),
      );
      const worthOf = (reached: number): number => {
        if (winsOutright(reached, pieces.length + 1)) return TARGET + 1;
        return reached > TARGET ? -reached : reached;
      };
      return Math.max(...totals.map(worthOf));
    },
  },
};
