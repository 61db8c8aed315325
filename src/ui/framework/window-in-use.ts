/** Knows whether the user is working in a detached window, so that questions and warnings can be shown there. */
import { copyNotifications } from "../../foundry/text/messages.js";
import type { Cancel } from "../../table/ports.js";
import { detachedView } from "./detached.js";

type Application = foundry.applications.api.ApplicationV2.Any;

/** Assistive software sends a `click` alone, and a drag from another window sends only a `drop`. */
const SIGNS_OF_USE = ["pointerdown", "keydown", "click", "change", "drop"];
/** As long as Foundry shows a notification. */
const NOTE_MS = 5000;

let lastUsed: Application | undefined;

function onUse(target: EventTarget, listener: (event: Event) => void): void {
  for (const type of SIGNS_OF_USE) target.addEventListener(type, listener, { capture: true });
}

/** Events in a detached window never reach the main document. A script's click, such as a download's, is not the user's. */
function noteMainInUse({ isTrusted }: Event): void {
  if (isTrusted) lastUsed = undefined;
}

export function trackUse(app: Application): void {
  onUse(app.element, () => (lastUsed = app));
  // Repeating these two for each window changes nothing.
  onUse(document, noteMainInUse);
  copyNotifications(showNote);
}

/** The window that the user last worked in, if it is detached. */
export function detachedInUse(): Application | undefined {
  return lastUsed && detachedView(lastUsed) ? lastUsed : undefined;
}

/** Shows a line at the top of the detached window that is in use, if one is. It lets clicks through to the controls. */
export function showNote(text: string): Cancel | undefined {
  const view = lastUsed && detachedView(lastUsed);
  if (!view) return undefined;
  const { body } = view.document;
  const create = (tag: string, properties: Partial<HTMLElement>): HTMLElement =>
    Object.assign(view.document.createElement(tag), properties);
  const notes = body.querySelector(".tg-notes") ?? body.appendChild(create("div", { className: "tg tg-notes" }));
  for (const earlier of notes.querySelectorAll("p")) if (earlier.textContent === text) earlier.remove();
  const note = notes.appendChild(create("p", { className: "tg-notice", role: "alert", textContent: text }));
  view.setTimeout(() => note.remove(), NOTE_MS);
  return () => note.remove();
}
