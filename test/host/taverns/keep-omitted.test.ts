import { expect, test } from "vitest";
import { keepOmitted } from "../../../src/table/taverns/keep-omitted.js";
import { readTavernSetup } from "../../../src/table/taverns/read-setup.js";
import { EEL, saveTavern, tavernIn, worldWithTavern } from "../../support/world/taverns.js";

const FURNISHED = {
  img: "eel.svg",
  description: "Damp.",
  lossLimit: 400,
  refill: 50,
  rules: { cut: 5, limit: 300 },
  house: { actor: "Actor.ogre" },
  regulars: [
    { name: "Meg", purse: 250, skill: "master", img: "meg.svg", lines: ["Again?"] },
    { actor: "Actor.ogre", temperament: "steady" },
  ],
};

/** As `taverns()` would give it, with the Ogre's sheet at 1,000 and Meg down to 70. */
const LISTED = {
  name: EEL.name,
  games: EEL.games,
  stakes: EEL.stakes,
  house: { purse: 1000 },
  regulars: [
    { name: "Meg", purse: 70 },
    { name: "Ogre", purse: 1000 },
  ],
};

async function savedAgain(changes: object) {
  const { world, gm } = await worldWithTavern(FURNISHED);
  const before = tavernIn(world);
  const given: any = { ...LISTED, ...changes };
  const listing = { nameOf: ({ name }: any) => name, purseOf: ({ actor }: any) => (actor ? 1000 : 70) };
  expect(await saveTavern(gm, keepOmitted(readTavernSetup(given) as any, given, before, listing))).toBe("ok");
  return { before, after: tavernIn(world) };
}

test.each([{}, { regulars: undefined }])("a tavern that is saved as it was listed loses nothing (%j)", async (more) => {
  const { before, after } = await savedAgain({ open: false, ...more });
  expect(after).toEqual({ ...before, open: false });
});

test("whatever is given replaces what was there", async () => {
  const changes = { description: "", lossLimit: null, house: { purse: 5 } };
  const { after } = await savedAgain({ ...changes, regulars: [{ name: "Meg", purse: 9, lines: [] }] });
  expect(after).toMatchObject({ ...changes, regulars: [{ purse: 9, lines: [], skill: "master" }] });
  expect(after.house.actor).toBeUndefined();
});

test("amounts are not carried into other money", async () => {
  const { after } = await savedAgain({ money: "chips" });
  expect(after).toMatchObject({ description: "Damp.", lossLimit: null, rules: { limit: null } });
});
