import { englishIn, joinInOtherLanguage, pseudo } from "../support/checks/long-language.js";
import { cardsOf, gather, openTable, setSetting } from "../support/controls/tables.js";
import { tableOf } from "../support/controls/windows.js";
import { expect, seedDice, test, type Page } from "../support/fixtures.js";

const NAME = "<b>Meg</b> [[/r 1d20]]";

test("a player reads the GM's chat cards in their own language", async ({ world }) => {
  const [[gm], alice] = await Promise.all([gather(world), joinInOtherLanguage(world, "Alice")]);
  const english = async () => (await englishIn(alice.locator("#chat"))).filter((text) => !/<b>|\/r|1d20/.test(text));
  await setSetting(gm, "chatDetail", "rolls");
  await seedDice(gm, 1);

  await test.step("an invitation, whose buttons still work", async () => {
    await openTable(gm, { game: "liars-dice", money: "coin", seats: ["Tom"], deal: false, roleplay: { cheats: 1 } });
    await expect(cardsOf(alice, "invitation")).toContainText(`${pseudo("Stake")}: 1 ${pseudo("sp")}`);
    expect(await english()).toEqual([]);
    await cardsOf(alice, "invitation").getByText(pseudo("Watch")).click();
    await tableOf(alice).waitFor();
  });

  await test.step("rolls, highlights and results, with names as they were typed", async () => {
    for (const [game, options] of Object.entries({ "crown-and-anchor": { rounds: 1 }, "liars-dice": { dice: 1 } }))
      await openTable(gm, { game, options, money: "chips", seats: ["Tom", NAME] });
    await expect(cardsOf(alice, "result")).toHaveCount(2);
    await expect.poll(english).toEqual([]);
    await expect(cardsOf(alice, "result").last().locator(".tg-standings .tg-name", { hasText: NAME })).toHaveCount(1);
    await expect(alice.locator("#chat .tg-card-highlights .tg-name", { hasText: NAME }).first()).toHaveText(NAME);
    await expect(alice.locator("#chat .message-sender", { hasText: pseudo("The dealer") })).toHaveCount(1);
    const dice = (page: Page) => page.locator("#chat .tg-die").count();
    expect(await dice(alice)).toBe(await dice(gm));
  });

  await test.step("a forged flag gives nothing but text, and a card in the reader's language is left alone", async () => {
    const markup = '<img src="x" class="forged">';
    await gm.evaluate(async (seat) => {
      const content = '<div class="tg-card forgery"><span data-phrase="1">as written</span></div>';
      for (const phrases of ["none", [["TAVERN", {}]], [["TAVERN.Event.Wins", { seat }]]])
        await ChatMessage.create({ content, flags: { "tavern-gambit": { wording: { lang: "en", phrases } } } });
    }, markup);
    await expect(alice.locator("#chat .forgery")).toHaveText([
      "as written",
      "as written",
      `${markup} ${pseudo("wins")}.`,
    ]);
    await expect(gm.locator("#chat .forgery")).toHaveText(["as written", "as written", "as written"]);
  });
});
