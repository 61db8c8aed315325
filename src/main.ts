import "../styles/index.css";
import { callRegisterGames } from "./api/games.js";
import { api, loadSelfCheck } from "./api/index.js";
import { setSavedRecipes } from "./engine/registry.js";
import { onFirstActivity } from "./foundry/activity.js";
import { announceChange } from "./foundry/change-events.js";
import { MODULE_ID } from "./foundry/module.js";
import { savedRecipes } from "./foundry/settings/games.js";
import { registerSettings } from "./foundry/settings/settings.js";
import { registerStore } from "./foundry/settings/stored-values.js";
import { registerCardButtons } from "./ui/chat-cards/card-buttons.js";
import { setWindowLoader } from "./ui/framework/navigation.js";
import { registerLinks } from "./ui/launch/journal-links.js";
import { registerLaunchers } from "./ui/launch/launchers.js";
import { registerMenus } from "./ui/settings/menus.js";

setWindowLoader(() => import("./ui/windows.js"));

Hooks.once("init", () => {
  registerSettings();
  setSavedRecipes(savedRecipes);
  registerStore();
  registerMenus(announceChange);
  registerLaunchers();
  registerLinks();
  registerCardButtons();
  game.modules.get(MODULE_ID).api = api;
});

Hooks.once("setup", callRegisterGames);

Hooks.once("ready", () => {
  // A self-check deletes this setting last, so one that is still there was cut short.
  if (game.settings.get(MODULE_ID, "selfCheck").user) void loadSelfCheck().then(({ cleanUp }) => cleanUp());
  let startingRuntime: Promise<void> | undefined;
  onFirstActivity((sinceLoading) => {
    startingRuntime ??= import("./runtime.js").then((runtime) => runtime.startRuntime(sinceLoading));
  });
});
