import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expectNoViolations } from "../support/checks/axe.js";
import { expectFit } from "../support/checks/fit.js";
import { coinLabel, expectTranslated, joinInLongLanguage, wordingOf } from "../support/checks/long-language.js";
import { duesOf, entriesOf, openLedger } from "../support/controls/ledger.js";
import {
  ARIA,
  BORIN,
  endTable,
  openTable,
  playMoves,
  scriptD6,
  setSetting,
  watchTable,
} from "../support/controls/tables.js";
import { button, closeWindow, trigger } from "../support/controls/windows.js";
import { expect, test } from "../support/fixtures.js";
import { expectCopper, setCoins, uuidOf } from "../support/world/sheets.js";

/** A roll and markup, in words that the check for hard-coded text passes. */
const REGULAR = "[[/r 1d4]] <b>Meg";
const SCROLLING = ".tg-ledger-side, .tg-ledger-entries, .tg-memory-own";

const MEMORY = '.application[id^="tavern-gambit-memory-"]';

const memoryOf = (page: Page) => page.locator(MEMORY);
const passDays = (gm: Page, days: number) => gm.evaluate((days) => game.time.advance(days * 86_400), days);

test("a tavern remembers a game, lends, bars and writes its hooks to a journal", async ({ world }) => {
  // The GM reads the longer language, and Alice reads English.
  const gm = await joinInLongLanguage(world, "Gamemaster");
  const alice = await world.join("Alice");
  await setSetting(alice, "sounds", false);
  await setSetting(gm, "npcPace", 0);
  const aria = await uuidOf(gm, ARIA);
  await setCoins(gm, aria, {});
  const setup = {
    name: "Ulf",
    open: true,
    money: "coin",
    games: ["liars-dice"],
    options: { "liars-dice": { dice: 1 } },
    stakes: { min: 100, max: 500 },
    house: { purse: 5000 },
    regulars: [
      { name: REGULAR, purse: 100 },
      { name: "Tom", purse: 900 },
    ],
  };
  const { tavern } = await gm.evaluate(
    (setup: any) => game.modules.get("tavern-gambit").api.saveTavern(setup) as any,
    setup,
  );
  const terms = { tavern, game: "liars-dice", money: "coin", stake: 100 } as const;
  const memory = memoryOf(gm);

  await test.step("the loan that a table offers comes from a regular, on the GM's terms", async () => {
    const table = await watchTable(gm, await openTable(gm, { ...terms, deal: false }));
    await trigger(table.locator('[data-action="lend"]'));
    await expect(memory.locator("[name=amount]")).toHaveValue(`1 ${coinLabel("gp")}`);
    await closeWindow(table);
    await memory.locator("[name=lender]").selectOption({ index: 2 });
    await memory.locator("[name=interest]").fill("1½");
    await memory.locator("[type=submit]").click();
    await expect(memory.getByRole("status")).toContainText(wordingOf(["Memory.Refused.Interest"]));
    await memory.locator("[name=interest]").fill("50%");
    await memory.locator("[name=interest]").press("Enter");
    await expectCopper(gm, aria, 100);
    await expect(memory.locator("[name=amount]")).toHaveValue("");
  });

  await test.step("the GM reads what happened, and bars another character", async () => {
    await scriptD6(gm, [6], [6]);
    const user = await alice.evaluate(() => game.userId);
    const seats = [{ user }, { regular: REGULAR }];
    const open = (setup: any) => game.modules.get("tavern-gambit").api.openTable(setup) as any;
    const { table } = await gm.evaluate(open, { ...terms, seats, deal: true });
    await playMoves(alice, table, { type: "bid", quantity: 2, face: 6 });
    await expectCopper(gm, aria, 200);
    await passDays(gm, 8);
    await expect(memory.locator(".is-overdue")).toContainText("0000-01-08");
    await expect(memory.locator(".tg-hooks .tg-name")).toHaveText([ARIA, "Tom", ARIA, REGULAR, ARIA]);
    const borin = memory.locator(".tg-visitor", { hasText: BORIN });
    await borin.getByRole("button").click();
    await expect(borin).toContainText(wordingOf(["Memory.LiftBar"]));
    await expectTranslated(memory);
    await expectFit(memory, { scrolling: SCROLLING });
    await expectNoViolations(gm, `${MEMORY} .tg`);
    await borin.getByRole("button").click();
    await expect(borin).not.toContainText(wordingOf(["Memory.LiftBar"]));
  });

  await test.step("the journal entry is the GM's alone, and names are text in it", async () => {
    await memory.locator('[data-action="journal"]').click();
    await expect.poll(() => gm.evaluate(() => game.journal.size)).toBe(1);
    const read = await gm.evaluate(async () => {
      const { ownership, pages } = game.journal.contents[0]!.toObject();
      const innerHTML = pages[0]!.text.content!;
      const shown = Object.assign(document.createElement("div"), { innerHTML });
      return { ownership, text: shown.textContent, isEnriched: /\[\[|<b>Meg/.test(innerHTML) };
    });
    expect(read).toMatchObject({
      ownership: { default: 0 },
      text: expect.stringContaining(REGULAR),
      isEnriched: false,
    });
  });

  await test.step("a player is greeted in the tavern, sees only her own record, and repays", async () => {
    await alice.evaluate((tavern) => game.modules.get("tavern-gambit").api.openTavern(tavern), tavern);
    const own = alice.locator(".tg-place .tg-own-record");
    await expect(own.locator(".tg-name")).toHaveText(["Tom", ARIA, "Tom", REGULAR]);
    await expect(own).toContainText("1 visit · 1 game · last on 0000-01-01");
    await expect(duesOf(own)).toHaveText(`${ARIA} owes Tom 1 gp 5 sp for a loan.`);
    await expectNoViolations(alice, ".tg-place");
    await button(own, "Repay").click();
    await expect(duesOf(own)).toHaveCount(0);
    await expectCopper(gm, aria, 50);
    // His purse has refilled in the meantime.
    await expect(memory.locator("[name=lender] option").last()).toHaveText(
      `Tom (10 ${coinLabel("gp")} 5 ${coinLabel("sp")})`,
    );
  });

  await test.step("the ledger and its export are narrowed to the tavern", async () => {
    await endTable(gm, await openTable(gm, { game: "liars-dice", seats: [alice, "Ida"] }));
    const ledger = await openLedger(alice);
    await expect(entriesOf(ledger)).toHaveCount(4);
    await ledger.getByLabel("Tavern", { exact: true }).selectOption("Ulf");
    await expect(entriesOf(ledger)).toHaveCount(3);
    await expect(entriesOf(ledger).first()).toContainText("Ulf · Game date 0000-01-09");
    const [download] = await Promise.all([alice.waitForEvent("download"), trigger(button(ledger, "Export CSV"))]);
    const csv = await readFile(await download.path(), "utf8");
    expect(csv).toContain(`"Liar's Dice","${ARIA}","Coin",100,"1 gp","Ulf","0000-01-01 00:00:00"`);
    expect(csv).not.toContain("Chips");
    await expectFit(ledger, { scrolling: SCROLLING });
    await expectNoViolations(alice, "#tavern-gambit-ledger .tg");
    await trigger(button(ledger, "Last time here"));
    await expect(memoryOf(alice).locator(".tg-incidents")).toHaveText(`Cleaned out ${REGULAR}.0000-01-01`);
    await expect(memoryOf(alice)).not.toContainText(BORIN);
    await expectFit(memoryOf(alice), { scrolling: SCROLLING });
  });
});
