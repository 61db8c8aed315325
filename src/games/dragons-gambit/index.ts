/** The game as it is registered. `cheats.ts` and `ui/index.ts` are found by their names, and load later. */
import { dragonsGambitStrategy } from "./npc/strategy.js";
import { dragonsGambitRules } from "./rules.js";

export const dragonsGambit: typeof dragonsGambitRules = { ...dragonsGambitRules, strategy: dragonsGambitStrategy };
