/** The game as it is registered. `cheats.ts` and `ui/index.ts` are found by their names, and load later. */
import { liarsDiceStrategy } from "./npc/strategy.js";
import { liarsDiceRules } from "./rules.js";

export const liarsDice: typeof liarsDiceRules = { ...liarsDiceRules, strategy: liarsDiceStrategy };
