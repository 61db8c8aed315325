/** Finds the ledger and its parts. */
import { expect, type Locator, type Page } from "@playwright/test";

export const duesOf = (ledger: Locator) => ledger.locator(".tg-dues li p");
export const entriesOf = (ledger: Locator) => ledger.locator(".tg-entry");

export async function openLedger(page: Page) {
  const ledger = page.locator("#tavern-gambit-ledger");
  await page.evaluate(async () => void (await game.modules.get("tavern-gambit").api.openLedger()));
  await ledger.waitFor();
  return ledger;
}

export async function expectLines(entry: Locator, lines: [name: string, net: string][]) {
  await expect(entry.locator(".tg-name, .tg-net")).toHaveText(lines.flat());
}
