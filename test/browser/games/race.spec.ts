import { gather, openTable, scriptD6, watchTable } from "../support/controls/tables.js";
import { button, tableOf } from "../support/controls/windows.js";
import { expect, test } from "../support/fixtures.js";

test("a bet at Twenty-One outlasts a reload, is paid, and is made again with one click", async ({ world }) => {
  const [gm, alice] = await gather(world, "Alice");
  await watchTable(alice!, await openTable(gm, { game: "twenty-one", money: "chips", stake: 10, seats: [alice!] }));
  const table = tableOf(alice!);
  await table.getByLabel("Your bet").selectOption("50");
  await expect(table.locator(".tg-race-bet")).toContainText("50");
  await world.reload(alice!);

  await scriptD6(gm, [6, 5], [4, 4], [6, 6], [2, 3]);
  await table.getByRole("button", { name: "Place bet 50" }).click();
  for (const label of ["Roll", "Roll again", "Stand on 19"]) await button(table, label).click();
  await expect(table.locator(".tg-race-throw .tg-score")).toHaveText(["19", "17"]);
  await expect(table.locator(".tg-race-news")).toContainText("You win 50");

  await table.getByRole("button", { name: "Same again 50" }).click();
  await expect(table.locator(".tg-seat")).toContainText("Bets 50");
});
