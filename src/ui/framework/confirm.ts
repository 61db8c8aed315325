import type { KeyAbove } from "../../engine/language-key.js";
import type { MessageArgs } from "../../engine/message.js";
import { sentence } from "../../foundry/text/messages.js";
import type { ShownUnit } from "../../foundry/text/money.js";
import { detachedId } from "./detached.js";
import { detachedInUse } from "./window-in-use.js";

/** The detached windows that have a question open, and `undefined` for the main one. */
const askingIn = new Set<string | undefined>();

/** The dialog can open under the pointer, where the second click of a double click would answer it. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail <= 1) return;
  event.preventDefault();
  event.stopPropagation();
}

function paragraphs(text: string): string {
  return text
    .split("\n")
    .map((line) => `<p>${foundry.utils.escapeHTML(line)}</p>`)
    .join("");
}

/**
 * Asks in a dialog before a step that cannot be undone. The language file has `<key>.Title` and `<key>.Question`.
 * It opens in the browser window that the user is working in. While it is open, any other there is answered with no.
 */
export async function confirmed(
  key: KeyAbove<"Question">,
  args?: MessageArgs,
  unit: ShownUnit = { money: "chips" },
): Promise<boolean> {
  const asker = detachedInUse();
  const windowId = asker && detachedId(asker);
  if (askingIn.has(windowId)) return false;
  askingIn.add(windowId);
  try {
    const answer = await foundry.applications.api.DialogV2.confirm({
      window: { title: `${key}.Title` },
      position: { width: 420 },
      ...(windowId && { classes: ["tg-in-detached"], renderOptions: { window: { windowId } } }),
      // Otherwise a second click would raise the window that asked, and hide the question behind it.
      modal: true,
      content: paragraphs(sentence({ key: `${key}.Question`, args }, { ...unit, seats: [] })),
      render: (_event: Event, dialog: foundry.applications.api.DialogV2) =>
        dialog.element.addEventListener("click", ignoreSecondClick, { capture: true }),
    });
    return answer === true;
  } finally {
    askingIn.delete(windowId);
  }
}
