import { netText } from "../support/controls/money.js";
import { answerInvitation, ARIA, BORIN, cardsOf, gather, openTable } from "../support/controls/tables.js";
import { expect, scriptDice, test, type Page, type World } from "../support/fixtures.js";

const NPC = "Nan Thistle";

const tableOf = (page: Page) => page.locator(".tg-for-dragons-gambit");
const seatOf = (page: Page, seat: number) => tableOf(page).locator(`.tg-seat[data-seat="${seat}"]`);
const button = (page: Page, name: string | RegExp) => tableOf(page).getByRole("button", { name });
const powersOf = (page: Page) => tableOf(page).locator(".tg-dragon-power");

/** Every chosen die in all that a browser has been sent, however deeply it is quoted. */
async function diceSentTo(world: World, page: Page, except = "") {
  const text = (await world.received(page)).join("\n").replaceAll("\\", "").replaceAll(except, "");
  return [...text.matchAll(/"die":(\d+)/g)].map(([, die]) => Number(die));
}

/** Keeps a page's outgoing messages back until the returned function is called. */
async function holdMessages(page: Page) {
  const release = await page.evaluateHandle(() => {
    const socket: any = game.socket;
    const emit = socket.emit;
    const held: unknown[][] = [];
    socket.emit = (...message: unknown[]) => held.push(message);
    return () => {
      socket.emit = emit;
      for (const message of held) socket.emit(...message);
    };
  });
  return () => release.evaluate((send) => send());
}

test("two players and an NPC finish Dragon's Gambit, and no sealed die gets out", async ({ world }) => {
  const [gm, ...players] = await gather(world, "Alice", "Bram");
  const [alice, bram] = players as [Page, Page];
  await openTable(gm, { game: "dragons-gambit", seats: [alice, bram, NPC] });
  for (const page of players) await answerInvitation(page, "Join");

  await test.step("a sealed die reaches only its own player", async () => {
    await expect(tableOf(alice).locator(".tg-dragon-card-odds")).toHaveText([/46%/, /46%/, /54%/, /72%/]);
    await button(alice, /The Wing/).click();
    await expect(tableOf(alice).locator(".tg-dragon-choice")).toHaveText(["Picked the d8", "Choosing…", "Has chosen"]);
    await expect(tableOf(bram).locator(".tg-dragon-choice")).toHaveText(["Has chosen", "Choosing…", "Has chosen"]);
    expect(await diceSentTo(world, bram)).toEqual([]);
    expect(await diceSentTo(world, alice, '"own":[{"die":8},null,null]')).toEqual([]);
    // The detector does find the die where it belongs.
    expect(await diceSentTo(world, alice)).toContain(8);
    expect(await diceSentTo(world, gm)).toContain(8);
  });

  await test.step("the powers fire, and the reveal stays beside the next round's cards", async () => {
    // Whichever die the NPC picked, a d20's 12 is at least a 5 on it, and worth a bet.
    await scriptDice(gm, [
      [8, 8],
      [3, 4],
      [10, 10],
      [12, 20],
      [12, 12],
      [5, 12],
    ]);
    await button(bram, /^d10/).click();
    await button(alice, "Bet 10 chips").click();
    await button(bram, "Double Down: bet 20 chips").click();
    expect(await diceSentTo(world, bram)).toContain(8);
    await button(alice, "Reroll the Dragon Die").click();

    await expect(button(bram, /Plain d12/)).toBeEnabled();
    await expect(tableOf(bram).locator(".tg-dragon-dragon").getByRole("img")).toHaveAccessibleName("d12 showing 5");
    await expect(tableOf(bram).locator(".tg-dragon-state")).toHaveText(["Stays in", "Stays in", "Stays in"]);
    await expect(powersOf(alice)).toHaveText([
      `${ARIA} has Precision Bonus. A 7 or 8 adds a d4.`,
      `${ARIA} has Reversal Chance. It rerolls a Dragon Die of 12.`,
    ]);
    await expect(powersOf(bram).first()).toContainText(`${BORIN} has Double Down.`);
    await expect(tableOf(bram).locator(".tg-house-net")).toHaveText("The house −10 chips");
  });

  await test.step("two choices made in the same instant both stand", async () => {
    // A d20's 2 is a 1 or a 2 on any die, which the NPC folds.
    await scriptDice(gm, [
      [12, 12],
      [8, 10],
      [2, 20],
      [9, 12],
    ]);
    await expect(seatOf(alice, 2)).toContainText("Has chosen");
    const releases = await Promise.all([alice, bram].map(holdMessages));
    await Promise.all([button(alice, /Plain d12/).click(), button(bram, /^d10/).click()]);
    for (const page of [alice, bram]) {
      await expect(tableOf(page)).toHaveClass(/is-moving/);
      await expect(tableOf(page).locator(".tg-dragon-choice")).toHaveText(["Choosing…", "Choosing…", "Has chosen"]);
    }
    await Promise.all(releases.map((release) => release()));
    await expect(seatOf(alice, 0).getByRole("img").first()).toHaveAccessibleName("d12 showing 12");
    await expect(seatOf(alice, 1).getByRole("img")).toHaveAccessibleName("d10 showing 8");
  });

  await test.step("the last one in takes the pot", async () => {
    await button(bram, "Bet 10 chips").click();
    await button(alice, "Bet 10 chips").click();
    await expect(tableOf(alice).locator(".tg-dragon-state")).toHaveText(["Wins", "Falls", "Folds"]);
    await expect(powersOf(alice)).toContainText(`${BORIN} has Luck's Favor.`);
    const result = cardsOf(bram, "result");
    await expect(result.locator(".tg-standing-who")).toContainText([ARIA, BORIN, NPC, "The house"]);
    await expect(result.locator(".tg-net")).toHaveText([45, -15, -20, -10].map((net) => netText(net)));
  });
});
