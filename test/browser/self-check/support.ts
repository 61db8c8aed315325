import { expect, type Page } from "@playwright/test";

export interface Check {
  id: string;
  status: string;
  detail: string;
}

export const selfCheck = (page: Page): Promise<{ checks: Check[] }> =>
  page.evaluate(() => game.modules.get("tavern-gambit").api.selfCheck());

export const idsWith = (wanted: string, { checks }: { checks: Check[] }) =>
  checks.filter(({ status }) => status === wanted).map(({ id }) => id);

/** Holds the page's timers of three seconds or more, so that a busy machine makes no line run out of time. */
export function holdLongTimers(page: Page) {
  return page.evaluate(() => {
    const held: { action: () => void; ms: number }[] = ((window as any).heldTimers = []);
    const { setTimeout } = window;
    (window as any).setTimeout = (action: () => void, ms = 0) =>
      ms < 3000 ? setTimeout(action, ms) : void held.push({ action, ms });
  });
}

/** All that a run must leave as it was. The lease is not here: any use of the tables claims it. */
export function worldOf(page: Page) {
  return page.evaluate(() => ({
    actors: game.actors.map((actor) => JSON.stringify(actor.toObject())),
    messages: game.messages.map(({ id }) => id),
    settings: [...game.settings.settings.keys()].flatMap((key) =>
      key !== "tavern-gambit.host" && (game.settings.storage.get("world") as any).getSetting(key) ? key : [],
    ),
    windows: [...foundry.applications.instances.keys()],
  }));
}

/** Runs the check while something is broken. `breakIt` runs in the page, and returns a function that mends it. */
export async function checkWhileBroken(page: Page, breakIt: () => unknown) {
  const mend = await page.evaluateHandle(breakIt);
  const before = await worldOf(page);
  const result = await selfCheck(page);
  expect(await worldOf(page)).toEqual(before);
  await mend.evaluate((mend: any) => mend());
  return result;
}
