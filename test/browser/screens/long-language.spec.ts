import type { Locator } from "@playwright/test";
import { CARDS, expectNoViolations, WINDOWS } from "../support/checks/axe.js";
import { expectTranslated, joinInLongLanguage, pseudo } from "../support/checks/long-language.js";
import { byKeyboard, playToTheEnd, SHORT_GAMES, untilMyMove } from "../support/controls/any-game.js";
import { bulletinsOf } from "../support/controls/competitions.js";
import { rollAndBank, THOUSAND } from "../support/controls/fates-spiral.js";
import { foundCompetitions, visitOtherWindows } from "../support/controls/other-windows.js";
import { ARIA, cardsOf, openTable, scriptD6, setSetting, watchTable } from "../support/controls/tables.js";
import { closeWindow } from "../support/controls/windows.js";
import { expect, seedDice, test, type Page } from "../support/fixtures.js";
import { copperOf, expectCopper, uuidOf } from "../support/world/sheets.js";

async function expectResultToFitItsTray(gm: Page, table: Locator) {
  await scriptD6(gm, THOUSAND);
  await rollAndBank(table);
  const ending = table.locator(".tg-ending");
  await expect(ending.getByRole("listitem")).toHaveCount(12);
  const [tray, headline] = await Promise.all([ending.boundingBox(), ending.getByRole("heading").boundingBox()]);
  expect(headline!.y).toBeGreaterThanOrEqual(tray!.y);
  await expectTranslated(table);
}

test("every game is finished for real coin by keyboard, and every window passes axe and fits a longer language", async ({
  world,
}) => {
  const gm = await joinInLongLanguage(world, "Gamemaster");
  const aria = await uuidOf(gm, ARIA);
  await gm.evaluate((id) => game.user.update({ character: id }), aria.split(".")[1]!);
  let purse = await copperOf(gm, aria);
  await setSetting(gm, "npcPace", 0);
  await setSetting(gm, "odds", true);
  await setSetting(gm, "chatDetail", "rolls");
  await seedDice(gm, 1);

  for (const [played, [game, options]] of Object.entries(SHORT_GAMES).entries()) {
    await test.step(game, async () => {
      const roleplay = { cheats: 1, reading: true };
      const table = await watchTable(
        gm,
        await openTable(gm, { game, options, money: "coin", seats: [gm, "Meg"], roleplay }),
      );
      let moves = 0;
      await playToTheEnd(table, async (control) => {
        await expectTranslated(table);
        if (moves++ < 2) await expectNoViolations(gm, WINDOWS);
        await byKeyboard(control);
      });
      await expect(table.locator(".tg-live-region")).toContainText(pseudo("takes"));
      await expect(cardsOf(gm, "result")).toHaveCount(played + 1);
      const [result] = await gm.evaluate(() => game.modules.get("tavern-gambit").api.results(1));
      purse += result!.seats[0]!.net;
      expect(result!.seats[0]!.wallet).toBe(aria);
      await expectCopper(gm, aria, purse);
      await expectTranslated(table);
      await expectNoViolations(gm, WINDOWS);
      await byKeyboard(table.locator('[data-action="clearTable"]'));
      await expect(table).toHaveCount(0);
    });
  }

  await test.step("the cards in chat", async () => {
    await foundCompetitions(await world.join("Assistant"));
    await expect(bulletinsOf(gm)).toHaveCount(2);
    await expectNoViolations(gm, CARDS);
  });

  await visitOtherWindows(gm, async (window) => {
    await expectTranslated(window);
    await expectNoViolations(gm, WINDOWS);
  });

  await setSetting(gm, "chatDetail", "highlights");
  for (const [game, options] of Object.entries(SHORT_GAMES)) {
    await test.step(`${game} at a full table`, async () => {
      const crowd = Array.from(
        { length: game === "cutpurses-hand" ? 5 : 11 },
        (_, seat) => `Long Name${"x".repeat(30)}${seat}`,
      );
      const full = await watchTable(gm, await openTable(gm, { game, options, seats: [gm, ...crowd] }));
      await untilMyMove(full);
      await expect(full).toBeInViewport({ ratio: 1 });
      await expectTranslated(full);
      if (game === "fates-spiral") await expectResultToFitItsTray(gm, full);
      await closeWindow(full);
    });
  }

  await expectTranslated(gm.locator("#chat"));
});
