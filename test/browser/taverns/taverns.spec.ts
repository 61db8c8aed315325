import type { Locator, Page } from "@playwright/test";
import { expectNoViolations, WINDOWS } from "../support/checks/axe.js";
import { expectFit } from "../support/checks/fit.js";
import { expectTranslated, joinInLongLanguage } from "../support/checks/long-language.js";
import { ARIA, endTable, gather, openTable } from "../support/controls/tables.js";
import {
  button,
  closeWindow,
  noticesOf,
  openLobby,
  seatNames,
  seatOf,
  tableOf,
  trigger,
  typeInChat,
} from "../support/controls/windows.js";
import { expect, test } from "../support/fixtures.js";

const NAME = "<b>Eel</b> [[/r 1d20]]";

const listOf = (page: Page) => page.locator("#tavern-gambit-taverns");
const editorOf = (page: Page) => page.locator('.application[id^="tavern-gambit-editor-"]');
const placeOf = (page: Page) => page.locator('.application[id^="tavern-gambit-place-"]');
const act = (window: Locator, action: string) => trigger(window.locator(`[data-action="${action}"]`).first());

test.describe("over plain http", () => {
  test.use({ worldOptions: { plainHttp: true } });

  test("a GM makes a tavern, and a player plays there unaided", async ({ world }) => {
    const [gm, alice] = (await gather(world, "Alice")) as [Page, Page];
    const [editor, place, table] = [editorOf(gm), placeOf(alice), tableOf(alice)];

    await test.step("the editor points to a folded field at fault, and outlasts being closed", async () => {
      await act(await openLobby(gm), "taverns");
      await act(listOf(gm), "create");
      await editor.getByLabel("Name", { exact: true }).fill(NAME);
      await act(editor, "pickPicture");
      await gm.locator('dialog [name="file"]').fill("modules/tavern-gambit/assets/taverns/dive.svg");
      await trigger(gm.locator('dialog [data-action="ok"]'));
      await editor.getByLabel("Add an actor…").selectOption({ label: "Lady Sable" });
      await editor.locator("summary", { hasText: "The house" }).click();
      await editor.locator('[name="cashBox"]').fill("40 ducks");
      await closeWindow(editor);
      await act(listOf(gm), "create");
      await editor.locator('[name="npcName"]').fill("Meg");
      await trigger(button(editor, "Save and open"));
      await expect(editor.getByRole("alert")).toContainText("Cash box: ");
      await expect(editor.locator('[name="cashBox"]')).toBeFocused();
      await editor.locator('[name="cashBox"]').fill("40 gold");
      await trigger(button(editor, "Save and open"));
      await expect(placeOf(gm)).toContainText("The cash box holds 40 gp.");
    });

    await test.step("the player is told, sees no regular's purse, and chooses their company", async () => {
      await expect(alice.locator("#chat .tg-tavern-card h3")).toHaveText(NAME);
      await expect(alice.locator("#chat .tg-tavern-card img")).toHaveAttribute("src", /dive/);
      await button(noticesOf(alice), "Go in").click();
      await expect(place.locator(".tg-participant")).toHaveText([/^\s*Lady Sable\s*$/, /^\s*M\s*Meg\s*$/]);
      await trigger(button(place, "Invite"));
      await trigger(button(seatOf(table, "Lady Sable"), "Remove"));
      await table.getByLabel("Add a regular…").selectOption({ label: "Lady Sable" });
      await expect(seatNames(table)).toHaveText([ARIA, "Meg", "Lady Sable"]);
      await expect(table.locator(".window-title")).toHaveText(`Liar's Dice at ${NAME}`);
      await trigger(button(table, "Deal"));
      await expect(placeOf(gm)).toContainText("have lost or staked 2 gp. They stop at 125 gp.");
      await expect(placeOf(gm).locator(".tg-live-tables li")).toHaveCount(1);
      await endTable(gm, (await table.getAttribute("id"))!.split("-").at(-1)!);
      await closeWindow(table);
    });

    await test.step("the command leads back, and a copied link opens the tavern under a new name", async () => {
      await typeInChat(alice, "/tavern");
      await expect(button(place, "Play")).toBeEnabled();
      await act(placeOf(gm), "closeTavern");
      await expect(place.getByRole("status")).toHaveText(`${NAME} is closed.`);
      await button(placeOf(gm), "Copy link").click();
      await act(placeOf(gm), "edit");
      await editor.getByLabel("Name", { exact: true }).fill("The Eel");
      await trigger(button(editor, "Save"));
      await expect(place.locator(".window-title")).toHaveText("The Eel");
      await gm.locator("#chat-message").press("ControlOrMeta+v");
      await gm.locator("#chat-message").press("Enter");
      await gm.locator("#chat .tg-journal-link").click();
      await trigger(button(place, "Play"));
      await expect(table.locator(".tg-pot-amount")).toContainText("3");
    });

    await test.step("an exported tavern is imported beside its original", async () => {
      await act(listOf(gm), "expand");
      const [download] = await Promise.all([gm.waitForEvent("download"), act(listOf(gm), "exportTavern")]);
      await listOf(gm)
        .locator('[type="file"]')
        .setInputFiles(await download.path());
      await expect(listOf(gm).locator(".tg-tavern-row .tg-name")).toHaveText(["The Eel", "The Eel (2)"]);
    });

    await test.step("the news that a tavern is open goes once the player sits at a table there", async () => {
      const setup = { name: "The Crab", open: true, games: ["pig"], stakes: { min: 1, max: 5 }, house: { purse: 50 } };
      const save = (setup: any) => game.modules.get("tavern-gambit").api.saveTavern(setup) as any;
      const { tavern } = await gm.evaluate(save, setup);
      await expect(button(noticesOf(alice), "Go in")).toHaveCount(1);
      await endTable(gm, (await table.getAttribute("id"))!.split("-").at(-1)!);
      await openTable(gm, { tavern, game: "pig", stake: 1, seats: [alice, gm] });
      await expect(button(noticesOf(alice), "Go in")).toHaveCount(0);
    });
  });
});

test("a ready tavern opens with one click, and every tavern window passes axe and fits a longer language", async ({
  world,
}) => {
  const gm = await joinInLongLanguage(world, "Gamemaster");
  const check = async (window: Locator) => {
    await expectTranslated(window);
    await expectFit(window, { scrolling: ".tg-setup-form, .tg-taverns-body, .tg-place-about" });
    await expectNoViolations(gm, WINDOWS);
    await closeWindow(window);
  };
  await act(await openLobby(gm), "taverns");
  await act(listOf(gm), "openReady");
  await expect(placeOf(gm).locator(".tg-participant")).toHaveCount(4);
  await check(placeOf(gm));

  await act(await openLobby(gm), "taverns");
  await act(listOf(gm), "expand");
  await listOf(gm).locator('[data-action="copy"]').waitFor();
  await check(listOf(gm));

  await act(await openLobby(gm), "taverns");
  await act(listOf(gm), "edit");
  await closeWindow(listOf(gm));
  await act(editorOf(gm), "openRegular");
  await editorOf(gm).locator(".tg-editor-fields").waitFor();
  await editorOf(gm).evaluate((editor) => editor.querySelectorAll("details").forEach((fold) => (fold.open = true)));
  await check(editorOf(gm));
});
