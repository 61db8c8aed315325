/** Foundry's settings form accepts any number, and stores a blank field as `null`. */
import { MODULE_ID } from "../module.js";
import { DEFAULT_CHIP_STAKE, DEFAULT_NPC_PACE, DEFAULT_STARTING_CHIPS } from "./defaults.js";

const NUMBER_DEFAULTS = {
  npcPace: DEFAULT_NPC_PACE,
  startingChips: DEFAULT_STARTING_CHIPS,
  playerChipStake: DEFAULT_CHIP_STAKE,
};

/** A blank means the default, and so does a number that is below zero or too large to count with. */
export function numberSetting(key: keyof typeof NUMBER_DEFAULTS): number {
  const value: unknown = game.settings.get(MODULE_ID, key);
  return typeof value === "number" && value >= 0 && value <= Number.MAX_SAFE_INTEGER ? value : NUMBER_DEFAULTS[key];
}

export function startingChips(): number {
  return Math.floor(numberSetting("startingChips"));
}
