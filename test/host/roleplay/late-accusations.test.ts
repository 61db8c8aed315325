import { expect, test } from "vitest";
import { inEnglish } from "../../support/language.js";
import { ask, bid, CALL, move, names } from "../../support/world/play.js";
import {
  bet,
  cheat,
  dealAndWin,
  expectBalancedLedger,
  gathering,
  noticesOf,
  roleplayTable,
  rule,
} from "../../support/world/roleplay.js";

/** Ann has won 100 from Bob, and Cat has won a side bet of 10 from Dan. */
async function finished() {
  const table = await gathering();
  await bet(table.cat, table.id, 0, 10);
  await bet(table.dan, table.id, 1, 10);
  await dealAndWin(table, "ann");
  return table;
}

test.each([
  { verdict: "throwOut", coin: [1000, 1000, 1000, 1000], story: "thrown out, and the game is undone" },
  { verdict: "fineAccused", coin: [1000, 1000, 1010, 990], story: "Seat 0 pays Seat 1 a fine of 100 cp" },
  { verdict: "fineAccuser", coin: [1200, 800, 1010, 990], story: "Seat 1 pays Seat 0 a fine of 100 cp" },
  { verdict: "letGo", coin: [1100, 900, 1010, 990], story: "the result stands" },
] as const)("after the game, the verdict $verdict on its winner leaves $coin, once", async ({ verdict, ...wanted }) => {
  const { world, gm, bob, id } = await finished();
  expect(await ask(bob, "accuse", id, { accused: 0 })).toBe("ok");
  expect([await rule(gm, id, verdict), await rule(gm, id, verdict)]).toEqual(["ok", "Stale"]);
  expect(world.coin("ann", "bob", "cat", "dan")).toEqual(wanted.coin);
  expect(inEnglish(world.chat.events.at(-1)!)).toContain(wanted.story);
  expectBalancedLedger(world);
});

test("a loser who is thrown out gets nothing back, and cannot vote for a rematch", async () => {
  const { world, gm, ann, bob, id } = await finished();
  await ask(ann, "accuse", id, { accused: 1 });
  await rule(gm, id, "throwOut");
  expect([world.coin("ann", "bob"), await ask(bob, "rematch", id)]).toEqual([[1100, 900], "NotSeated"]);
});

test("winnings that have been spent are owed", async () => {
  const { world, gm, bob, id } = await finished();
  world.sheets.set("ann", 5);
  await ask(bob, "accuse", id, { accused: 0 });
  await rule(gm, id, "throwOut");
  expect([world.coin("ann", "bob"), world.dues]).toMatchObject([[5, 1000], [{ user: "ann", amount: -100 }]]);
});

test("no rematch is dealt before the verdict, and the deal ends the time for accusing", async () => {
  const { world, gm, ann, bob, id } = await finished();
  const { matchId: match } = world.table(id);
  await ask(ann, "rematch", id);
  await ask(bob, "accuse", id, { accused: 0 });
  const early = [await ask(bob, "rematch", id), await ask(gm, "rematch", id), await ask(gm, "regather", id)];
  expect(new Set(early)).toEqual(new Set(["VerdictFirst"]));
  await rule(gm, id, "letGo");
  expect([await ask(bob, "rematch", id), names(world, id)[0]]).toEqual(["ok", "Bobbin"]);
  expect(await ask(ann, "accuse", id, { match, accused: 0 })).toBe("Stale");
});

test("a game that was refunded takes no accusation", async () => {
  const { gm, bob, id } = await roleplayTable();
  await ask(gm, "end", id, { ending: "refund" });
  expect(await ask(bob, "accuse", id, { accused: 0 })).toBe("Stale");
});

test("an NPC accuses a cheat who ended the game before it could speak", async () => {
  const { world, ann, id } = await roleplayTable({ options: { dice: 1 }, seats: ["Meg", "ann"] });
  world.random = () => 0;
  world.checks.set(null, "perception", 30);
  await world.pass(world.pace);
  await cheat(ann, id);
  await move(ann, id, CALL);
  expect(world.table(id)).toMatchObject({ settled: true, sideshow: { charges: [] } });
  await world.pass(world.pace);
  expect(world.table(id).sideshow).toMatchObject({ charges: [{ accuser: 0, accused: 1 }], hearing: true });
});

test("what a player noticed is still sent to them once the game is over", async () => {
  const { world, ann, bob, id } = await roleplayTable({ options: { dice: 1 } });
  world.checks.set("Actor.bob", "perception", 30);
  await cheat(ann, id);
  await move(ann, id, bid(1, 2));
  await move(bob, id, CALL);
  expect([world.table(id).settled, noticesOf(await bob.reload(), id)]).toEqual([true, ["Noticed"]]);
});

test("a fine from a purse that the GM gave is missing from it at the rematch", async () => {
  const { world, gm, ann, id } = await gathering({ seats: ["ann", "Meg"], npcPurse: 500 });
  world.dice.script([3], [4]);
  await ask(gm, "deal", id);
  await ask(gm, "end", id, { ending: "leader" });
  await ask(ann, "accuse", id, { accused: 1 });
  await rule(gm, id, "fineAccused");
  await ask(gm, "rematch", id);
  expect([world.table(id).seats[0]!.purse, world.coin("ann")]).toEqual([400, [1000]]);
});
