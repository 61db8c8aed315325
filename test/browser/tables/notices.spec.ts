import { answerInvitation, ARIA, BORIN, gather, openTable, playMoves, scriptD6 } from "../support/controls/tables.js";
import { button, closeWindow, noticesOf, potOf, seatNames, statusOf, tableOf } from "../support/controls/windows.js";
import { expect, test } from "../support/fixtures.js";
import { withUsualWindow } from "../support/world/preferences.js";

test("nobody is left waiting unawares", async ({ world }) => {
  const [gm, alice, bram] = await gather(world, "Alice", "Bram");
  for (const page of [alice, bram]) await withUsualWindow(page);
  const setup = { game: "liars-dice", options: { dice: 1 }, money: "coin", seats: ["Nan"], deal: false } as const;
  const id = await openTable(gm, setup);

  await test.step("an invitation stays until it is answered, across a reload and Escape", async () => {
    await expect(noticesOf(alice)).toContainText("Stake: 1 sp · You can lose at most 1 sp");
    await world.reload(alice);
    await noticesOf(alice).waitFor();
    await alice.evaluate(() =>
      Promise.all([...foundry.applications.instances.values()].map((window) => window.close())),
    );
    await button(noticesOf(bram), "No, thanks").click();
    await expect(noticesOf(bram)).toHaveCount(0);
    await button(noticesOf(alice), "Take a seat").click();
    await expect(seatNames(tableOf(alice))).toHaveText(["Nan", ARIA]);
    await closeWindow(tableOf(alice));
    await closeWindow(await answerInvitation(bram, "Join"));
  });

  await test.step("the GM deals from a notice, and the players get the compact table", async () => {
    await expect(noticesOf(gm)).toContainText(`Waiting for you to deal: ${ARIA} and ${BORIN}`);
    await scriptD6(gm, [2], [3], [4], [5], [5]);
    await alice.locator("#chat-message").focus();
    await button(noticesOf(gm), "Deal").click();
    for (const page of [alice, bram]) await expect(tableOf(page).locator(".is-compact")).toBeVisible();
    await expect(alice.locator("#chat-message")).toBeFocused();
  });

  await test.step("a player who is out closes the table, and is told when it ends", async () => {
    await playMoves(alice, id, { type: "bid", quantity: 3, face: 6 });
    await playMoves(bram, id, { type: "call" });
    await expect(statusOf(tableOf(alice))).toContainText("You are out.");
    await button(tableOf(alice).locator(".tg-bar"), "Close").click();
    await playMoves(bram, id, { type: "bid", quantity: 2, face: 6 });
    await expect(noticesOf(alice)).toContainText("Nan wins · You: −1 sp");
  });

  await test.step("votes for a rematch reach the other player and the GM", async () => {
    await button(tableOf(bram), "Rematch").click();
    await button(noticesOf(alice), "Rematch").click();
    await expect(statusOf(tableOf(bram))).toHaveText("Waiting for the GM to deal the rematch");
    await expect(noticesOf(gm)).toContainText(`Ready for a rematch: ${ARIA} and ${BORIN}`);
    await button(noticesOf(gm), "Rematch").click();
    await expect(potOf(tableOf(alice))).toHaveText("3 sp");
    await expect(noticesOf(gm)).toHaveCount(0);
  });
});
