/** Finds the module's windows and the parts that every game's table shares. */
import { expect, type Locator, type Page } from "@playwright/test";

export const lobbyOf = (page: Page) => page.locator("#tavern-gambit-lobby");
export const windowsOf = (page: Page) => page.locator(".application.tavern-gambit");
export const noticesOf = (page: Page) => page.locator("#notifications .notification");

/** The page's table window; `id` picks one of several. */
export const tableOf = (page: Page, id = "") => page.locator(`.application[id^="tavern-gambit-table-${id}"]`);

export const button = (within: Locator, name: string | RegExp) => within.getByRole("button", { name, exact: true });
export const seatNames = (table: Locator) => table.locator(".tg-seat-head .tg-name");
export const seatOf = (table: Locator, name: string) => table.locator(".tg-seat", { hasText: name });
export const statusOf = (table: Locator) => table.locator(".tg-status");
export const potOf = (table: Locator) => table.locator(".tg-pot-amount");
export const pauseNotice = (window: Locator) => window.locator(".tg-notice");

/** Newest first. */
export const logLines = (table: Locator, hasText?: string | RegExp) => table.locator(".tg-log li", { hasText });

/** Checks the dice that are drawn within an element, in order. */
export async function expectDice(within: Locator, faces: number[]) {
  await expect(within.locator(".tg-die")).toHaveText(faces.map(String));
}

/**
 * Clicks a control from within the page once it is ready, for half the work of the pointer. It would not notice that
 * the control is covered, so it is for getting somewhere: a test of the control itself uses `click`.
 */
export async function trigger(control: Locator) {
  await control.locator(":scope:visible:not(:disabled, .is-moving [data-action=play])").dispatchEvent("click");
}

export async function typeInChat(page: Page, text: string) {
  await page.locator("#chat-message").fill(text);
  await page.locator("#chat-message").press("Enter");
}

export async function openLobby(page: Page) {
  await page.evaluate(async () => void (await game.modules.get("tavern-gambit").api.openLobby()));
  await lobbyOf(page).waitFor();
  return lobbyOf(page);
}

export async function closeWindow(window: Locator) {
  await trigger(window.locator('.window-header [data-action="close"]'));
  await expect(window).toHaveCount(0);
}

/** The warnings that a page shows from now on. Notifications fade, but each is also logged. */
export function recordWarnings(page: Page) {
  const warnings: string[] = [];
  page.on("console", (message) => message.type() === "warning" && warnings.push(message.text()));
  return warnings;
}

/** Clicks a button that asks first, and answers yes. */
export async function clickAndConfirm(asking: Locator) {
  const dialog = asking.page().locator("dialog.dialog");
  await asking.click();
  await trigger(dialog.locator('[data-action="yes"]'));
  await expect(dialog).toHaveCount(0);
}
