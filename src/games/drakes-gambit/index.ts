/** The game as it is registered. `cheats.ts` and `ui/index.ts` are found by their names, and load later. */
import { drakesGambitStrategy } from "./npc/strategy.js";
import { drakesGambitRules } from "./rules.js";

export const drakesGambit: typeof drakesGambitRules = { ...drakesGambitRules, strategy: drakesGambitStrategy };
