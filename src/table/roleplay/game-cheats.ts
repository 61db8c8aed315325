/// <reference types="vite/types/importMeta.d.ts" />
import type { CheatRules } from "../../engine/contracts/cheat-rules.js";
import { gameOf } from "../../engine/registry.js";

/** The built-in games' cheats. They are found by folder, so that a world does not load them at its start. */
const BUILT_IN = import.meta.glob<CheatRules>("../../games/*/cheats.ts", { eager: true, import: "cheats" });

export function cheatsOf(matchOrTable: { game: string }): CheatRules | undefined {
  return BUILT_IN[`../../games/${matchOrTable.game}/cheats.ts`] ?? gameOf(matchOrTable).cheats;
}
