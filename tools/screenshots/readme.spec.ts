/** Takes the README's pictures: npm run screenshots */
import type { Locator } from "@playwright/test";
import { untilMyMove } from "../../test/browser/support/controls/any-game.js";
import { bid, shake } from "../../test/browser/support/controls/liars-dice.js";
import {
  dealInOrder,
  gameCard,
  gather,
  openTable,
  scriptD6,
  watchTable,
} from "../../test/browser/support/controls/tables.js";
import { button, closeWindow, expectMyTurn, openLobby, tableOf } from "../../test/browser/support/controls/windows.js";
import { expect, seedDice, test, type Page } from "../../test/browser/support/fixtures.js";
import { withUsualWindow } from "../../test/browser/support/world/preferences.js";

const take = (subject: Page | Locator, name: string) =>
  subject.screenshot({ path: `docs/images/${name}.jpg`, quality: 82 });

test("the README's pictures", async ({ world }) => {
  const [gm, alice, bram] = (await gather(world, "Alice", "Bram")) as unknown as [Page, Page, Page];
  await seedDice(gm, 4);
  await withUsualWindow(alice);
  const lobby = await openLobby(gm);
  await gameCard(lobby, "Liar's Dice").click();
  await take(lobby, "lobby");
  await scriptD6(gm, [2, 4, 4], [1, 5, 6], [3, 4, 4], [2, 2, 6]);
  await dealInOrder(lobby);
  const [hers, his] = [tableOf(alice), tableOf(bram)];
  await Promise.all([shake(hers), shake(his)]);
  await bid(hers, 3, 4);
  await bid(his, 4, 4);
  await expectMyTurn(hers);
  await button(hers, "Larger").click();
  await button(hers, "Smaller").waitFor();
  await alice.evaluate(() => ui.notifications.clear());
  await take(alice, "table");
  await shake(hers);
  await button(hers, "Smaller").click();
  await button(hers, "Larger").waitFor();
  await take(hers, "compact");
  await button(hers, "Larger").click();
  await Promise.all([hers, his].map(closeWindow));

  const games = { "dragons-gambit": 100, "drakes-gambit": 100, "cutpurses-hand": 50 };
  for (const [game, stake] of Object.entries(games)) {
    const table = await watchTable(
      alice,
      await openTable(gm, { game, stake, money: "coin", seats: [alice, "Nan Thistle", "Osric Pell"] } as any),
    );
    await untilMyMove(table);
    if (game === "drakes-gambit")
      await button(table, /^Draw a card/)
        .first()
        .click();
    if (game === "cutpurses-hand") await table.locator('[data-value="untimed"]').click();
    if (game !== "dragons-gambit") await expect(table.locator(".tg-latest")).toContainText(/\w/);
    await untilMyMove(table);
    await take(table, game);
    await closeWindow(table);
  }
});
