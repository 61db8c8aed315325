/** Foundry's settings form accepts any number, and stores a blank field as `null`. */
import { MODULE_ID } from "../module.js";

export const NUMBER_DEFAULTS = { npcPace: 1.5, startingChips: 1000, playerChipStake: 100 };
export const DEFAULT_COIN_STAKE = "1";

/** A blank means the default, and so does a number that is below zero or too large to count with. */
export function numberSetting(key: keyof typeof NUMBER_DEFAULTS): number {
  const value: unknown = game.settings.get(MODULE_ID, key);
  return typeof value === "number" && value >= 0 && value <= Number.MAX_SAFE_INTEGER ? value : NUMBER_DEFAULTS[key];
}

export function startingChips(): number {
  return Math.floor(numberSetting("startingChips"));
}
