import { expect, test } from "vitest";
import { LOG_LENGTH } from "../../src/table/model/table.js";
import { range } from "../../src/util/lists.js";
import { bid, midRound, move } from "../support/world/play.js";
import type { Tab } from "../support/world/tab.js";

async function longRound() {
  const room = await midRound();
  for (const quantity of range(8)) await move(quantity % 2 === 0 ? room.ann : room.bob, room.id, bid(quantity + 1, 2));
  return room;
}

const numbersIn = (tab: Tab, id: string) => tab.logs.eventsAt(tab.client.find(id)!).map(({ number }) => number);

test("a tab keeps the events that its table no longer stores", async () => {
  const { world, ann, id } = await longRound();
  expect(world.table(id).log).toHaveLength(LOG_LENGTH);
  expect(numbersIn(ann, id)).toEqual(range(9));
});

test("a tab that missed events gets them from the GM", async () => {
  const { world, gm, id } = await longRound();
  const cat = await world.join("cat");
  expect(numbersIn(cat, id)).toHaveLength(LOG_LENGTH);
  await world.pass();
  expect(cat.logs.eventsAt(world.table(id))).toEqual(gm.logs.eventsAt(world.table(id)));
});

test("what was put away before a reload comes back, and a player's log is not believed", async () => {
  const { world, gm, ann, id } = await longRound();
  const kept = structuredClone(gm.logs.all);
  const reloaded = await gm.reload();
  ann.ports.socket.send({ to: ["gm"], tab: "forged", note: { kind: "log", log: kept[0] } }, ["gm"]);
  await world.pass();
  expect(numbersIn(reloaded, id)).toHaveLength(LOG_LENGTH);
  reloaded.logs.restore(kept);
  expect(numbersIn(reloaded, id)).toEqual(range(9));
});
