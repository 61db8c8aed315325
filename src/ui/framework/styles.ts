/** The windows' styles, which load with the first window and not with the world. */
import windowStyles from "../../../styles/windows.css?inline";
import { MODULE_ID } from "../../foundry/module.js";

const ELEMENT_ID = `${MODULE_ID}-window-styles`;

const gameStyles = import.meta.glob<string>("../../../styles/games/*.css", {
  query: "?inline",
  import: "default",
  eager: true,
});

/**
 * Adds them, once, in the CSS layer that Foundry gives a manifest's styles. A detached window has only the styles that
 * existed when it opened, so each document that shows a window is checked.
 */
export function addStyles(page: Document): void {
  if (page.getElementById(ELEMENT_ID)) return;
  const textContent = `@layer modules { ${[windowStyles, ...Object.values(gameStyles)].join("")} }`;
  page.head.append(Object.assign(page.createElement("style"), { id: ELEMENT_ID, textContent }));
}
