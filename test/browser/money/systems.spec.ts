import { openSettingsMenu } from "../support/controls/other-windows.js";
import { button } from "../support/controls/windows.js";
import { expect, test } from "../support/fixtures.js";

test.use({ worldOptions: { system: "sandbox" } });

test("a system without a preset is offered Item Piles' currencies, and another module can give it a preset", async ({
  world,
}) => {
  const gm = await world.join("Gamemaster");
  const stored = () => gm.evaluate(() => game.settings.get("tavern-gambit", "coin"));

  await test.step("Item Piles", async () => {
    await gm.evaluate(() => {
      const CURRENCIES = [
        { name: "Crowns", abbreviation: "{#}Cr", exchangeRate: 1, data: { path: "system.purse.crowns" } },
      ];
      const methods = { findSimilarItem() {}, getItemQuantity() {}, addCurrencies() {}, removeCurrencies() {} };
      Object.assign(game, { itempiles: { API: { CURRENCIES, ...methods } } });
    });
    const settings = await openSettingsMenu(gm, "coin");
    await button(settings, "Item Piles' currencies").click();
    await expect(settings.locator("output")).toHaveText("25 Cr");
    await button(settings, "Save").click();
    await expect.poll(stored).toMatchObject({ source: "itemPiles" });
  });

  await test.step("a registered preset", async () => {
    await world.reload(gm);
    await gm.evaluate(() => {
      const coins = [{ path: "system.purse.pennies", label: "pennies", worth: 1 }];
      (Hooks as any).on("tavernGambit.registerSystems", ({ register }: any) => register({ system: "sandbox", coins }));
    });
    const settings = await openSettingsMenu(gm, "coin");
    await expect(settings).toContainText("Item Piles is not active");
    await button(settings, "The system's own coin").click();
    await expect(settings.locator("output")).toHaveText("30 pennies");
    await button(settings, "Save").click();
    await expect.poll(stored).toMatchObject({ source: "preset", hadPreset: true });
  });
});
