import { expectNoViolations, WINDOWS } from "../support/checks/axe.js";
import { expectFit } from "../support/checks/fit.js";
import { byKeyboard } from "../support/controls/any-game.js";
import { cardsOf, gather, openTable, playMoves, scriptD6, watchTable } from "../support/controls/tables.js";
import { button, tableOf, trigger } from "../support/controls/windows.js";
import { expect, test } from "../support/fixtures.js";
import { withUsualWindow } from "../support/world/preferences.js";

const ROLL = { type: "roll" };

test("hands are named and picked, and hidden ones are bet on", async ({ world }) => {
  const [gm, alice] = await gather(world, "Alice");
  await withUsualWindow(alice!);

  await test.step("Poker Dice shows what to beat, and keeps a pick over a reload", async () => {
    const id = await openTable(gm, { game: "poker-dice", seats: [gm, alice!] });
    await scriptD6(gm, [5, 3, 5, 3, 1], [2, 2, 6, 4, 1], [6, 2]);
    await playMoves(gm, id, ROLL, { type: "keep", faces: [], then: "stand" });
    const table = await watchTable(alice!, id);
    await expect(table.locator(".tg-showdown-goal")).toContainText("Two pairs, fives and threes");
    await button(table, "Roll 5 dice").click();
    await expect(button(table, "Stand and lose")).toBeVisible();
    await button(table, "Roll 3 dice again").focus();
    await byKeyboard(table.locator('[data-pick="die"][data-value="2"]'));
    await expect(button(table, "Roll 2 dice again")).toBeVisible();
    await world.reload(alice!);
    await button(table, "Roll 2 dice again").click();
    await button(table, "Stand and win").click();
    await expect(cardsOf(alice!, "result").locator(".tg-standing-score")).toHaveText([
      "Full house, twos over sixes",
      "Two pairs, fives and threes",
    ]);
    await trigger(button(tableOf(gm, id), "Clear table"));
  });

  await test.step("Three Bones shows a seat its own cup, and never a folded one", async () => {
    const id = await openTable(gm, { game: "three-bones", seats: [gm, alice!] });
    await scriptD6(gm, [1, 1, 2], [6, 5, 2]);
    await playMoves(gm, id, ROLL);
    await playMoves(alice!, id, ROLL);
    await playMoves(gm, id, { type: "raise" });
    const table = await watchTable(alice!, id);
    await expect(table.locator(".tg-caption")).toHaveText("Your hand: Total 13");
    await expect(table.locator(".tg-controls button")).toHaveText([/^Call 10/, /^Raise to 20/, "Fold"]);
    await expectNoViolations(alice!, WINDOWS);
    await trigger(button(table, "Smaller"));
    await button(table, "Larger").waitFor();
    await expectFit(table, { within: { width: 420, height: 240 } });
    await button(table, /^Raise/).click();
    await playMoves(gm, id, { type: "fold" });
    const card = cardsOf(alice!, "result").nth(1);
    await expect(card.locator(".tg-standing-score")).toHaveText(["No hand shown", "Folded"]);
    await expect(table.locator(".tg-board .tg-die")).toHaveCount(0);
  });
});
