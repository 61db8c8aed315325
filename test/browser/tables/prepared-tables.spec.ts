import { ARIA, gameCard, gather } from "../support/controls/tables.js";
import {
  button,
  clickAndConfirm,
  closeWindow,
  lobbyOf,
  notificationsOf,
  openLobby,
  seatNames,
  tableOf,
  typeInChat,
  unfold,
} from "../support/controls/windows.js";
import { expect, test } from "../support/fixtures.js";

test("a link opens a prepared table, and actors are dragged to its seats", async ({ world }) => {
  const [gm, alice] = await gather(world, "Alice");
  const link = (page: typeof gm, label: string) => page.locator("#chat").getByRole("button", { name: label });
  await typeInChat(
    gm,
    '@Tavern[liars-dice stake=5gp dice=3 wildOnes npc="Captain Fenn" npc="Lady Sable"]{Old Meg\'s table}',
  );
  await typeInChat(gm, "@Tavern[liars-dice stake=5 ducks]{A bad table}");

  await link(alice!, "Old Meg's table").click();
  await expect(notificationsOf(alice!)).toContainText("Only a GM can do that.");
  await link(gm, "A bad table").click();
  await expect(notificationsOf(gm)).toContainText("This game has no option “ducks”");
  await link(gm, "Old Meg's table").press("Enter");
  await expect(tableOf(gm).locator(".tg-terms li")).toHaveText([
    /Stake: 5\sgp/,
    /at most 5\sgp/,
    "Dice each: 3",
    "Wild ones",
  ]);

  await gm.locator("#sidebar-tabs [data-tab=actors]").click();
  for (const name of ["One-Eyed Jory", ARIA]) {
    await gm.locator("#actors .entry-name", { hasText: name }).dragTo(tableOf(gm).locator(".tg-seats"));
    await expect(seatNames(tableOf(gm)).last()).toHaveText(name);
  }
  const [{ seats }] = (await gm.evaluate(() => game.modules.get("tavern-gambit").api.tables())) as any;
  expect(seats.map(({ name, user }: any) => [name, user !== null])).toEqual([
    ["Captain Fenn", false],
    ["Lady Sable", false],
    ["One-Eyed Jory", false],
    [ARIA, true],
  ]);
});

test("a table that one GM saves, another loads and forgets", async ({ world }) => {
  const [gm, assistant] = await gather(world, "Assistant");
  const name = '<b>Friday</b> "night"';
  const lobby = await openLobby(gm);
  await gameCard(lobby, "Fate's Spiral").click();
  await (await unfold(lobby, "options")).getByRole("spinbutton", { name: "Target" }).fill("7500");
  await lobby.locator('[name="stake"]').fill("2 gp 5 sp");
  await gm.locator("#sidebar-tabs [data-tab=actors]").click();
  await gm.locator("#actors .entry-name", { hasText: "Lady Sable" }).dragTo(lobby.locator(".tg-participants"));
  await expect(lobby.locator(".is-npc").last()).toContainText("Lady Sable");
  await lobby.locator(".tg-saved summary").click();
  await lobby.getByLabel("Name this table").fill(name);
  await button(lobby, "Save").click();
  await expect(button(lobby, name)).toBeVisible();
  await closeWindow(lobby);

  await openLobby(assistant!);
  const theirs = lobbyOf(assistant!);
  await theirs.locator(".tg-saved summary").click();
  await button(theirs, name).click();
  await expect(theirs.locator('[name="stake"]')).toHaveValue("2 gp 5 sp");
  await expect(theirs.locator('[data-option="target"]')).toHaveValue("7500");
  await expect(theirs.locator(".is-npc").last()).toContainText("Lady Sable");
  await clickAndConfirm(button(theirs, `Delete ${name}`));
  await expect(button(theirs, name)).toHaveCount(0);
});
