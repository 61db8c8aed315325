import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { expectNoViolations, WINDOWS } from "../support/checks/axe.js";
import { expectFit } from "../support/checks/fit.js";
import { expectTranslated, joinInLongLanguage } from "../support/checks/long-language.js";
import { entriesOf, openLedger } from "../support/controls/ledger.js";
import { cardsOf, endTable, gather, openTable, setSetting, watchTable } from "../support/controls/tables.js";
import {
  button,
  clickAndConfirm,
  closeWindow,
  lobbyOf,
  openLobby,
  seatNames,
  tableOf,
  trigger,
} from "../support/controls/windows.js";
import { expect, test } from "../support/fixtures.js";

const MARKUP = "<img src=x onerror=alert(1)> [[/r 1d20]] {{x}}";
const NAME = `=1+1 ${MARKUP}`;

const gamesOf = (gm: Page) => gm.locator("#tavern-gambit-games");
const formOf = (gm: Page) => gm.locator("#tavern-gambit-recipe");
const rowOf = (gm: Page, id: string) => gm.locator(`#tavern-gambit-games-game-${id}`);
const action = (within: Locator, name: string) => within.locator(`[data-action="${name}"]`);
const storedRecipes = (gm: Page) => gm.evaluate(() => (game.settings.get("tavern-gambit", "games") as any).recipes);

async function openGames(gm: Page) {
  await trigger(action(await openLobby(gm), "makeGame"));
  return gamesOf(gm);
}

async function downloadBy(control: Locator) {
  const [download] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  return readFileSync(await download.path(), "utf8");
}

function importFile(gm: Page, content: unknown) {
  const file = { name: "recipe.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(content)) };
  return gamesOf(gm).locator('[type="file"]').setInputFiles(file);
}

async function expectAsText(within: Locator) {
  await expect(within).toContainText(NAME);
  await expect(within.locator('img[src="x"], .inline-roll')).toHaveCount(0);
}

test("a GM makes, tries, saves, exports and imports a game, whose words stay text", async ({ world }) => {
  const [gm] = await gather(world);
  const [games, form] = [gamesOf(gm), formOf(gm)];
  const [odds, beside] = [form.getByLabel("Pays"), form.locator(".tg-maker-odds")];

  await test.step("the odds and any fault show as it is typed", async () => {
    await button(await openLobby(gm), "Make a game").click();
    await games.getByRole("button", { name: "Bets against the house" }).click();
    await expect(form.locator('[name="name"]')).toBeFocused();
    await gm.keyboard.type("Twins");
    await form.getByLabel("Wins when").selectOption("doubles");
    await odds.fill("6:1");
    await expect(beside.locator(".tg-maker-warning")).toContainText("loses the house money");
    await odds.fill("4 to");
    await expect(beside.getByRole("alert")).toContainText("“Pays (bet 1)” must be odds");
  });

  await test.step("closing the window loses nothing", async () => {
    await closeWindow(form);
    await trigger(button(await openGames(gm), "Continue editing"));
    await expect(odds).toHaveValue("4 to");
    await button(form, "Save").click();
    await expect(odds).toBeFocused();
    await gm.keyboard.type("4 to 1");
    await expect(beside).toContainText("Doubles: the chance to win is 17%");
  });

  await test.step("it is tried unsaved, and then saved", async () => {
    await button(form, "Try it").click();
    await expect(seatNames(tableOf(gm))).toHaveCount(3);
    const [first] = await gm.evaluate(() => game.modules.get("tavern-gambit").api.tables());
    await trigger(button(form, "Try it"));
    await expect(tableOf(gm, first!.table)).toHaveCount(0);
    await closeWindow(tableOf(gm));
    expect(await storedRecipes(gm)).toBeUndefined();
    await button(form, "Save").click();
    await expect(rowOf(gm, "twins").getByLabel("Journal link")).toHaveValue("@Tavern[twins stake=1]{Twins}");
    await expect(button(games, "Continue editing")).toHaveCount(0);
  });

  await test.step("an import replaces nothing", async () => {
    const recipe = JSON.parse(await downloadBy(button(rowOf(gm, "twins"), "Export")));
    expect(recipe.bets).toEqual([{ id: "bet-1", name: "Doubles", pays: [{ when: { alike: [2, 2] }, odds: [4, 1] }] }]);
    await importFile(gm, { ...recipe, [NAME]: 1 });
    await expectAsText(games.locator(".tg-problem"));
    const words = { name: NAME, blurb: NAME, rules: NAME, faces: Array(6).fill(MARKUP) };
    await importFile(gm, [{ ...recipe, ...words, bets: [{ ...recipe.bets[0], name: MARKUP }] }]);
    await expect(games.getByRole("status")).toContainText("as a separate game");
    expect(await storedRecipes(gm)).toEqual([recipe, expect.objectContaining({ id: "twins-2" })]);
  });

  await test.step("any game is renamed or hidden", async () => {
    await rowOf(gm, "liars-dice").getByLabel("Name").fill("Bluff");
    await rowOf(gm, "fates-spiral").getByLabel("In the lobby").click();
    await button(rowOf(gm, "twins-2"), "Play").click();
    await expect(lobbyOf(gm).locator(".tg-games")).toContainText("Bluff");
    await expect(lobbyOf(gm).locator(".tg-games")).not.toContainText("Spiral");
  });

  await test.step("the words stay text, and outlast their recipe", async () => {
    const rules = gm.locator("#tavern-gambit-rules-twins-2");
    await expectAsText(lobbyOf(gm));
    await trigger(button(lobbyOf(gm), "Rules"));
    await expectAsText(rules);
    await closeWindow(rules);
    const id = await openTable(gm, { game: "twins-2", seats: [gm] });
    await openGames(gm);
    await clickAndConfirm(button(rowOf(gm, "twins-2"), "Delete"));
    await expect(rowOf(gm, "twins-2")).toHaveCount(0);
    await expectAsText(await watchTable(gm, id));
    await endTable(gm, id, "playOut");
    await expectAsText(cardsOf(gm, "invitation").last());
    await expectAsText(cardsOf(gm, "result").last());
    const ledger = await openLedger(gm);
    await expectAsText(entriesOf(ledger).first());
    expect(await downloadBy(ledger.getByRole("button", { name: /CSV|Export/ }))).toContain(`"'${NAME}"`);
  });
});

test("the game maker passes axe and fits a longer language", async ({ world }) => {
  const gm = await joinInLongLanguage(world, "Gamemaster");
  const recipe = { format: 1, id: "a", name: "Meg", family: "refereed", dice: { count: 1, sides: 6 } };
  await setSetting(gm, "games", { recipes: [recipe] });
  const inspect = async (window: Locator) => {
    await expectTranslated(window);
    await expectFit(window, { scrolling: ".tg-maker-form, .tg-maker-odds" });
  };
  await (await openGames(gm)).waitFor();
  await inspect(gamesOf(gm));
  await expectNoViolations(gm, WINDOWS);
  for (const id of ["under-over-seven", "ship-captain-crew", "twenty-one"]) {
    await trigger(action(rowOf(gm, id), "copyGame"));
    await formOf(gm).locator(".tg-maker-odds li").first().waitFor();
    await inspect(formOf(gm));
    // The other forms are made of the same parts.
    if (id === "under-over-seven") await expectNoViolations(gm, WINDOWS);
    await trigger(action(formOf(gm), "cancel"));
  }
});
