import { expectNoViolations, WINDOWS } from "../support/checks/axe.js";
import { byKeyboard } from "../support/controls/any-game.js";
import { answerInvitation, cardsOf, gather, scriptD6, setUpTable } from "../support/controls/tables.js";
import { button, noticesOf, unfold } from "../support/controls/windows.js";
import { expect, test } from "../support/fixtures.js";

test("a player plays Crown and Anchor alone, with no click from the GM after the invitation", async ({ world }) => {
  const [gm, alice] = await gather(world, "Alice");
  const lobby = await setUpTable(gm, { game: "Crown and Anchor", money: "coin", stake: "1 sp" });

  await test.step("the lobby seats no NPC, and reads the highest bet as coin", async () => {
    await expect(lobby.locator(".is-npc")).toHaveCount(0);
    const highest = (await unfold(lobby, "options")).getByLabel("Highest bet");
    await highest.fill("lots");
    await expect(lobby.locator("footer")).toContainText("Highest bet: ");
    await highest.fill("3SP");
    await button(lobby, "Invite").click();
    await expect(cardsOf(alice!, "invitation")).toContainText(/Highest bet: 3\ssp/);
  });

  const table = await answerInvitation(alice!, "Join");
  const spot = (name: string) => table.locator(".tg-spot", { hasText: name });
  const piles = table.locator(".tg-spot-pile");

  await test.step("coin goes on the cloth up to the highest bet, and outlasts a reload", async () => {
    await button(table, "Deal").click();
    await spot("Crown").click({ clickCount: 2 });
    await byKeyboard(spot("Spade"));
    await spot("Heart").click();
    await expect(table.locator(".tg-wager-news")).toHaveText(/at most 3\ssp in one round/);
    await world.reload(alice!);
    await expect(piles).toHaveText([/^2\ssp/, /^1\ssp/]);
  });

  await test.step("a round is settled, played again with one click, and cashed out", async () => {
    await scriptD6(gm, [1, 1, 1], [4, 2, 2]);
    await button(table, /^Place bets/).click();
    await expect(piles).toHaveText([/^\+6\ssp/, /^−1\ssp/]);
    await expectNoViolations(alice!, WINDOWS);
    const pictures = cardsOf(alice!, "invitation").locator(".tg-die img");
    await expect(pictures).toHaveCount(3);
    await expect.poll(() => pictures.first().evaluate((img: HTMLImageElement) => img.naturalWidth)).toBeGreaterThan(0);
    await button(table, /^Same again/).click();
    await expect(piles).toHaveText([/^−2\ssp/, /^\+1\ssp/]);
    await button(table, "Cash out").click();
    await expect(cardsOf(alice!, "result").locator(".tg-net")).toHaveText([/^\+4\ssp/, /^−4\ssp/]);
  });

  await button(table, "Rematch").click();
  await expect(table.locator(".tg-wager-news")).toHaveText("Round 1 of 5");
  await expect(noticesOf(gm)).toHaveCount(0);
});
