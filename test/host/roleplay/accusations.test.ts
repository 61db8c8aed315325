import { expect, test } from "vitest";
import { inEnglish } from "../../support/language.js";
import { ask, bid, boardOf, move, names } from "../../support/world/play.js";
import { cheat, cheatViewOf, expectBalancedLedger, OGRE, rule, roleplayTable } from "../../support/world/roleplay.js";

/** Bob has accused Ann, at a table of three for 101 each. */
async function hearing() {
  const table = await roleplayTable({ stake: 101, seats: ["ann", "bob", "cat"] });
  expect(await ask(table.bob, "accuse", table.id, { accused: 0 })).toBe("ok");
  return table;
}

test("an accusation halts players, even when the GM resumes, until the verdict", async () => {
  const { gm, ann, cat, id } = await hearing();
  await ask(gm, "pause", id, { paused: false });
  expect([await move(ann, id, bid(1, 2)), await cheat(ann, id), await ask(cat, "accuse", id, { accused: 1 })]).toEqual([
    "Paused",
    "Paused",
    "Paused",
  ]);
  expect([await rule(ann, id, "letGo"), await rule(gm, id, "letGo"), await move(ann, id, bid(1, 2))]).toEqual([
    "GMOnly",
    "ok",
    "ok",
  ]);
});

test.each([
  { halted: "NPCs", seats: [OGRE, "ann", "bob"], clock: 0 },
  { halted: "clocks", seats: ["bob", "ann"], clock: 5 },
])("an accusation halts $halted until the verdict", async ({ seats, clock }) => {
  const { world, gm, ann, id } = await roleplayTable({ seats, clock });
  await ask(ann, "accuse", id, { accused: 0 });
  const before = world.table(id);
  await world.pass(600_000);
  expect([world.table(id), world.timers]).toEqual([before, 0]);
  await rule(gm, id, "letGo");
  await world.pass(10_000);
  expect(boardOf(world, id).bids).toHaveLength(1);
});

test.each([
  { verdict: "throwOut", coin: [899, 1051, 1050], story: "Seat 0 is thrown out" },
  { verdict: "fineAccused", coin: [798, 1000, 899], story: "Seat 0 pays Seat 1 a fine of 101 cp" },
  { verdict: "fineAccuser", coin: [1000, 798, 899], story: "Seat 1 pays Seat 0 a fine of 101 cp" },
  { verdict: "letGo", coin: [899, 899, 899], story: "Nobody is punished" },
] as const)("the verdict $verdict leaves $coin, once, and chat tells the story", async ({ verdict, coin, story }) => {
  const { world, gm, id } = await hearing();
  expect([await rule(gm, id, verdict), await rule(gm, id, verdict)]).toEqual(["ok", "Stale"]);
  expect(world.coin("ann", "bob", "cat")).toEqual(coin);
  expect(world.chat.events.filter(({ highlight }) => highlight).map(inEnglish)).toEqual([
    expect.stringContaining("accuses"),
    expect.stringContaining(story),
  ]);
  expect(world.table(id).settled).toBe(verdict === "throwOut");
  expectBalancedLedger(world);
});

test("a false accusation shows the GM a clean record, and cannot be made twice", async () => {
  const { gm, bob, dan, id } = await hearing();
  expect(cheatViewOf(gm, id)!.truth).toEqual({ attempts: [], whole: true });
  await rule(gm, id, "fineAccuser");
  const answers = [];
  for (const accused of [0, 1, 3]) answers.push(await ask(bob, "accuse", id, { accused }));
  expect([...answers, await ask(dan, "accuse", id, { accused: 0 })]).toEqual([
    "AccusedAlready",
    "NoSuchSeat",
    "NoSuchSeat",
    "NotYourSeat",
  ]);
});

test("a fine takes no more than the purse holds", async () => {
  const { world, gm, id } = await hearing();
  world.sheets.set("ann", 30);
  await rule(gm, id, "fineAccused");
  expect([...world.coin("ann", "bob"), world.chat.events.at(-1)!.args!.coin]).toEqual([0, 929, 30]);
});

test.each(["before", "after"])("a fine outlasts a round whose cups are lost %s it", async (when) => {
  const { world, gm, id } = await hearing();
  if (when === "before") world.secretStoreOf("gm").clear();
  await rule(gm, id, "fineAccused");
  gm.close();
  await world.join("gm", "laptop");
  await world.untilHosted();
  expect(world.table(id).log.map(({ key }) => key)).toContain("TAVERN.Event.DealtAgain");
  expect(world.table(id).match).toMatchObject({ net: [-202, 0, -101], pot: 303 });
  expect(world.coin("ann", "bob", "cat")).toEqual([798, 1000, 899]);
});

test.each(["home", "laptop"])("an accusation waits for a GM who comes back at %s", async (browser) => {
  const { world, gm, ann, id } = await hearing();
  gm.close();
  await world.join("gm", browser);
  const host = await world.untilHosted();
  expect([await move(ann, id, bid(1, 2)), cheatViewOf(host, id)!.truth!.whole]).toEqual(["Paused", browser === "home"]);
  await rule(host, id, "throwOut");
  expect(world.coin("ann", "bob", "cat")).toEqual([899, 1051, 1050]);
});

test("whoever is thrown out cannot vote their way into the rematch", async () => {
  const { world, gm, ann, id } = await hearing();
  await rule(gm, id, "throwOut");
  expect([await ask(ann, "rematch", id), await ask(gm, "rematch", id)]).toEqual(["NotSeated", "ok"]);
  expect(names(world, id)).toEqual(["Bobbin", "Catrin"]);
});

test("a last snatch that was racing the clock ends the game, and the accusation still waits", async () => {
  const { world, ann, bob, id } = await roleplayTable({ game: "cutpurses-hand", options: { rounds: 1 } });
  for (const tab of [ann, bob]) {
    await move(tab, id, { type: "reach", timed: true });
    if (tab === bob) await ask(ann, "accuse", id, { accused: 1 });
    await move(tab, id, { type: "snatch", coins: [] });
  }
  expect(world.table(id)).toMatchObject({ settled: true, sideshow: { charges: [{ accused: 1 }], hearing: true } });
});
