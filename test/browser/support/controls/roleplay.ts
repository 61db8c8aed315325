/** Finds the controls for cheating, side bets and pledges, and looks for word of a cheat in a browser. */
import { expect, type Locator, type Page } from "@playwright/test";
import { button, clickAndConfirm } from "./windows.js";
import { scriptDice } from "../world/dice.js";
import { storedBy } from "../world/storage.js";
import type { World } from "../world/world.js";

export const slyOf = (table: Locator) => table.locator(".tg-private-controls");
export const asidesOf = (table: Locator) => table.locator(".tg-private-notices p");
export const cheatsLeft = (table: Locator) => table.locator('[data-action="cheat"] small, .tg-cheat-armed');
export const benchOf = (table: Locator) => table.locator(".tg-verdict-panel");
export const truthOf = (within: Locator) => within.locator(".tg-cheat-report p");
export const chargeOf = (table: Locator) => table.locator(".is-halt .tg-status");

/** Fixes the host's next checks, before modifiers. */
export function scriptChecks(host: Page, ...d20s: number[]) {
  return scriptDice(
    host,
    d20s.map((face) => [face, 20]),
  );
}

export async function accuse(table: Locator, name: string) {
  await button(table, "Accuse…").press("Enter");
  await clickAndConfirm(button(table.locator(".tg-suspects"), name));
  await expect(chargeOf(table)).toBeVisible();
}

/** How each part of a cheat at Fate's Spiral is written down, as data or in words. */
const TRACES = {
  dossier: /"dossier"|cheatsUsed|witnessed/,
  noticed: /Cheat\.Noticed|turn a die with a fingertip/,
  loaded: /Cheat\.(Loaded|Fumbled)|The cheat works|fingers slip/,
  total: /"sleight":\d|sleight of hand:? \d/,
  // The roll for who starts is several d20 at once, and public.
  checks: /noticedBy|1d20|"number":1,"faces":20/,
};

/** Which traces of a cheat are in the page's traffic so far, in its storage and in its DOM. */
export async function cheatsKnownTo(world: World, page: Page) {
  const tracesIn = (texts: string[]) =>
    Object.entries(TRACES).flatMap(([name, trace]) =>
      texts.some((text) => trace.test(text.replaceAll("\\", ""))) ? [name] : [],
    );
  return {
    traffic: tracesIn(await world.received(page)),
    storage: tracesIn([await storedBy(page)]),
    dom: tracesIn([await page.content()]),
  };
}
