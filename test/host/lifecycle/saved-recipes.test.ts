import { expect, test } from "vitest";
import { doubles, saveRecipes } from "../../support/saved-recipes.js";
import { ask, connectedWorld, move, openCommand, openTable, send } from "../../support/world/play.js";
import type { Tab } from "../../support/world/tab.js";

const TERMS = { game: "doubles", stake: 10, options: { rounds: 1 }, money: "coin" as const, seats: ["ann"] };
const BET = { type: "bet", on: "pair", amount: 10 };

async function throwDoubles(ann: Tab, id: string) {
  ann.world.dice.script([3, 3]);
  expect(await move(ann, id, { type: "done" })).toBe("ok");
  await ann.world.pass(5000);
}

test.each([
  ["edited", [doubles(9, "Renamed")]],
  ["deleted", []],
])("a recipe that is %s changes no game under way, nor its rematch, history or undo", async (_how, now) => {
  const saved = saveRecipes(doubles());
  const { world, ...before } = await connectedWorld();
  const id = await openTable(before.gm, TERMS);
  await move(before.ann, id, BET);
  saved.splice(0, 1, ...now);
  await before.gm.reload();
  const [gm, ann] = [await world.untilHosted(), await before.ann.reload()];
  await throwDoubles(ann, id);
  expect(world.coin("ann")).toEqual([1040]);

  expect(await ask(gm, "rematch", id)).toBe("ok");
  await move(ann, id, BET);
  await throwDoubles(ann, id);
  expect(world.coin("ann")).toEqual([1080]);

  await ask(gm, "remove", id);
  expect(await send(gm, { type: "undo", entry: world.entries[0]!.id })).toBe("ok");
  expect(world.coin("ann")).toEqual([1040]);
  expect(world.entries.map(({ kind, title }) => `${kind} ${title}`)).toEqual([
    "game Doubles",
    "game Doubles",
    "undo Doubles",
  ]);
});

test("a table that waits for players keeps its recipe, and a new table gets the edited one", async () => {
  const saved = saveRecipes(doubles());
  const { world, gm, ann } = await connectedWorld();
  const waiting = await openTable(gm, { ...TERMS, deal: false });
  saved[0] = doubles(9);
  await ask(gm, "deal", waiting);
  await move(ann, waiting, BET);
  await throwDoubles(ann, waiting);
  expect(world.coin("ann")).toEqual([1040]);

  const fresh = await openTable(gm, TERMS);
  await move(ann, fresh, BET);
  await throwDoubles(ann, fresh);
  expect(world.coin("ann")).toEqual([1130]);

  saved.pop();
  expect(await send(gm, openCommand(world, TERMS))).toBe("Game");
});

test("a player may open a saved recipe, but only a GM one that is not saved", async () => {
  const recipe = {
    format: 1,
    id: "pot",
    name: "Pot",
    dice: { count: 1, sides: 6 },
    family: "race",
    goal: { first: 9 },
  };
  saveRecipes(recipe as any);
  const { world, gm, ann } = await connectedWorld();
  world.playerStake = 100;
  const terms = { game: "pot", stake: 10, seats: ["ann"], deal: false };
  expect(await send(ann, openCommand(world, { ...terms, recipe }))).toBe("GMOnly");
  expect(await send(ann, openCommand(world, terms))).toBe("ok");
  expect(await send(gm, openCommand(world, { ...TERMS, seats: ["bob"], recipe: doubles() }))).toBe("ok");
});
