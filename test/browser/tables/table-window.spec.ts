import {
  bankButton,
  pick,
  pickedDice,
  previewOf,
  rollButton,
  rollOnButton,
  scoresOf,
  THOUSAND,
  throwOf,
} from "../support/controls/fates-spiral.js";
import {
  bid,
  bidButton,
  callLiar,
  composeBid,
  expectCup,
  faceButton,
  ownCup,
  shake,
  standingBid,
} from "../support/controls/liars-dice.js";
import { amountText, expectPurses, STARTING_PURSE } from "../support/controls/money.js";
import { ARIA, cardsOf, gather, openTable, scriptD6, STAKE, watchTable } from "../support/controls/tables.js";
import { button, closeWindow, expectDice, logLines, openMenu, potOf } from "../support/controls/windows.js";
import { expect, seedDice, test } from "../support/fixtures.js";
import { tidyStep } from "../support/world/tidy-step.js";

const ELEVEN_NPCS = Array.from({ length: 11 }, (_, index) => `Patron ${index + 1}`);

test("a table's window keeps up with its player", async ({ world }) => {
  const party = await gather(world, "Alice");
  const [gm, alice] = party;

  await tidyStep(party, "two tables run at once, and a move at one leaves the dice picked at the other", async () => {
    await scriptD6(gm, [2, 5], [3, 3], THOUSAND);
    const liars = await openTable(gm, { game: "liars-dice", options: { dice: 2 }, seats: [gm, alice] });
    const spiral = await openTable(gm, { game: "fates-spiral", stake: 25, seats: [alice, gm] });
    const ariaAtLiars = await watchTable(alice, liars);
    await shake(ariaAtLiars);
    const ariaAtSpiral = await watchTable(alice, spiral);
    await rollButton(ariaAtSpiral).click();
    await pick(ariaAtSpiral, THOUSAND, [1, 1]);

    const rival = await watchTable(gm, liars);
    await shake(rival);
    await bid(rival, 1, 5);
    await expect(standingBid(ariaAtLiars)).toHaveText("1 × 5");
    await expectCup(ariaAtLiars, [3, 3]);
    await expectDice(pickedDice(ariaAtSpiral), [1, 1]);
    await expect(throwOf(ariaAtSpiral).getByRole("button").nth(1)).toBeFocused();
    await bankButton(ariaAtSpiral).click();
    await expect(scoresOf(ariaAtSpiral)).toHaveText(["200", "0"]);
    await expect(potOf(ariaAtSpiral)).toHaveText(amountText(50));
    await expect(potOf(ariaAtLiars)).toHaveText(amountText(2 * STAKE));
    await expectPurses(gm, { [ARIA]: STARTING_PURSE - STAKE - 25 });
  });

  await tidyStep(
    party,
    "the GM sees other cups only while peeking, and a full table rolls every face of a d6",
    async () => {
      await seedDice(gm, 1);
      const id = await openTable(gm, { game: "liars-dice", options: { dice: 6 }, seats: [gm, ...ELEVEN_NPCS] });
      const table = await watchTable(gm, id);
      const othersDice = table.locator(".tg-seat .tg-die");
      await shake(table);
      await expect(ownCup(table).locator(".tg-die")).toHaveCount(6);
      await expect(othersDice).toHaveCount(0);

      await button(await openMenu(table), "See hidden dice").click();
      await expect(othersDice).toHaveCount(66);
      expect(new Set(await othersDice.allTextContents())).toEqual(new Set("123456"));
      await button(await openMenu(table), "See hidden dice").click();
      await expect(othersDice).toHaveCount(0);

      await button(await openMenu(table), "See hidden dice").click();
      await expect(othersDice).toHaveCount(66);
      await closeWindow(table);
      await watchTable(gm, id);
      await expect(button(await openMenu(table), "See hidden dice")).toHaveAttribute("aria-pressed", "false");
      await expect(othersDice).toHaveCount(0);
    },
  );

  await tidyStep(
    party,
    "picking dice previews the score, warns when fewer score more, and refuses an idle die",
    async () => {
      const thrown = [6, 2, 6, 2, 6, 3];
      await scriptD6(gm, thrown);
      const table = await watchTable(gm, await openTable(gm, { game: "fates-spiral", seats: [gm, "Nan"] }));
      const warning = previewOf(table).locator(".tg-problem");
      await rollButton(table).click();

      await pick(table, thrown, [6, 6, 6, 2, 2]);
      await expect(bankButton(table)).toHaveText("Bank 500");
      await expect(warning).toHaveText("Fewer dice score more: 666 alone make 600.");
      await expect(rollOnButton(table)).toBeEnabled();

      await pick(table, thrown, [6, 6, 6, 3]);
      await expect(warning).toHaveText("Every die you keep must score. Put back 3");
      await expect(rollOnButton(table)).toHaveCount(0);
      await expect(bankButton(table)).toHaveCount(0);

      await button(table, "Pick the most points").click();
      await expectDice(pickedDice(table), [6, 6, 6]);
      await expect(previewOf(table)).toContainText("+600");
      await expect(warning).toHaveCount(0);
      await expect(rollOnButton(table)).toHaveText("Roll 3 dice again");
      await expect(bankButton(table)).toHaveText("Bank 600");
    },
  );

  await tidyStep(party, "five fast clicks on Roll make one roll", async () => {
    // Each throw holds a 1, so a repeated "keep a 1 and roll" would be a legal move.
    await scriptD6(gm, THOUSAND, [1, 2, 3, 4, 4], [1, 2, 3, 4]);
    const table = await watchTable(alice, await openTable(gm, { game: "fates-spiral", seats: [alice, gm] }));
    await rollButton(table).click({ clickCount: 5 });
    await pick(table, THOUSAND, [1]);
    // Unlike a mouse's, these clicks carry no count, and all land before the button is redrawn.
    await rollOnButton(table).evaluate((roll: HTMLElement) => [1, 2, 3, 4, 5].forEach(() => roll.click()));
    await pick(table, [1, 2, 3, 4, 4], [1]);
    await bankButton(table).click();
    await expect(scoresOf(table)).toHaveText(["200", "0"]);
    await expect(logLines(table, "rolls")).toHaveCount(2);
  });

  await tidyStep(party, "a bid being composed keeps its draft and focus while someone else bids", async () => {
    const id = await openTable(gm, { game: "liars-dice", seats: [gm, alice] });
    const [opener, aria] = await Promise.all([watchTable(gm, id), watchTable(alice, id)]);
    await Promise.all([shake(opener), shake(aria)]);
    await composeBid(aria, 3, 4);
    await faceButton(aria, 4).focus();
    await expect(bidButton(aria)).toHaveCount(0);

    await bid(opener, 1, 2);
    await expect(standingBid(aria)).toHaveText("1 × 2");
    await expect(bidButton(aria)).toHaveText("Bid 3 × 4");
    await expect(faceButton(aria, 4)).toBeFocused();
  });

  await test.step("the standings of Liar's Dice put whoever lasted longer higher", async () => {
    await scriptD6(gm, [2], [2], [2], [6], [2]);
    const id = await openTable(gm, { game: "liars-dice", options: { dice: 1 }, seats: [gm, alice, "Nan"] });
    const [first, aria] = await Promise.all([watchTable(gm, id), watchTable(alice, id)]);
    await Promise.all([shake(first), shake(aria)]);
    await bid(first, 1, 6);
    await callLiar(aria);
    await shake(aria);
    await bid(aria, 1, 6);
    await expect(aria.locator(".tg-ending")).toContainText(`${ARIA} wins`);
    await expect(cardsOf(alice, "result").locator(".tg-standings .tg-name")).toHaveText([ARIA, "Nan", "Gamemaster"]);
  });
});
