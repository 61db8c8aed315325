import { CARDS, expectNoViolations, WINDOWS } from "../support/checks/axe.js";
import { byKeyboard, playToTheEnd, SHORT_GAMES } from "../support/controls/any-game.js";
import { cardsOf, openTable, setSetting, watchTable } from "../support/controls/tables.js";
import { button, lobbyOf, tableOf } from "../support/controls/windows.js";
import { expect, test } from "../support/fixtures.js";
import { tidyStep } from "../support/world/tidy-step.js";

test("a table needs no mouse, and no place in Foundry's own window", async ({ world }) => {
  const gm = await world.join("Gamemaster");
  const party = [gm];
  await setSetting(gm, "npcPace", 0);
  await world.join("Assistant");

  await tidyStep(
    party,
    "a table is opened from the keyboard, and passes axe in both themes with its GM controls",
    async () => {
      await gm.keyboard.press("Shift+G");
      await byKeyboard(lobbyOf(gm).locator('[data-action="seatPlayer"]', { hasText: "Gamemaster" }));
      await byKeyboard(button(lobbyOf(gm), "Invite"));
      await expect(button(tableOf(gm), "Deal")).toBeVisible();
      await expectNoViolations(gm, WINDOWS);
      await byKeyboard(button(tableOf(gm), "Deal"));
      await byKeyboard(button(tableOf(gm), "GM controls"));
      await expect(button(tableOf(gm), "Pause")).toBeVisible();
      await expectNoViolations(gm, WINDOWS);
      await expectNoViolations(gm, CARDS);
    },
  );

  await test.step("a game is played in a window that has been moved to a browser window of its own", async () => {
    const open = async (game: keyof typeof SHORT_GAMES) =>
      watchTable(gm, await openTable(gm, { game, options: SHORT_GAMES[game], seats: [gm, "Meg"] }));
    // Foundry 14 detaches a window by moving its element, with a copy of the styles.
    const detaching = gm.waitForEvent("popup");
    await (
      await open("drakes-gambit")
    ).evaluate((element) => {
      const { head, body } = window.open("", "", "width=1200,height=800")!.document;
      head.append(Object.assign(document.createElement("base"), { href: document.baseURI }));
      head.append(
        ...[...document.querySelectorAll("style, link[rel=stylesheet]")].map((styles) => styles.cloneNode(true)),
      );
      body.append(element);
    });
    await playToTheEnd(tableOf(await detaching), (control) => control.click());
    await expect(cardsOf(gm, "result")).toHaveCount(1);
  });
});
