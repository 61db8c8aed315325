/** Whether a window shows all that it has, in the room that it has. */
import { expect, type Locator } from "@playwright/test";

interface Fit {
  /** The largest that the window may be. */
  within?: { width: number; height: number };
  /** The parts that may scroll. The controls in them need not be in sight. */
  scrolling?: string;
  /** The least width and height of a control. */
  target?: number;
}

/** Runs in the page. */
function findFaults(window: Element, { within, scrolling = ".none", target = 0 }: Fit) {
  const SLACK = 2;
  const found: string[] = [];
  const report = (fault: string, { outerHTML }: Element) => found.push(`${fault}: ${outerHTML.slice(0, 130)}`);
  const frame = window.getBoundingClientRect();
  const holds = (outer: DOMRect, { left, top, right, bottom }: DOMRect) =>
    left >= outer.left - SLACK &&
    top >= outer.top - SLACK &&
    right <= outer.right + SLACK &&
    bottom <= outer.bottom + SLACK;
  if (!holds(new DOMRect(0, 0, innerWidth, innerHeight), frame)) report("is off the screen", window);
  if (within && (frame.width > within.width || frame.height > within.height)) report("is too large", window);

  const shown = [...window.querySelectorAll(".tg *")].filter((one) =>
    one.checkVisibility({ visibilityProperty: true }),
  );
  for (const part of shown.filter((one) => !one.matches(scrolling))) {
    const overflows = part.scrollHeight > part.clientHeight + SLACK;
    if (overflows && /auto|scroll/.test(getComputedStyle(part).overflowY)) report("scrolls", part);
  }
  for (const part of shown.filter((one) => one.matches(".tg-stage > *, .tg-cutpurse-odds > *")))
    if (!holds(part.parentElement!.getBoundingClientRect(), part.getBoundingClientRect())) report("spills", part);

  const cover = window.querySelector(".tg-overlay, .tg-play-area > .tg-side-panel");
  for (const control of shown.filter((one) => one.matches("button, select, input, summary"))) {
    const box = (control.matches("[type=checkbox]") ? control.closest("label")! : control).getBoundingClientRect();
    if (Math.min(box.width, box.height) < target - 0.5) report(`is ${box.width}×${box.height}`, control);
    if (control.closest(scrolling)) continue;
    const hit = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
    if (!holds(frame, box)) report("is out of sight", control);
    else if (!control.contains(hit) && !cover?.contains(hit) && !hit?.closest("#notifications"))
      report("is covered", control);
  }
  return found;
}

export async function expectFit(window: Locator, fit: Fit = {}) {
  expect.soft(await window.evaluate(findFaults, fit), "fit").toEqual([]);
}
