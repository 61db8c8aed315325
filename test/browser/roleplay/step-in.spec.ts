import { expectNoViolations } from "../support/checks/axe.js";
import { expectFit } from "../support/checks/fit.js";
import { callLiar, expectCup, shake } from "../support/controls/liars-dice.js";
import {
  ARIA,
  cardsOf,
  endTable,
  gather,
  openTable,
  playMoves,
  scriptD6,
  watchTable,
} from "../support/controls/tables.js";
import { button, openMenu, seatOf, statusOf, trigger } from "../support/controls/windows.js";
import { expect, test } from "../support/fixtures.js";
import { uuidOf } from "../support/world/sheets.js";

const SABLE = "Lady Sable";
const LINE = "<b>Mine</b>, I think. [[/r 1d20]] @UUID[Actor.x]";

test("the GM plays a villain who stakes a map, and the table plays on", async ({ world }) => {
  const [gm, alice] = await gather(world, "Alice");
  const [sable, aria] = [await uuidOf(gm, SABLE), await uuidOf(gm, ARIA)];
  await gm.evaluate(async (uuid) => {
    const ring = (game.actors.getName("Borin Ironfoot") as any).items.getName("Signet Ring").toObject();
    delete ring._id;
    await (fromUuidSync(uuid) as any).createEmbeddedDocuments("Item", [{ ...ring, name: "Map of the Sunken Vault" }]);
  }, sable);
  const hasMap = (uuid: string) =>
    gm.evaluate((uuid) => (fromUuidSync(uuid) as any).items.some(({ name }: any) => name.startsWith("Map")), uuid);
  await scriptD6(gm, [3], [4]);
  const id = await openTable(gm, {
    game: "liars-dice",
    money: "coin",
    stake: 100,
    options: { dice: 1 },
    seats: [alice, { actor: sable }],
  });
  const [dealer, hers] = [await watchTable(gm, id), await watchTable(alice, id)];

  await test.step("she speaks, and her words stay text", async () => {
    await expect(button(hers, "Step in")).toHaveCount(0);
    await button(seatOf(dealer, SABLE), "Step in").click();
    await dealer.getByLabel("A line in their voice…").fill(LINE);
    await dealer.getByLabel("A line in their voice…").press("Enter");
    await expect(hers.locator(".tg-speech")).toHaveText(`${SABLE}: “${LINE}”`);
    const message = alice.locator("#chat .chat-message", { hasText: LINE });
    await expect(message).toContainText(SABLE);
    await expect(message.locator(".tg-spoken :is(a, b)")).toHaveCount(0);
    await expect(dealer.getByLabel("A line in their voice…")).toHaveValue("");
  });

  await test.step("the map is dragged into the pot, lost, and handed over", async () => {
    await trigger(gm.getByRole("tab", { name: "Actors" }));
    await gm.locator("[data-item-id]", { hasText: "Map of" }).dragTo(dealer.locator(".tg-pot"));
    await expect(hers.locator(".tg-pot")).toContainText("Map of the Sunken Vault");
    await expectNoViolations(gm, ".tg-side-panel");
    await button(dealer, "Play as them").click();
    await playMoves(alice, id, { type: "bid", quantity: 1, face: 3 });
    await expect(statusOf(dealer)).toContainText(`You play as ${SABLE}.`);
    await shake(dealer);
    await expectCup(dealer, [4]);
    await callLiar(dealer);
    await expect(cardsOf(alice, "result")).toContainText(`${ARIA} wins from ${SABLE}: 1 × Map of the Sunken Vault`);
    await expect(button(dealer, "Hand over")).toBeVisible();
    await expectFit(dealer, { scrolling: ".tg-side-panel" });
    await button(dealer, "Hand over").click();
    await expect.poll(async () => [await hasMap(aria), await hasMap(sable)]).toEqual([true, false]);
  });

  await test.step("told to play on, the table deals at a player's click", async () => {
    const menu = await openMenu(dealer);
    await menu.getByLabel("Or until the NPCs have lost").first().fill("20 gp");
    await button(menu, "Play on").click();
    await expect(hers.locator(".tg-play-on")).toHaveText(/Games: 0 of 5 · The NPCs have lost 0\s\w+ of 20\sgp/);
    await button(hers, "Rematch").click();
    await expect(statusOf(dealer)).toContainText(`You play as ${SABLE}.`);
    await gm.evaluate((id) => game.modules.get("tavern-gambit").api.endTable(id, "leader"), id);
  });

  await test.step("the stake is doubled in two clicks", async () => {
    await button(dealer, "Change game or stake").click();
    await expectNoViolations(gm, ".tg-side-panel");
    await button(dealer, /^Play for 2\sgp$/).click();
    await expect(hers.locator(".tg-pot-amount")).toHaveText(/^4\sgp$/);
  });

  await test.step("a change of game renames everyone's window", async () => {
    await endTable(gm, id);
    await button(dealer, "Change game or stake").click();
    await dealer.locator('[name="nextTerms"] select').selectOption({ label: "Chō-han" });
    await expect(dealer.getByLabel("Smallest bet")).toHaveValue(/^2\sgp$/);
    await button(dealer, "Deal").click();
    for (const table of [dealer, hers]) await expect(table.locator(".window-title")).toHaveText("Chō-han");
  });

  await test.step("a table of one is offered only the games that one can play", async () => {
    await endTable(gm, id);
    const alone = await openTable(gm, { game: "cho-han", seats: [alice] });
    await endTable(gm, alone);
    const table = await watchTable(gm, alone);
    await button(table, "Change game or stake").click();
    const games = ["Any Game", "Chō-han", "Crown and Anchor", "Twenty-One", "Under and Over Seven"];
    await expect(table.locator('[name="nextTerms"] option')).toHaveText(games);
  });
});
