/** What version 14 adds to `ApplicationV2`, so that an application can move to a detached window and back. */
import { session } from "../session.js";
import { closeEmptyWindows, detachedWindow, openWindow } from "./detached-windows.js";
import type { HeaderControl, Position, RenderOptions } from "./options.js";

/** What moving needs of an `ApplicationV2`. */
interface Movable {
  element: HTMLElement;
  title: string;
  hasFrame: boolean;
  position: Position;
  render(options: RenderOptions): Promise<unknown>;
  close(): Promise<unknown>;
  setPosition(position: Position): unknown;
}

/** On the application that a detached window was opened for, which fills it. */
const FILLS_WINDOW = "fills-window";

const windowIds = new Map<Movable, string>();
const parents = new Map<Movable, Movable>();

export const hasDetachedWindows = (): boolean => session.options.generation >= 14;
export const windowIdOf = (app: Movable): string | undefined => windowIds.get(app);

const childrenOf = (app: Movable): Movable[] => [...parents.keys()].filter((child) => parents.get(child) === app);
const fillsWindow = (app: Movable): boolean => app.element.classList.contains(FILLS_WINDOW);

export const DETACHING_METHODS = {
  detachWindow(this: Movable, options: RenderOptions = {}): Promise<unknown> {
    return this.render({ ...options, window: { ...options.window, detached: true } });
  },

  attachWindow(this: Movable, options: RenderOptions = {}): Promise<unknown> {
    return this.render({ ...options, window: { ...options.window, detached: false } });
  },

  /** The child opens in its parent's window, moves with it, and closes with it. */
  renderChild(this: Movable, child: Movable, options: RenderOptions = {}): Promise<unknown> {
    parents.set(child, this);
    return child.render({ force: true, ...options, window: { ...options.window, windowId: windowIdOf(this) } });
  },
};

export function detachingControls(app: Movable): HeaderControl[] {
  if (!hasDetachedWindows() || !app.hasFrame) return [];
  return fillsWindow(app)
    ? [{ action: "attach", label: "Attach Window", icon: "fa-solid fa-arrow-down-to-square" }]
    : [{ action: "detach", label: "Detach Window", icon: "fa-solid fa-arrow-up-right-from-square" }];
}

function moveTo(app: Movable, id: string | undefined): void {
  const view = detachedWindow(id);
  if (id && view) windowIds.set(app, id);
  else windowIds.delete(app);
  app.element.classList.remove(FILLS_WINDOW);
  (view ?? window).document.body.append(app.element);
  for (const child of childrenOf(app)) if (child.element) moveTo(child, id);
}

async function detach(app: Movable): Promise<void> {
  if (!app.hasFrame) throw new Error("An application with no frame cannot be detached.");
  const id: string = await openWindow(app.title, app.element.offsetWidth, app.element.offsetHeight, () => {
    for (const [shown, at] of windowIds) if (at === id) void shown.close();
  });
  parents.delete(app);
  moveTo(app, id);
  app.element.classList.add(FILLS_WINDOW);
  const view = detachedWindow(id);
  const fill = (): unknown =>
    windowIdOf(app) === id && app.setPosition({ left: 0, top: 0, width: view?.innerWidth, height: view?.innerHeight });
  view?.addEventListener("resize", fill);
  fill();
}

/** Moves the application if a render's options ask for that, and returns whether they did. */
export async function moveAsAsked(app: Movable, { window: wanted = {} }: RenderOptions): Promise<boolean> {
  if (!hasDetachedWindows() || (wanted.detached === undefined && !wanted.windowId)) return false;
  if (wanted.detached) await detach(app);
  else moveTo(app, wanted.windowId);
  closeEmptyWindows();
  return true;
}

/** Call once an application's element has been removed. */
export function forgetClosed(app: Movable): void {
  for (const child of childrenOf(app)) void child.close();
  parents.delete(app);
  if (windowIds.delete(app)) closeEmptyWindows();
}
