import { rollAndBank } from "../support/controls/fates-spiral.js";
import { bid, shake } from "../support/controls/liars-dice.js";
import {
  cardsOf,
  gather,
  highlightsOf,
  openTable,
  playMoves,
  scriptD6,
  setSetting,
  watchTable,
} from "../support/controls/tables.js";
import { button, closeWindow, expectMyTurn, noticesOf, potOf, statusOf } from "../support/controls/windows.js";
import { expect, scriptDice, test, type Page } from "../support/fixtures.js";
import { stopClock } from "../support/world/clock.js";
import { diceShownOn, installDiceSoNice } from "../support/world/dice-so-nice.js";

function recordSounds(page: Page) {
  const sounds = new Set<string>();
  page.on(
    "request",
    (request) => void (request.url().endsWith(".wav") && sounds.add(request.url().split("/").at(-1)!)),
  );
  return sounds;
}

test("3D dice show once to each viewer in the roller's colours, a cup only to its owner, and nothing waits for them", async ({
  world,
}) => {
  const pages = await gather(world, "Alice", "Bram");
  const [gm, alice, bram] = pages as unknown as [Page, Page, Page];
  await Promise.all(pages.map(installDiceSoNice));
  const open = async (game: string, options: object) => {
    const id = await openTable(gm, { game, options, seats: [alice, bram] });
    return Promise.all([watchTable(alice, id), watchTable(bram, id)]);
  };

  const spiral = await open("fates-spiral", { target: 2000 });
  await scriptD6(gm, [1, 1, 1, 2, 3, 4], [5, 5, 5, 2, 3, 4]);
  await rollAndBank(spiral[0]);
  await expectMyTurn(spiral[1]);
  await setSetting(gm, "chatDetail", "rolls");
  await expect.poll(() => bram.evaluate(() => game.settings.get("tavern-gambit", "chatDetail"))).toBe("rolls");
  await rollAndBank(spiral[1]);
  await expectMyTurn(spiral[0]);
  await Promise.all(spiral.map(closeWindow));

  await scriptD6(gm, [6, 6], [2, 3]);
  const [hers, his] = await open("liars-dice", { dice: 2 });
  for (const [page, table] of [
    [alice, hers],
    [bram, his],
  ] as const) {
    await expect.poll(async () => (await world.received(page)).join()).toMatch(/"own":\[(null,)?\[\d,\d\]/);
    await shake(table);
  }
  const inTheOpen = ["Alice 111234", "Bram 555234"];
  await expect.poll(() => diceShownOn(alice)).toEqual([...inTheOpen, "Alice 66"]);
  await expect.poll(() => diceShownOn(bram)).toEqual([...inTheOpen, "Bram 23"]);
  expect(await diceShownOn(gm)).toEqual(["Bram 555234"]);

  await test.step("a minimised window's player is called to their turn", async () => {
    const sounds = recordSounds(bram);
    await setSetting(bram, "sounds", true);
    // Foundry plays nothing until the first click.
    await statusOf(his).click();
    await his.evaluate(({ id }) => foundry.applications.instances.get(id)!.minimize());
    await bid(hers, 1, 6);
    await expect(noticesOf(bram).filter({ hasText: "Liar's Dice" })).toContainText("Your turn");
    await expect.poll(() => [...sounds]).toContain("turn.wav");
  });
});

test("a reveal is neither spoiled by chat nor cut off by the next move", async ({ world }) => {
  const [gm] = await gather(world);
  const alice = await world.join("Alice", {
    reducedMotion: "no-preference",
    prepare: (context) => context.clock.install(),
  });
  const sounds = recordSounds(alice);
  const table = await watchTable(
    alice,
    await openTable(gm, { game: "fates-spiral", options: { target: 500, cursedRoll: true }, seats: [alice, "Meg"] }),
  );
  const throws = [2, 2, 3, 3, 4, 6, 1, 1, 1, 5, 5, 5];
  await scriptDice(
    gm,
    throws.map((face) => [face, 6]),
  );
  await expect(button(table, "Roll six dice")).toBeEnabled();
  await stopClock(alice);
  await button(table, "Roll six dice").click();

  // Meg has won by now, at no pace at all, while Alice's window still shows her bust.
  await expect(cardsOf(alice, "result")).toBeAttached();
  await expect(table.locator(".tg-stamp")).toHaveText("Bust!");
  await expect(highlightsOf(alice).first()).toBeHidden();
  await expect(cardsOf(alice, "result")).toBeHidden();

  await alice.clock.runFor(3000);
  await expect(table.locator(".tg-ending")).toContainText("Meg wins");
  await expect(highlightsOf(alice).first()).toBeVisible();
  await expect(cardsOf(alice, "result")).toBeVisible();
  await expect.poll(() => [...sounds]).toEqual(expect.arrayContaining(["dice.wav", "coins.wav"]));

  await test.step("the pot and the purse change when the cups have been lifted, and not before", async () => {
    await alice.clock.resume();
    await scriptD6(gm, [3], [4]);
    const id = await openTable(gm, { game: "liars-dice", options: { dice: 1 }, seats: [gm, alice] });
    const liars = await watchTable(alice, id);
    await playMoves(gm, id, { type: "bid", quantity: 2, face: 6 });
    await shake(liars);
    await expect(button(liars, "Call “Liar!”")).toBeEnabled();
    const purse = liars.locator(".is-mine .tg-seat-purse");
    const before = (await purse.textContent())!;
    await stopClock(alice);
    await button(liars, "Call “Liar!”").click();
    await expect(liars.locator(".is-revealing")).toBeVisible();
    await expect(cardsOf(alice, "result")).toHaveCount(2);
    expect([await potOf(liars).textContent(), await purse.textContent()]).toEqual(["20 chips", before]);
    await alice.clock.runFor(600);
    await expect(potOf(liars)).toHaveCount(0);
    await expect(purse).not.toHaveText(before);
  });
});
