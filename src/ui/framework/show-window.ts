import { localize } from "../../foundry/text/localize.js";
import { KeyedQueue } from "../../util/keyed-queue.js";
import { detachedView } from "./detached.js";
import { detachedInUse, showNote } from "./window-in-use.js";
import { TavernWindow } from "./window.js";

interface ShowOptions {
  takesFocus?: boolean;
  /** Whether it belongs in the detached window that asks for it, as the rules of a game do. */
  joinsDetached?: boolean;
}

const opening = new KeyedQueue();

/**
 * Shows the open window with this id, or else a new one. Foundry lists a window in `instances` only once it has
 * rendered, so calls are queued: otherwise a double click would create two.
 */
export function showWindow(
  id: string,
  create: () => TavernWindow,
  { takesFocus = true, joinsDetached = false }: ShowOptions = {},
): Promise<TavernWindow> {
  const asking = detachedInUse();
  return opening.run(id, async () => {
    const parent = joinsDetached && asking instanceof TavernWindow && detachedView(asking) ? asking : undefined;
    const before = foundry.applications.instances.get(id);
    if (parent && before && !detachedView(before)) await before.close();
    const open = foundry.applications.instances.get(id);
    const window = open instanceof TavernWindow ? open : create();
    await window.show({ takesFocus, parent: open ? undefined : parent });
    // The main window may be out of sight, and the click would then seem to have done nothing.
    if (takesFocus && !detachedView(window)) showNote(localize("TAVERN.Notice.InMainWindow", { title: window.title }));
    return window;
  });
}
