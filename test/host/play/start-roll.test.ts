import { expect, test } from "vitest";
import { ask, bid, connectedWorld, move, names, openTable } from "../../support/world/play.js";
import { bet, roleplayTable } from "../../support/world/roleplay.js";

const terms = { seats: ["ann", "bob", "cat"], rollToStart: true, deal: false };

test("the highest roll starts, a tie for it is rolled again, and neighbours stay neighbours", async () => {
  const { world, gm, ann, bob, dan, id } = await roleplayTable(terms);
  await bet(dan, id, 1, 5);
  world.dice.script([18, 3, 18], [4, 17, 4]);
  await ask(gm, "deal", id);
  const { seats, sideshow, thrown } = world.table(id);
  expect(seats.map(({ user, startRoll }) => [user, startRoll])).toEqual([
    ["bob", 17],
    ["cat", 4],
    ["ann", 4],
  ]);
  expect([sideshow.bets[0]!.backs, thrown[0]!.faces]).toEqual([seats[0]!.id, [4, 17, 4]]);
  expect(world.chat.events.filter(({ highlight }) => highlight)).toMatchObject([{ key: "TAVERN.Event.Starts" }]);
  expect([await move(ann, id, bid(1, 2)), await move(bob, id, bid(1, 2))]).toEqual(["NotYourTurn", "ok"]);
  expect(world.coin("ann", "bob", "cat", "dan")).toEqual([900, 900, 900, 995]);
});

test("a rematch passes the start on, with no roll", async () => {
  const { world, gm, id } = await roleplayTable(terms);
  world.dice.script([1, 20, 2]);
  await ask(gm, "deal", id);
  await ask(gm, "end", id, { ending: "refund" });
  await ask(gm, "rematch", id);
  expect(world.table(id).seats.map(({ user, startRoll }) => startRoll ?? user)).toEqual(["cat", "ann", "bob"]);
});

test("a table that was not asked to roll keeps its order", async () => {
  const { world, gm } = await connectedWorld();
  const id = await openTable(gm, { seats: ["bob", "ann"] });
  expect([names(world, id)[0], world.dice.thrown.map(({ length }) => length)]).toEqual(["Bobbin", [5, 5]]);
});

test("dice that always tie do not hold up the deal", async () => {
  const { world, gm, id } = await roleplayTable(terms);
  world.dice.roll = async (sides) => ({ faces: sides, record: "" });
  expect([await ask(gm, "deal", id), world.table(id).seats[0]!.user]).toEqual(["ok", "ann"]);
});
