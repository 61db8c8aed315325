/** A laptop's screen, by touch: the table's two forms, and full tables. */
import type { Locator } from "@playwright/test";
import { expectNoViolations, WINDOWS } from "../support/checks/axe.js";
import { expectFit } from "../support/checks/fit.js";
import { expectTranslated, LONGEST_LANGUAGE } from "../support/checks/long-language.js";
import { playToTheEnd, SHORT_GAMES, untilMyMove } from "../support/controls/any-game.js";
import { endTable, openTable, watchTable } from "../support/controls/tables.js";
import { button, openLobby, openMenu, seatNames, tableOf, trigger } from "../support/controls/windows.js";
import { expect, seedDice, test, type World } from "../support/fixtures.js";
import { asNewcomer, withUsualWindow } from "../support/world/preferences.js";

const COMPACT = { within: { width: 420, height: 240 }, target: 40 };
const FULL = { within: { width: 640, height: 480 }, target: 40 };

/** Each lasts past a second turn, and shows all that its board can. */
const LONGER_GAMES = {
  "liars-dice": { dice: 6, spotOn: true },
  "fates-spiral": {},
  "dragons-gambit": {},
  "drakes-gambit": { blind: true },
  "cutpurses-hand": {},
  "crown-and-anchor": {},
  "twenty-one": {},
  "poker-dice": {},
};

const crowdOf = (count: number) => Array.from({ length: count }, (_, seat) => `Long Name${"x".repeat(30)}${seat}`);

async function switchForm(table: Locator, label: "Larger" | "Smaller") {
  await button(table, label).tap();
  await button(table, label === "Larger" ? "Smaller" : "Larger").waitFor();
}

async function joinOnLaptop(world: World, language?: string) {
  const gm = await world.join("Gamemaster", { viewport: { width: 1366, height: 650 }, hasTouch: true, language });
  await gm.evaluate(async () => {
    for (const [key, value] of Object.entries({ sounds: false, npcPace: 0 }))
      await game.settings.set("tavern-gambit", key as "sounds", value as boolean);
  });
  await gm.addStyleTag({ content: "#notifications { display: none !important }" });
  await seedDice(gm, 1);
  return gm;
}

async function playAllCompact(world: World, language?: string) {
  const gm = await joinOnLaptop(world, language);
  await asNewcomer(gm);
  for (const [game, options] of Object.entries(SHORT_GAMES)) {
    await test.step(game, async () => {
      const table = tableOf(gm, await openTable(gm, { game, options, money: "coin", stake: 125, seats: [gm, "Meg"] }));
      await expect(table.locator(".tg-introduction li")).toHaveCount(3);
      await expectFit(table, COMPACT);
      await table.locator('[data-action="hideIntroduction"]').tap();
      let moves = 0;
      await playToTheEnd(table, async (control) => {
        await expectFit(table, COMPACT);
        if (language) await expectTranslated(table);
        if (moves++ === 1) await expectNoViolations(gm, WINDOWS);
        // Taps this quick would count as double taps, whose second half is ignored.
        await control.click();
      });
      await expectFit(table, COMPACT);
      await trigger(table.locator('[data-action="clearTable"]'));
    });
  }

  await test.step("the introduction is shown once, and can be called up again", async () => {
    const table = tableOf(gm, await openTable(gm, { game: "fates-spiral", seats: [gm, "Meg"] }));
    await untilMyMove(table);
    await expect(table.locator(".tg-introduction")).toHaveCount(0);
    await (await openMenu(table)).locator('[data-action="showIntroduction"]').tap();
    await expect(table.locator(".tg-example .tg-die")).toHaveCount(6);
  });
}

for (const [name, language] of Object.entries({ English: undefined, "the longest translation": LONGEST_LANGUAGE }))
  test(`every game is learned and finished in the compact window, by touch and in ${name}`, ({ world }) =>
    playAllCompact(world, language));

test("full tables and the lobby keep every control in sight", async ({ world }) => {
  const gm = await joinOnLaptop(world);
  await withUsualWindow(gm);
  for (const [game, options] of Object.entries(LONGER_GAMES)) {
    for (const seats of game === "cutpurses-hand" ? [6] : [6, 12]) {
      await test.step(`${game} at ${seats} seats`, async () => {
        const id = await openTable(gm, {
          game,
          options,
          money: "coin",
          stake: 125,
          seats: [gm, ...crowdOf(seats - 1)],
        });
        const table = await watchTable(gm, id);
        const fit = seats > 6 ? { target: 40 } : FULL;
        await untilMyMove(table);
        await expectFit(table, fit);
        await trigger(table.locator('.tg-controls button:not([id$="-leave"], [data-move*=leave])').first());
        await untilMyMove(table);
        await expectFit(table, fit);
        await endTable(gm, id, "leader");
        await table.locator(".tg-ending").waitFor();
        await expectFit(table, fit);
        await trigger(button(table, "Clear table"));
        await expect(table).toHaveCount(0);
      });
    }
  }

  await test.step("twelve seats before the deal", async () => {
    const lobby = await openLobby(gm);
    for (const name of crowdOf(10)) {
      await lobby.locator('[name="npcName"]').fill(name);
      await trigger(button(lobby, "Add"));
    }
    await expect(lobby.locator(".is-npc")).toHaveCount(12);
    await expectFit(lobby, { target: 40, scrolling: ".tg-setup-form" });
    await button(lobby, "Invite").tap();
    await expect(seatNames(tableOf(gm))).toHaveCount(12);
    await expectFit(tableOf(gm), { target: 40 });
  });

  await test.step("size, place and form are remembered", async () => {
    const table = tableOf(gm);
    const moveTo = (position: object) =>
      table.evaluate(({ id }, to) => void foundry.applications.instances.get(id)!.setPosition(to), position);
    await moveTo({ left: 20, top: 10, width: 920, height: 500 });
    await expect(table.locator(".tg-log")).toBeVisible();
    await switchForm(table, "Smaller");
    await moveTo({ left: 100, top: 50 });
    await world.reload(gm);
    await expect.poll(() => table.boundingBox()).toEqual({ x: 100, y: 50, width: 420, height: 240 });
    await switchForm(table, "Larger");
    expect(await table.boundingBox()).toEqual({ x: 20, y: 10, width: 920, height: 500 });
  });
});
