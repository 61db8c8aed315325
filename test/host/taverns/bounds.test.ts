import { expect, test } from "vitest";
import { ask, connectedWorld, move, seatFor, send } from "../../support/world/play.js";
import {
  playMeg,
  saveTavern,
  sitDown,
  TAVERN,
  tavernIn,
  tavernPurses,
  winAs,
  worldWithTavern,
} from "../../support/world/taverns.js";
import { DAY } from "../../support/world/world.js";

const setOpen = (tab: any, open: boolean) => send(tab, { type: "setTavernOpen", tavern: TAVERN, open });

test("a player plays a regular and has a rematch with no click from the GM", async () => {
  const { world, gm, ann } = await worldWithTavern();
  const id = await playMeg(gm, ann);
  expect([await ask(ann, "rematch", id), world.table(id).match!.pot]).toEqual(["ok", 200]);
  expect(world.table(id)).toMatchObject({ money: "coin", options: { dice: 1 }, tavern: { name: "The Eel" } });
});

test.each([
  ["Stake", { stake: 9 }],
  ["Stake", { stake: 101 }],
  ["Game", { game: "drakes-gambit" }],
  ["Options", { game: "dragons-gambit", options: { tablePays: false } }],
  ["Options", { game: "cho-han", options: { highestBet: 1001 }, seats: ["ann"] }],
  ["NoSuchRegular", { seats: ["ann", "@Nobody"] }],
  ["AlreadySeated", { seats: ["ann", "@Meg", "@meg"] }],
  ["NoSuchTavern", { tavern: "other" }],
  ["GMOnly", { seats: ["ann", "bob"] }],
  ["GMOnly", { seats: ["ann", "Stranger"] }],
  ["GMOnly", { seats: ["ann", "Actor.ogre"] }],
  ["GMOnly", { house: "Actor.ogre" }],
  ["GMOnly", { roleplay: { cheats: 5, reading: false, sideBets: false, pledges: false } }],
])("a player is refused with %s for %j", async (reason, terms) => {
  const { world, ann } = await worldWithTavern({ games: ["liars-dice", "dragons-gambit", "cho-han"] });
  expect([(await sitDown(ann, terms)).answer, world.tables]).toEqual([reason, []]);
});

test("only a GM changes a tavern", async () => {
  const { ann } = await worldWithTavern();
  const answers = [await saveTavern(ann), await setOpen(ann, false)];
  for (const type of ["refillTavern", "deleteTavern"] as const) answers.push(await send(ann, { type, tavern: TAVERN }));
  answers.push(await send(ann, { type: "bar", tavern: TAVERN, holder: "Actor.bob", barred: true }));
  expect(new Set(answers)).toEqual(new Set(["GMOnly"]));
});

test("whoever opens a table seats its regulars, and other players seat themselves", async () => {
  const { world, ann, bob } = await worldWithTavern();
  const { id } = await sitDown(ann, { seats: ["ann"], deal: false });
  const sit = (tab: any, who: string) => ask(tab, "sit", id, { seat: seatFor(world, who) });
  expect([await sit(bob, "@Tom"), await sit(bob, "bob"), await sit(ann, "@Tom")]).toEqual(["GMOnly", "ok", "ok"]);
  const tom = { seat: world.table(id).seats[2]!.id };
  expect([await ask(bob, "leave", id, tom), await ask(ann, "leave", id, tom)]).toEqual(["NotYourSeat", "ok"]);
  expect(await ask(ann, "deal", id)).toBe("ok");
});

test("closing clears the tables that wait, lets a game end, and stops its rematch", async () => {
  const { world, gm, ann, bob } = await worldWithTavern();
  world.dice.script([3], [4]);
  const { id } = await sitDown(ann);
  await sitDown(bob, { deal: false });
  await setOpen(gm, false);
  expect(world.tables.map((table) => table.id)).toEqual([id]);
  await winAs(gm, id, 0);
  expect([await ask(ann, "rematch", id), (await sitDown(bob)).answer]).toEqual(["Closed", "Closed"]);
  expect((await sitDown(gm, { seats: ["bob", "@Tom"] })).answer, "a GM can still deal").toBe("ok");
});

test("new stakes hold for a rematch", async () => {
  const { gm, ann } = await worldWithTavern();
  const id = await playMeg(gm, ann);
  await saveTavern(gm, { stakes: { min: 1, max: 50 } });
  expect(await ask(ann, "rematch", id)).toBe("Stake");
});

test("the loss limit is never passed, counts open pots, and begins again with a new night", async () => {
  const { world, gm, ann, bob } = await worldWithTavern({ lossLimit: 150 });
  const id = await playMeg(gm, ann);
  expect(await ask(ann, "rematch", id)).toBe("LossLimit");
  expect((await sitDown(ann, { stake: 30, seats: ["ann", "@Meg", "@Tom"] })).answer).toBe("LossLimit");
  const open = await sitDown(ann, { stake: 40 });
  const bobAt = async (stake: number) => (await sitDown(bob, { stake, seats: ["bob", "@Tom"] })).answer;
  expect([open.answer, await bobAt(20)]).toEqual(["ok", "LossLimit"]);
  await ask(gm, "end", open.id, { ending: "refund" });
  world.gameTime += DAY;
  await playMeg(gm, ann);
  expect(await bobAt(100)).toBe("LossLimit");
  await setOpen(gm, false);
  await setOpen(gm, true);
  expect(await bobAt(100)).toBe("ok");
});

test.each([
  ["the loss limit", { lossLimit: 100 }],
  ["the cash box", { house: { purse: 100 } }],
])("two house games together promise no more than %s, and are paid in full", async (_, bounds) => {
  const { world, ann, bob } = await worldWithTavern({ games: ["under-over-seven"], ...bounds });
  const terms = { game: "under-over-seven", stake: 10 };
  const hers = await sitDown(ann, { ...terms, seats: ["ann"] });
  const his = await sitDown(bob, { ...terms, seats: ["bob"] });
  const onSeven = (amount: number) => ({ type: "bet", on: "seven", amount });
  expect(await move(ann, hers.id, onSeven(15))).toBe("ok");
  expect(await move(bob, his.id, onSeven(11))).not.toBe("ok");
  expect(await move(bob, his.id, onSeven(10))).toBe("ok");
  world.dice.script([3, 4], [3, 4]);
  await move(bob, his.id, { type: "done" });
  await move(ann, hers.id, { type: "done" });
  expect(world.coin("ann", "bob")).toEqual([1060, 1040]);
});

test("players can play each other after the regulars have stopped", async () => {
  const { world, ann, bob } = await worldWithTavern({ lossLimit: 0 });
  const { id } = await sitDown(ann, { seats: ["ann"], deal: false });
  await ask(bob, "sit", id, { seat: seatFor(world, "bob") });
  expect(await ask(ann, "deal", id)).toBe("ok");
});

test("the table pays at Dragon's Gambit, unless the tavern says otherwise", async () => {
  const { world, ann } = await worldWithTavern();
  const { id } = await sitDown(ann, { game: "dragons-gambit", stake: 10 });
  expect([world.table(id).options.tablePays, tavernPurses(world)[0]]).toEqual([true, 500]);
});

test("a barred character cannot sit down or have a rematch", async () => {
  const { gm, ann } = await worldWithTavern();
  const id = await playMeg(gm, ann);
  const setBarred = (barred: boolean) => send(gm, { type: "bar", tavern: TAVERN, holder: "Actor.ann", barred });
  await setBarred(true);
  await saveTavern(gm);
  expect([await ask(ann, "rematch", id), (await sitDown(ann)).answer]).toEqual(["Barred", "Barred"]);
  await setBarred(false);
  expect(await ask(ann, "rematch", id)).toBe("ok");
});

test.each([
  ["Missing", { name: " " }],
  ["Missing", { games: [] }],
  ["Missing", { house: {} }],
  ["Missing", { regulars: [{ name: "Meg" }] }],
  ["Game", { games: ["snap"] }],
  ["Stakes", { stakes: { min: 5, max: 4 } }],
  ["Whole", { stakes: { min: 0.5, max: 4 } }],
  ["OneOf", { money: "gems" }],
  ["TooLong", { name: "x".repeat(101) }],
  ["TooMany", { regulars: Array.from({ length: 41 }, (_, at) => ({ name: `R${at}`, purse: 1 })) }],
  ["Twice", { regulars: ["Meg", "MEG"].map((name) => ({ name, purse: 1 })) }],
  ["Character", { regulars: [{ actor: "Actor.ann" }] }],
  ["NoSuchActor", { house: { actor: "Actor.gone" } }],
  ["OptionRange", { options: { "liars-dice": { dice: 99 } } }],
  ["Limit", { rules: { limit: 5 } }],
])("a tavern is refused with %s", async (reason, changes) => {
  const { world, gm } = await connectedWorld();
  expect([await saveTavern(gm, changes), tavernIn(world)]).toEqual([reason, undefined]);
});
