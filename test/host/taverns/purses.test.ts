import { expect, test } from "vitest";
import { kinds } from "../../support/world/ledger.js";
import { ask, send } from "../../support/world/play.js";
import {
  EEL,
  playMeg,
  saveTavern,
  sitDown,
  TAVERN,
  tavernIn,
  tavernPurses,
  worldWithTavern,
} from "../../support/world/taverns.js";
import { crownsAt, DAY } from "../../support/world/world.js";

test("a regular's purse lasts from table to table, and an undo puts it back", async () => {
  const { world, gm, ann, bob } = await worldWithTavern({ rules: { cut: 10 } });
  await playMeg(gm, ann);
  expect([...tavernPurses(world), ...world.coin("ann")]).toEqual([520, 150, 300, 1080]);
  await playMeg(gm, bob, { stake: 50 }, 1);
  expect([...tavernPurses(world), ...world.coin("bob")]).toEqual([530, 190, 300, 950]);
  await send(gm, { type: "undo", entry: world.entries[0]!.id });
  expect([...tavernPurses(world), ...world.coin("ann")]).toEqual([510, 290, 300, 1000]);
  expect(kinds(world)).toEqual(["game", "game", "undo"]);
  expect(world.entries.map(({ tavern }) => tavern?.name)).toEqual(["The Eel", "The Eel", "The Eel"]);
});

test("a regular cannot stake the same coin at two tables", async () => {
  const { world, ann, bob } = await worldWithTavern({ regulars: [{ name: "Meg", purse: 150 }] });
  expect([(await sitDown(ann)).answer, (await sitDown(bob)).answer]).toEqual(["ok", "CannotCover"]);
  expect([...tavernPurses(world), ...world.coin("bob")]).toEqual([500, 50, 1000]);
});

test("a regular who is cleaned out leaves the table", async () => {
  const { gm, ann } = await worldWithTavern({ regulars: [{ name: "Meg", purse: 150 }] });
  const id = await playMeg(gm, ann);
  expect(await ask(gm, "regather", id)).toBe("ok");
  expect(gm.world.table(id).seats.map(({ name }) => name)).toEqual(["Annika"]);
});

test("purses refill by whole days up to their usual amount, and winnings above it are kept", async () => {
  const { world, gm, ann } = await worldWithTavern({ refill: 20, rules: { cut: 10 } });
  await playMeg(gm, ann);
  const after = (days: number) => {
    world.gameTime = days * DAY;
    return tavernPurses(world).slice(0, 2);
  };
  expect([0.9, 1.5, 30, -3].map(after)).toEqual([
    [520, 150],
    [520, 200],
    [520, 250],
    [520, 150],
  ]);
  world.gameTime = 1.5 * DAY;
  await playMeg(gm, ann);
  expect(
    [1.9, 2].map((days) => after(days)[1]),
    "a payment loses no part of a day",
  ).toEqual([100, 150]);
});

test("a purse lasts through an edit and a new name, and is set by a new amount or a refill", async () => {
  const { world, gm, ann } = await worldWithTavern();
  await playMeg(gm, ann);
  const { id } = tavernIn(world).regulars[0]!;
  const megAfter = async (meg: object) => {
    expect(await saveTavern(gm, { regulars: [meg] })).toBe("ok");
    return tavernPurses(world)[1];
  };
  expect(await megAfter({ name: " meg ", purse: 250 })).toBe(150);
  expect(await megAfter({ id, name: "Margaret", purse: 150 })).toBe(150);
  await send(gm, { type: "refillTavern", tavern: TAVERN });
  expect(tavernPurses(world)[1]).toBe(250);
  expect(await megAfter({ id, name: "Meg", purse: 40 })).toBe(40);
});

test("an actor plays from its sheet, as a regular and as the house", async () => {
  const { world, gm, ann } = await worldWithTavern({ regulars: [{ actor: "Actor.ogre" }] });
  const before = world.coin("ogre")[0]!;
  await playMeg(gm, ann, { seats: ["ann", "@ogre"] });
  expect(world.coin("ogre")).toEqual([before - 100]);
  await saveTavern(gm, { house: { actor: "Actor.ogre" }, rules: { cut: 10 } });
  await playMeg(gm, ann);
  expect(world.coin("ogre")).toEqual([before - 80]);
});

test("a purse cannot be taken away from a game in play", async () => {
  const { world, gm, ann } = await worldWithTavern();
  const { id } = await sitDown(ann);
  const remove = () => send(gm, { type: "deleteTavern", tavern: TAVERN });
  const answers = [await saveTavern(gm, { regulars: [] }), await saveTavern(gm, { money: "chips" }), await remove()];
  expect(answers).toEqual(["InPlay", "InPlay", "InPlay"]);
  expect(await saveTavern(gm, { regulars: EEL.regulars.slice(0, 1) })).toBe("ok");
  await ask(gm, "end", id, { ending: "refund" });
  expect([tavernPurses(world), await remove(), world.tables]).toEqual([[500, 250], "ok", []]);
});

test("a new tavern does not inherit the purses of the one whose slot it takes", async () => {
  const { world, gm, ann } = await worldWithTavern({ rules: { cut: 10 } });
  await playMeg(gm, ann);
  await send(gm, { type: "deleteTavern", tavern: TAVERN });
  await saveTavern(gm, {}, "other");
  expect(tavernPurses(world, "other")).toEqual([500, 250, 300]);
});

test("what a payment writes does not grow with the tavern's history", async () => {
  const { world, gm, ann } = await worldWithTavern();
  const receiptsAfter = async (games: number) => {
    for (let game = 0; game < games; game++) await playMeg(gm, ann, { stake: 10 }, game % 2);
    return world.server.peek("tavernPurses0").receipts.length;
  };
  expect(await receiptsAfter(16)).toBe(await receiptsAfter(6));
});

test("a new refill rate counts only the days that follow it", async () => {
  const { world, gm, ann } = await worldWithTavern();
  await playMeg(gm, ann);
  world.gameTime += 2 * DAY;
  await saveTavern(gm, { refill: 0 });
  world.gameTime += 5 * DAY;
  await saveTavern(gm, { refill: 4 });
  world.gameTime += DAY;
  expect(tavernPurses(world)[1]).toBe(250 - 100 + 2 * 25 + 10);
});

test("a rematch is refused once the coins are worth something else than the tavern's purses count in", async () => {
  const { world, gm, ann } = await worldWithTavern();
  const id = await playMeg(gm, ann);
  world.coinage = crownsAt(120);
  expect(await ask(ann, "rematch", id)).toBe("CoinChanged");
});

test("a payment that a regular made just before a crash is not written off after they have gone", async () => {
  const { world, gm, ann } = await worldWithTavern();
  await playMeg(gm, ann, {}, 1);
  world.server.doom("killedAfter", { key: "tavernPurses" });
  void gm.client.send({ type: "undo", entry: world.entries[0]!.id });
  await world.pass();
  const slot = world.server.read("tavern0");
  world.server.put("tavern0", { ...slot, tavern: { ...slot.tavern, regulars: slot.tavern.regulars.slice(1) } });
  await world.join("gm");
  expect(await send(await world.untilHosted(), { type: "writeOff", receipt: world.dues[0]!.receipt })).toBe("ok");
  expect([kinds(world), world.dues]).toEqual([["game", "undo"], []]);
});
