/** Betting at a real table, with sheets, pledges, the house and a host that can lose its secrets. */
import { expect, test } from "vitest";
import {
  ask,
  connectedWorld,
  move,
  openTable,
  playOut,
  standIn,
  viewAt,
  type Terms,
} from "../../support/world/play.js";
import { expectBalancedLedger, OGRE, pledge, roleplayTable, rule } from "../../support/world/roleplay.js";
import { CALL, CHECK, keep, RAISE, recipeOf, ROLL } from "./support.js";

const [BEST, MIDDLE, WORST] = [
  [6, 6, 6],
  [4, 4, 4],
  [1, 1, 2],
] as [number[], number[], number[]];

/** Ann is all in for 40 above her stake of 100, Cat has raised to 200, and Bob has yet to call that. */
async function allIn(cups: number[][], terms: Terms = {}, pledger?: "ann" | "cat") {
  const table = await roleplayTable({ game: "three-bones", seats: ["ann", "bob", "cat"], deal: false, ...terms });
  const { world, gm, ann, bob, cat, id } = table;
  world.sheets.set("ann", pledger === "ann" ? 40 : 140);
  if (pledger) await pledge(table, table[pledger], "A favour");
  await ask(gm, "deal", id);
  world.dice.script(...cups);
  const script = [
    [ann, ROLL],
    [bob, ROLL],
    [cat, ROLL],
    [ann, CHECK],
    [bob, RAISE],
    [cat, RAISE],
    [ann, CALL],
  ] as const;
  for (const [tab, chosen] of script) expect(await move(tab, id, chosen)).toBe("ok");
  return { ...table, coin: () => world.coin("ann", "bob", "cat", "ogre") };
}

test("the win and the house's cut go by the main pot", async () => {
  const { world, bob, id, coin } = await allIn([BEST, MIDDLE, WORST], { house: OGRE, cut: 10 });
  await move(bob, id, CALL);
  expect([...coin(), world.table(id).match!.outcome!.winners]).toEqual([378, 1020, 700, 1042, [0]]);
  expectBalancedLedger(world);
});

test.each([
  { pledger: "cat", cups: [BEST, MIDDLE, WORST], left: [320, 1020, 800], owedTo: ["Annika"] },
  { pledger: "cat", cups: [BEST, WORST, MIDDLE], left: [320, 700, 1120], owedTo: ["Annika"] },
  { pledger: "ann", cups: [BEST, MIDDLE, WORST], left: [320, 1020, 700], owedTo: [] },
  { pledger: "ann", cups: [WORST, BEST, MIDDLE], left: [0, 1340, 700], owedTo: ["Bobbin"] },
] as const)("a pledge by $pledger lies in the main pot, and leaves $left", async ({ pledger, cups, left, owedTo }) => {
  const { world, bob, id, coin } = await allIn([...cups], {}, pledger);
  await move(bob, id, CALL);
  expect([coin().slice(0, 3), (world.entries[0]!.pledges ?? []).map(({ to }) => to.name)]).toEqual([left, owedTo]);
  expectBalancedLedger(world);
});

test("a host that has lost the secrets returns the bets and deals again", async () => {
  const { world, ann, bob, id, coin } = await allIn([BEST, MIDDLE, WORST]);
  world.secretStoreOf("gm").clear();
  world.dice.script(WORST);
  expect(await move(bob, id, CALL)).toBe("Stale");
  expect(coin()).toEqual([40, 900, 900, 1000]);
  expect(viewAt(ann, id)).toMatchObject({
    pot: 300,
    own: { thrown: WORST },
    wait: { seats: [1] },
    board: { raisers: [], caps: [40, 300, 300] },
  });
});

test.each([
  ["refund", [140, 1000, 1000, 1000]],
  ["leader", [140, 1000, 1000, 1000]],
  ["playOut", [420, 800, 920, 1000]],
] as const)("the GM's ending %s leaves %j", async (ending, left) => {
  const { gm, id, coin } = await allIn([BEST, WORST, MIDDLE]);
  await ask(gm, "end", id, { ending });
  expect(coin()).toEqual(left);
});

test("a thrown-out cheat loses the stake, and every bet is given back", async () => {
  const { gm, ann, id, coin } = await allIn([BEST, MIDDLE, WORST]);
  await ask(ann, "accuse", id, { accused: 2 });
  await rule(gm, id, "throwOut");
  expect(coin()).toEqual([190, 1050, 900, 1000]);
});

test("a stand-in with the best hand raises none of its player's coin", async () => {
  const { world, gm, ann, bob } = await connectedWorld();
  const id = await openTable(gm, { game: "three-bones" });
  world.dice.script(BEST, MIDDLE);
  for (const tab of [ann, bob]) await standIn(tab, id, true);
  await world.pass(60_000);
  expect((world.table(id).match!.board as any).raisers).not.toContain(0);
  expect(world.table(id).match!.outcome!.winners).toEqual([0]);
});

test("a GM's recipe with several hidden throws sends each of them to its player alone", async () => {
  const { world, gm, ann, bob } = await connectedWorld();
  const id = await openTable(gm, { game: "own", recipe: recipeOf(3, 6, { throws: 3, hidden: true, betting: true }) });
  world.dice.script([6, 1, 2], [5, 4]);
  await move(ann, id, ROLL);
  await move(ann, id, keep(6));
  expect([viewAt(ann, id).own, viewAt(bob, id).own]).toEqual([{ held: [6], thrown: [5, 4] }, null]);
  expect(JSON.stringify([bob.received, world.table(id), world.chat])).not.toMatch(/6,1,2|\[5,4\]/);
  await playOut(world, id);
});
