import { cupsKnownTo } from "../support/checks/secrets.js";
import { BUST, rollAndBank, rollButton, THOUSAND, throwOf } from "../support/controls/fates-spiral.js";
import { bid, expectCup, shake } from "../support/controls/liars-dice.js";
import {
  ARIA,
  cardsOf,
  endTable,
  gather,
  highlightsOf,
  openTable,
  playMoves,
  scriptD6,
  setSetting,
  watchTable,
} from "../support/controls/tables.js";
import {
  button,
  closeWindow,
  expectDice,
  expectMyTurn,
  logLines,
  noticesOf,
  notificationsOf,
  openLobby,
  openMenu,
  potOf,
  statusOf,
  trigger,
} from "../support/controls/windows.js";
import { expect, scriptDice, test, type Page } from "../support/fixtures.js";
import { stopClock } from "../support/world/clock.js";
import { diceShownOn, installDiceSoNice, setDiceMode, settleDice } from "../support/world/dice-so-nice.js";

function recordSounds(page: Page) {
  const sounds = new Set<string>();
  page.on(
    "request",
    (request) => void (request.url().endsWith(".wav") && sounds.add(request.url().split("/").at(-1)!)),
  );
  return sounds;
}

test("3D dice show once to each viewer in the roller's colours, and a cup only to its owner", async ({ world }) => {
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
    await alice.clock.runFor(1000);
    await closeWindow(liars);
    await closeWindow(table);
  });

  await installDiceSoNice(alice);
  const spiral = async (...seats: Parameters<typeof openTable>[1]["seats"] & {}) => {
    const id = await openTable(gm, { game: "fates-spiral", options: { target: 500 }, seats });
    await alice.clock.runFor(100);
    return { id, table: await watchTable(alice, id) };
  };
  const roll = { type: "roll" };

  await test.step("a step waits for its 3D dice, and the host does not", async () => {
    await setDiceMode(alice, "rolling");
    const { id, table } = await spiral(gm, "Meg");
    await expect(statusOf(table)).toHaveText("Waiting for Gamemaster");
    await scriptD6(gm, BUST, THOUSAND);
    await playMoves(gm, id, roll);
    const result = cardsOf(alice, "result").nth(2);
    await expect(result).toBeAttached();
    await alice.clock.runFor(3500);
    expect(await diceShownOn(alice)).toEqual(["Gamemaster 223346"]);
    await expectDice(throwOf(table), []);
    await expect(logLines(table, "Gamemaster")).toHaveCount(0);
    await expect(result).toBeHidden();

    await settleDice(alice);
    await expect(table.locator(".tg-stamp")).toHaveText("Bust!");
    await expect(result).toBeHidden();
    // Meg's throw is old news by now.
    await alice.clock.runFor(3000);
    await expect(table.locator(".tg-ending")).toContainText("Meg wins");
    await expect(result).toBeVisible();
    expect(await diceShownOn(alice)).toHaveLength(1);
    await closeWindow(table);
  });

  await test.step("dice that never settle are waited for for four seconds", async () => {
    const { id, table } = await spiral(gm, alice);
    await scriptD6(gm, THOUSAND);
    await playMoves(gm, id, roll);
    await expect.poll(() => diceShownOn(alice)).toHaveLength(2);
    await alice.clock.runFor(4000);
    await expectDice(throwOf(table), THOUSAND);
    await closeWindow(table);
  });

  await test.step("with every roll in chat, the step waits for the message's dice", async () => {
    await setSetting(gm, "chatDetail", "rolls");
    const { id, table } = await spiral(gm, alice);
    await scriptD6(gm, THOUSAND);
    await playMoves(gm, id, roll);
    await expect.poll(() => diceShownOn(alice)).toHaveLength(3);
    await expectDice(throwOf(table), []);
    await settleDice(alice);
    await expectDice(throwOf(table), THOUSAND);
    await expect(cardsOf(alice, "roll")).toBeVisible();
    await setSetting(gm, "chatDetail", "highlights");
    await closeWindow(table);
  });

  await test.step("someone with 3D dice off hears the dice, and does not wait", async () => {
    await setDiceMode(alice, "off");
    const { id, table } = await spiral(gm, alice);
    await alice.evaluate(() => {
      const played: string[] = ((globalThis as any).played = []);
      foundry.audio.AudioHelper.play = (async ({ src }: any) => void played.push(src.split("/").at(-1))) as any;
    });
    await scriptD6(gm, THOUSAND);
    await playMoves(gm, id, roll);
    await expectDice(throwOf(table), THOUSAND);
    expect(await alice.evaluate("played")).toContain("dice.wav");
    await closeWindow(table);
  });

  await test.step("an NPC's dice name it unless it is disguised, and are hidden either way if the GM wants", async () => {
    await setDiceMode(alice, "instant");
    const [marta, sable] = await gm.evaluate(async () => {
      const actors = ["Marta the Innkeeper", "Lady Sable"].map((name) => game.actors.getName(name)!);
      await actors[1]!.update({ prototypeToken: { name: "A stranger" } });
      return actors.map(({ uuid }) => ({ actor: uuid }));
    });
    const diceOf = async (npc: { actor: string }) => {
      const { id, table } = await spiral(gm, npc);
      await scriptD6(gm, THOUSAND.with(1, 2).with(2, 6), BUST);
      await playMoves(gm, id, roll, { type: "keep", faces: [1], then: "bank" });
      await expect(table.locator(".tg-stamp")).toHaveText("Bust!");
      await closeWindow(table);
      return (await diceShownOn(alice)).at(-1);
    };
    expect([await diceOf(marta!), await diceOf(sable!)]).toEqual([
      "Gamemaster 223346 for Marta the Innkeeper",
      "Gamemaster 223346",
    ]);
    await gm.evaluate(() => {
      game.settings.register("dice-so-nice", "hideNpcRolls", { scope: "world", type: Boolean });
      return game.settings.set("dice-so-nice", "hideNpcRolls", true);
    });
    expect([await diceOf(marta!), await diceOf(sable!)]).toEqual(["Gamemaster 126234", "Gamemaster 126234"]);
  });
});

test("a player rolls their own dice through Foundry's dice configuration", async ({ world }) => {
  const [gm, alice, bram] = (await gather(world, "Alice", "Bram")) as unknown as [Page, Page, Page];
  // As in dnd5e, the system has a roll class of its own and does not list the plain one.
  for (const page of [gm, alice, bram])
    await page.evaluate(() => void CONFIG.Dice.rolls.splice(0, 1, class SystemRoll extends Roll {}));
  await setSetting(gm, "chatDetail", "rolls");
  const id = await openTable(gm, { game: "fates-spiral", options: { target: 5000 }, seats: [alice, bram] });
  const [gms, hers, his] = await Promise.all([watchTable(gm, id), watchTable(alice, id), watchTable(bram, id)]);
  const resolver = alice.locator(".roll-resolver");
  const typeIn = async (faces: number[]) => {
    await expect(resolver.locator("input")).toHaveCount(faces.length);
    for (const [die, face] of faces.entries()) await resolver.locator("input").nth(die).fill(String(face));
    await trigger(button(resolver, "Submit Rolls"));
    await expect(resolver).toHaveCount(0);
  };
  const bank = async () => {
    await trigger(hers.locator('[data-pick="best"]'));
    await trigger(hers.locator(`[data-move*='"bank"']`));
    await scriptD6(gm, BUST);
    await playMoves(bram, id, { type: "roll" });
  };

  await test.step("until she may type them in, her browser rolls and says why", async () => {
    const toggle = button((await openMenu(gms)).locator('li[data-seat="0"]'), "Rolls own dice");
    await toggle.click();
    await expect(toggle).toHaveAttribute("aria-pressed", "true");
    await alice.evaluate(() => game.settings.set("core", "diceConfiguration", { d6: "manual" }));
    await scriptD6(alice, [5, 5, 5, 2, 3, 4]);
    await trigger(rollButton(hers));
    await expectDice(throwOf(his), [5, 5, 5, 2, 3, 4]);
    await expect(notificationsOf(alice).filter({ hasText: "Manual Input" })).toBeVisible();
    await bank();
  });

  await test.step("a face that no die has is refused, and typed faces are played, marked and posted", async () => {
    await gm.evaluate(() => game.settings.set("core", "permissions", { MANUAL_ROLLS: [1, 2, 3, 4] } as any));
    await expect.poll(() => alice.evaluate(() => game.settings.get("core", "permissions"))).not.toEqual({});
    await trigger(rollButton(hers));
    await expect(statusOf(his)).toHaveText(`Waiting for ${ARIA} to roll their dice`);
    await typeIn([7, 1, 1, 2, 3, 4]);
    await expect(alice.locator("#notifications .warning")).toContainText("6");
    await expect(statusOf(hers)).toHaveText("Roll your dice: 6d6");
    await trigger(button(hers, "Enter my roll"));
    await typeIn(THOUSAND);
    await expectDice(throwOf(his), THOUSAND);
    await expect(logLines(his, `${ARIA} rolls their own dice.`)).toHaveCount(2);
    const rolls = () => game.messages.contents.flatMap(({ rolls }) => rolls.map(({ total }) => total));
    await expect.poll(() => bram.evaluate(rolls)).toEqual([24, 20, 12]);
    await bank();
  });

  await test.step("the GM rolls for her, and her prompt closes", async () => {
    await trigger(rollButton(hers));
    await expect(resolver).toBeVisible();
    await expect(noticesOf(alice)).toHaveCount(0);
    await scriptD6(gm, THOUSAND);
    await button(gms, "Roll for them").click();
    await expect(resolver).toHaveCount(0);
    await expectDice(throwOf(hers), THOUSAND);
    await expect(logLines(his, `The GM rolls for ${ARIA}.`)).toHaveCount(1);
    await endTable(gm, id);
  });

  await test.step("a notice and the lobby say whose cup is awaited, and it stays hers alone", async () => {
    const cup = [6, 1, 6, 1, 6];
    await scriptD6(gm, [2, 2, 2, 2, 3]);
    const liars = await openTable(gm, { game: "liars-dice", seats: [alice, bram] });
    await expect(await openLobby(bram)).toContainText(`Waiting for ${ARIA} to roll their dice`);
    const table = await watchTable(alice, liars);
    await closeWindow(table);
    await expect(noticesOf(alice).filter({ hasText: "Waiting for you to roll your dice" })).toBeVisible();
    await watchTable(alice, liars);
    await trigger(table.locator('[data-pick="shake"]'));
    await typeIn(cup);
    await expectCup(table, cup);
    await expectMyTurn(table);
    await shake(await watchTable(bram, liars));
    expect(await cupsKnownTo(world, bram, { cup })).toEqual({ traffic: [], storage: [], dom: [] });
  });
});
