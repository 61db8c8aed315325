import { describe, expect, test } from "vitest";
import { GM_ENDINGS } from "../../../src/table/model/table.js";
import { mostLossAt } from "../../../src/table/model/terms.js";
import { bet, DONE, LEAVE, ownRecipe } from "../../games/wager/support.js";
import {
  ask,
  boardOf,
  connectedWorld,
  move,
  openCommand,
  openTable,
  seatFor,
  send,
  standIn,
  viewAt,
  type Terms,
} from "../../support/world/play.js";
import { cheat, noticesOf, roleplayTable } from "../../support/world/roleplay.js";
import { crownsAt } from "../../support/world/world.js";

const SEVENS: Terms = { game: "under-over-seven", money: "coin", seats: ["ann"], house: "Actor.ogre" };

async function atTable(terms: Terms = {}) {
  const tabs = await connectedWorld();
  return { ...tabs, id: await openTable(tabs.gm, { ...SEVENS, ...terms }) };
}

test("a player sits, deals, plays and plays again with no GM, and a sitting is one entry and one card", async () => {
  const { world, ann, bob, id } = await atTable({ seats: [], deal: false, rollToStart: true });
  await ask(ann, "sit", id, { seat: seatFor(world, "ann") });
  expect([await ask(bob, "deal", id), await ask(ann, "remove", id), await ask(ann, "deal", id)]).toEqual([
    "GMOnly",
    "GMOnly",
    "ok",
  ]);
  world.dice.script([3, 4], [6, 6]);
  for (const step of [bet("seven", 100), DONE, bet("seven", 100), DONE, LEAVE]) await move(ann, id, step);
  expect([world.coin("ann", "ogre"), world.entries.length, world.chat.results.length]).toEqual([[1300, 700], 1, 1]);
  expect([await ask(ann, "rematch", id), viewAt(ann, id).wait.kind]).toEqual(["ok", "moves"]);
});

test("a GM's own recipe is played and paid", async () => {
  const { world, ann, id } = await atTable({ game: "", recipe: ownRecipe() });
  world.dice.script([2, 2]);
  for (const step of [bet("doubles", 100), DONE, LEAVE]) await move(ann, id, step);
  expect([world.coin("ann", "ogre"), world.entries[0]!.title]).toEqual([[1400, 600], "Own"]);
});

test("a seat at any other game does not let a player deal", async () => {
  const { ann, id } = await atTable({ game: "dragons-gambit", seats: ["ann", "bob"], deal: false });
  expect(await ask(ann, "deal", id)).toBe("GMOnly");
});

test("a table needs a stake, and a player cannot open one for coin", async () => {
  const { world, gm, ann } = await connectedWorld();
  world.playerStake = 100;
  const own = { ...SEVENS, house: undefined };
  expect([
    await send(gm, openCommand(world, { ...SEVENS, stake: 0 })),
    await send(ann, openCommand(world, own)),
    await send(ann, openCommand(world, { ...own, money: "chips" })),
  ]).toEqual(["NoSmallestBet", "PlayerBanked", "ok"]);
});

describe("an actor who is the house", () => {
  test("is read afresh before each move", async () => {
    const { world, ann, id } = await atTable();
    expect(await move(ann, id, bet("seven", 251))).toBe("HouseCannotPay");
    world.sheets.set("ogre", 399);
    expect(await move(ann, id, bet("seven", 100))).toBe("HouseCannotPay");
    world.sheets.set("ogre", 2000);
    expect(await move(ann, id, bet("seven", 500))).toBe("ok");
  });

  test("cannot promise the same coin at two tables, or stake it at a third", async () => {
    const { world, gm, ann, bob, id } = await atTable();
    const other = await openTable(gm, { ...SEVENS, seats: ["bob"] });
    await move(ann, id, bet("seven", 200));
    expect([await move(bob, other, bet("over", 201)), await move(bob, other, bet("over", 150))]).toEqual([
      "HouseCannotPay",
      "ok",
    ]);
    expect(await send(gm, openCommand(world, { money: "coin", seats: ["ann", "Actor.ogre"] }))).toBe(
      "CannotCoverStake",
    );
    world.dice.script([1, 1]);
    await move(ann, id, DONE);
    expect(await move(bob, other, bet("over", 850))).toBe("ok");
  });

  test("closes the table when it is broke, and no rematch is dealt", async () => {
    const { world, ann, id } = await atTable();
    world.dice.script([3, 4]);
    await move(ann, id, { ...DONE, bets: [{ on: "seven", amount: 250 }] });
    expect([world.table(id).settled, world.coin("ann", "ogre"), world.dues]).toEqual([true, [2000, 0], []]);
    expect(await ask(ann, "rematch", id)).toBe("HouseBroke");
  });

  test("has no purse in a game with a pot", async () => {
    const { world, ann, id } = await atTable({ game: "dragons-gambit", seats: ["ann", "bob"] });
    await move(ann, id, { type: "choose", die: 12 });
    expect(world.table(id).match).not.toHaveProperty("houseBrought");
  });
});

test.each(GM_ENDINGS.filter((ending) => ending !== "playOut"))("the ending %s returns open bets", async (ending) => {
  const { world, gm, ann, id } = await atTable();
  world.dice.script([1, 1]);
  for (const step of [bet("under", 100), DONE, bet("over", 300)]) await move(ann, id, step);
  await ask(gm, "end", id, { ending });
  expect(world.coin("ann", "ogre")).toEqual(ending === "refund" ? [1000, 1000] : [1100, 900]);
});

test.each(["stand-in", "playOut"])("a %s makes no bet with a player's coin", async (how) => {
  const { world, gm, ann, id } = await atTable();
  await (how === "playOut" ? ask(gm, "end", id, { ending: how }) : standIn(ann, id, true));
  await world.pass(60_000);
  expect(world.table(id).settled).toBe(true);
  expect([world.coin("ann"), world.table(id).receiptWrites[0]]).toEqual([[1000], 0]);
});

test("two NPCs have bet in the time that one move takes elsewhere, and nobody rolls to start", async () => {
  const { world, id } = await atTable({ seats: ["ann", "Meg", "Tom"], stake: 10, rollToStart: true });
  await world.pass(world.pace * 1.2);
  expect([boardOf(world, id).betting, world.dice.thrown]).toEqual([[0], []]);
});

test("the highest bet bounds a seat's loss, and is converted with the coinage", async () => {
  const { world, gm, ann, id } = await atTable({ options: { rounds: 2, highestBet: 481 } });
  expect(mostLossAt(world.table(id))).toBe(962);
  await move(ann, id, LEAVE);
  world.coinage = crownsAt(120);
  await ask(gm, "rematch", id);
  expect(world.table(id).options).toEqual({ rounds: 2, highestBet: 241 });
});

test("a cheat rigs the first throw of the dealer's that it has bet on", async () => {
  const { world, ann, id } = await roleplayTable({ ...SEVENS, stake: 10, options: {} });
  await cheat(ann, id);
  world.dice.script([1, 1], [2, 2], [3, 4]);
  await move(ann, id, DONE);
  expect(noticesOf(ann, id)).toEqual([]);
  for (const step of [bet("seven", 10), DONE]) await move(ann, id, step);
  expect([world.coin("ann"), boardOf(world, id).last.faces]).toEqual([[1040], [3, 4]]);
});
