/** Keeps the keyboard focus inside a window. */

/** Foundry binds these to the canvas, and would take them from a focused button. */
const KEYS_OF_CONTROLS = ["Tab", "Enter", " ", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];

export function stopCanvasKeys(root: HTMLElement): void {
  root.addEventListener("keydown", (event) => {
    if (KEYS_OF_CONTROLS.includes(event.key)) event.stopPropagation();
  });
}

/** Focuses `[data-focus-rest]` or the window itself. Never a button, which a key that is still held down would press. */
export function restFocus(root: Element): void {
  const place = root.querySelector<HTMLElement>("[data-focus-rest]") ?? root.querySelector<HTMLElement>(".tg");
  if (place && !place.hasAttribute("tabindex")) place.tabIndex = -1;
  place?.focus({ preventScroll: true });
}

const MOVE_BUTTON = '[data-action="play"]';

/** Runs a redraw to `fresh`. If that removes or disables what had the focus, the focus stays in the window. */
export function keepingFocus(root: Element, fresh: Element, redraw: () => void): void {
  // Removing the focused element restyles the window in mid-redraw, and so does moving the focus afterwards. When a
  // turn ends, it is far cheaper to move the focus first.
  if (root.querySelector(`${MOVE_BUTTON}:focus`) && !fresh.querySelector(MOVE_BUTTON)) restFocus(root);
  const focused = root.ownerDocument.activeElement;
  const hadFocus = root.contains(focused);
  redraw();
  if (hadFocus && (focused !== root.ownerDocument.activeElement || focused?.matches(":disabled"))) restFocus(root);
}
