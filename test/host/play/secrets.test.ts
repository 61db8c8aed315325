import { expect, test } from "vitest";
import {
  bid,
  CALL,
  CUPS,
  connectedWorld,
  midRound,
  move,
  openTable,
  secretsAt,
  viewAt,
} from "../../support/world/play.js";
import { World } from "../../support/world/world.js";

/** The users whose cups appear anywhere in a value. */
function cupsIn(value: unknown): string[] {
  const json = JSON.stringify(value);
  return Object.entries(CUPS).flatMap(([user, cup]) => (json.includes(cup.join()) ? [user] : []));
}

test("a cup reaches its player and nobody else, nor the store or chat", async () => {
  const world = new World();
  await world.join("gm");
  const bystanders = [await world.join("cat"), await world.join("assistant"), await world.join("gm")];
  const [ann, bob] = [await world.join("ann"), await world.join("bob")];
  world.dice.script(CUPS.ann, CUPS.bob);
  const id = await openTable(world.hosting[0]!);
  await move(ann, id, bid(1, 2));
  for (const tab of world.tabs) tab.client.sync();
  await world.pass(5000);
  expect([ann, bob, ...bystanders].map((tab) => cupsIn(tab.received))).toEqual([["ann"], ["bob"], [], [], []]);
  expect(cupsIn([world.server.writes.map(({ value }) => value), world.chat])).toEqual([]);
  expect([viewAt(ann, id).own, viewAt(bob, id).own]).toEqual([CUPS.ann, CUPS.bob]);
});

test.each(["gm", "assistant"])("the %s sees no cup until peeking, follows new rounds, and can stop", async (user) => {
  const { world, gm, ann, bob, id } = await midRound();
  const tab = user === "gm" ? gm : await world.join(user);
  expect(secretsAt(tab, id)).toEqual([null, null]);
  tab.client.peek(world.table(id), true);
  await world.pass();
  expect(secretsAt(tab, id)).toEqual([CUPS.ann, CUPS.bob]);
  await move(ann, id, bid(1, 2));
  await move(bob, id, CALL);
  expect(secretsAt(tab, id)).toEqual(world.dice.thrown.slice(-2));
  tab.client.peek(world.table(id), false);
  expect(secretsAt(tab, id)).toEqual([null, null]);
});

test("a GM who plays a seat's turn is sent that seat's cup, and no other", async () => {
  const { world, id } = await midRound();
  const assistant = await world.join("assistant");
  assistant.client.actFor(world.table(id), 0);
  await world.pass(5000);
  expect(cupsIn(assistant.received)).toEqual(["ann"]);
});

test("a seated GM's peek outlasts the opening of another tab", async () => {
  const { world, gm } = await connectedWorld();
  const id = await openTable(gm, { seats: ["ann", "gm"] });
  gm.client.peek(world.table(id), true);
  const second = await world.join("gm");
  await world.pass(2000);
  expect(secretsAt(gm, id)).toEqual(world.dice.thrown);
  expect(secretsAt(second, id)).toEqual([null, world.dice.thrown[1]]);
});

test("a player cannot peek, and does not keep asking to", async () => {
  const { world, ann, id } = await midRound();
  const cat = await world.join("cat");
  for (const tab of [ann, cat]) {
    tab.client.peek(world.table(id), true);
    tab.forge(["gm"], { kind: "sync", revisions: [], peek: [id] });
  }
  await world.pass(5000);
  expect([cupsIn(ann.received), cupsIn(cat.received)]).toEqual([["ann"], []]);
  expect(cat.timers.size).toBe(0);
});

test("a cup that was lost on its way is asked for again, and the last round's is not shown meanwhile", async () => {
  const { world, ann, bob, id } = await midRound();
  await move(ann, id, bid(1, 2));
  world.server.route = ({ to }) => (to === ann ? "drop" : "deliver");
  await move(bob, id, CALL);
  expect(viewAt(ann, id).own).toBeNull();
  world.server.release();
  await world.pass(2000);
  expect(viewAt(ann, id).own).toEqual(world.dice.thrown.at(-2));
});

test("each hosting tab is warned once when the server broadcasts, and no window shows another's cup", async () => {
  const world = new World();
  world.server.broadcasts = true;
  const { gm, ann, id } = await midRound(world);
  expect(gm.warningKeys).toEqual(["TAVERN.Warning.Broadcast"]);
  expect(secretsAt(ann, id)).toEqual([CUPS.ann, null]);
  const assistant = await world.join("assistant");
  await world.wait(assistant.election.claim());
  expect(assistant.warningKeys).toEqual(["TAVERN.Warning.Broadcast"]);
});
