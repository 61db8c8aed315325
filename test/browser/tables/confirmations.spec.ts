import { openHall } from "../support/controls/competitions.js";
import { gather } from "../support/controls/tables.js";
import { button, clickAndConfirm, closeWindow, openLobby, tableOf, typeInChat } from "../support/controls/windows.js";
import { expect, test } from "../support/fixtures.js";
import { tidyStep } from "../support/world/tidy-step.js";

test("no work is lost without a question", async ({ world }) => {
  const party = await gather(world);
  const [gm] = party;

  await tidyStep(party, "a saved table is forgotten or replaced only after one question", async () => {
    const lobby = await openLobby(gm);
    const [dialog, stake] = [gm.locator("dialog.dialog"), lobby.locator('[name="stake"]')];
    const saved = lobby.locator('[data-action="loadSaved"]');
    await stake.fill("1 gp");
    await lobby.locator(".tg-saved summary").click();
    for (const name of ["A", "B", "C"]) {
      await lobby.getByLabel("Name this table").fill(name);
      await button(lobby, "Save").dblclick({ delay: 80 });
      await expect(saved.last()).toHaveText(name);
      await expect(dialog).toHaveCount(0);
    }

    await button(lobby, "Delete A").dblclick({ delay: 80 });
    await expect(dialog).toContainText("Delete the saved table “A”");
    // As when the dialog opens with Yes under the pointer.
    await button(dialog, "Yes").dispatchEvent("click", { detail: 2 });
    await button(dialog, "No").click();
    await expect(saved).toHaveText(["A", "B", "C"]);
    await button(lobby, "Delete A").evaluate((cross: HTMLElement) => [cross.click(), cross.click()]);
    await button(dialog, "Yes").dblclick();
    await expect(dialog).toHaveCount(0);
    await expect(saved).toHaveText(["B", "C"]);

    await stake.fill("7 gp");
    await button(lobby, "Save").click();
    await expect(dialog).toContainText("already saved as “C”");
    await button(dialog, "No").click();
    await saved.last().click();
    await expect(stake).toHaveValue("1 gp");
    await stake.fill("7 gp");
    await clickAndConfirm(button(lobby, "Save"));
    await saved.first().click();
    await expect(stake).toHaveValue("1 gp");
    await saved.last().click();
    await expect(stake).toHaveValue("7 gp");
  });

  await tidyStep(party, "a waiting table is cleared only after a question", async () => {
    await typeInChat(gm, '@tavern[Liars-Dice cut=10% clock=2m npc="night guard"]{The gate}');
    await button(gm.locator("#chat"), "The gate").click();
    await expect(tableOf(gm).locator(".tg-seat-head")).toContainText("Night Guard");
    await button(tableOf(gm), "Clear table").dblclick({ delay: 80 });
    await button(gm.locator("dialog.dialog"), "No").click();
    await clickAndConfirm(button(tableOf(gm), "Clear table"));
    await expect(tableOf(gm)).toHaveCount(0);
  });

  await test.step("a tournament's draft outlasts its window", async () => {
    const hall = await openHall(gm);
    await hall.locator('[data-page="tournament"]').click();
    await hall.locator('[name="name"]').fill("Midwinter Cup");
    await closeWindow(hall);
    await openHall(gm);
    await hall.locator('[data-page="tournament"]').click();
    await expect(hall.locator('[name="name"]')).toHaveValue("Midwinter Cup");
  });
});
