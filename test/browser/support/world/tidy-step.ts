import { expect, test, type Page } from "@playwright/test";

/** How many result cards have been deleted, by party: a pooled page outlives its world, and cannot be the key. */
const deletedResults = new WeakMap<readonly Page[], number>();

/** Runs in the page: refunds every game in play, and counts the games that the ledger holds once it holds them all. */
async function endGames() {
  const { api } = game.modules.get("tavern-gambit");
  for (const { table, phase } of await api.tables()) if (phase === "playing") await api.endTable(table, "refund");
  const entered = (await api.results(100)).map(({ match }) => match);
  const dealt = (await api.tables()).filter(({ phase }) => phase !== "gathering");
  return dealt.every(({ match }) => entered.includes(match!)) ? entered.length : NaN;
}

/** Runs in the page: asks for every table to be cleared, as a GM's other tab would, and counts those that are left. */
async function clearTables() {
  const tables = await game.modules.get("tavern-gambit").api.tables();
  const to = [(game.settings.get("tavern-gambit", "host") as any)?.user];
  for (const { table } of tables) {
    const note = { kind: "command", id: `clear-${table}`, retry: false, command: { type: "remove", table } };
    game.socket.emit("module.tavern-gambit", { to, tab: "test", note }, { recipients: to });
  }
  return tables.length;
}

/** Runs in the page. */
async function closeWindows() {
  const windows = [...foundry.applications.instances.values()].filter(({ hasFrame }) => hasFrame);
  await Promise.all(windows.map((window) => window.close()));
  ui.notifications.clear();
}

/**
 * A step that leaves no table, no window and no chat, so that the next can use the same logins, which cost more
 * than most steps. Settings, purses and the ledger stay. `party` has the GM first, and is the same list for each step.
 */
export function tidyStep(party: readonly Page[], title: string, body: () => Promise<void>) {
  const gm = party[0]!;
  return test.step(title, async () => {
    await body();
    // A result card is posted a little after its game ends.
    let cards = 0;
    const unposted = async () => {
      const games = await gm.evaluate(endGames);
      cards = (deletedResults.get(party) ?? 0) + (await gm.locator("#chat .tg-result").count());
      return games - cards;
    };
    await expect.poll(unposted, { intervals: [20, 50, 100] }).toBe(0);
    deletedResults.set(party, cards);
    await expect.poll(() => gm.evaluate(clearTables), { intervals: [20, 50, 100] }).toBe(0);
    await gm.evaluate(async () => void (await Promise.all(game.messages.map((message) => message.delete()))));
    for (const page of party) {
      await expect(page.locator(".tg-notice-stack .tg-card")).toHaveCount(0);
      await expect(page.locator("#chat .chat-message")).toHaveCount(0);
      await page.evaluate(closeWindows);
    }
  });
}
