import { amountText } from "../support/controls/money.js";
import { openSettingsMenu } from "../support/controls/other-windows.js";
import { button, clickAndConfirm, openLobby, potOf, tableOf, trigger } from "../support/controls/windows.js";
import { expect, test } from "../support/fixtures.js";

test.describe("on a system that the module does not know", () => {
  test.use({ worldOptions: { system: "sandbox" } });

  test("the GM names the coin fields, sees a purse, and can go back to chips, for which tables then play", async ({
    world,
  }) => {
    const gm = await world.join("Gamemaster");
    const lobby = await openLobby(gm);
    await expect(lobby.locator(".tg-stake .tg-amount-coin")).toHaveText("chips");
    await expect(button(lobby, "For coin")).toHaveCount(0);
    await button(lobby, "Set up real coin…").click();
    const settings = gm.locator("#tavern-gambit-coin-settings");
    const option = (name: string) => settings.getByRole("button", { name });
    const field = (row: number, name: string) => settings.locator(".tg-coin-row").nth(row).getByLabel(name);
    const stored = () => gm.evaluate(() => game.settings.get("tavern-gambit", "coin"));
    await expect(settings).toContainText("does not know where Sandbox keeps money");

    await option("Fields that I name").click();
    await expect(settings.locator(".tg-coin-offer").first()).toHaveText("system.purse.crowns 25");
    for (const coin of ["crowns", "shillings", "pennies"]) await option(`system.purse.${coin}`).click();
    await field(0, "Worth").pressSequentially("240");
    await field(1, "Worth").fill("12");
    await expect(settings.getByRole("status").last()).toContainText("One coin must be worth 1");
    await field(2, "Worth").fill("1");
    await expect(settings.locator("output")).toHaveText("25 crowns 16 shillings 6 pennies");
    await settings.getByLabel("Try it on").selectOption("Lady Sable");
    await expect(settings.locator("output")).toHaveText("270 crowns");
    await expect(settings).toContainText("1 crown = 20 shillings");
    await field(0, "Just one").fill("krone");
    await expect(settings).toContainText("1 krone = 20 shillings");

    await option("Another field").click();
    await field(3, "Field").fill("system.purse.crowns");
    await expect(settings).toContainText("Another coin already uses system.purse.crowns");
    await field(3, "Field").fill("system.motto");
    await expect(settings).toContainText("system.motto is not a number on the sheet of Lady Sable");
    await field(3, "Name").fill("mottoes");
    await field(3, "Worth").fill("5");
    await expect(option("Save")).toBeDisabled();
    await clickAndConfirm(field(3, "Remove"));
    await option("Save").click();
    await expect(settings).toHaveCount(0);
    expect(await stored()).toMatchObject({
      source: "fields",
      fields: [
        { path: "system.purse.crowns", label: "crowns", singular: "krone", worth: 240 },
        { worth: 12 },
        { worth: 1 },
      ],
    });

    await openSettingsMenu(gm, "coin");
    await expect(field(1, "Name")).toHaveValue("shillings");
    await option("Play chips only").click();
    await option("Save").click();
    await expect.poll(stored).toMatchObject({ source: "chips" });
    await trigger(button(await openLobby(gm), "Deal"));
    await expect(potOf(tableOf(gm))).toHaveText(amountText(20));
  });
});
