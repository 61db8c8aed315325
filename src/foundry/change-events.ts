/** Changes outside the tables that windows show: purses, names, the game's time and the module's settings. */
import type { Cancel } from "../table/ports.js";
import { Emitter } from "../util/emitter.js";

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

const changed = new Emitter();
let isHooked = false;

export function announceChange(): void {
  changed.emit();
}

export function watchChanges(listener: () => void): Cancel {
  if (!isHooked) for (const hook of SHEET_HOOKS) Hooks.on(hook, announceChange);
  isHooked = true;
  return changed.on(listener);
}
