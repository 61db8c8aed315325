import { expect, test } from "vitest";
import { NO_ROLEPLAY } from "../../../src/table/model/roleplay-state.js";
import { inEnglish } from "../../support/language.js";
import { ask, openTable, send } from "../../support/world/play.js";
import { expectBalancedLedger, gathering, OGRE } from "../../support/world/roleplay.js";
import { winAs } from "../../support/world/taverns.js";

const CROWN = "Item.crown";

/** Ann and the ogre, who has a crown, at a table that allows no pledges. */
async function villain() {
  const table = await gathering({ seats: ["ann", OGRE], roleplay: NO_ROLEPLAY }, (world) => {
    world.items.owners.set(CROWN, OGRE);
  });
  const { world, gm, id } = table;
  const seat = world.table(id).seats[1]!.id;
  return {
    ...table,
    add: (what: string, pledge = world.newId()) =>
      ask(gm, "addPledge", id, {
        id: pledge,
        seat,
        ...(what.startsWith("Item.") ? { text: "", item: what } : { text: what, item: null }),
      }),
    deal(type: "deal" | "rematch" = "deal") {
      world.dice.script([3], [4]);
      return ask(gm, type, id);
    },
    owed: () => (world.store.read("ledger") as any)?.pledges ?? [],
  };
}

test.each(["before", "during"])(
  "an item staked %s the game is won, handed over, and given back by an undo",
  async (when) => {
    const { world, gm, id, add, deal, owed } = await villain();
    if (when === "during") await deal();
    expect([await add(CROWN), await add("Safe passage")]).toEqual(["ok", "ok"]);
    if (when === "before") await deal();
    await winAs(gm, id, 0);
    const parties = { from: { name: "Ogre" }, to: { user: "ann" } };
    expect(owed()).toMatchObject([
      { text: "Crown", count: 1, ...parties },
      { text: "Safe passage", item: null, ...parties },
    ]);
    expect(await send(gm, { type: "redeem", pledge: owed()[0].id, handOver: true })).toBe("ok");
    expect([world.items.held("Crown", "ann", "ogre"), world.coin("ann", "ogre")]).toEqual([
      [1, 0],
      [1100, 900],
    ]);
    expect(await send(gm, { type: "undo", entry: world.table(id).matchId })).toBe("ok");
    expect([world.items.held("Crown", "ann", "ogre"), owed()]).toEqual([[0, 1], []]);
    world.chat.events.forEach(inEnglish);
    expectBalancedLedger(world);
  },
);

test.each(["wins", "is refunded", "takes it back"])("nothing is owed if the NPC %s", async (how) => {
  const { world, gm, id, add, deal, owed } = await villain();
  await deal();
  await add(CROWN, "crown");
  if (how === "takes it back") expect(await ask(gm, "removePledge", id, { id: "crown" })).toBe("ok");
  await (how === "is refunded" ? ask(gm, "end", id, { ending: "refund" }) : winAs(gm, id, how === "wins" ? 1 : 0));
  expect([world.table(id).settled, owed(), await add(CROWN)]).toEqual([true, [], "ok"]);
});

test("what is staked at a finished table is for the next game only", async () => {
  const { world, gm, id, add, deal, owed } = await villain();
  await deal();
  await winAs(gm, id, 0);
  await add(CROWN);
  expect(owed()).toEqual([]);
  await deal("rematch");
  await winAs(gm, id, 1);
  expect(owed()).toMatchObject([{ text: "Crown", to: { user: "ann" } }]);
  await deal("rematch");
  expect(world.table(id).sideshow.extraPledges).toBeUndefined();
});

test("an NPC stakes only what it has, once, and no more than fits", async () => {
  const { world, gm, id, add } = await villain();
  expect([await add("Item.dagger"), await add(" ")]).toEqual(["NotYourItem", "Needs"]);
  expect([await add(CROWN, "crown"), await add(CROWN, "crown"), await add(CROWN)]).toEqual([
    "ok",
    "ok",
    "PledgedAlready",
  ]);
  const other = await openTable(gm, { seats: ["bob", OGRE], deal: false });
  const details = { id: "again", seat: world.table(other).seats[1]!.id, text: "", item: CROWN };
  expect(await ask(gm, "addPledge", other, details)).toBe("PledgedAlready");
  for (const promise of "abcde") await add(promise);
  expect([await add("f"), world.table(id).sideshow.extraPledges!.length]).toEqual(["TooManyPledges", 6]);
});
