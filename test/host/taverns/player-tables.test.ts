import { expect, test } from "vitest";
import { lossTonight } from "../../../src/table/taverns/bounds.js";
import { ask, move, openCommand, send } from "../../support/world/play.js";
import { ALL_ON, bet } from "../../support/world/roleplay.js";
import { playMeg, saveTavern, sitDown, TAVERN, tavernIn, worldWithTavern } from "../../support/world/taverns.js";
import { crownsAt, DAY } from "../../support/world/world.js";

const DRAGONS = { game: "dragons-gambit", stake: 30 };

test("a player cannot lift the tavern's highest bet by asking for the usual one", async () => {
  const { ann } = await worldWithTavern({ games: ["cho-han"], options: { "cho-han": { highestBet: 20 } } });
  const terms = { game: "cho-han", stake: 10, seats: ["ann"] };
  expect((await sitDown(ann, { ...terms, options: { highestBet: 0 } })).answer).toBe("Options");
  expect((await sitDown(ann, terms)).answer).toBe("ok");
});

test("a player cannot change the odds of a game that the house pays for", async () => {
  const { ann } = await worldWithTavern({ options: { "dragons-gambit": { tablePays: false, dragonKeepsPot: true } } });
  expect((await sitDown(ann, { ...DRAGONS, options: { dragonKeepsPot: false } })).answer).toBe("Options");
  expect((await sitDown(ann, DRAGONS)).answer).toBe("ok");
});

test("a regular does not sit down with so little of the loss limit that they could only fold", async () => {
  const { ann } = await worldWithTavern({ lossLimit: 59 });
  expect((await sitDown(ann, DRAGONS)).answer).toBe("LossLimit");
});

test("the loss limit holds while a table waits for a player's own dice", async () => {
  const { world, gm, ann, bob } = await worldWithTavern({ lossLimit: 100 });
  world.ownDice.add("ann");
  const { id } = await sitDown(ann, DRAGONS);
  await move(ann, id, { type: "choose", die: 20 });
  await ask(gm, "move", id, { seat: 1, counter: 0, move: { type: "choose", die: 12 } });
  expect((await sitDown(bob, { stake: 70, seats: ["bob", "@Tom"] })).answer).toBe("ok");
  await ask(ann, "roll", id, { seat: 0, counter: world.table(id).seats[0]!.counter, faces: [20] });
  expect([world.table(id).settled, lossTonight(world, tavernIn(world))]).toEqual([true, 100]);
});

test("only a GM deals a game that a GM must judge", async () => {
  const { gm, ann } = await worldWithTavern({ games: ["liars-dice", "any-game"] });
  expect((await sitDown(ann, { game: "any-game" })).answer).toBe("Refereed");
  const id = await playMeg(gm, ann);
  const changes = { game: "any-game" };
  expect([await ask(ann, "rematch", id, { changes }), await ask(gm, "rematch", id, { changes })]).toEqual([
    "Refereed",
    "ok",
  ]);
  await ask(gm, "nameWinners", id, { winners: [0] });
  expect(await ask(ann, "rematch", id)).toBe("Refereed");
});

test("a player's rematch follows the tavern's new name and house rules", async () => {
  const { world, gm, ann } = await worldWithTavern({ rules: { roleplay: ALL_ON } });
  const id = await playMeg(gm, ann);
  await saveTavern(gm, { name: "The Pike", rules: { cut: 10, limit: 120 } });
  expect(await ask(ann, "rematch", id)).toBe("ok");
  expect(world.table(id)).toMatchObject({ tavern: { name: "The Pike" }, cut: 10, limit: 120, roleplay: { cheats: 0 } });
});

test("a stake above the tavern's is refused as that, even if a regular could not cover it", async () => {
  const { gm, ann } = await worldWithTavern();
  expect(await ask(ann, "rematch", await playMeg(gm, ann), { changes: { stake: 500 } })).toBe("Stake");
});

test("a barred character cannot place a side bet", async () => {
  const { gm, ann, bob } = await worldWithTavern({ rules: { roleplay: ALL_ON } });
  const { id } = await sitDown(ann, { deal: false });
  await send(gm, { type: "bar", tavern: TAVERN, holder: "Actor.bob", barred: true });
  expect(await bet(bob, id, 0, 10)).toBe("Barred");
});

test("no refusal says what a regular holds", async () => {
  const { world, ann, bob } = await worldWithTavern({ regulars: [{ name: "Meg", purse: 137 }] });
  const { id } = await sitDown(ann, { deal: false });
  await sitDown(bob);
  const refusal = { refused: { key: "TAVERN.NextTerms.Refused.CannotCover", args: { seat: "Meg", coin: 100 } } };
  const deal = { type: "deal", table: id, match: world.table(id).matchId } as const;
  expect(await world.wait(ann.client.send(deal))).toEqual(refusal);
  await send(ann, { type: "remove", table: id });
  const open = openCommand(world, { tavern: TAVERN, seats: ["ann", "@Meg"] });
  expect(await world.wait(ann.client.send(open))).toEqual(refusal);
});

test("when the coins change, the refusal says to save the tavern again, and that works", async () => {
  const { world, gm, ann } = await worldWithTavern();
  world.coinage = crownsAt(100);
  const answer = await world.wait(ann.client.send(openCommand(world, { tavern: TAVERN, seats: ["ann", "@Meg"] })));
  expect(answer?.refused.key).toBe("TAVERN.Tavern.Place.CoinChanged");
  await saveTavern(gm);
  expect((await sitDown(ann)).answer).toBe("ok");
});

test("the night's loss follows new entries, an undo and game time", async () => {
  const { world, gm, ann } = await worldWithTavern();
  const { store, calendar } = world;
  const loss = () => lossTonight({ store, calendar, tables: world.tables }, tavernIn(world));
  const first = await playMeg(gm, ann);
  const seen = [loss()];
  world.gameTime += DAY / 2;
  await playMeg(gm, ann, { stake: 30 });
  seen.push(loss());
  await send(gm, { type: "undo", entry: world.table(first).matchId });
  seen.push(loss());
  world.gameTime += DAY / 2;
  expect([...seen, loss()]).toEqual([100, 130, 30, 30]);
});
