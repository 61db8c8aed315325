/** The game as it is registered. `cheats.ts` and `ui/index.ts` are found by their names, and load later. */
import { cutpursesHandStrategy } from "./npc/strategy.js";
import { cutpursesHandRules } from "./rules.js";

export const cutpursesHand: typeof cutpursesHandRules = { ...cutpursesHandRules, strategy: cutpursesHandStrategy };
