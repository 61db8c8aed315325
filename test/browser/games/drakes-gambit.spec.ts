import type { Locator } from "@playwright/test";
import { amountText, expectPurses, STARTING_PURSE } from "../support/controls/money.js";
import {
  ARIA,
  BORIN,
  cardsOf,
  endTable,
  expectStandings,
  gather,
  openTable,
  watchTable,
} from "../support/controls/tables.js";
import { button, logLines, openMenu, potOf, seatOf, trigger } from "../support/controls/windows.js";
import { expect, scriptDice, test, type Page, type World } from "../support/fixtures.js";
import { tidyStep } from "../support/world/tidy-step.js";

const GAME = "drakes-gambit";
const NPC = "Nan Thistle";
const SYMBOLS: Record<string, string> = { add: "+", subtract: "−", either: "±" };

const cards = (...faces: number[]) => faces.map((face): [number, number] => [face, 10]);
const tag = (within: Locator, wager: string) => within.locator(".tg-drake-tag", { hasText: wager });
const priceList = (table: Locator) => table.locator(".tg-drake-prices");
const ownDice = (table: Locator) => table.locator(".tg-drake-own .tg-drake-tag b");
const totalOf = (table: Locator, name: string) => seatOf(table, name).locator(".tg-drake-total");

async function drawAndPass(table: Locator) {
  await trigger(table.locator(`[data-move*='"draw"']`));
  await trigger(table.locator(`[data-move*='"pass"']`));
}

async function choose(table: Locator, wagers: string[]) {
  for (const wager of wagers) await trigger(tag(priceList(table), wager));
}

/** Every wager in a page's traffic so far, whether as data or as text. */
async function wagersReceived(world: World, page: Page) {
  const traffic = (await world.received(page)).join("\n").replaceAll("\\", "");
  const asData = [...traffic.matchAll(/"die":(\d+),"mode":"(\w+)"/g)].map(
    ([, die, mode]) => `${SYMBOLS[mode!]}d${die}`,
  );
  return new Set([...asData, ...(traffic.match(/[+−±]d\d+/g) ?? [])]);
}

test("Drake's Gambit is played blind and open", async ({ world }) => {
  const party = await gather(world, "Alice", "Bram");
  const [gm, alicePage, bramPage] = party;

  await tidyStep(
    party,
    "Blind Dice: declarations made together both stand, and stay sealed until the last",
    async () => {
      const players = [alicePage!, bramPage!];
      await scriptDice(gm, [...cards(10, 10, 10, 2, 8), [2, 3], ...cards(9, 9, 10)]);
      // The GM declares last, so that there is a time when both players' dice are in and still secret.
      const id = await openTable(gm, { game: GAME, options: { blind: true, hands: 1 }, seats: [...players, NPC, gm] });
      const [alice, bram] = [await watchTable(alicePage!, id), await watchTable(bramPage!, id)];
      const host = await watchTable(gm, id);
      const alices = ["+d10", "±d3", "±d3", "−d4"];
      const brams = ["+d12", "+d8", "±d12", "+d3"];

      await choose(host, ["+d6", "−d3", "+d6"]);
      await button(host, /^Put back −d3/).dblclick({ delay: 80 });
      await expect(button(host, /^Confirm these dice/)).toHaveCount(0);
      await Promise.all([choose(alice, alices), choose(bram, brams.slice(0, 2))]);
      await expect(ownDice(bram)).toHaveCount(2);
      await world.reload(bramPage!);
      await choose(bram, brams.slice(2));
      for (const page of players) await world.setDelay(page, 300);
      await Promise.all([alice, bram].map((table) => button(table, /^Confirm these dice/).click()));
      for (const table of [alice, bram, host])
        await expect(table.locator(".tg-seat", { hasText: "Has chosen" })).toHaveCount(3);
      for (const page of players) await world.setDelay(page, 0);
      await expect(ownDice(alice)).toHaveText(alices);
      await expect(ownDice(bram)).toHaveText(brams);
      await expect(ownDice(host)).toHaveText(["+d6", "+d6"]);

      // Each has been sent their own, which shows that the search finds a declaration where there is one.
      expect(await wagersReceived(world, alicePage!)).toEqual(new Set(alices));
      expect(await wagersReceived(world, bramPage!)).toEqual(new Set(brams));
      await expect(host.locator(".tg-drake-declared span")).toHaveCount(0);
      await button(await openMenu(host), "See hidden dice").click();
      await expect(seatOf(host, ARIA).locator(".tg-drake-declared span")).toHaveText(alices);

      await tag(priceList(host), "+d6").click();
      await choose(host, ["+d6"]);
      await button(host, /^Confirm these dice/).click();
      await expect(seatOf(bram, ARIA).locator(".tg-drake-declared span")).toHaveText(alices);
      await expect(seatOf(alice, BORIN).locator(".tg-drake-declared span")).toHaveText(brams);
      expect([...(await wagersReceived(world, bramPage!))]).toEqual(expect.arrayContaining(alices));
      await expect(potOf(alice)).toHaveText(amountText(40));

      await button(alice, "Draw a card").click();
      await expect(totalOf(bram, ARIA)).toHaveText("10");
      for (const table of [bram, host]) await drawAndPass(table);
      await button(alice, "Draw, then see the dice").click();
      await tag(alice, "±d3").first().click();
      await expect(button(alice, "Subtract 2 makes 16")).toBeEnabled();
      await button(alice, "Add 2 makes 20").click();
      await expect(seatOf(alice, ARIA).locator(".tg-drake-declared span")).toHaveText(["+d10", "±d3", "−d4"]);
      await drawAndPass(bram);
      await button(host, /^Stand on/).click();
      await button(bram, /^Stand on/).click();

      await expectStandings(cardsOf(bramPage!, "result"), [
        [ARIA, "1 hand won", 30],
        [BORIN, "0 hands won", -10],
        [NPC, "0 hands won", -10],
        ["Gamemaster", "0 hands won", -10],
      ]);
    },
  );

  await test.step("a gold hand is played out, and a die costs what its tag says", async () => {
    await scriptDice(gm, [...cards(9), [10, 10], ...cards(10, 10, 8, 10, 5), ...cards(10, 10)]);
    const options = { value: "gold", hands: 2 };
    const id = await openTable(gm, { game: GAME, stake: 100, options, seats: [alicePage!, bramPage!, NPC] });
    const [alice, bram] = [await watchTable(alicePage!, id), await watchTable(bramPage!, id)];

    await expect(alice.locator(".tg-controls button")).toHaveText(["Draw a card", "Draw, then see the dice"]);
    await button(alice, "Draw, then see the dice").click();
    await expect(tag(alice, "+d10")).toContainText(amountText(150));
    await tag(alice, "+d10").click();
    await expect(totalOf(bram, ARIA)).toHaveText("19");
    await expect(potOf(bram)).toHaveText(amountText(450));
    await expect(logLines(bram, "buys")).toHaveText(`${ARIA} buys +d10 for ${amountText(150)}.`);
    await expect(seatOf(bram, ARIA)).toContainText("may buy 3 dice");
    await drawAndPass(bram);
    await button(alice, /^Stand on/).click();
    await button(bram, "Draw a card").click();
    await button(bram, "End turn on 18").click();
    await button(bram, "Draw a card").click();
    await expect(bram.locator(".tg-drake-tag b")).toHaveText(["−d12", "−d10", "−d8", "−d6", "−d4", "−d3"]);
    await button(bram, "Show all dice").click();
    await expect(bram.locator(".tg-drake-tag")).toHaveCount(12);
    await button(bram, "Lose this hand").click();

    await drawAndPass(bram);
    await expect(totalOf(alice, NPC)).toHaveText("10");
    const slate = alice.getByRole("region", { name: "The last hand" });
    await expect(slate).toContainText(`${NPC} wins hand 1 with 20.`);
    await expect(slate).toContainText(`${ARIA}: 19 · ${BORIN}: 23 · ${NPC}: 20`);

    await endTable(gm, id, "leader");
    await expectStandings(cardsOf(alicePage!, "result"), [
      [NPC, "1 hand won", 350],
      [ARIA, "0 hands won", -250],
      [BORIN, "0 hands won", -100],
    ]);
    await expectPurses(gm, { [ARIA]: STARTING_PURSE + 30 - 250, [BORIN]: STARTING_PURSE - 10 - 100 });
  });
});
