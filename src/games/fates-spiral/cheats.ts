import type { CheatRules } from "../../engine/contracts/cheat-rules.js";
import { keepsOf } from "./scoring.js";

export const cheats: CheatRules = {
  cheat: { kind: "loaded", worth: (_match, _seat, faces) => keepsOf(faces)[0]?.points ?? 0 },
};
