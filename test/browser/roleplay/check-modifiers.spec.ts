import { expectNoViolations } from "../support/checks/axe.js";
import { BUST, rollAndBank, THOUSAND } from "../support/controls/fates-spiral.js";
import { scriptChecks, slyOf, truthOf } from "../support/controls/roleplay.js";
import { ARIA, gather, openTable, scriptD6, watchTable } from "../support/controls/tables.js";
import { button } from "../support/controls/windows.js";
import { expect, test } from "../support/fixtures.js";
import { updateActor, uuidOf } from "../support/world/sheets.js";

test("the GM gives an exhausted character advantage and a modifier, and the host's check has all three", async ({
  world,
}) => {
  const [gm, alice] = await gather(world, "Alice");
  await updateActor(gm, await uuidOf(gm, ARIA), { "system.attributes.exhaustion": 2 });
  const id = await openTable(gm, { game: "fates-spiral", seats: [alice, "Jory"], roleplay: { cheats: 1 } });
  const [bench, cheat] = [await watchTable(gm, id), await watchTable(alice, id)];
  await button(bench, "GM controls").click();
  const row = bench.getByRole("group", { name: ARIA });
  await button(row, "Advantage").click();
  await button(row, "Raise the modifier").dblclick();
  await expect(row.locator("output")).toHaveText("+2");
  await expect(button(row, "Advantage")).toHaveAttribute("aria-pressed", "true");
  await expect(slyOf(cheat)).toContainText("You have advantage on checks. Your checks get +2.");
  await expectNoViolations(gm, ".tg-check-modifiers");

  await button(cheat, /^Cheat: rig your next roll/).click();
  await expect(truthOf(bench)).toContainText("has a cheat ready");
  await scriptD6(gm, BUST);
  await scriptChecks(gm, 3, 11, 1);
  await scriptD6(gm, THOUSAND);
  await rollAndBank(cheat);
  // The better die, 7 for the skill, 2 from the GM, less 4 for exhaustion.
  await expect(truthOf(bench)).toHaveText([`${ARIA} cheated (sleight of hand 16). Nobody noticed.`]);
});
