import type { Locator } from "@playwright/test";
import { gather, openTable, watchTable } from "../support/controls/tables.js";
import { button, closeWindow, lobbyOf, openLobby, tableOf, trigger } from "../support/controls/windows.js";
import { expect, test } from "../support/fixtures.js";

test.use({ worldOptions: { generation: 14 } });

async function useHeaderControl(window: Locator, action: "detach" | "attach") {
  await trigger(window.locator('[data-action="toggleControls"]'));
  await trigger(window.locator(`[data-action="${action}"]`));
}

async function detach(window: Locator) {
  const [popup] = await Promise.all([window.page().waitForEvent("popup"), useHeaderControl(window, "detach")]);
  await popup.locator(".application").waitFor();
  return popup;
}

test("what a detached window asks for appears in that window", async ({ world }) => {
  const [gm] = await gather(world);
  const id = await openTable(gm, { game: "liars-dice", seats: [gm, "Meg"], deal: false });
  const place = await (await watchTable(gm, id)).boundingBox();
  const rules = '[id^="tavern-gambit-rules"]';
  await trigger(tableOf(gm).locator('[data-action="rules"]'));
  await gm.locator(rules).waitFor();
  const popup = await detach(tableOf(gm));
  const table = tableOf(popup);

  await test.step("a question", async () => {
    await button(table, "Clear table").click();
    await expect(popup.locator("dialog:modal")).toBeVisible();
    await trigger(button(popup.locator("dialog"), "No"));
  });

  await test.step("the rules, though they were open in the main window", async () => {
    await trigger(table.locator('[data-action="rules"]'));
    await expect(popup.locator(rules)).toBeInViewport({ ratio: 1 });
    await expect(gm.locator(rules)).toHaveCount(0);
    await closeWindow(popup.locator(rules));
  });

  await test.step("the compact form resizes the browser window", async () => {
    // Playwright fixes a window's size, so only the request can be seen.
    await popup.evaluate(() => {
      window.resizeTo = (width) => void (document.title = `${width - outerWidth + innerWidth} wide`);
    });
    await trigger(table.locator('[data-action="toggleForm"]'));
    await expect(popup).toHaveTitle("420 wide");
    await trigger(table.locator('[data-action="toggleForm"]'));
    await expect(popup).toHaveTitle(`${place!.width} wide`);
  });

  await test.step("the table returns to its place, and asks in the main window again", async () => {
    // The window closes under the click.
    await Promise.all([popup.waitForEvent("close"), useHeaderControl(table, "attach").catch(() => {})]);
    await expect.poll(() => tableOf(gm).boundingBox()).toEqual(place);
    await trigger(button(tableOf(gm), "Clear table"));
    await trigger(button(gm.locator("dialog:modal"), "Yes"));
    await expect(tableOf(gm)).toHaveCount(0);
  });

  await test.step("a warning, and word of a window that opens elsewhere", async () => {
    const other = await detach(await openLobby(gm));
    await trigger(lobbyOf(other).locator(".tg-saved summary"));
    await trigger(button(lobbyOf(other), "Save"));
    await expect(other.locator(".tg-notes p")).toHaveText(await gm.locator("#notifications .warning").innerText());
    await trigger(button(lobbyOf(other), "Ledger"));
    await expect(other.locator(".tg-notes")).toContainText("is open in the main window");
  });
});

test.describe("on version 13", () => {
  test.use({ worldOptions: { generation: 13 } });

  test("nothing can be detached, and questions and rules open as usual", async ({ world }) => {
    const [gm] = await gather(world);
    const table = await watchTable(gm, await openTable(gm, { game: "liars-dice", seats: [gm, "Meg"], deal: false }));
    await expect(table.locator('[data-action="detach"]')).toHaveCount(0);
    await trigger(table.locator('[data-action="rules"]'));
    await trigger(button(table, "Clear table"));
    await trigger(button(gm.locator("dialog:modal"), "Yes"));
    await expect(table).toHaveCount(0);
    await expect(gm.locator('[id^="tavern-gambit-rules"]')).toBeVisible();
  });
});
