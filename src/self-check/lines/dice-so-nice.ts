import * as v from "valibot";
import { Fault, Skipped, type Line } from "../line.js";

const dice3dSchema = v.object({ showForRoll: v.function() });

/** Throws two dice on this screen alone, and waits for them to land. */
export const diceSoNice: Line = {
  id: "diceSoNice",
  async run() {
    const dice3d: unknown = Reflect.get(game, "dice3d");
    if (!dice3d) throw new Skipped("NoDiceSoNice");
    if (!v.is(dice3dSchema, dice3d)) throw new Fault("NoShowForRoll");
    // Dice So Nice holds its dice back until the tab is seen again.
    if (document.hidden) throw new Skipped("Hidden");
    const roll = await Roll.create("2d6").evaluate({ allowInteractive: false });
    if ((await dice3d.showForRoll(roll, game.user, false)) === false) throw new Skipped("DiceOff");
  },
};
