import {
  boardOf,
  bulletinsOf,
  copperOf,
  D12,
  download,
  enrol,
  expectPoints,
  importFile,
  matchInPlay,
  matchOf,
  openBoardFromChat,
  openHall,
  playHand,
  setResult,
  tierOf,
} from "../support/controls/competitions.js";
import { ARIA, BORIN, endTable, gather, playMoves } from "../support/controls/tables.js";
import { button, clickAndConfirm, closeWindow, tableOf, windowsOf } from "../support/controls/windows.js";
import { expect, sandboxOnly, seedDice, test, World, type Page } from "../support/fixtures.js";
import { updateActor, uuidOf } from "../support/world/sheets.js";

const [MARTA, JORY, SABLE] = ["Marta the Innkeeper", "One-Eyed Jory", "Lady Sable"];
const HOSTILE = `=<img src=x onerror="alert(1)"> [[1d6]] {seat} $&`;

/** Four members, so two start in Silver and two in Copper. */
async function foundLeague(gm: Page, name: string) {
  const hall = await openHall(gm);
  await button(hall, "Create a league").click();
  await hall.getByLabel("The league's name").fill(name);
  await enrol(hall, [MARTA, ARIA, BORIN], [HOSTILE]);
  await button(hall, `Move up: ${BORIN}`).click();
  await button(hall, "Create the league").click();
  await expect(tierOf(boardOf(gm), "Silver")).toHaveText([MARTA, BORIN]);
  return boardOf(gm);
}

test("a promotion, from the challenge to the new ladder", async ({ world }) => {
  const [gm, alice, bram] = (await gather(world, "Alice", "Bram")) as [Page, Page, Page];
  const [aria, borin] = await copperOf(gm, [ARIA, BORIN]);
  const keeper = await foundLeague(gm, "The Long Ladder");

  await button(await openHall(alice), /The Long Ladder/).click();
  const offers = boardOf(alice).locator("tbody button");
  await expect(offers).toHaveText(["Play to move up", "Challenge"]);
  await button(boardOf(alice), `Play to move up: ${BORIN}`).click();
  await expect(boardOf(alice).locator(".tg-competition-challenges")).toContainText("Promotion match");
  await expect(offers).toHaveCount(0);
  await expect(button(boardOf(alice), "Accept")).toHaveCount(0);

  await expect(bulletinsOf(bram).last()).toContainText(`${ARIA} challenges ${BORIN} to a promotion match!`);
  await expect(windowsOf(bram)).toHaveCount(0);
  await clickAndConfirm(button(await openBoardFromChat(bram), "Accept"));
  await expect(tableOf(bram)).toBeVisible();
  await expect(button(keeper, "Watch")).toBeVisible();
  await expect(tableOf(alice)).toBeVisible();
  await expect(tableOf(gm)).toHaveCount(0);
  await closeWindow(tableOf(alice));
  await button(boardOf(alice), "Go to your seat").click();
  await expect(tableOf(alice)).toBeVisible();
  const id = await matchInPlay(gm);
  await playHand(gm, id, [alice, bram], alice);
  await endTable(gm, id, "leader");

  await expect(bulletinsOf(bram).last()).toContainText(`${ARIA} beats ${BORIN} and is promoted to Silver!`);
  await expect(tableOf(alice).locator(".tg-ending button")).toHaveText(["Standings"]);
  await button(tableOf(alice), "Standings").click();
  await expect(tierOf(boardOf(alice), "Silver")).toHaveText([MARTA, ARIA]);
  await expect(tierOf(boardOf(alice), "Copper")).toHaveText([BORIN, HOSTILE]);
  await expect(keeper.locator("tr", { hasText: ARIA }).locator("td")).toHaveText(["2", "0–0", "1–0", ""]);
  await expect(keeper.locator(".tg-competition-treasury")).toHaveText("1 match played · upkeep so far 1 sp");
  await expect.poll(() => copperOf(gm, [ARIA, BORIN])).toEqual([aria! + 90, borin! - 100]);
});

test("a tournament of five, from entry to payout, across a reload", async ({ world }) => {
  const [gm, alice, bram] = (await gather(world, "Alice", "Bram")) as [Page, Page, Page];
  const field = [ARIA, BORIN, MARTA, JORY, SABLE];
  // With just the fee, the NPCs can buy no dice, so the pot does not depend on how they play.
  await gm.evaluate(async (names) => {
    for (const actor of game.actors.filter(({ name }: any) => names.includes(name)))
      await actor.update({ "system.currency": { pp: 0, gp: 1, ep: 0, sp: 0, cp: 0 } });
  }, field.slice(2));
  const [aria, borin] = (await copperOf(gm, field)) as [number, number];

  const hall = await openHall(gm);
  await button(hall, "Create a tournament").click();
  await hall.getByLabel("The tournament's name").fill("The Harvest Cup");
  await hall.getByLabel("Matches each").fill("2");
  await button(hall, "Add a bonus of your own").click();
  await hall.getByLabel("Name of the bonus").fill("Best Toast");
  await hall.getByLabel("Points").fill("2");
  await enrol(hall, field);
  await expect(hall).toContainText("Swiss: similar scores meet. A round robin takes 5.");
  await hall.getByLabel("Prize split").fill("50 / 30");
  await button(hall, "Take the fees and begin").click();
  await expect(hall.getByRole("alert")).toContainText("add up to 100");
  await hall.getByLabel("Prize split").fill("50 / 30 / 20");
  await clickAndConfirm(button(hall, "Take the fees and begin"));
  await expect.poll(() => copperOf(gm, field)).toEqual([aria - 100, borin - 100, 0, 0, 0]);

  const board = boardOf(gm);
  await button(board, "Open players' tables (1)").click();
  const id = await matchInPlay(gm);
  await expect(tableOf(alice)).toContainText("0 of 4 chosen");
  // An open table is drawn again for each move.
  for (const page of [alice, bram]) await closeWindow(tableOf(page));
  await expect(button(await openBoardFromChat(alice), "Go to your seat")).toBeVisible();
  for (const page of [alice, bram]) await playMoves(page, id, { type: "declare", wagers: [D12, D12, D12, D12] });
  await playHand(gm, id, [alice, bram], alice, { loserBuys: true });
  await playHand(gm, id, [bram, alice], alice);
  await playHand(gm, id, [alice, bram], alice);
  await button(boardOf(alice), "Yes").click();
  await expect(button(boardOf(alice), "Yes")).toHaveAttribute("aria-pressed", "true");
  await seedDice(gm, 1);
  await clickAndConfirm(button(board, "Play NPC matches (1)"));
  await expect(matchOf(board, MARTA).locator(".is-winner")).toHaveCount(1);
  await setResult(board, MARTA, JORY, 2);
  await expectPoints(boardOf(alice), { [ARIA]: 9, [MARTA]: 5, [SABLE]: 5, [JORY]: 2, [BORIN]: 0 });
  await expect(board.locator(".tg-competition-pot b")).toHaveText("5 gp 5 cp");

  await world.reload(gm);
  await clickAndConfirm(button(await openBoardFromChat(gm), "Start the next round"));
  await expect(matchOf(board, BORIN)).toContainText("Bye");
  await button(matchOf(board, ARIA), "Enter result…").click();
  await clickAndConfirm(button(board, `${MARTA} forfeits`));
  await expect(matchOf(board, ARIA)).toContainText("wins by forfeit");
  await setResult(board, SABLE, JORY, 1);
  await button(board, BORIN).click();
  await expect(board.locator(".tg-competition-account")).toContainText("Rated fair and friendly once");
  await button(board, "Award Best Toast +2").click();
  await expectPoints(boardOf(alice), { [ARIA]: 14, [SABLE]: 10, [BORIN]: 7, [MARTA]: 5, [JORY]: 3 });
  await button(boardOf(alice), ARIA).click();
  await expect(boardOf(alice).locator(".tg-competition-account li")).toHaveText([
    `Round 1, against ${BORIN}: hands won +3, match won +2, Clean Slate +1, Luck of the Draw +2, All or Nothing +1`,
    `Round 2, against ${MARTA}: won by forfeit +5`,
  ]);

  await clickAndConfirm(button(board, "Award the prizes"));
  await expect(bulletinsOf(bram).last()).toContainText(`1. ${ARIA}`);
  await expect(board.locator(".tg-competition-winnings")).toHaveText([
    "2 gp 5 sp 3 cp",
    "1 gp 5 sp 1 cp",
    "1 gp 1 cp",
    "",
    "",
  ]);
  // Borin's die cost 10, of which half went to the pot and half to Aria.
  await expect.poll(() => copperOf(gm, field)).toEqual([aria - 100 + 5 + 253, borin - 100 - 10 + 101, 0, 0, 151]);
});

test("a league with hostile names goes by file to a world without coin", async ({ world, browser }) => {
  sandboxOnly("run a second world");
  const [gm] = await gather(world);
  const board = await foundLeague(gm, HOSTILE);
  await board.getByRole("combobox", { name: "Member" }).selectOption({ label: HOSTILE });
  await button(board, "Retire").click();
  await expect(gm.locator("dialog.dialog")).toContainText(`${HOSTILE} leaves the ladder.`);
  await button(gm.locator("dialog.dialog"), "No").click();
  await button(board, `Challenge: ${ARIA}`).click();
  await expect(bulletinsOf(gm).last()).toContainText(`${HOSTILE} challenges ${ARIA}.`);
  await expect(gm.locator('img[src="x"], .inline-roll')).toHaveCount(0);
  expect(await download(button(board, "Save as CSV"))).toContain(
    `"Copper",2,"'${HOSTILE.replaceAll('"', '""')}",0,0,0,0\r\n`,
  );
  const exported = await download(button(board, "Export"));
  await clickAndConfirm(button(board, "Delete"));
  await expect(board).toHaveCount(0);

  const other = await World.open(browser, { system: "sandbox" });
  try {
    const [host] = await gather(other);
    const hall = await openHall(host);
    await importFile(hall, Buffer.from(exported.slice(0, 200)));
    await expect(hall.getByRole("alert")).toContainText("cut short. Nothing was imported.");
    await expect(hall).toContainText("There are no leagues or tournaments yet");

    // As Notepad saves it.
    await importFile(hall, Buffer.from(`\ufeff${exported.replace(MARTA, "Zoë O’Dell").replaceAll("\n", "\r\n")}`));
    await expect(hall.locator(".tg-competition-known")).toContainText(`${BORIN}, ${ARIA}`);
    await hall.getByLabel("Zoë O’Dell").selectOption({ label: SABLE });
    await button(hall, "Import for chips").click();
    await expect(boardOf(host).locator("h2")).toContainText(HOSTILE);
    await expect(tierOf(boardOf(host), "Silver")).toHaveText([SABLE, BORIN]);
    await expect(tierOf(boardOf(host), "Copper")).toHaveText([ARIA, HOSTILE]);
    const sable = await uuidOf(host, SABLE);
    await updateActor(host, sable, { prototypeToken: { name: "Veiled Lady" } });
    const { competition } = JSON.parse(await download(button(boardOf(host), "Export")));
    const alice = await host.evaluate(() => game.users.find((user: any) => user.name === "Alice").id);
    expect(competition).toMatchObject({
      money: "chips",
      members: [{ actor: sable, name: "Veiled Lady" }, {}, { user: alice }, { actor: null }],
    });
    other.checkErrors();
  } finally {
    await other.close();
  }
});
