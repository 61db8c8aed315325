import { expect, test } from "vitest";
import { recipes, type Move } from "../../../src/core.js";
import { isTurnOf } from "../../../src/table/model/turns.js";
import { COIN, kinds } from "../../support/world/ledger.js";
import {
  answerName,
  ask,
  boardOf,
  connectedWorld,
  move,
  openTable,
  secretsAt,
  send,
  standIn,
  type Terms,
} from "../../support/world/play.js";
import { answer, bet, gathering, offer, roleplayTable } from "../../support/world/roleplay.js";
import type { Tab } from "../../support/world/tab.js";

const ANY = { game: "any-game", options: {} };
const putIn = (amount: number) => ({ type: "bet", amount });
const UNDER_CUP = { type: "roll", count: 2, hidden: true };

async function refereedTable(terms: Terms = {}) {
  const tabs = await connectedWorld();
  return { ...tabs, id: await openTable(tabs.gm, { ...COIN, ...ANY, seats: ["ann", "bob", "Meg"], ...terms }) };
}

const moveFor = (tab: Tab, id: string, seat: number, chosen: Move) =>
  tab.world.wait(tab.client.move(tab.client.find(id)!, seat, chosen).then(answerName));

const loggedKeys = ({ world }: Tab, id: string) => world.table(id).log.map(({ key }) => key.split(".").at(-1));

test("no NPC, stand-in or clock moves by itself, and it is nobody's turn", async () => {
  const { world, bob, id } = await refereedTable({ clock: 20 });
  await standIn(bob, id, true);
  const before = world.table(id);
  await world.pass(120_000);
  expect([world.table(id), world.timers, isTurnOf(before, "ann")]).toEqual([before, 0, false]);
});

test("only a GM plays an NPC, and sees the cup of the one that they play", async () => {
  const { world, gm, ann, id } = await refereedTable();
  expect(await moveFor(ann, id, 2, putIn(5))).toBe("NotYourSeat");
  gm.client.actFor(world.table(id), 2);
  world.dice.script([6, 1]);
  expect(await moveFor(gm, id, 2, UNDER_CUP)).toBe("ok");
  await world.pass();
  expect([secretsAt(gm, id)[2], secretsAt(ann, id)[2]]).toEqual([[6, 1], null]);
  expect(loggedKeys(gm, id)).not.toContain("MovedFor");
});

test("a player's own dice are waited for with no clock, while the GM keeps the NPC that they play", async () => {
  const terms = { ...ANY, seats: ["ann", "Meg"], clock: 20 };
  const { world, gm, ann, id } = await roleplayTable(terms, (world) => world.ownDice.add("ann"));
  gm.client.actFor(world.table(id), 1);
  await move(ann, id, UNDER_CUP);
  await world.pass(60_000);
  expect(await ask(ann, "roll", id, { seat: 0, counter: 1, faces: [2, 5] })).toBe("ok");
  await world.pass();
  expect([secretsAt(ann, id)[0], world.dice.thrown]).toEqual([[2, 5], []]);
  expect(gm.client.seatPlayedAt(world.table(id))).toBe(1);
});

test("only a GM names the winners, with the house's cut, one ledger entry and Undo", async () => {
  const { world, gm, ann, bob, id } = await refereedTable({ house: "Actor.ogre", cut: 10 });
  await move(ann, id, putIn(50));
  await move(bob, id, { type: "call" });
  await move(bob, id, UNDER_CUP);
  const name = (tab: Tab, winners: number[]) => ask(tab, "nameWinners", id, { winners });
  expect([await name(ann, [0]), await name(gm, [3])]).toEqual(["GMOnly", "Winners"]);
  expect([await name(gm, [0]), await name(gm, [1])]).toEqual(["ok", "Stale"]);
  expect(world.table(id)).toMatchObject({ settled: true, ending: null, deal: null });
  expect([...world.coin("ann", "bob", "ogre"), ...kinds(world)]).toEqual([1210, 850, 1040, "game"]);
  await send(gm, { type: "undo", entry: world.entries[0]!.id });
  expect(world.coin("ann", "bob", "ogre")).toEqual([1000, 1000, 1000]);
});

test("the house can be named, and no other game's winner can", async () => {
  const { world, gm, id } = await refereedTable({ house: "Actor.ogre" });
  await ask(gm, "nameWinners", id, { winners: [] });
  expect(world.coin("ann", "bob", "ogre")).toEqual([900, 900, 1300]);
  expect(await ask(gm, "nameWinners", await openTable(gm), { winners: [0] })).toBe("NotRefereed");
});

test("a pledge and the side bets go to the named winner", async () => {
  const { world, gm, ann, bob, cat, dan, id } = await gathering(ANY);
  await offer(ann, id, "Item.dagger");
  await answer(gm, id, "ann");
  await bet(cat, id, 0, 30);
  await bet(dan, id, 1, 30);
  await ask(gm, "deal", id);
  await move(bob, id, putIn(20));
  await move(ann, id, { type: "call" });
  await ask(gm, "nameWinners", id, { winners: [1] });
  expect(world.coin("ann", "bob", "cat", "dan")).toEqual([980, 1020, 970, 1030]);
  expect(world.pledges).toMatchObject([{ from: { user: "ann" }, to: { user: "bob" } }]);
});

test("an accusation is judged before the winners are named", async () => {
  const { gm, ann, id } = await roleplayTable(ANY);
  await ask(ann, "accuse", id, { accused: 1 });
  expect(await ask(gm, "nameWinners", id, { winners: [1] })).toBe("VerdictFirst");
});

test.each(["leader", "playOut"])("an ending by %s shares the pot among the seats that are in", async (ending) => {
  const { world, gm, bob, id } = await refereedTable();
  await move(bob, id, { type: "fold" });
  await ask(gm, "end", id, { ending });
  expect(world.table(id)).toMatchObject({ ending: "leader", match: { net: [50, -100, 50] } });
});

test("a host that lacks the secrets empties the hidden cups, and takes nothing else back", async () => {
  const { world, gm, ann, bob, id } = await refereedTable();
  world.dice.script([1, 2], [3, 4], [5]);
  await move(ann, id, UNDER_CUP);
  await move(bob, id, UNDER_CUP);
  await move(bob, id, { type: "show" });
  await move(ann, id, { type: "roll", count: 1 });
  await move(ann, id, putIn(40));
  gm.close();
  await world.join("gm", "laptop");
  await world.untilHosted();
  await world.pass(5000);
  expect(boardOf(world, id).hands.slice(0, 2)).toEqual([
    { paid: 140, folded: false, dice: [5], hidden: 0, shown: [] },
    { paid: 100, folded: false, dice: [], hidden: 0, shown: [3, 4] },
  ]);
  expect([...world.coin("ann", "bob"), world.table(id).deal]).toEqual([860, 900, null]);
  expect([loggedKeys(ann, id).at(-1), await move(ann, id, UNDER_CUP)]).toEqual(["SecretsLost", "ok"]);
});

test("a GM's own name and rules last through play, the ledger and a rematch", async () => {
  const recipe = { ...recipes().find(({ id }) => id === "any-game")!, name: "Darts", rules: "Nearest the middle." };
  const { world, gm, ann, id } = await refereedTable({ recipe: { ...recipe, dice: { count: 1, sides: 20 } } });
  world.dice.script([19]);
  await move(ann, id, { type: "roll" });
  expect(boardOf(world, id).hands[0].dice).toEqual([19]);
  await ask(gm, "nameWinners", id, { winners: [0] });
  await ask(gm, "rematch", id);
  expect(world.entries).toMatchObject([{ title: "Darts" }]);
  expect(world.table(id)).toMatchObject({ recipe: { rules: recipe.rules }, match: { outcome: null } });
});
