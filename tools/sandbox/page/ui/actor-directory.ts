import { ApplicationV2 } from "../api/applications/application.js";
import { actors, type Actor } from "../api/documents/actor.js";
import type { Item } from "../api/documents/item.js";
import { element } from "./dom.js";

/** There are no sheets, so an owner drags an item from here. */
function draggable(item: Item): HTMLElement {
  const chip = element("li", { draggable: "true", "data-item-id": item.id }, item.name);
  chip.addEventListener("dragstart", ({ dataTransfer }) => {
    dataTransfer?.setData("text/plain", JSON.stringify(item.toDragData()));
  });
  return chip;
}

function entry(actor: Actor): HTMLElement {
  const items = actor.isOwner ? actor.items.map(draggable) : [];
  const name = element("span", { class: "entry-name", draggable: "true" }, actor.name);
  name.addEventListener("dragstart", ({ dataTransfer }) => {
    dataTransfer?.setData("text/plain", JSON.stringify({ type: "Actor", uuid: actor.uuid }));
  });
  return element(
    "li",
    { class: "directory-item entry document actor", "data-entry-id": actor.id },
    element("img", { class: "thumbnail", loading: "lazy", src: actor.img, alt: "" }),
    name,
    items.length > 0 ? element("ul", { class: "entry-items" }, ...items) : "",
  );
}

/** Later renders replace only the list, so a hook that adds a button each time will add it twice. */
export class ActorDirectory extends ApplicationV2 {
  static override DEFAULT_OPTIONS = {
    id: "actors",
    tag: "section",
    classes: ["tab", "sidebar-tab", "directory", "actors-sidebar"],
    window: { frame: false, positioned: false },
  };

  override async _renderHTML(): Promise<HTMLElement> {
    const listed = actors.filter((actor) => actor.visible).sort((a, b) => a.name.localeCompare(b.name));
    return element("ol", { class: "directory-list" }, ...listed.map(entry));
  }

  override _replaceHTML(list: HTMLElement, content: HTMLElement): void {
    const prior = content.querySelector(".directory-list");
    if (prior) return prior.replaceWith(list);
    const actions = element("div", { class: "header-actions action-buttons flexrow" });
    content.append(
      element("header", { class: "directory-header" }, actions),
      list,
      element("footer", { class: "directory-footer action-buttons" }),
    );
  }
}
