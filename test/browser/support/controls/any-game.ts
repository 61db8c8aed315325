/** Plays any of the games to its end, going by the markup alone, so that it works in any language and by any means. */
import type { Locator } from "@playwright/test";

export const SHORT_GAMES = {
  "liars-dice": { dice: 1 },
  "fates-spiral": { target: 500 },
  "dragons-gambit": { dragonKeepsPot: true },
  "drakes-gambit": { hands: 1, blind: true },
  "cutpurses-hand": { rounds: 1 },
  "crown-and-anchor": { rounds: 2 },
  "any-game": {},
  pig: { goal: 5 },
  "twenty-one": { rounds: 1 },
  "poker-dice": {},
};

const playing = (text: string) => `[data-action="play"][data-move*='${text}']`;

/** The first of these that is on offer is taken. */
const PREFERENCES = [
  '[data-step="pay"]',
  '[data-step="tick"]',
  '.tg-board:has(.tg-refereed-own) ~ * [data-step="name"]',
  '.tg-refereed-controls [id$="-roll"]',
  '[data-pick="shake"]',
  '[data-pick="reach"][data-value="untimed"]',
  ...["call", "bank", "stand", "pass", '"bet"'].map(playing),
  '[data-pick="draw"]',
  ".tg-wager-confirm",
  '[data-pick="spot"]',
  '[data-action="play"]',
  '[data-pick="best"]',
  '[data-pick="declare"]',
].map((selector) => `.tg-play-area:not(.is-moving) ${selector}:enabled`);

const OVER = ".tg-ending";

export async function untilMyMove(table: Locator) {
  await table
    .locator([...PREFERENCES, OVER].join())
    .first()
    .waitFor();
}

/** Runs in the page. Each call of the result waits for the table to change, and gives the first selector that matches. */
function watchTurns(root: Element, selectors: string[]) {
  const markup = () => root.querySelector(".tg-play-area")?.innerHTML;
  const offered = () => selectors.find((selector) => root.querySelector(selector));
  let [before, hasChanged, wake] = [markup(), true, () => {}];
  new MutationObserver(() => {
    hasChanged ||= markup() !== before;
    wake();
  }).observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
  const isMyTurn = () => hasChanged && offered() !== undefined;
  const nextChange = () => new Promise<void>((resolve) => (wake = resolve));
  return async () => {
    while (!isMyTurn()) await nextChange();
    [before, hasChanged] = [markup(), false];
    return offered()!;
  };
}

export async function playToTheEnd(table: Locator, use: (control: Locator) => Promise<unknown>) {
  const turns = await table.evaluateHandle(watchTurns, [OVER, ...PREFERENCES]);
  for (;;) {
    const selector = await turns.evaluate((nextTurn) => nextTurn());
    if (selector === OVER) return;
    await use(table.locator(selector).first());
  }
}

const MOST_TABS = 80;

/** Tabs to a control from wherever the focus is, checks that the focus shows, and presses Enter. */
export async function byKeyboard(control: Locator) {
  const { keyboard } = control.page();
  await control.waitFor();
  const whereIsFocus = () =>
    control.evaluateAll(([target]) => {
      const focused = target!.ownerDocument.activeElement!;
      if (focused === target) return getComputedStyle(target).outlineStyle === "none" ? "unmarked" : "here";
      if (!target!.closest(".application")!.contains(focused)) return "lost";
      return focused.compareDocumentPosition(target!) & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
    });
  for (let tabs = 0, key = await whereIsFocus(); key !== "here"; key = await whereIsFocus()) {
    if (key === "lost") throw new Error("The focus left the window.");
    if (key === "unmarked") throw new Error("The focus does not show.");
    if (++tabs === MOST_TABS) throw new Error(`${MOST_TABS} tabs did not reach the control.`);
    await keyboard.press(key);
  }
  await keyboard.press("Enter");
}
