/** The screens that take some play to reach. One visit serves both checks, so it goes by markup and not by words. */
import type { Locator } from "@playwright/test";
import { CARDS, expectNoViolations } from "../support/checks/axe.js";
import { expectTranslated, joinInLongLanguage } from "../support/checks/long-language.js";
import { boardOf, bulletinsOf, download, hallOf, matchOf, openHall } from "../support/controls/competitions.js";
import { duesOf, openLedger } from "../support/controls/ledger.js";
import { openSettingsMenu } from "../support/controls/other-windows.js";
import { asidesOf, benchOf, chargeOf, scriptChecks, slyOf, truthOf } from "../support/controls/roleplay.js";
import { ARIA, BORIN, cardsOf, openTable, setSetting, watchTable } from "../support/controls/tables.js";
import { clickAndConfirm, closeWindow, noticesOf, openLobby } from "../support/controls/windows.js";
import { cancelUpdates, expect, seedDice, test, type Page } from "../support/fixtures.js";

const [CINDER, MARTA] = ["Cinder Vale", "Marta the Innkeeper"];
const LONG_NAME = `Long Name${"x".repeat(30)}`;

/** The first control whose `data-<kind>` has this value. */
const control = (within: Locator, kind: string, value: string) => within.locator(`[data-${kind}="${value}"]`).first();
const field = (within: Locator, name: string) => within.locator(`[name="${name}"]`).first();
const submit = (form: Locator) => form.locator('[type="submit"]').click();

/** Checks a window once it shows each of these parts. */
function inspect(screen: string, window: Locator, ...parts: string[]) {
  return test.step(screen, async () => {
    for (const part of parts) await window.locator(part).first().waitFor();
    await expectTranslated(window);
    await expectNoViolations(window.page(), `[id="${await window.getAttribute("id")}"] .window-content`);
  });
}

async function openCompetition(page: Page, name: string) {
  await bulletinsOf(page).filter({ hasText: name }).last().getByRole("button").click();
  return boardOf(page);
}

async function enrolNames(hall: Locator, ...names: string[]) {
  await hall.locator("textarea").fill(names.join("\n"));
  await control(hall, "action", "addPicked").click();
}

async function visitTable(gm: Page, alice: Page, bram: Page) {
  const roleplay = { cheats: 2, reading: true, sideBets: true, pledges: true };
  const id = await openTable(gm, { game: "liars-dice", money: "coin", stake: 125, seats: [gm], roleplay, deal: false });
  await noticesOf(alice).waitFor();
  await expectTranslated(alice.locator("#tavern-gambit-notices"));
  await expectNoViolations(alice, ".tg-notice-stack");
  const lobby = await openLobby(alice);
  await inspect("a player's lobby", lobby, '[data-action="joinTable"]');
  await setSetting(gm, "playerTables", true);
  await inspect("a player's lobby, where players open tables", lobby, '[data-action="openTable"]');
  await closeWindow(lobby);

  const [dealer, hers, his] = await Promise.all([watchTable(gm, id), watchTable(alice, id), watchTable(bram, id)]);
  await submit(his.locator(".is-bet"));
  await inspect("the slips", his, ".is-bet .tg-problem", ".is-pledge select");
  await field(his, "backs").selectOption({ label: MARTA });
  await field(his, "bet").fill("2");
  await submit(his.locator(".is-bet"));
  await field(hers, "pledgedItem").selectOption({ label: "Silver Dagger" });
  await submit(hers.locator(".is-pledge"));
  await inspect("a pledge offered", hers, ".tg-offer .is-withdrawal", ".tg-bets");
  await inspect("a pledge to approve", dealer, '[data-action="approvePledge"]', ".tg-bets");
  await control(dealer, "action", "approvePledge").click();
  await inspect("a bet and a pledge that stand", his, ".tg-seat-pledge", ".tg-pledges", '[data-action="withdrawBet"]');
  await closeWindow(his);

  await control(dealer, "action", "deal").click();
  await control(hers, "pick", "shake").click();
  await expect(hers.locator(".tg-own-cup .tg-die").first()).toBeVisible();
  // Aria's sleight of hand works, and Marta sees it.
  await scriptChecks(gm, 15, 20);
  await control(slyOf(hers), "action", "cheat").click();
  await expect(asidesOf(dealer)).toHaveCount(1);
  await expect(asidesOf(hers)).toHaveCount(2);
  await control(slyOf(hers), "value", "accuse").click();
  await inspect("the suspects", hers, ".tg-private-news span", '[data-action="accuse"]');
  await control(slyOf(dealer), "value", "accuse").click();
  await clickAndConfirm(control(dealer, "action", "accuse"));
  await expect(truthOf(benchOf(dealer))).toContainText([ARIA]);
  await inspect("the bench", dealer, ".tg-verdict-panel .is-danger");
  await expect(chargeOf(hers)).toBeVisible();
  await closeWindow(hers);

  // Winnings that cannot be paid leave a due in the ledger.
  const allowPayments = await cancelUpdates(gm, MARTA);
  await clickAndConfirm(control(benchOf(dealer), "value", "throwOut"));
  await inspect("an ending with a pledge", dealer, ".tg-ending .tg-spoils");
  await expect(cardsOf(gm, "result").locator(".tg-problem")).toBeVisible();
  await closeWindow(dealer);
  return allowPayments;
}

async function visitLedger(gm: Page, alice: Page) {
  const books = await openLedger(gm);
  await field(books, "borrower").selectOption({ label: ARIA });
  await field(books, "amount").fill("3");
  await submit(books);
  await expect(duesOf(books)).toHaveCount(3);
  await submit(books);
  await inspect("the GM's ledger", books, '[data-action="handOver"]', ".tg-forfeit", ".tg-loan .tg-problem");
  await closeWindow(books);
  const hers = await openLedger(alice);
  await expect(duesOf(hers)).toHaveCount(2);
  await inspect("a player's ledger", hers);
  await closeWindow(hers);
}

async function visitLeague(gm: Page, alice: Page) {
  const hall = await openHall(gm);
  await inspect("an empty hall", hall, "li.tg-competition-card");
  await control(hall, "page", "league").click();
  await enrolNames(hall, "Meg", LONG_NAME);
  await control(hall, "action", "addParty").click();
  await field(hall, "ranking").selectOption("ratio");
  await control(hall, "action", "create").click();
  await inspect("a league's draft", hall, ".tg-competition-foot .tg-problem", ".tg-competition-tag.is-copper");
  await field(hall, "name").fill("Ida");
  await control(hall, "action", "create").click();
  await expect(hall).toHaveCount(0);

  const keeper = boardOf(gm);
  await clickAndConfirm(control(keeper, "action", "week"));
  const hers = await openCompetition(alice, "Ida");
  await inspect("a player's league", hers, ".tg-competition-button.is-promotion", ".tg-competition-recent li");
  await hers.locator(".tg-competition-button.is-promotion").click();
  await field(keeper, "actedFor").selectOption({ label: BORIN });
  await control(hers, "action", "toggleHelp").click();
  await inspect("a player's challenge, and the help", hers, '[data-action="decline"]', ".tg-competition-help li");
  await inspect("a league whose GM acts for a member", keeper, '[data-action="accept"]', '[data-action="retire"]');
  await Promise.all([closeWindow(hers), closeWindow(keeper)]);
}

async function visitTournament(gm: Page, alice: Page) {
  const hall = await openHall(gm);
  await control(hall, "page", "tournament").click();
  await control(hall, "action", "addParty").click();
  await enrolNames(hall, LONG_NAME, "Meg");
  await field(hall, "name").fill("Ulf");
  await control(hall, "action", "addBonus").click();
  await control(hall, "action", "create").click();
  await inspect("a tournament's draft", hall, ".tg-competition-foot .tg-problem", ".tg-competition-bonus");
  await field(hall, "bonus").fill("Wyn");
  await clickAndConfirm(control(hall, "action", "create"));
  await expect(hall).toHaveCount(0);

  const board = boardOf(gm);
  await control(matchOf(board, ARIA), "action", "decide").click();
  await field(board, "handsWon").selectOption("0");
  await board.locator(".tg-competition-entrant", { hasText: CINDER }).click();
  await control(board, "action", "award").click();
  await inspect(
    "a correction",
    board,
    ".tg-competition-correction .tg-problem",
    '[data-action="award"]:not([data-given])',
  );
  await field(board, "handsWon").selectOption("3");
  await clickAndConfirm(control(board, "action", "correct"));
  await clickAndConfirm(control(board, "action", "withdraw"));

  const hers = await openCompetition(alice, "Ulf");
  await control(hers, "action", "rate").click();
  await hers.locator(".tg-competition-entrant", { hasText: ARIA }).click();
  await expect(matchOf(hers, CINDER).locator(".is-winner")).toBeVisible();
  await inspect(
    "a player's tournament",
    hers,
    '.tg-competition-rating [aria-pressed="true"]',
    '[data-action="withdraw"]',
  );
  const exported = await download(control(board, "action", "exportJson"));
  await clickAndConfirm(control(board, "action", "finish"));
  await inspect("a finished tournament", board, '[data-action="delete"]');
  await closeWindow(board);
  await control(hers, "action", "showList").click();
  await inspect("a player's hall", hallOf(alice), ".tg-competition-card .is-seal");
  return exported;
}

async function visitImport(gm: Page, exported: string) {
  const hall = await openHall(gm);
  const pick = (text: string) =>
    hall
      .locator('[type="file"]')
      .setInputFiles({ name: "cup.json", mimeType: "text/plain", buffer: Buffer.from(text) });
  await pick(exported.slice(0, 200));
  await inspect("a refused import", hall, '.tg-notice[role="alert"]');
  await pick(exported.replace(BORIN, `${LONG_NAME}2`));
  await inspect("an import", hall, ".tg-competition-known", ".tg-competition-unmatched", ".tg-problem");
  await closeWindow(hall);
}

async function visitCoinFields(gm: Page) {
  const editor = await openSettingsMenu(gm, "coin");
  await control(editor, "id", "fields").click();
  await control(editor, "path", "system.currency.gp").click();
  await field(editor, "fields.0.worth").fill("1");
  await inspect("one coin field", editor, '[name="keepsDecimals"]', ".tg-coin-preview .tg-terms");
  await editor.locator('[data-action="addCoin"]:not([data-path])').click();
  await inspect("coin fields with a fault", editor, ".tg-coin-row .tg-problem");
}

test("rarer screens pass axe in both themes, and a longer language leaves no English and clips no label", async ({
  world,
}) => {
  const gm = await joinInLongLanguage(world, "Gamemaster");
  const [alice, bram] = await Promise.all([joinInLongLanguage(world, "Alice"), joinInLongLanguage(world, "Bram")]);
  await setSetting(gm, "tableTalk", false);
  await seedDice(gm, 1);
  // Notifications lie over a window's close button until they fade.
  for (const page of [gm, alice]) await page.addStyleTag({ content: "#notifications { display: none !important }" });
  // With a character, the GM can sit for coin, witness a cheat and accuse.
  await gm.evaluate(async (name) => void (await game.user.update({ character: game.actors.getName(name)!.id })), MARTA);

  const allowPayments = await visitTable(gm, alice, bram);
  await bram.close();
  await visitLedger(gm, alice);
  await allowPayments();
  await gm.evaluate(async () => void (await game.user.update({ character: null })));
  await visitLeague(gm, alice);
  await visitImport(gm, await visitTournament(gm, alice));
  // The loan; then the news, down to the podium.
  await expect(cardsOf(gm, "highlights")).toHaveCount(1);
  await expect(bulletinsOf(gm)).toHaveCount(6);
  await expectTranslated(gm.locator("#chat"));
  await expectNoViolations(gm, CARDS);

  // One table is damaged, and one comes from a newer version.
  await openTable(gm, { game: "fates-spiral", seats: [alice, gm] });
  await alice.close();
  const stored: any = await gm.evaluate(() => game.settings.get("tavern-gambit", "table1"));
  await setSetting(gm, "table1", { ...stored, table: { ...stored.table, match: "scrambled" } });
  await setSetting(gm, "table2", { format: 2 });
  await world.reload(gm);
  const lobby = await openLobby(gm);
  await expect(control(lobby, "action", "hostHere")).toHaveCount(0);
  await expect(lobby.locator(".tg-unreadable-tables li")).toHaveCount(2);
  await lobby.locator(".tg-unreadable-tables li").last().scrollIntoViewIfNeeded();
  await inspect("tables set aside", lobby, '[data-action="refundUnreadable"]');
  await closeWindow(lobby);
  await visitCoinFields(gm);
});
