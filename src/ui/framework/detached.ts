/** Foundry 14 can move a window into a browser window of its own. Its scripts, and so all globals, stay in the main one. */
import * as v from "valibot";

type Application = foundry.applications.api.ApplicationV2.Any;

/** The installed types are version 13's, which has no `windowId`. */
const detachedFrameSchema = v.object({ windowId: v.string() });

/** The browser window that shows an application, unless that is the main one. */
export function detachedView({ element }: Application): Window | undefined {
  const view = element?.ownerDocument.defaultView;
  return view && view !== window && !view.closed ? view : undefined;
}

/** Foundry's id for the detached window that shows an application. */
export function detachedId({ window: frame }: Application): string | undefined {
  return v.is(detachedFrameSchema, frame) ? frame.windowId : undefined;
}

/** Gives a detached window this much room inside its borders. */
export function resizeView(view: Window, { width, height }: { width: number; height: number }): void {
  view.resizeTo(width + view.outerWidth - view.innerWidth, height + view.outerHeight - view.innerHeight);
}
