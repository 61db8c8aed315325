import { session } from "../api/session.js";
import { button, element, icon } from "./dom.js";
import { logOut } from "./join.js";
import { SettingsConfig } from "./settings-config.js";
import { toggleTheme } from "./theme.js";

export function settingsTab(): HTMLElement {
  const { manifests, options } = session;
  const config = new SettingsConfig();
  return element(
    "section",
    { id: "settings", class: "tab sidebar-tab", "data-tab": "settings" },
    element("h4", {}, `Sandbox, imitating Foundry ${options.generation}`),
    ...manifests.map(({ title, version }) => element("p", { class: "hint" }, `${title} ${version}`)),
    button({ "data-app": "configure" }, () => config.render(true), icon("fa-solid fa-gears"), "Configure Settings"),
    button({}, toggleTheme, icon("fa-solid fa-circle-half-stroke"), "Switch Theme"),
    button({}, logOut, icon("fa-solid fa-door-open"), "Log Out"),
  );
}
