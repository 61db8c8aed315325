import { rollAndBank, scoresOf, THOUSAND } from "../support/controls/fates-spiral.js";
import { bid, callLiar, expectCup, shake, standingBid } from "../support/controls/liars-dice.js";
import { amountText, expectPurses, STARTING_PURSE } from "../support/controls/money.js";
import {
  answerInvitation,
  ARIA,
  cardsOf,
  dealInOrder,
  gather,
  openTable,
  scriptD6,
  setSetting,
  setUpTable,
  STAKE,
  watchTable,
} from "../support/controls/tables.js";
import {
  button,
  expectMyTurn,
  lobbyOf,
  logLines,
  openLobby,
  pauseNotice,
  statusOf,
  tableOf,
  typeInChat,
} from "../support/controls/windows.js";
import { expect, seedDice, test, type Page } from "../support/fixtures.js";
import { tidyStep } from "../support/world/tidy-step.js";

const PAUSED = /^\s*Paused: the GM/;

/** Liar's Dice with these cups, shaken, and the player to bid. */
async function dealCups(gm: Page, player: Page, cups: number[][]) {
  await scriptD6(gm, ...cups);
  const id = await openTable(gm, { game: "liars-dice", options: { dice: cups[0]!.length }, seats: [player, gm] });
  const tables = await Promise.all([watchTable(player, id), watchTable(gm, id)]);
  await Promise.all(tables.map(shake));
  return tables;
}

test("with the GM in two tabs and an assistant online, one tab hosts at a time", async ({ world }) => {
  const party = await gather(world, "Alice", "Assistant");
  const [gm, alice, assistant] = party;
  const rival = await world.secondTab(gm);

  await tidyStep(party, "there is one roll, one payment and one result card", async () => {
    await setSetting(gm, "chatDetail", "rolls");
    for (const page of [gm, rival, assistant]) await scriptD6(page, THOUSAND);
    const id = await openTable(rival, { game: "fates-spiral", options: { target: 500 }, seats: [alice, "Nan"] });
    const table = await watchTable(alice, id);
    await expectPurses(alice, { [ARIA]: STARTING_PURSE - STAKE });
    await rollAndBank(table);

    for (const page of [gm, rival, assistant]) {
      await expect(cardsOf(page, "result")).toContainText(`${ARIA} wins`);
      await expectPurses(page, { [ARIA]: STARTING_PURSE + STAKE });
    }
    await expect(logLines(table, "rolls")).toHaveCount(1);
    for (const kind of ["invitation", "roll", "result"] as const) await expect(cardsOf(alice, kind)).toHaveCount(1);
    // Drops the throw that the tabs which do not host have not used.
    for (const page of [gm, rival, assistant]) await seedDice(page, 1);
  });

  await test.step("an assistant who takes over lacks the cups, so the round is dealt again and says so", async () => {
    for (const page of [gm, rival]) await scriptD6(page, [2, 5], [3, 3]);
    const id = await openTable(gm, { game: "liars-dice", options: { dice: 2 }, seats: [alice, assistant!] });
    const [aria, heir] = await Promise.all([watchTable(alice, id), watchTable(assistant!, id)]);
    await shake(aria);
    await bid(aria, 1, 5);
    await expect(standingBid(heir)).toHaveText("1 × 5");

    await scriptD6(assistant!, [4, 6], [2, 2]);
    await rival.close();
    await world.leave(gm);
    await button(heir, "Run the tables here").click();
    await expect(logLines(aria, "the round is dealt again")).toHaveCount(1);
    await expect(standingBid(aria)).toHaveCount(0);
    await expectCup(aria, [4, 6]);
    await bid(aria, 1, 6);
    await expect(standingBid(heir)).toHaveText("1 × 6");
    await expectPurses(alice, { [ARIA]: STARTING_PURSE });
  });
});

test("play outlasts damage, lost connections and a hidden tab", async ({ world }) => {
  const party = await gather(world, "Alice");
  const [gm, alice] = party;

  await tidyStep(party, "a damaged table is set aside and refunded, while another table goes on", async () => {
    await openTable(gm, { game: "liars-dice", seats: [alice, gm] });
    const sound = await openTable(gm, { game: "fates-spiral", seats: [alice, gm] });
    const table = await watchTable(alice, sound);
    const stored: any = await gm.evaluate(() => game.settings.get("tavern-gambit", "table0"));
    await setSetting(gm, "table0", { ...stored, table: { ...stored.table, match: "scrambled" } });
    await world.reload(gm);
    await tableOf(gm, sound).waitFor();

    const lobby = await openLobby(gm);
    await expect(lobby.getByRole("heading", { name: "Set aside" })).toBeVisible();
    await expect(lobby.locator(".tg-unreadable-tables")).toContainText(`It holds ${amountText(STAKE)} of ${ARIA}.`);
    await expectPurses(alice, { [ARIA]: STARTING_PURSE - 2 * STAKE });
    await scriptD6(gm, THOUSAND);
    await rollAndBank(table);
    await expect(scoresOf(table)).toHaveText(["1,000", "0"]);

    await button(lobby, "Refund the stakes").click();
    await expect(button(lobby, "Refund the stakes")).toHaveCount(0);
    await expectPurses(alice, { [ARIA]: STARTING_PURSE - STAKE });
  });

  await tidyStep(
    party,
    "a bid that is on its way when the GM drops counts once, and a player who drops catches up",
    async () => {
      const [aria, host] = await dealCups(gm, alice, [
        [2, 5],
        [3, 3],
      ]);
      await gm.evaluate(() => {
        const dropOnCommand = ({ note }: any) => {
          if (note.kind !== "command") return;
          game.socket.off("module.tavern-gambit", dropOnCommand);
          game.socket.disconnect();
        };
        game.socket.on("module.tavern-gambit", dropOnCommand);
      });
      await bid(aria, 1, 5);
      await expect(pauseNotice(aria)).toHaveText(PAUSED);
      await expect(statusOf(aria)).toHaveText("Your move is on its way…");
      await expect(pauseNotice(host)).toContainText("you have lost your connection");

      await world.reconnect(gm);
      await bid(host, 2, 3);
      await expect(standingBid(aria)).toHaveText("2 × 3");
      await expect(logLines(aria, `${ARIA} bids`)).toHaveCount(1);
      await expectMyTurn(aria);
      await expect(pauseNotice(aria)).toBeHidden();
      await expectCup(aria, [2, 5]);

      await bid(aria, 2, 5);
      await expect(standingBid(aria)).toHaveText("2 × 5");
      await world.disconnect(alice);
      await expect(pauseNotice(aria)).toContainText("you have lost your connection");
      await bid(host, 3, 3);
      await expect(standingBid(host)).toHaveText("3 × 3");
      await expect(standingBid(aria)).toHaveText("2 × 5");

      await world.reconnect(alice);
      await expect(standingBid(aria)).toHaveText("3 × 3");
      await expectCup(aria, [2, 5]);
      await bid(aria, 3, 5);
      await expect(standingBid(host)).toHaveText("3 × 5");
    },
  );

  await test.step("NPCs keep playing while the GM's tab is hidden and its timers stand still", async () => {
    await setSetting(gm, "npcPace", 0.25);
    await scriptD6(gm, [5], [3]);
    // A browser under test never hides a tab, so this is the worst that hiding does: no timer or frame ever comes.
    await gm.evaluate(() => {
      Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: "hidden" } });
      Object.assign(window, { setTimeout: () => 0, setInterval: () => 0, requestAnimationFrame: () => 0 });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await openTable(gm, { game: "liars-dice", options: { dice: 1 }, seats: ["Nan", "Ned"] });
    await expect(cardsOf(alice, "result")).toContainText("wins");
  });
});

test.describe("with no scene, over plain HTTP and under a route prefix", () => {
  test.use({ worldOptions: { noScene: true, plainHttp: true, prefix: "vtt" } });

  test("a game is opened and joined, outlasts a restart of the server with the same cups, and is paid once", async ({
    world,
  }) => {
    const [gm, alice] = await gather(world, "Alice");
    expect(await alice.evaluate(() => [isSecureContext, location.pathname.split("/")[1]])).toEqual([false, "vtt"]);
    await scriptD6(gm, [5], [3]);
    await typeInChat(gm, "/tavern");
    await expect(lobbyOf(gm)).toBeVisible();
    const lobby = await setUpTable(gm, { game: "Liar's Dice", options: { dice: 1 }, seatsGM: true, npcs: [] });
    await dealInOrder(lobby);
    const [aria, host] = [await answerInvitation(alice, "Join"), tableOf(gm)];
    await Promise.all([shake(aria), shake(host)]);
    await bid(aria, 1, 5);
    await expect(standingBid(host)).toHaveText("1 × 5");

    await world.restart();
    await expectCup(aria, [5]);
    await expectCup(host, [3]);
    await callLiar(host);
    await expect(cardsOf(alice, "result")).toContainText(`${ARIA} wins`);
    await expect(cardsOf(alice, "result").locator(".is-winner img")).not.toHaveJSProperty("naturalWidth", 0);
    await expectPurses(alice, { [ARIA]: STARTING_PURSE + STAKE });
    await expect(logLines(aria, "dealt again")).toHaveCount(0);
  });
});
