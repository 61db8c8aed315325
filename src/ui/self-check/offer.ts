/** The lobby offers the self-check the first time that a GM opens it in a browser. */
import { recall, remember } from "../../foundry/ports/local-storage.js";

const STORAGE_KEY = "selfCheckOffered";

export function markSelfCheckOffered(): void {
  remember(STORAGE_KEY, true);
}

/** True only once, and only for a user who may run it. */
export function takeSelfCheckOffer(): boolean {
  if (!game.user.isGM || !game.user.can("SETTINGS_MODIFY") || recall(STORAGE_KEY)) return false;
  markSelfCheckOffered();
  return true;
}
