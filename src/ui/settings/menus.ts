/** Registers the coin, check and self-check settings, with their buttons in Foundry's settings window. */
import type { KeyAbove } from "../../engine/language-key.js";
import { MODULE_ID } from "../../foundry/module.js";

export async function openCoinSettings(): Promise<void> {
  const { CoinSettings } = await import("./coin-settings-window.js");
  await CoinSettings.open();
}

async function openCheckSettings(): Promise<void> {
  const { CheckSettings } = await import("./check-settings-window.js");
  await CheckSettings.open();
}

export async function openSelfCheck(): Promise<void> {
  const { SelfCheckWindow } = await import("../self-check/self-check-window.js");
  await SelfCheckWindow.open();
}

interface Menu {
  key: "coin" | "checks" | "selfCheck";
  words: KeyAbove<"Open"> & KeyAbove<"Hint">;
  icon: string;
  open: () => Promise<void>;
  onChange?: () => void;
}

/** Registers a hidden world setting, and the button that opens its window. */
function register({ key, words, icon, open, onChange }: Menu): void {
  game.settings.register(MODULE_ID, key, { scope: "world", config: false, type: Object, default: {}, onChange });
  game.settings.registerMenu(MODULE_ID, `${key}Menu`, {
    name: `${words}.Name`,
    label: `${words}.Open`,
    hint: `${words}.Hint`,
    icon: `fa-solid fa-${icon}`,
    // `registerMenu` needs a class at `init`, before a window's code has loaded. This one only opens the real window.
    type: class extends foundry.applications.api.ApplicationV2 {
      override async render(): Promise<this> {
        await open();
        return this;
      }
    },
    restricted: true,
  });
}

/** @param onChange runs in every browser when the GM changes where coin comes from */
export function registerMenus(onChange: () => void): void {
  register({ key: "coin", words: "TAVERN.Coin.Settings", icon: "coins", open: openCoinSettings, onChange });
  register({ key: "checks", words: "TAVERN.Checks.Settings", icon: "dice", open: openCheckSettings });
  register({ key: "selfCheck", words: "TAVERN.SelfCheck.Settings", icon: "check", open: openSelfCheck });
}
