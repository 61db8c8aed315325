/** The game as it is registered. `cheats.ts` and `ui/index.ts` are found by their names, and load later. */
import { fatesSpiralStrategy } from "./npc/strategy.js";
import { fatesSpiralRules } from "./rules.js";

export const fatesSpiral: typeof fatesSpiralRules = { ...fatesSpiralRules, strategy: fatesSpiralStrategy };
