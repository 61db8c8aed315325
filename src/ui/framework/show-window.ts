import { KeyedQueue } from "../../util/keyed-queue.js";
import { TavernWindow } from "./window.js";

const opening = new KeyedQueue();

/**
 * Shows the open window with this id, or else a new one. Foundry lists a window in `instances` only once it has
 * rendered, so calls are queued: otherwise a double click would create two.
 */
export function showWindow(
  id: string,
  create: () => TavernWindow,
  options?: { takesFocus: boolean },
): Promise<TavernWindow> {
  return opening.run(id, async () => {
    const open = foundry.applications.instances.get(id);
    const window = open instanceof TavernWindow ? open : create();
    await window.show(options);
    return window;
  });
}
