import { readFile } from "node:fs/promises";
import type { Locator } from "@playwright/test";
import { BUST, rollAndBank, rollButton, THOUSAND } from "../support/controls/fates-spiral.js";
import { duesOf, entriesOf, expectLines, openLedger } from "../support/controls/ledger.js";
import { chooseStake } from "../support/controls/money.js";
import { openSettingsMenu } from "../support/controls/other-windows.js";
import {
  answerInvitation,
  ARIA,
  cardsOf,
  dealInOrder,
  expectStandings,
  gameCard,
  gather,
  openTable,
  scriptD6,
  setUpTable,
  watchTable,
} from "../support/controls/tables.js";
import {
  button,
  clickAndConfirm,
  closeWindow,
  logLines,
  noticesOf,
  notificationsOf,
  openLobby,
  potOf,
  seatNames,
  tableOf,
  trigger,
} from "../support/controls/windows.js";
import { expect, scriptDice, test, type Page, type World } from "../support/fixtures.js";
import {
  copperOf,
  expectCoins,
  expectCopper,
  setCoins,
  stacksOf,
  updateActor,
  uuidOf,
} from "../support/world/sheets.js";
import { tidyStep } from "../support/world/tidy-step.js";

const MARTA = "Marta the Innkeeper";
/** In copper, as every world begins. */
const ARIAS_PURSE = 2670;
const MARTAS_PURSE = 6990;

const problemOf = (lobby: Locator) => lobby.locator("footer .tg-problem");

/** A lobby that is set for a game for coin which the first seat wins with its first throw. */
async function setUpQuickGame(gm: Page, stake: string, npcs: string[], seatsGM = false) {
  await scriptD6(gm, THOUSAND);
  const options = { target: 500, lastRound: false };
  return setUpTable(gm, { game: "Fate's Spiral", options, money: "coin", stake, npcs, seatsGM });
}

/** The same game through the API, with its table as the player who will win sees it. */
async function dealQuickGame(gm: Page, winner: Page, stake: number) {
  await scriptD6(gm, THOUSAND);
  const setup = { game: "fates-spiral", money: "coin", stake, options: { target: 500 } } as const;
  return watchTable(winner, await openTable(gm, { ...setup, seats: [winner, "Nan"] }));
}

async function expectCoinReadWithNoSetup(gm: Page) {
  const settings = await openSettingsMenu(gm, "coin");
  await settings.getByLabel("Try it on").selectOption("Cinder Vale");
  await expect(settings.locator("output")).toHaveText("21 gp 1 sp 1 cp");
  await closeWindow(settings);
  await closeWindow(gm.locator("#settings-config"));
  await trigger(gm.locator("#sidebar-tabs [data-tab=chat]"));
}

/** Plays the winning move, during which the GM's tab is cut off at this hook and never heard from again. */
async function winAsTabDies(world: World, gm: Page, table: Locator, hook: string) {
  await gm.evaluate((hook) => void Hooks.once(hook, () => void game.socket.disconnect()), hook);
  await rollAndBank(table);
  await expect(table.locator(".tg-ending")).toContainText(`${ARIA} wins`);
  await expect(table.getByText("Paused: the GM")).toBeVisible();
  await expect(cardsOf(table.page(), "result")).toHaveCount(0);
  return () => world.reload(gm);
}

test("with two GMs online a pot is paid once, as its card and the ledger say, and can be undone", async ({ world }) => {
  const [gm, assistant, alice] = await gather(world, "Assistant", "Alice");
  const [aria, marta] = [await uuidOf(gm, ARIA), await uuidOf(gm, MARTA)];
  const lobby = await setUpQuickGame(gm, "1,000", [MARTA]);

  await test.step("amounts are read as people type them", async () => {
    const coinBeside = lobby.locator(".tg-amount-coin").first();
    await expect(problemOf(lobby)).toContainText("Stake: “1,000” can be read in two ways.");
    await expect(button(lobby, "Deal")).toBeDisabled();
    await chooseStake(lobby, "27");
    await expect(coinBeside).toHaveText("gp");
    await expect(button(lobby, "Lend 3 sp")).toBeVisible();
    await chooseStake(lobby, "26 gp 9 sp");
    await expect(button(lobby, "Lend 2 sp")).toBeVisible();
    await expect(coinBeside).toHaveText("");
  });

  await chooseStake(lobby, "5");
  await dealInOrder(lobby);
  const table = await answerInvitation(alice, "Join");
  await expect(potOf(table)).toHaveText("10 gp");
  await expectCoins(alice, aria, { gp: 20, sp: 14, cp: 30 });
  await rollAndBank(table);
  await expectStandings(cardsOf(assistant, "result"), [
    [ARIA, "1,000 points", "+5 gp"],
    [MARTA, "0 points", "−5 gp"],
  ]);
  await expectCoins(assistant, aria, { gp: 30, sp: 14, cp: 30 });
  await expectCoins(assistant, marta, { gp: 55, sp: 85, cp: 140 });

  const [books, ownBooks] = await Promise.all([openLedger(assistant), openLedger(alice)]);
  await expectLines(entriesOf(books), [
    [ARIA, "+5 gp"],
    [MARTA, "−5 gp"],
  ]);
  await expectLines(entriesOf(ownBooks), [[ARIA, "+5 gp"]]);
  await expect(ownBooks).not.toContainText(MARTA);
  await expect(button(ownBooks, /Undo|Lend/)).toHaveCount(0);

  await clickAndConfirm(button(books, "Undo"));
  await expect(cardsOf(alice, "highlights").last()).toContainText("The GM undoes a game");
  expect([await copperOf(alice, aria), await copperOf(alice, marta)]).toEqual([ARIAS_PURSE, MARTAS_PURSE]);
  await expect(entriesOf(ownBooks)).toContainText(["Undo of Fate's Spiral", "undone"]);
  await expect(button(books, "Undo")).toHaveCount(0);
  await expect(cardsOf(alice, "result")).toHaveCount(1);
});

test("only the seated purses and the house's are touched, and odd names stay text down to the CSV", async ({
  world,
}) => {
  const [gm] = await gather(world);
  await expectCoinReadWithNoSetup(gm);
  const [formula, markup, roll, template] = ["=1+1", "<img src=x onerror=alert(1)>", "[[/r 1d20]]", "{{x}}"];
  const actors = ["Gate Guard", "Night Guard", "Town Guard", "One-Eyed Jory", "Lady Sable", MARTA];
  const uuids = await Promise.all(actors.map((name) => uuidOf(gm, name)));
  const [, , , jory, sable, marta] = uuids as [string, string, string, string, string, string];
  for (const namesake of [jory, sable]) await updateActor(gm, namesake, { name: formula });
  await updateActor(gm, marta, { name: markup });
  const purses = () => Promise.all(uuids.map((uuid) => copperOf(gm, uuid)));
  const before = await purses();

  const lobby = await setUpQuickGame(gm, "1", ["Night Guard (token)"], true);
  await lobby.getByLabel("Add an NPC…").selectOption({ label: `${formula} (2)` });
  for (const name of [roll, template]) {
    await lobby.getByLabel("…or type a name").fill(name);
    await button(lobby, "Add").click();
  }
  await lobby.getByText("House rules").click();
  await expect(lobby.locator('select[name="house"]')).toBeInViewport();
  await lobby.getByLabel("House cut").fill("15");
  await lobby.locator('select[name="house"]').selectOption({ label: markup });
  await dealInOrder(lobby);
  await expect(cardsOf(gm, "invitation").locator(".tg-terms")).toContainText(`House: ${markup}`);
  await rollAndBank(tableOf(gm));

  const lines: [string, string][] = [
    ["Gamemaster", "+3 gp 2 sp 5 cp"],
    ["Night Guard", "−1 gp"],
    [formula, "−1 gp"],
    [roll, "−1 gp"],
    [template, "−1 gp"],
    [markup, "+7 sp 5 cp"],
  ];
  await expectLines(cardsOf(gm, "result").locator(".tg-standings"), lines);
  expect((await purses()).map((copper, index) => copper - before[index]!)).toEqual([0, -100, 0, 0, -100, 75]);

  const ledger = await openLedger(gm);
  await expectLines(entriesOf(ledger), lines);
  const [download] = await Promise.all([gm.waitForEvent("download"), button(ledger, "Export CSV").click()]);
  const rows = (await readFile(await download.path(), "utf8")).trimEnd().split("\r\n");
  expect(rows.map((row) => row.replace(/^"[^"]+","Fate's Spiral",(.*),"","0000-01-01 00:00:00"$/, "$1"))).toEqual([
    '\ufeff"Time","What","Who","Money","Amount in the smallest coin","Amount","Tavern","Game date"',
    '"Gamemaster","Coin",325,"3 gp 2 sp 5 cp"',
    ...["Night Guard", `'${formula}`, roll, template].map((name) => `"${name}","Coin",-100,"−1 gp"`),
    `"${markup}","Coin",75,"7 sp 5 cp"`,
  ]);
  await clickAndConfirm(button(ledger, "Undo"));
  await expect(cardsOf(gm, "highlights").last()).toContainText(`${formula}, ${roll}, and ${template}`);
  expect(await purses()).toEqual(before);
  await expect(gm.locator('img[src="x"], .inline-roll')).toHaveCount(0);
});

test("coin is lent, broken and spent", async ({ world }) => {
  const party = await gather(world, "Alice");
  const [gm, alice] = party;

  await tidyStep(
    party,
    "a short player learns it before sitting, and the GM lends the rest and collects it",
    async () => {
      const aria = await uuidOf(gm, ARIA);
      await scriptD6(gm, BUST);
      const lobby = await setUpQuickGame(gm, "30", [], true);
      await expect(problemOf(lobby)).toContainText(`${ARIA} cannot cover the stake.`);
      await expect(button(lobby, "Deal")).toBeDisabled();
      await gameCard(lobby, "Dragon's Gambit").click();
      await lobby.getByLabel("Stake", { exact: true }).fill("30");
      await expect(button(lobby, "Lend 63 gp 3 sp"), "with two rounds' bets on top").toBeVisible();
      await gameCard(lobby, "Fate's Spiral").click();
      await button(lobby, "Invite").click();
      const listed = await openLobby(alice);
      await button(listed, "Watch").click();
      const [host, table] = [tableOf(gm), tableOf(alice)];
      await expect(button(table, "Take a seat")).toBeDisabled();
      await expect(table.locator(".tg-problem")).toContainText("26 gp 7 sp");

      await button(host, `${ARIA} Lend 3 gp 3 sp`).click();
      await button(table, "Take a seat").click();
      await expect(seatNames(host)).toHaveText(["Gamemaster", ARIA]);
      await expect(table.locator(".tg-seat-purse")).toHaveText(["", "30 gp"]);
      await dealInOrder(host);
      await expectCoins(alice, aria, {});
      await rollButton(host).click();
      const ledger = await openLedger(gm);
      await expect(duesOf(ledger)).toHaveText([`${ARIA} owes the house 3 gp 3 sp for a loan.`]);
      await button(ledger, "Collect").click();
      await expect(notificationsOf(gm)).toContainText(["cannot pay 3 gp 3 sp. It stays owed."]);

      await rollAndBank(table);
      await expectCopper(alice, aria, 6000);
      await button(ledger, "Collect").click();
      await expect(ledger).toContainText("Nothing is owed.");
      await expect(entriesOf(ledger)).toContainText(["Loan repaid", "Fate's Spiral", "Loan"]);
      await expectCopper(alice, aria, 5670);
    },
  );

  await tidyStep(
    party,
    "a large coin is broken for a small stake, and a die costs what its tag and the card say",
    async () => {
      const aria = await uuidOf(gm, ARIA);
      await setCoins(gm, aria, { pp: 1 });
      // Aria holds 9 + 10 when the NPC's second card makes 20.
      await scriptDice(
        gm,
        [9, 10, 10, 10].map((face) => [face, 10]),
      );
      const setup = { game: "drakes-gambit", money: "coin", stake: 2, options: { value: "gold", hands: 1 } } as const;
      const table = await watchTable(alice, await openTable(gm, { ...setup, seats: [alice, "Nan"] }));
      await expectCoins(alice, aria, { gp: 9, sp: 9, cp: 8 });
      await trigger(button(table, "Draw, then see the dice"));
      await trigger(table.locator(".tg-drake-tag", { hasText: "+d10" }).filter({ hasText: "1 gp 5 sp" }));
      await expect(logLines(table, `${ARIA} buys`)).toHaveText(`${ARIA} buys +d10 for 1 gp 5 sp.`);
      await trigger(button(table, "Stand on 19"));
      await expect(cardsOf(alice, "result").locator("li", { hasText: ARIA }).locator(".tg-net")).toHaveText(
        "−1 gp 5 sp 2 cp",
      );
      await expectCopper(alice, aria, 848);
    },
  );

  await test.step("a GM who was offline reloads with one button, and coin that was spent meanwhile stays spent", async () => {
    const aria = await uuidOf(gm, ARIA);
    await setCoins(gm, aria, { gp: 10 });
    const table = await dealQuickGame(gm, alice, 100);
    await world.disconnect(gm);
    await setCoins(alice, aria, { gp: 1 });
    await world.reconnect(gm);
    await expect(button(noticesOf(gm), "Reload now")).toBeVisible();
    await Promise.all([gm.waitForEvent("load"), button(noticesOf(gm), "Reload now").click()]);
    await world.ready(gm);
    await scriptD6(gm, THOUSAND);
    await rollAndBank(table);
    await expectCopper(alice, aria, 300);
  });
});

test("coin is accounted for when a sheet or a tab fails", async ({ world }) => {
  const party = await gather(world, "Alice");
  const [gm, alice] = party;

  await tidyStep(
    party,
    "a wiped receipt is a question in the ledger, and an undone game is marked and returns the same coins",
    async () => {
      const aria = await uuidOf(gm, ARIA);
      await setCoins(gm, aria, { pp: 1 });
      const first = await dealQuickGame(gm, alice, 2);
      await rollAndBank(first);
      const ledger = await openLedger(gm);
      await clickAndConfirm(button(entriesOf(ledger), "Undo"));
      await expectCoins(alice, aria, { pp: 1 });
      for (const place of [first, cardsOf(alice, "result")])
        await expect(place).toContainText("The GM has undone this game.");
      await closeWindow(first);

      const second = await dealQuickGame(gm, alice, 100);
      await updateActor(gm, aria, { "flags.-=tavern-gambit": null });
      await rollAndBank(second);
      await expect(duesOf(ledger)).toContainText("Is that payment already gone from the purse?");
      await expectCopper(alice, aria, 900);
      await button(ledger, "Yes, it is gone").click();
      await expectCopper(alice, aria, 1100);
    },
  );

  await test.step("winnings outlast a GM's tab that dies before paying them, and stay owed to a deleted actor", async () => {
    const aria = await uuidOf(gm, ARIA);
    await setCoins(gm, aria, { gp: 26, sp: 7 });
    const comeBack = await winAsTabDies(world, gm, await dealQuickGame(gm, alice, 500), "preUpdateActor");
    expect(await copperOf(alice, aria)).toBe(ARIAS_PURSE - 500);
    await comeBack();
    await expect(cardsOf(alice, "result")).toHaveCount(1);
    expect(await copperOf(alice, aria)).toBe(ARIAS_PURSE + 500);

    const table = await dealQuickGame(gm, alice, 200);
    await expectCopper(alice, aria, ARIAS_PURSE + 300);
    await gm.evaluate(async (name) => void (await game.actors.getName(name)!.delete()), ARIA);
    await rollAndBank(table);
    await expect(notificationsOf(gm)).toContainText([`The purse of ${ARIA} could not be settled.`]);
    await expect(cardsOf(alice, "result").nth(1)).toContainText("The ledger keeps what is owed.");
    const ledger = await openLedger(gm);
    await expect(duesOf(ledger)).toHaveText([`${ARIA} is owed 4 gp, which could not be put on their sheet.`]);
    // Two games and an undo came before.
    await expect(entriesOf(ledger)).toHaveCount(3 + 2);
  });
});

for (const { system, diesAt, holds, answer } of [
  { system: "pf2e", diesAt: "updateItem", holds: "31 gp 7 sp", answer: "It was paid" },
  { system: "pf2e-old", diesAt: "preUpdateItem", holds: "21 gp 7 sp", answer: "It was not paid" },
] as const) {
  test.describe(`on ${system}`, () => {
    test.use({ worldOptions: { system } });

    test(`stacks shrink, and a payment cut short is made once when the GM says "${answer}"`, async ({ world }) => {
      const [gm, alice] = await gather(world, "Alice");
      const aria = await uuidOf(gm, ARIA);
      await expectCoinReadWithNoSetup(gm);
      const lobby = await setUpQuickGame(gm, "5", [], true);
      await gm.evaluate(async (name) => (game.actors.getName(name) as any).inventory.addCoins({ cp: 1 }), ARIA);
      await expect(lobby.locator(".tg-participant", { hasText: ARIA })).toContainText("26 gp 7 sp 1 cp");
      await gm.evaluate(async (name) => (game.actors.getName(name) as any).inventory.removeCoins({ cp: 1 }), ARIA);
      await dealInOrder(lobby);
      const table = await answerInvitation(alice, "Join");
      await expectCopper(alice, aria, ARIAS_PURSE - 500);
      const stacks = await stacksOf(alice, aria);
      expect(stacks.length).toBeLessThanOrEqual(3);
      for (const [, count] of stacks) expect(count).toBeGreaterThan(0);

      const comeBack = await winAsTabDies(world, gm, table, diesAt);
      await comeBack();
      await expect(cardsOf(alice, "result")).toHaveCount(1);
      await closeWindow(tableOf(gm));
      const ledger = await openLedger(gm);
      await expect(duesOf(ledger)).toHaveText([
        `A payment of 10 gp to ${ARIA} was cut short. Their purse held 21 gp 7 sp before and holds ${holds} now.`,
      ]);
      await button(ledger, answer).click();
      await expect(ledger).toContainText("Nothing is owed.");
      await expectCopper(alice, aria, ARIAS_PURSE + 500);
    });
  });
}
