import { CARDS, expectNoViolations, WINDOWS } from "../support/checks/axe.js";
import { expectFit } from "../support/checks/fit.js";
import { expectTranslated, joinInLongLanguage, LONGEST_LANGUAGE, wordingOf } from "../support/checks/long-language.js";
import { byKeyboard, playToTheEnd, SHORT_GAMES } from "../support/controls/any-game.js";
import { bulletinsOf } from "../support/controls/competitions.js";
import { foundCompetitions, visitOtherWindows } from "../support/controls/other-windows.js";
import { ARIA, cardsOf, openTable, setSetting, watchTable } from "../support/controls/tables.js";
import { expect, seedDice, test, type World } from "../support/fixtures.js";
import { asNewcomer } from "../support/world/preferences.js";
import { copperOf, expectCopper, uuidOf } from "../support/world/sheets.js";

/** The parts of the other windows that may scroll. Each window's main buttons are outside them. */
const SCROLLING_LISTS = [
  ".tg-rules, .tg-setup-form, .tg-ledger-side, .tg-ledger-entries, .tg-coin-form, .tg-check-form",
  ".tg-competition-notes, .tg-competition-help, .tg-competition-standings, .tg-competition-cards",
].join();

const POT_IS_TAKEN = ["Event.TakesPot", "Event.SharesPot", "Event.HouseTakesPot"];
const LAST_EVENTS: Record<string, string[]> = {
  "crown-and-anchor": ["wager.Event.Throw"],
  "twenty-one": ["race.Event.dealerStands", "race.Event.dealerBusts"],
};

async function playAndVisitAll(world: World, language?: string) {
  const gm = await joinInLongLanguage(world, "Gamemaster", language);
  const aria = await uuidOf(gm, ARIA);
  await gm.evaluate((id) => game.user.update({ character: id }), aria.split(".")[1]!);
  let purse = await copperOf(gm, aria);
  await setSetting(gm, "npcPace", 0);
  await setSetting(gm, "odds", true);
  await setSetting(gm, "chatDetail", "rolls");
  await seedDice(gm, 1);
  await asNewcomer(gm);

  for (const [played, [game, options]] of Object.entries(SHORT_GAMES).entries()) {
    await test.step(game, async () => {
      const roleplay = { cheats: 1, reading: true };
      const table = await watchTable(
        gm,
        await openTable(gm, { game, options, money: "coin", seats: [gm, "Meg"], roleplay }),
      );
      await table.locator(".tg-introduction").waitFor();
      await expectTranslated(table);
      await expectNoViolations(gm, WINDOWS);
      await byKeyboard(table.locator('[data-action="hideIntroduction"]'));
      let moves = 0;
      await playToTheEnd(table, async (control) => {
        await expectTranslated(table);
        await expectFit(table, { scrolling: ".tg-seats" });
        if (moves++ === 1) await expectNoViolations(gm, WINDOWS);
        await byKeyboard(control);
      });
      await expect(table.locator(".tg-live-region")).toContainText(
        wordingOf(LAST_EVENTS[game] ?? POT_IS_TAKEN, language),
      );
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
    await expectFit(window, { scrolling: SCROLLING_LISTS });
    await expectNoViolations(gm, WINDOWS);
  });

  await expectTranslated(gm.locator("#chat"));
}

// Only the pseudo-language shows up a hard-coded word that a translation shares with English.
for (const [name, language] of Object.entries({
  "a longer language": undefined,
  "the longest translation": LONGEST_LANGUAGE,
}))
  test(`every game is finished for real coin by keyboard, and every window passes axe and fits ${name}`, ({ world }) =>
    playAndVisitAll(world, language));
