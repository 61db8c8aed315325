import type { Locator } from "@playwright/test";
import { range } from "../../../src/util/lists.js";
import { expectNoViolations, WINDOWS } from "../support/checks/axe.js";
import { expectFit } from "../support/checks/fit.js";
import { rollAndBank, THOUSAND } from "../support/controls/fates-spiral.js";
import {
  amountText,
  chooseStake,
  expectOwnPurseInLobby,
  expectStake,
  STARTING_PURSE,
} from "../support/controls/money.js";
import {
  answerInvitation,
  ARIA,
  cardsOf,
  dealInOrder,
  endTable,
  expectStandings,
  findGameCard,
  gameCard,
  gather,
  highlightsOf,
  openTable,
  scriptD6,
  setSetting,
  setUpTable,
  STAKE,
} from "../support/controls/tables.js";
import {
  button,
  closeWindow,
  expectDice,
  expectMyTurn,
  lobbyOf,
  openLobby,
  openMenu,
  potOf,
  seatNames,
  seatOf,
  statusOf,
  tableOf,
  typeInChat,
  unfold,
  windowsOf,
} from "../support/controls/windows.js";
import { expect, test, type Page } from "../support/fixtures.js";
import { withUsualWindow } from "../support/world/preferences.js";
import { tidyStep } from "../support/world/tidy-step.js";

const TOKEN_TOOL = '#scene-controls [data-tool="tavern-gambit"]';

const scriptsLoadedBy = (page: Page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .flatMap(({ name }) => name.match(/\/modules\/tavern-gambit\/(.+\.js)$/)?.[1] ?? []),
  );

for (const generation of [13, 14] as const) {
  test.describe(`Foundry ${generation}`, () => {
    test.use({ worldOptions: { generation } });

    test("the token controls, the Actors directory and /tavern each open the lobby", async ({ world }) => {
      const [gm] = await gather(world);
      await gm.locator(TOKEN_TOOL).click();
      await closeWindow(lobbyOf(gm));

      await typeInChat(gm, "/tavern");
      await closeWindow(lobbyOf(gm));
      await typeInChat(gm, "to the /tavern");
      await expect(gm.locator("#chat .message-content")).toHaveText(["to the /tavern"]);
      await expect(lobbyOf(gm)).toHaveCount(0);

      await gm.evaluate(async () => void (await ui.actors.render()));
      await gm.locator('#sidebar-tabs [data-tab="actors"]').click();
      const launcher = gm.locator("#actors .tg-launcher");
      await expect(launcher).toHaveText(["Tavern Gambit"]);
      await launcher.click();
      await expect(lobbyOf(gm)).toBeVisible();
    });
  });
}

test("three clicks start a game, in a new world and with the last settings, and one shows its rules", async ({
  world,
}) => {
  const gm = await world.join("Gamemaster");
  await withUsualWindow(gm);
  const [lobby, table] = [lobbyOf(gm), tableOf(gm)];
  const rulesOf = (game: string) => windowsOf(gm).filter({ hasText: `Rules: ${game}` });
  await gm.locator(TOKEN_TOOL).click();
  await gameCard(lobby, "Liar's Dice").click();
  await dealInOrder(lobby);
  await expect(seatNames(table), "the GM is not seated unasked").toHaveText(["Nan Thistle", "Osric Pell"]);
  await button(table, "Rules").click();
  await expect(rulesOf("Liar's Dice").locator("ol li").last()).toHaveText("The last player with dice takes the pot.");
  await expect(rulesOf("Liar's Dice").locator(".tg-rules-options b")).toHaveText(["Dice each: 3"]);
  await expect(rulesOf("Liar's Dice")).not.toContainText(/†|Exact|cheat/);
  const [rules, beside] = await Promise.all([rulesOf("Liar's Dice").boundingBox(), table.boundingBox()]);
  expect(rules!.x + rules!.width <= beside!.x || rules!.x >= beside!.x + beside!.width).toBe(true);
  await closeWindow(rulesOf("Liar's Dice"));
  await closeWindow(table);

  await setUpTable(gm, { game: "Fate's Spiral", stake: 25, seatsGM: true, npcs: ["Lady Sable"] });
  await expect(lobby.locator(".tg-live-tables li")).toHaveText([/Liar's Dice Waiting for (Nan|Osric)/]);
  await (await unfold(lobby, "options")).getByLabel("Cursed Roll").check();
  await (await unfold(lobby, "house-rules")).getByLabel("Table limit").fill("50");
  await expect(lobby.locator("summary")).toContainText([
    "Target: 2,000 · Cursed Roll · Last round",
    "Table limit: 50 chips",
  ]);
  await button(lobby, "Rules").click();
  await expect(rulesOf("Fate's Spiral").getByRole("row", { name: "Full house" })).toContainText("500");
  await expect(rulesOf("Fate's Spiral").locator(".tg-rules-options b")).toHaveText([
    "Target: 2,000",
    "Cursed Roll",
    "Last round",
  ]);
  await world.reload(gm);
  await gm.locator(TOKEN_TOOL).click();
  await gameCard(lobby, "Fate's Spiral").click();
  await expectStake(lobby, 25);
  await dealInOrder(lobby);
  await expect((await openMenu(table)).locator(".tg-terms li")).toHaveText([
    `Stake: ${amountText(25)}`,
    `You can lose at most ${amountText(25)}`,
    "Target: 2,000",
    "Cursed Roll",
    "Last round",
  ]);
  await expect(seatNames(table)).toHaveText(["Gamemaster", "Lady Sable"]);
});

test("players come to tables by their own choice", async ({ world }) => {
  const party = await gather(world, "Alice", "Dev", "Cora");
  const [gm, alice, dev, cora] = party;

  await tidyStep(party, "a player wakes a quiet world with a table, if the GM allows it and its stake", async () => {
    await setSetting(gm, "playerTables", true);
    await world.reload(alice);
    await expect(gm.locator("#players")).toContainText("Cora");
    for (const page of [gm, alice]) {
      const chunks = (await scriptsLoadedBy(page)).map((path) => path.match(/scripts\/([a-z]+)/)![1]);
      expect(chunks.sort(), "a quiet world loads no table's code").toEqual(["rolldown", "start", "tavern"]);
    }

    await setSetting(gm, "playerTables", false);
    const lobby = await openLobby(alice);
    await expect(lobby).toContainText("The GM opens one.");
    await expect(button(lobby, "Invite")).toHaveCount(0);
    await setSetting(gm, "playerCoinStake", "5 sp");
    await setSetting(gm, "playerTables", true);

    await chooseStake(lobby, "6 sp");
    await expect(lobby.locator("footer")).toContainText("Players may open tables for a stake of up to 5 sp.");
    await expect(button(lobby, "Invite")).toBeDisabled();
    await gameCard(lobby, "Fate's Spiral").click();
    await chooseStake(lobby, "5 sp");
    await button(lobby, "Invite").click();
    const cinder = await answerInvitation(cora, "Join");
    await expect(seatNames(cinder)).toHaveCount(2);
    await expect(button(cinder, "Deal")).toHaveCount(0);
    await button(tableOf(alice), "Deal").click();
    await expect(potOf(cinder)).toHaveText("1 gp");
    await expect(button(tableOf(alice), /Clear table|GM controls/)).toHaveCount(0);
  });

  await test.step("an invitation seats those who join, with or without a character, and opens no window unasked", async () => {
    await scriptD6(gm, THOUSAND);
    await button(await setUpTable(gm, { game: "Fate's Spiral", npcs: [] }), "Invite").click();
    await answerInvitation(dev, "Join");
    await expect(seatNames(tableOf(gm))).toHaveText(["Dev"]);
    await expect(button(tableOf(gm), "Deal")).toBeDisabled();
    await button(await openLobby(alice), "Take a seat").click();
    await expect(seatNames(tableOf(gm))).toHaveText(["Dev", ARIA]);
    await dealInOrder(tableOf(gm));
    await rollAndBank(tableOf(dev));
    await expectMyTurn(tableOf(alice));
    await expectOwnPurseInLobby(dev, STARTING_PURSE - STAKE);

    await expect(highlightsOf(cora)).toContainText(["Dev rolls highest, and starts.", "Dev banks 1,000"]);
    await expect(windowsOf(cora)).toHaveCount(0);
    const watched = await answerInvitation(cora, "Watch");
    await expect(statusOf(watched)).toHaveText(`Waiting for ${ARIA}`);
    await expect(seatNames(watched)).toHaveText(["Dev", ARIA]);
    await expect(potOf(watched)).toHaveText(amountText(2 * STAKE));
    await expect(watched.locator(".tg-play-area button:enabled")).toHaveCount(0);
    await expectOwnPurseInLobby(cora, STARTING_PURSE);
  });
});

test("a GM runs a game of their own, and keeps a long list of games in order", async ({ world }) => {
  const party = await gather(world, "Alice");
  const [gm, alice] = party;
  const names = (lobby: Locator) => lobby.locator(".tg-game-name");

  await tidyStep(party, "the GM's words reach the players, and the GM plays the NPC and names the winner", async () => {
    const rules = ["Closest to <b>seven</b> wins.", "Ties go to [[1d6]]."];
    const lobby = await setUpTable(gm, { game: "Any Game", npcs: ["Lady Sable"] });
    await lobby.getByLabel("Name", { exact: true }).fill("x".repeat(101));
    await expect(lobby.locator("footer")).toContainText("The game's name can have at most 100 characters.");
    await lobby.getByLabel("Name", { exact: true }).fill(" Sevens ");
    await lobby.getByRole("textbox", { name: "Rules" }).fill(rules.join("\n"));
    await button(lobby, "Deal").click();

    const [table, own] = [tableOf(gm), tableOf(alice)];
    await expect(own.locator(".window-title")).toHaveText("Sevens");
    await expect(own.locator(".tg-refereed-rules p")).toHaveText(rules);
    await expect(cardsOf(alice, "invitation").locator(".tg-card-pitch")).toHaveText(rules);
    await expect(own.locator(".tg-referee")).toHaveCount(0);
    await own.getByLabel("Amount").fill("15 chips");
    await expect(button(own, "Put in 15 chips")).toBeEnabled();
    await alice.keyboard.press("Enter");

    await scriptD6(gm, [3, 4]);
    await button(table, "Lady Sable").click();
    await table.getByLabel("How many dice to roll").selectOption("2");
    await button(table, "Roll under cup").click();
    await expectDice(seatOf(table, "Lady Sable"), [3, 4]);
    await button(table, "Match: 15 chips").click();
    await expect(potOf(own)).toHaveText(amountText(50));
    await expectDice(seatOf(own, "Lady Sable"), []);
    await button(table, "Show cup").click();
    await expectDice(seatOf(own, "Lady Sable"), [3, 4]);

    await button(table, "Name the winner").click();
    await button(table, "Lady Sable").click();
    await expect(table.locator(".tg-referee-payout")).toHaveText("Lady Sable takes the pot of 50 chips.");
    await expectNoViolations(gm, WINDOWS);
    await button(table, "Pay the winners").click();
    await expectStandings(cardsOf(alice, "result"), [
      ["Lady Sable", "stayed in", 25],
      [ARIA, "stayed in", -25],
    ]);
  });

  await test.step("fifty saved games leave the list short, with the last game on top", async () => {
    const dice = { count: 1, sides: 20 };
    const recipes = range(50).map((n) => ({ format: 1, family: "refereed", id: `ours-${n}`, name: `Ours ${n}`, dice }));
    await setSetting(gm, "games", { recipes });
    const lobby = await openLobby(gm);
    await expect(names(lobby)).toHaveText([/Liar/, /Fate/, /Cutpurse/, /Drake/, /Dragon/, "Any Game"]);
    await expectFit(lobby, { scrolling: ".tg-setup-form" });
    await (await findGameCard(lobby, "Ours 49")).click();
    await expect(lobby.locator("h2")).toHaveText("Ours 49");
    await expectFit(lobby, { scrolling: ".tg-setup-form, .tg-games" });
  });

  await test.step("a hidden game leaves everyone's lobby, and can still be opened", async () => {
    await (await findGameCard(lobbyOf(gm), "Any Game")).click();
    await setSetting(gm, "games", { hidden: ["any-game", "liars-dice"] });
    await expect(lobbyOf(gm).locator("h2")).toHaveText("Fate's Spiral");
    for (const lobby of [lobbyOf(gm), await openLobby(alice)])
      await expect(names(lobby)).toHaveText([/Fate/, /Cutpurse/, /Drake/, /Dragon/]);
    await endTable(gm, await openTable(gm, { game: "any-game", seats: ["Meg"] }), { winners: [] });
    await expect(cardsOf(alice, "result").last()).toContainText("The house wins");
  });
});
