/** What a browser remembers of its user's tables. */
import type { Page } from "@playwright/test";

const GAMES = [
  "liars-dice",
  "fates-spiral",
  "dragons-gambit",
  "drakes-gambit",
  "cutpurses-hand",
  "crown-and-anchor",
  "poker-dice",
  "three-bones",
  "pig",
  "twenty-one",
  "any-game",
];

function store(page: Page, values: Record<string, unknown>) {
  return page.evaluate((values) => {
    for (const [name, value] of Object.entries(values))
      localStorage.setItem(`tavern-gambit.${game.world.id}.${game.userId}.${name}`, JSON.stringify(value));
  }, values);
}

/** Every page starts so: it knows the games, and keeps its table wide enough to have the log beside the board. */
export const asOldHand = (page: Page) =>
  store(page, {
    introduced: GAMES,
    selfCheckOffered: true,
    tableWindow: { chosen: "full", full: { width: 900, height: 600 } },
  });

/** With the table's window as it comes. */
export const withUsualWindow = (page: Page) => store(page, { tableWindow: null });

export const asNewcomer = (page: Page) => store(page, { introduced: [], selfCheckOffered: false, tableWindow: null });
