/** Plays Fate's Spiral by its controls. */
import { expect, type Locator } from "@playwright/test";
import { button, expectDice, trigger } from "./windows.js";

/** Six dice of which none scores. */
export const BUST = [2, 2, 3, 3, 4, 6];
/** Three 1s, for 1,000 points. */
export const THOUSAND = [1, 1, 1, 2, 3, 4];

export const throwOf = (table: Locator) => table.locator(".tg-throw");
export const scoresOf = (table: Locator) => table.locator(".tg-seat .tg-score");
export const previewOf = (table: Locator) => table.locator(".tg-preview");
export const pickedDice = (table: Locator) => throwOf(table).locator('[aria-pressed="true"]');
export const rollButton = (table: Locator) => button(table, "Roll six dice");
export const rollOnButton = (table: Locator) => button(table, /^Roll \d di/);
export const bankButton = (table: Locator) => button(table, /^Bank/);

/** Leaves just these faces picked, once the throw is the expected one. */
export async function pick(table: Locator, thrown: number[], faces: number[]) {
  await expectDice(throwOf(table), thrown);
  const wanted = [...faces];
  for (const [position, face] of thrown.entries()) {
    const keep = wanted.includes(face);
    if (keep) wanted.splice(wanted.indexOf(face), 1);
    const die = throwOf(table).getByRole("button").nth(position);
    if ((await die.getAttribute("aria-pressed")) !== String(keep)) await die.click();
  }
  await expect(pickedDice(table)).toHaveCount(faces.length);
}

/** A whole turn of one throw, which must score. */
export async function rollAndBank(table: Locator) {
  await trigger(table.locator(`[data-move*='"type":"roll"']`));
  await trigger(table.locator('[data-pick="best"]'));
  await trigger(table.locator(`[data-move*='"bank"']`));
}
