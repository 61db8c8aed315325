/** The windows that `menus.ts` opens, by their setting. They load on first use. */
import { SelfCheckWindow } from "../self-check/self-check-window.js";
import { CheckSettings } from "./check-settings-window.js";
import { CoinSettings } from "./coin-settings-window.js";

export const coin = CoinSettings;
export const checks = CheckSettings;
export const selfCheck = SelfCheckWindow;
