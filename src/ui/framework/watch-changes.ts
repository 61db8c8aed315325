import { announceChange, changed } from "../../foundry/change-events.js";
import type { Cancel } from "../../table/ports.js";

/** Where coins are items, a purse changes without an update to its actor. */
const SHEET_HOOKS = [
  "createActor",
  "updateActor",
  "deleteActor",
  "createItem",
  "updateItem",
  "deleteItem",
  "updateToken",
  "updateUser",
  "updateWorldTime",
] as const;

let isHooked = false;

export function watchChanges(listener: () => void): Cancel {
  if (!isHooked) for (const hook of SHEET_HOOKS) Hooks.on(hook, announceChange);
  isHooked = true;
  return changed.on(listener);
}
