import type { CheatRules } from "../../engine/contracts/cheat-rules.js";
import { sum } from "../../util/lists.js";

/** Nothing here knows what the GM's rules reward, so the cheat is told that the higher total counts. */
export function cheatsFor(): CheatRules {
  return { cheat: { kind: "loaded", worth: (_match, _seat, faces) => sum(faces) } };
}
