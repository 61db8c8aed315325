import { openSettingsMenu } from "../support/controls/other-windows.js";
import { button } from "../support/controls/windows.js";
import { expect, test } from "../support/fixtures.js";

test.use({ worldOptions: { system: "sandbox" } });

test("a new world takes the preset that another module registers, and stores that it has", async ({ world }) => {
  const gm = await world.join("Gamemaster");
  await gm.evaluate(() => {
    const coins = [{ path: "system.purse.pennies", label: "pennies", worth: 1 }];
    (Hooks as any).on("tavernGambit.registerSystems", ({ register }: any) => register({ system: "sandbox", coins }));
  });
  const settings = await openSettingsMenu(gm, "coin");
  await expect(button(settings, "The system's own coin")).toHaveAttribute("aria-pressed", "true");
  await expect(settings.locator("output")).toHaveText("30 pennies");
  const stored = () => gm.evaluate(() => game.settings.get("tavern-gambit", "coin"));
  await expect.poll(stored).toMatchObject({ source: "preset", hadPreset: true });
});
