/** The text enricher for `@Tavern[liars-dice stake=5gp]{Old Meg's table}`, which opens a table, and for a tavern's link. */
import { MODULE_ID } from "../../foundry/module.js";
import { localizePlainly } from "../../foundry/text/localize-plainly.js";

function enricher([, terms = "", label]: RegExpMatchArray): HTMLElement {
  const icon = Object.assign(document.createElement("i"), { className: "fa-solid fa-dice", ariaHidden: "true" });
  const link = Object.assign(document.createElement("a"), {
    className: "tg-journal-link",
    role: "button",
    tabIndex: 0,
  });
  link.dataset.terms = terms;
  link.append(icon, ` ${label ?? localizePlainly("TAVERN.Title")}`);
  return link;
}

function onRender(element: HTMLElement): void {
  const link = element.querySelector<HTMLElement>(".tg-journal-link");
  if (!link) return;
  // Set as properties, because Foundry calls this again whenever the element is moved.
  link.onclick = (event) => {
    if (event.detail <= 1)
      void import("./open-linked-table.js").then((links) => links.openLinkedTable(link.dataset.terms ?? ""));
  };
  link.onkeydown = ({ key, repeat }) => {
    if ((key === "Enter" || key === " ") && !repeat) link.click();
  };
}

export function registerLinks(): void {
  const config = { id: MODULE_ID, pattern: /@Tavern\[([^\]]{1,600})\](?:\{([^}]{1,200})\})?/gi, enricher, onRender };
  CONFIG.TextEditor.enrichers.push(config);
}
