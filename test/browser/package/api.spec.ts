import { ARIA, cardsOf, gather, STAKE, watchTable } from "../support/controls/tables.js";
import { closeWindow, expectMyTurn, notificationsOf, seatNames, tableOf } from "../support/controls/windows.js";
import { expect, test } from "../support/fixtures.js";

test("a macro opens a table and shows it, and is told why when it cannot", async ({ world }) => {
  const [gm, alice] = await gather(world, "Alice");
  const setup = {
    game: "liars-dice",
    stake: STAKE,
    deal: true,
    seats: await gm.evaluate(() => [
      { user: game.users.getName("Alice")!.id },
      { actor: game.actors.getName("Lady Sable")!.uuid },
      { name: "A Stranger" },
    ]),
  };
  const open = (page: typeof gm, change = {}): Promise<any> =>
    page.evaluate((setup) => game.modules.get("tavern-gambit").api.openTable(setup), { ...setup, ...change });

  expect(await open(alice)).toMatchObject({ refused: { key: "TAVERN.Refused.GMOnly" } });
  expect(await open(gm, { game: "snap" })).toMatchObject({ refused: { key: "TAVERN.Refused.Game" } });
  expect(await open(gm, { seats: 3 })).toMatchObject({ refused: { args: { detail: "seats" } } });
  const { table: id } = await open(gm);
  await expect(cardsOf(alice, "invitation")).toHaveCount(1);
  await alice.evaluate(() => game.modules.get("tavern-gambit").api.watchTable("nowhere"));
  await expect(notificationsOf(alice).filter({ hasText: "cleared away" })).toHaveCount(1);
  await closeWindow(tableOf(alice, id));

  const table = await watchTable(alice, id);
  await expect(seatNames(table)).toHaveText([ARIA, "Lady Sable", "A Stranger"]);
  await expectMyTurn(table);
});
