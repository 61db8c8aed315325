import { entriesOf, expectLines, openLedger } from "../support/controls/ledger.js";
import {
  answerInvitation,
  ARIA,
  cardsOf,
  expectStandings,
  gather,
  openTable,
  setUpTable,
  watchTable,
} from "../support/controls/tables.js";
import {
  button,
  closeWindow,
  expectDice,
  expectMyTurn,
  logLines,
  openLobby,
  potOf,
  seatOf,
  tableOf,
} from "../support/controls/windows.js";
import { expect, scriptDice, test, type Page } from "../support/fixtures.js";
import { copperOf, expectCopper, uuidOf } from "../support/world/sheets.js";

test.use({ worldOptions: { modules: ["examples/higher-or-lower", "test/browser/package/high-roll-module"] } });

/** Calls the module's API as this page's user. */
function call(page: Page, name: string, ...args: unknown[]): Promise<any> {
  return page.evaluate(([name, args]) => (game.modules.get("tavern-gambit").api as any)[name](...args), [
    name,
    args,
  ] as const);
}

const refusal = (name: string) => ({ refused: { key: `TAVERN.Refused.${name}` } });

test("the example module's game is dealt from the lobby and played against the house for coin", async ({ world }) => {
  const [gm, alice] = await gather(world, "Alice");
  const aria = await uuidOf(gm, ARIA);
  const purse = await copperOf(gm, aria);
  const lobby = await setUpTable(gm, { game: "Higher or Lower", money: "coin", stake: "2 gp" });
  await expect(lobby.locator('.tg-game-section[aria-expanded="true"]')).toContainText("Against the house");
  await expect(lobby.locator(".tg-participant.is-npc")).toHaveCount(0);
  await button(lobby, "Deal").click();

  const table = await answerInvitation(alice, "Join");
  await expect(table.locator("[data-move]")).toHaveText(["Higher than 4", "Lower than 4"]);
  await scriptDice(gm, [
    [7, 8],
    [2, 8],
  ]);
  await button(table, "Higher than 4").click();
  await expect(potOf(table)).toHaveText("2 gp");
  await expectCopper(gm, aria, purse - 200);
  await button(table, "Lower than 7").click();
  await expect(logLines(table, "against 7 and is right")).toHaveCount(1);
  await button(table, "Cash out 4 gp").click();

  await expectCopper(gm, aria, purse + 200);
  await expect(cardsOf(alice, "result")).toContainText("Higher or Lower");
  await expect(cardsOf(alice, "result").locator(".tg-standing-score").first()).toHaveText("2 right calls");
  await expect(cardsOf(alice, "result").locator(".tg-net")).toHaveText(["+2 gp", "−2 gp"]);
  await button(table, "Rules").click();
  await expect(alice.locator(".tg-rules ol li")).toHaveCount(4);

  await closeWindow(tableOf(gm));
  const entry = entriesOf(await openLedger(gm));
  await expect(entry).toContainText("Higher or Lower");
  await expectLines(entry, [
    [ARIA, "+2 gp"],
    ["The house", "−2 gp"],
  ]);
});

test("the smallest game is played against an NPC, through its window and through the API", async ({ world }) => {
  const [gm, alice] = await gather(world, "Alice");
  const aria = await uuidOf(gm, ARIA);
  const purse = await copperOf(gm, aria);
  const id = await openTable(gm, {
    game: "high-roll",
    money: "coin",
    stake: 100,
    seats: ["A Stranger", alice],
    deal: false,
  });
  expect(await call(gm, "tableView", id)).toMatchObject(refusal("NotDealt"));
  await scriptDice(gm, [
    [11, 20],
    [17, 20],
    [3, 20],
    [20, 20],
    [5, 20],
  ]);
  await button(await watchTable(gm, id), "Deal").click();

  const table = await watchTable(alice, id);
  await expectMyTurn(table);
  await expectDice(seatOf(table, "A Stranger"), [11]);
  await button(table, "Roll").click();
  await expectStandings(cardsOf(alice, "result"), [
    [ARIA, "17 points", "+1 gp"],
    ["A Stranger", "11 points", "−1 gp"],
  ]);
  await expectCopper(gm, aria, purse + 100);

  const [{ match }] = await call(alice, "results");
  expect(await call(alice, "undo", match)).toMatchObject(refusal("GMOnly"));
  expect(await call(gm, "undo", match)).toEqual({ match });
  await expectCopper(gm, aria, purse);
  expect(await call(gm, "undo", match)).toMatchObject(refusal("NothingToUndo"));

  expect(await call(alice, "rematch", id, { stake: 1 })).toMatchObject(refusal("GMOnly"));
  expect(await call(gm, "rematch", id, { stake: 300 })).toEqual({ table: id });
  // A rematch passes the first turn on to the next seat.
  await expect.poll(() => call(alice, "tableView", id)).toMatchObject({ viewer: 0, pot: 600, scores: [0, 0] });
  expect(await call(gm, "tableView", id)).toMatchObject({ viewer: "onlooker" });
  expect(await call(gm, "playMove", id, { type: "roll" })).toMatchObject(refusal("NotYourSeat"));
  expect(await call(alice, "playMove", id, { type: "win" })).toMatchObject(refusal("UnknownMove"));
  expect(await call(alice, "playMove", id, { type: "roll" })).toEqual({ table: id });
  expect((await call(alice, "tableView", id)).scores[0]).toBe(3);
  await expect
    .poll(() => call(alice, "tableView", id))
    .toMatchObject({ wait: { kind: "over", winners: [1] }, scores: [3, 20] });
  await expectCopper(gm, aria, purse - 300);

  expect(await call(gm, "rematch", id)).toEqual({ table: id });
  await expectMyTurn(table);
  await expectCopper(gm, aria, purse - 600);
  expect(await call(alice, "endTable", id, "leader")).toMatchObject(refusal("GMOnly"));
  expect(await call(gm, "endTable", id, "refund")).toEqual({ table: id });
  await expectCopper(gm, aria, purse - 300);
});

test("a table whose module is switched off says which game it needs, and is refunded", async ({ world }) => {
  const [gm, alice] = await gather(world, "Alice");
  const aria = await uuidOf(gm, ARIA);
  const purse = await copperOf(gm, aria);
  await openTable(gm, { game: "high-roll", money: "coin", stake: 100, seats: [alice, "A Stranger"] });
  await expectCopper(gm, aria, purse - 100);
  await expect(cardsOf(gm, "invitation")).toHaveCount(1);

  // To Tavern Gambit, a module that is switched off is a script that does not run.
  await gm.route("**/high-roll.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await world.reload(gm);
  const lobby = await openLobby(gm);
  await expect(lobby).toContainText("It needs the game “high-roll”, which is not installed.");
  await expect(lobby).toContainText(`It holds 1 gp of ${ARIA}.`);
  await button(lobby, "Refund the stakes").click();
  await expectCopper(gm, aria, purse);
  await expect(lobby).not.toContainText("It needs the game");
  await gm.unrouteAll();
});
