import type { Page } from "@playwright/test";
import { expectNoViolations } from "../support/checks/axe.js";
import { expectFit } from "../support/checks/fit.js";
import { ARIA, gather } from "../support/controls/tables.js";
import { button, trigger } from "../support/controls/windows.js";
import { expect, test } from "../support/fixtures.js";
import { copperOf, expectCopper, uuidOf } from "../support/world/sheets.js";

const NAME = "<b>Eel</b> [[/r 1d20]]";

function call(page: Page, name: string, argument?: unknown): Promise<any> {
  return page.evaluate(
    ([name, argument]) => (game as any).modules.get("tavern-gambit").api[name as string](argument),
    [name, argument],
  );
}

test("a GM runs a downtime from its window and from the API, and undoes it", async ({ world }) => {
  const [gm] = (await gather(world)) as [Page];
  const actor = await uuidOf(gm, ARIA);
  const before = await copperOf(gm, actor);
  const purses = { house: { purse: 500 }, regulars: [{ name: "Meg", purse: 500, skill: "novice" }] };
  const games = { games: ["pig"], options: { pig: { goal: 10 } }, stakes: { min: 10, max: 10 } };
  const { tavern } = await call(gm, "saveTavern", { name: NAME, money: "coin", ...games, ...purses });
  const [form, cards] = [gm.locator(`#tavern-gambit-downtime-${tavern}`), gm.locator("#chat .tg-downtime-card")];

  await test.step("the window names a fault, and then leaves one card", async () => {
    await call(gm, "openTavern", tavern);
    await trigger(gm.locator('[data-action="downtime"]'));
    await form.getByLabel("Character").selectOption({ label: ARIA });
    await form.locator('[name="days"]').fill("400");
    await gm.keyboard.press("Enter");
    await expect(form.getByRole("alert")).toHaveText("Give a whole number of days from 1 to 365.");
    // The middle of a tick box's label is its text, which would count as covering it.
    await expectFit(form, { scrolling: ".tg-toggle" });
    await expectNoViolations(gm, ".tg-downtime");
    await form.locator('[name="days"]').fill(" 2 days");
    await button(form, "Play the days").dblclick();
    await expect(form).toHaveCount(0);
    await expect(cards).toHaveText([/Downtime at <b>Eel<\/b> \[\[\/r 1d20\]\].*Aria.*2 days · 6 games/s]);
  });

  await test.step("the API gives the net and the id, shows progress while it waits, and undoes both", async () => {
    const [first] = await call(gm, "results");
    world.setDelay(gm, 150);
    const running = call(gm, "downtime", { tavern, actor, days: 1, budget: 100 });
    await expect(gm.getByRole("progressbar", { name: "Playing day 1 of 1." })).toBeVisible();
    world.setDelay(gm, 0);
    const { net, match } = await running;
    await expectCopper(gm, actor, before + first.seats[0].net + net);
    await expect(gm.locator(".tg-downtime")).toHaveCount(0);
    for (const id of [match, first.match]) expect(await call(gm, "undo", id)).toEqual({ match: id });
    await expectCopper(gm, actor, before);
    await expect(cards.first()).toContainText("The GM has undone this");
  });
});
