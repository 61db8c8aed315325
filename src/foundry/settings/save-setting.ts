import type { StoreKey } from "../../table/storage/keys.js";
import { MODULE_ID } from "../module.js";
import { withWriteTimeout } from "../ports/clock.js";

/**
 * Writes one of the module's world settings and reads it back, because another module's `preUpdateSetting` hook can
 * cancel a write without an error. Rejects unless the value is stored.
 */
export async function saveSetting(
  key: StoreKey | "coin" | "checks" | "checkModifiers" | "selfCheck" | "games",
  value: object,
): Promise<void> {
  await withWriteTimeout(game.settings.set(MODULE_ID, key, { ...value }));
  const stored: unknown = game.settings.get(MODULE_ID, key);
  if (JSON.stringify(stored) !== JSON.stringify(value)) throw new Error(`The setting ${key} was not saved.`);
}
