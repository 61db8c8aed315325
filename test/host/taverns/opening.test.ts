import { expect, it } from "vitest";
import { send } from "../../support/world/play.js";
import { saveTavern, TAVERN, worldWithTavern } from "../../support/world/taverns.js";

it("announces a tavern once for each opening, and not for an edit or a repeated command", async () => {
  const { gm } = await worldWithTavern();
  await saveTavern(gm, { name: "The New Eel" });
  await send(gm, { type: "setTavernOpen", tavern: TAVERN, open: true });
  expect(gm.world.chat.openedTaverns).toEqual([TAVERN]);
  for (const open of [false, true]) await send(gm, { type: "setTavernOpen", tavern: TAVERN, open });
  expect(gm.world.chat.openedTaverns).toEqual([TAVERN, TAVERN]);
});
