/** What each amount in the settings is until a GM types one, and when it is left blank. */
export const DEFAULT_NPC_PACE = 1.5;
export const DEFAULT_STARTING_CHIPS = 1000;
export const DEFAULT_CHIP_STAKE = 100;
export const DEFAULT_COIN_STAKE = "1";
