/** Plays Liar's Dice by its controls. */
import { expect, type Locator } from "@playwright/test";
import { button, expectDice, trigger } from "./windows.js";

export const ownCup = (table: Locator) => table.locator(".tg-own-cup");
export const standingBid = (table: Locator) => table.locator(".tg-standing-bid .tg-bid");
export const bidButton = (table: Locator) => button(table, /^Bid /);
export const faceButton = (table: Locator, face: number) => button(table, `d6 showing ${face}`);

export async function expectCup(table: Locator, cup: number[]) {
  await expectDice(ownCup(table), cup.toSorted());
}

export async function shake(table: Locator) {
  await trigger(table.locator('[data-pick="shake"]'));
  await ownCup(table).locator(".tg-die").first().waitFor();
}

export async function composeBid(table: Locator, quantity: number, face: number) {
  const chosen = table.locator(`[data-pick="face"][data-value="${face}"]`);
  await trigger(chosen);
  await expect(chosen).toHaveAttribute("aria-pressed", "true");
  const shown = table.locator(".tg-stepper output");
  for (let now = Number(await shown.textContent()); now !== quantity;) {
    const step = Math.sign(quantity - now);
    await trigger(table.locator(`[data-pick="quantity"][data-value="${step}"]`));
    now += step;
    await expect(shown).toHaveText(String(now));
  }
}

export async function bid(table: Locator, quantity: number, face: number) {
  await table.locator(".is-my-turn").waitFor();
  await composeBid(table, quantity, face);
  await trigger(table.locator(`[data-move*='"bid"']`));
}

export async function callLiar(table: Locator) {
  await trigger(table.locator(`[data-move*='"call"']`));
}
