import { MODULE_ID } from "../module.js";
import { saveSetting } from "../settings/save-setting.js";
import { coinChoice, isUndecided } from "./coin-setting.js";
import { presetLayout } from "./presets.js";

/**
 * Stores that this world uses its system's coin, before its first game. Otherwise a first game for chips would make it
 * look like a world that played before its system had a preset.
 */
export async function keepPreset(): Promise<void> {
  const choice = coinChoice();
  if (!isUndecided(choice) || !game.user.isGM || !game.user.can("SETTINGS_MODIFY") || !presetLayout()) return;
  try {
    await saveSetting("coin", { ...choice, hadPreset: true });
  } catch (error) {
    console.warn(`${MODULE_ID} |`, error);
  }
}
