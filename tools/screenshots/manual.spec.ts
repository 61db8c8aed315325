/** Takes every picture in the README and the manual: npm run screenshots */
import type { Locator } from "@playwright/test";
import { untilMyMove } from "../../test/browser/support/controls/any-game.js";
import { boardOf, enrol, openHall } from "../../test/browser/support/controls/competitions.js";
import { openLedger } from "../../test/browser/support/controls/ledger.js";
import { bid, shake } from "../../test/browser/support/controls/liars-dice.js";
import { accuse, benchOf, scriptChecks } from "../../test/browser/support/controls/roleplay.js";
import {
  ARIA,
  BORIN,
  dealInOrder,
  endTable,
  gameCard,
  gather,
  openTable,
  playMoves,
  scriptD6,
  watchTable,
} from "../../test/browser/support/controls/tables.js";
import {
  button,
  closeWindow,
  expectMyTurn,
  noticesOf,
  openLobby,
  openMenu,
  tableOf,
} from "../../test/browser/support/controls/windows.js";
import { expect, seedDice, test, type Page } from "../../test/browser/support/fixtures.js";
import { asNewcomer, asOldHand, withUsualWindow } from "../../test/browser/support/world/preferences.js";
import type { World } from "../../test/browser/support/world/world.js";

type Box = NonNullable<Awaited<ReturnType<Locator["boundingBox"]>>>;

/** `crop` changes the part of the screen that is taken, which is otherwise the whole window. */
async function take(window: Locator, name: string, crop: (box: Box) => Partial<Box> = () => ({})) {
  const page = window.page();
  await page.evaluate(() => ui.notifications.clear());
  await page.mouse.move(0, 0);
  const box = (await window.boundingBox())!;
  const style = ".tg-notice-stack, #tooltip { display: none !important }";
  await page.screenshot({ path: `docs/images/${name}.jpg`, quality: 75, style, clip: { ...box, ...crop(box) } });
}

async function party(world: World) {
  const pages = (await gather(world, "Alice", "Bram")) as unknown as [Page, Page, Page];
  await seedDice(pages[0], 4);
  await Promise.all(pages.map(withUsualWindow));
  return pages;
}

async function enlarge(table: Locator) {
  await button(table, /^(Larger|Smaller)$/).waitFor();
  if (await button(table, "Larger").isVisible()) await button(table, "Larger").click();
  await button(table, "Smaller").waitFor();
  return table;
}

test("a first evening", async ({ world }) => {
  const [gm, alice, bram] = await party(world);
  await asNewcomer(gm);
  await button(await openLobby(gm), "Check this world").click();
  const check = gm.locator("#tavern-gambit-self-check");
  await expect(check).toContainText("works.", { timeout: 30_000 });
  await take(check, "check");
  await closeWindow(check);
  await asOldHand(gm);
  await withUsualWindow(gm);

  const lobby = await openLobby(gm);
  await gameCard(lobby, "Liar's Dice").click();
  await take(lobby, "lobby");
  await scriptD6(gm, [2, 4, 4], [1, 5, 6], [3, 4, 4], [2, 2, 6]);
  await dealInOrder(lobby);
  const [hers, his] = [tableOf(alice), tableOf(bram)];
  await Promise.all([shake(hers), shake(his)]);
  await bid(hers, 3, 4);
  await bid(his, 4, 4);
  await expectMyTurn(hers);
  await enlarge(hers);
  await take(hers, "table", ({ x }) => ({ width: alice.viewportSize()!.width - x }));
  await shake(hers);
  await button(hers, "Smaller").click();
  await button(hers, "Larger").waitFor();
  await take(hers, "compact");
  await openMenu(tableOf(gm));
  await take(tableOf(gm), "gm-controls");

  await endTable(gm, (await hers.getAttribute("id"))!.split("-").at(-1)!, "playOut");
  await closeWindow(tableOf(gm));
  await take(await openLedger(gm), "ledger", () => ({ height: 390 }));
});

test("other games, and an accusation", async ({ world }) => {
  const [gm, alice, bram] = await party(world);
  const deal = (game: string, seats: (Page | string)[], more = {}) =>
    openTable(gm, { game, stake: 50, money: "coin", seats, ...more });

  const snatch = await enlarge(
    await watchTable(alice, await deal("cutpurses-hand", [alice, "Nan Thistle", "Osric Pell"])),
  );
  await untilMyMove(snatch);
  await snatch.locator('[data-value="untimed"]').click();
  await expect(snatch.locator(".tg-latest")).toContainText(/\w/);
  await untilMyMove(snatch);
  await take(snatch, "cutpurses-hand");
  await closeWindow(snatch);

  const cloth = await watchTable(alice, await deal("crown-and-anchor", [alice, "Captain Fenn"]));
  for (const name of ["Crown", "Heart"]) await cloth.locator(".tg-spot", { hasText: name }).click();
  await scriptD6(gm, [1, 1, 5]);
  await button(cloth, /^Place bets/).click();
  await button(cloth, /^Same again/).waitFor();
  await take(cloth, "crown-and-anchor");
  await closeWindow(cloth);

  const id = await deal("pig", [alice, bram], { roleplay: { cheats: 1 } });
  const [gms, hers, his] = [await watchTable(gm, id), await watchTable(alice, id), await watchTable(bram, id)];
  await button(hers, /^Cheat: /).click();
  await expect(hers).toContainText("Your cheat is ready");
  await scriptD6(gm, [1]);
  await scriptChecks(gm, 6, 18);
  await scriptD6(gm, [6]);
  await playMoves(alice, id, { type: "roll" });
  await accuse(await enlarge(his), ARIA);
  await benchOf(gms).waitFor();
  await take(gms, "verdict");
});

test("taverns, the game maker and a league", async ({ world }) => {
  const [gm, alice] = await party(world);
  await button(await openLobby(gm), "Taverns").click();
  const taverns = gm.locator("#tavern-gambit-taverns");
  await expect(taverns.locator(".tg-ready-taverns img")).toHaveCount(3);
  await take(taverns, "taverns", () => ({ height: 430 }));
  await button(taverns, "Open to players").nth(1).click();
  await button(noticesOf(alice), "Go in").click();
  const place = '.application[id^="tavern-gambit-place-"]';
  await take(alice.locator(place), "tavern");
  await closeWindow(gm.locator(place));

  await button(await openLobby(gm), "Make a game").click();
  const [games, form] = [gm.locator("#tavern-gambit-games"), gm.locator("#tavern-gambit-recipe")];
  await games.getByRole("button", { name: "Bets against the house" }).click();
  await form.locator('[name="name"]').fill("Twins");
  await form.getByLabel("Wins when").selectOption("doubles");
  await form.getByLabel("Pays").fill("4 to 1");
  await expect(form.locator(".tg-maker-odds")).toContainText("Doubles");
  await take(form, "game-maker");
  await button(form, "Save").click();
  await closeWindow(games);

  const hall = await openHall(gm);
  await button(hall, "Create a league").click();
  await hall.getByLabel("The league's name").fill("The Harbour League");
  await enrol(hall, ["Marta the Innkeeper", "Lady Sable", ARIA, BORIN], ["Old Meg", "Young Tom"]);
  await button(hall, "Create the league").click();
  await boardOf(gm).getByRole("table").first().waitFor();
  await take(boardOf(gm), "league");
});
