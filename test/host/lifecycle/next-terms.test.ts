import { expect, test } from "vitest";
import { phaseOf } from "../../../src/table/model/table.js";
import { registerHighRoll } from "../../support/high-roll.js";
import { ask, connectedWorld, leave, names, openTable } from "../../support/world/play.js";
import type { Tab } from "../../support/world/tab.js";
import { sitDown, worldWithTavern } from "../../support/world/taverns.js";

const change = (tab: Tab, id: string, changes: object) => ask(tab, "rematch", id, { changes });
const agree = (tab: Tab, id: string) => ask(tab, "rematch", id, { proposal: tab.world.table(id).proposal?.id });

/** A finished table in the tavern, for a stake of 10. */
async function finished(seats: string[]) {
  const tabs = await worldWithTavern();
  const { id } = await sitDown(tabs.gm, { seats, stake: 10 });
  await ask(tabs.gm, "end", id, { ending: "refund" });
  const state = () => [phaseOf(tabs.world.table(id)), tabs.world.table(id).game, tabs.world.table(id).stake];
  return { ...tabs, id, state };
}

test("a player alone with regulars changes the terms at once, within the tavern's bounds", async () => {
  const { world, ann, bob, id, state } = await finished(["ann", "@Meg"]);
  const before = world.table(id);
  expect([
    await change(ann, id, { stake: 101 }),
    await change(ann, id, { game: "drakes-gambit" }),
    await change(bob, id, { stake: 20 }),
  ]).toEqual(["Stake", "Game", "NotSeated"]);
  expect(world.table(id)).toEqual(before);
  expect(await change(ann, id, { game: "fates-spiral", stake: 100 })).toBe("ok");
  expect([state(), world.table(id).proposal]).toEqual([["playing", "fates-spiral", 100], undefined]);
});

test("new terms clear earlier votes, and a vote that was sent for other terms is refused", async () => {
  const { ann, bob, id, state } = await finished(["ann", "bob", "@Meg"]);
  await agree(bob, id);
  await change(ann, id, { stake: 100 });
  expect([await ask(bob, "rematch", id), state()]).toEqual(["Changed", ["over", "liars-dice", 10]]);
  await change(bob, id, { stake: 50 });
  expect(state()[0]).toBe("over");
  expect([await agree(ann, id), state()]).toEqual(["ok", ["playing", "liars-dice", 50]]);
});

test("proposing the same terms agrees to them", async () => {
  const { ann, bob, id, state } = await finished(["ann", "bob"]);
  for (const tab of [ann, bob]) await change(tab, id, { game: "fates-spiral" });
  expect(state()).toEqual(["playing", "fates-spiral", 10]);
});

test.each([
  ["the proposer", 10],
  ["the other", 40],
])("when %s leaves, the stake is %i", async (who, stake) => {
  const { ann, bob, id, state } = await finished(["ann", "bob", "@Meg"]);
  await change(ann, id, { stake: 40 });
  expect(await leave(who === "the other" ? bob : ann, id)).toBe("ok");
  if (who === "the proposer") await ask(bob, "rematch", id);
  expect(state()).toEqual(["playing", "liars-dice", stake]);
});

test("a player cannot raise the stake beyond another player, and a GM can", async () => {
  const { world, gm, ann, id } = await finished(["ann", "bob", "@Meg"]);
  world.sheets.set("bob", 30);
  await world.pass();
  expect([await change(ann, id, { stake: 40 }), await change(gm, id, { stake: 40 })]).toEqual(["CannotCover", "ok"]);
  expect(names(world, id)).toEqual(["Meg", "Annika"]);
});

test("a player changes their own table up to the GM's highest stake", async () => {
  const { world, gm, ann, bob } = await connectedWorld();
  world.playerStake = 50;
  const id = await openTable(ann, { seats: ["ann"], stake: 10, deal: false });
  await ask(bob, "sit", id, { seat: { kind: "player", id: "bob", user: "bob" } });
  await ask(ann, "deal", id);
  await ask(gm, "end", id, { ending: "refund" });
  expect([
    await change(bob, id, { stake: 20 }),
    await change(ann, id, { stake: 51 }),
    await change(ann, id, { stake: 50 }),
    await agree(bob, id),
  ]).toEqual(["GMOnly", "PlayerStake", "ok", "ok"]);
  expect(world.table(id).match).toMatchObject({ stake: 50, outcome: null });
});

test("NPCs give way in a game with fewer seats, and too many players are refused", async () => {
  registerHighRoll({ seats: { min: 2, max: 2 } });
  const { world, gm } = await connectedWorld();
  await world.join("cat");
  const changed = async (seats: string[]) => {
    const id = await openTable(gm, { seats });
    await ask(gm, "end", id, { ending: "refund" });
    return [await change(gm, id, { game: "high-roll" }), names(world, id).length];
  };
  expect(await changed(["Meg", "ann", "Tom", "bob"])).toEqual(["ok", 2]);
  expect(world.chat.events.filter(({ key }) => key.endsWith("NoRoom")).map(({ args }) => args!.seat)).toEqual([
    "Tom",
    "Meg",
  ]);
  expect(await changed(["ann", "bob", "cat"])).toEqual(["ExactSeats", 3]);
});
