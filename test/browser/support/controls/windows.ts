/** Finds the module's windows and the parts that every game's table shares. */
import { expect, type Locator, type Page } from "@playwright/test";

export const lobbyOf = (page: Page) => page.locator("#tavern-gambit-lobby");
export const windowsOf = (page: Page) => page.locator(".application.tavern-gambit");
export const notificationsOf = (page: Page) => page.locator("#notifications .notification");

/** The module's own notices, which stay until they are answered. */
export const noticesOf = (page: Page) => page.locator(".tg-notice-stack .tg-card");

/** The page's table window; `id` picks one of several. */
export const tableOf = (page: Page, id = "") => page.locator(`.application[id^="tavern-gambit-table-${id}"]`);

export const button = (within: Locator, name: string | RegExp) => within.getByRole("button", { name, exact: true });
export const seatNames = (table: Locator) => table.locator(".tg-seat-head .tg-name");
export const seatOf = (table: Locator, name: string) => table.locator(".tg-seat", { hasText: name });
export const statusOf = (table: Locator) => table.locator(".tg-status");
export const potOf = (table: Locator) => table.locator(".tg-pot-amount");
export const pauseNotice = (window: Locator) => window.locator(".tg-notice");

export async function expectMyTurn(table: Locator) {
  await expect(table.locator(".is-my-turn")).toBeVisible();
}

/** Opens the side panel with the terms, and the GM's or the player's further controls. */
export async function openMenu(table: Locator) {
  const toggle = table.locator('.tg-bar [data-value="menu"]');
  if ((await toggle.getAttribute("aria-pressed")) !== "true") await trigger(toggle);
  await table.locator(".tg-side-panel .tg-terms").waitFor();
  return table.locator(".tg-side-panel");
}

/** Opens one of the lobby's folded sections. */
export async function unfold(lobby: Locator, section: "options" | "npcs" | "house-rules" | "roleplay" | "saved") {
  const fold = lobby.locator(`#tavern-gambit-lobby-${section}`);
  if ((await fold.getAttribute("open")) === null) await fold.locator("summary").click();
  return fold;
}

/** Newest first. */
export const logLines = (table: Locator, hasText?: string | RegExp) => table.locator(".tg-log > ol > li", { hasText });

/** Checks the dice that are drawn within an element, in order. */
export async function expectDice(within: Locator, faces: number[]) {
  await expect(within.locator(".tg-die")).toHaveText(faces.map(String));
}

/**
 * Clicks a control from within the page once it is ready, for half the work of the pointer. It would not notice that
 * the control is covered, so it is for getting somewhere: a test of the control itself uses `click`.
 */
export async function trigger(control: Locator) {
  await control
    .locator(":scope:visible:not(:disabled, .is-moving :is([data-action=play], [data-once]))")
    .dispatchEvent("click");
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
