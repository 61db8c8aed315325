/** Registers the coin, check and self-check settings, with their buttons in Foundry's settings window. */
import type { KeyAbove } from "../../engine/language-key.js";
import { MODULE_ID } from "../../foundry/module.js";

type Menu = "coin" | "checks" | "selfCheck";

const openMenu = async (key: Menu): Promise<void> => (await import("./menu-windows.js"))[key].open();

export const openCoinSettings = (): Promise<void> => openMenu("coin");

/** Registers a hidden world setting, and the button that opens its window. */
function register(key: Menu, words: KeyAbove<"Open"> & KeyAbove<"Hint">, icon: string, onChange?: () => void): void {
  game.settings.register(MODULE_ID, key, { scope: "world", config: false, type: Object, default: {}, onChange });
  game.settings.registerMenu(MODULE_ID, `${key}Menu`, {
    name: `${words}.Name`,
    label: `${words}.Open`,
    hint: `${words}.Hint`,
    icon: `fa-solid fa-${icon}`,
    // `registerMenu` needs a class at `init`, before a window's code has loaded. This one only opens the real window.
    type: class extends foundry.applications.api.ApplicationV2 {
      override async render(): Promise<this> {
        await openMenu(key);
        return this;
      }
    },
    restricted: true,
  });
}

/** @param onChange runs in every browser when the GM changes where coin comes from */
export function registerMenus(onChange: () => void): void {
  register("coin", "TAVERN.Coin.Settings", "coins", onChange);
  register("checks", "TAVERN.Checks.Settings", "dice");
  register("selfCheck", "TAVERN.SelfCheck.Settings", "check");
}
