import { openSettingsMenu } from "../support/controls/other-windows.js";
import { clickAndConfirm } from "../support/controls/windows.js";
import { expect, test } from "../support/fixtures.js";

test("the GM previews a formula, is refused a broken one, saves, and goes back to the presets", async ({ world }) => {
  const gm = await world.join("Gamemaster");
  const settings = await openSettingsMenu(gm, "check");
  const button = (name: string) => settings.getByRole("button", { name });
  const stored = () => gm.evaluate(() => game.settings.get("tavern-gambit", "checks"));
  const previews = settings.locator("output");
  const insight = settings.getByRole("textbox", { name: "Insight" });
  await expect(previews).toHaveText(["1d20 + 7", "1d20 + 5", "1d20 + 2", "1d20 + 3"]);
  await settings.getByLabel("Try it on").selectOption("Borin Ironfoot");
  await expect(previews).toHaveText(["1d20 - 1", "1d20 + 3", "1d20 + 4", "1d20 + 0"]);

  await insight.fill("2d10 + @name");
  await expect(previews.nth(2)).toHaveText("2d10 + 0");
  await expect(insight).toHaveAccessibleDescription("Borin Ironfoot has no number at @name, so it counts as 0.");

  await settings.getByRole("textbox", { name: "Deception" }).fill("1d20 + luck");
  await button("Save").click();
  await expect(settings.getByRole("alert")).toContainText("Not saved. Deception: This cannot be read as a roll.");
  expect(await stored()).toEqual({});

  await settings.getByRole("textbox", { name: "Deception" }).fill("1d20 + @skills.dec.total");
  await expect(settings.getByRole("alert")).toBeEmpty();
  await button("Save").click();
  await expect(settings).toHaveCount(0);
  expect(await stored()).toEqual({ format: 1, insight: "2d10 + @name" });

  await gm.getByRole("button", { name: "Set up checks" }).click();
  await expect(insight).toHaveValue("2d10 + @name");
  await insight.fill("3d6");
  await clickAndConfirm(button("Restore the presets"));
  await expect(insight).toHaveValue("1d20 + @skills.ins.total");
  await button("Save").click();
  await expect.poll(stored).toEqual({ format: 1 });
});

test.describe("pf2e", () => {
  test.use({ worldOptions: { system: "pf2e" } });

  test("the presets read an NPC's statistics", async ({ world }) => {
    const settings = await openSettingsMenu(await world.join("Gamemaster"), "check");
    await settings.getByLabel("Try it on").selectOption("Lady Sable");
    await expect(settings.locator("output")).toHaveText(["1d20 + 3", "1d20 + 2", "1d20 + 2", "1d20 + 7"]);
  });
});
