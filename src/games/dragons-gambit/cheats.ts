import type { CheatRules } from "../../engine/contracts/cheat-rules.js";
import { sum } from "../../util/lists.js";

export const cheats: CheatRules = {
  cheat: { kind: "loaded", worth: (_match, _seat, faces) => sum(faces) },
};
