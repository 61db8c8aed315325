import { expect, test } from "vitest";
import { kit } from "../../../src/core.js";
import { MAX_DAYS, readDowntimeSetup } from "../../../src/table/downtime/downtime.js";
import { sum } from "../../../src/util/lists.js";
import { GAMES } from "../../support/games.js";
import { answerName, send } from "../../support/world/play.js";
import { sitDown, TAVERN, tavernIn, worldWithTavern } from "../../support/world/taverns.js";
import { downtime, downtimeCommand, LOADED, purses, riggedTavern, watchfulTavern } from "./support.js";

const SHORT = { "fates-spiral": { target: 500 }, "liars-dice": { dice: 2 } };

test.each(GAMES.filter(({ refereed }) => !refereed).map(({ id }) => id))(
  "%s is played against the tavern's purses, as one entry and one card",
  async (game) => {
    const { world, gm } = await worldWithTavern({ games: [game], options: SHORT, rules: { cut: 10 } });
    const before = purses(world);
    expect(await downtime(gm, { days: 1, budget: 400, cheat: true })).toBe("ok");
    const { lines, played, ...entry } = world.entries[0]!;
    expect(entry).toMatchObject({ kind: "downtime", days: 1, tavern: { id: TAVERN } });
    expect([played!.games > 0, sum(lines.map(({ net }) => net)), sum(purses(world))]).toEqual([true, 0, sum(before)]);
    expect(world.chat.downtimes).toMatchObject([{ character: "Annika", net: purses(world)[0]! - before[0]! }]);
    expect([world.entries.length, world.dues, world.tables, world.gameTime, world.warnings]).toEqual([
      1,
      [],
      [],
      0,
      [],
    ]);
  },
);

test("three games a day are paid at the tavern's stake, less the house's cut", async () => {
  const { world, gm } = await riggedTavern("ann", { rules: { cut: 10 } });
  await downtime(gm);
  expect([purses(world), world.entries[0]!.played]).toEqual([[1096, 524, 130], { games: 6, lastDay: 2 }]);
  expect(world.entries[0]!.complication).toBeUndefined();
});

test.each([
  [200, 1000, 20],
  [1000, 1000, 50],
  [1000, 350, 30],
  [30, 1000, 10],
])("a budget of %i and a purse of %i stake %i", async (budget, purse, stake) => {
  const { world, gm } = await riggedTavern("meg", { stakes: { min: 10, max: 50 } });
  world.sheets.set("ann", purse);
  await downtime(gm, { days: 1, budget });
  expect(world.coin("ann")).toEqual([purse - 3 * stake]);
});

test.each([
  ["the budget", 70, 1000, 940],
  ["the purse", 1000, 50, 10],
])("losses stop at %s, and leave a favour owed", async (_, budget, purse, left) => {
  const { world, gm } = await riggedTavern("meg");
  world.sheets.set("ann", purse);
  await downtime(gm, { days: 30, budget });
  expect([world.coin("ann"), world.entries[0]!.played!.lastDay]).toEqual([[left], 1]);
  expect(world.entries[0]!.complication).toEqual({ kind: "favour", regular: "Meg" });
});

test("a regular who is cleaned out stops playing, and becomes a rival", async () => {
  const { world, gm } = await riggedTavern("ann");
  await downtime(gm, { days: 30 });
  expect([purses(world), world.entries[0]!.complication]).toEqual([[1240, 500, 10], { kind: "rival", regular: "Meg" }]);
  expect(world.entries[0]!.cleanedOut).toEqual([world.entries[0]!.lines[1]!.holder]);
});

test("the loss limit holds for each day, and tonight's is left for the tables", async () => {
  const { world, gm, bob } = await riggedTavern("ann", { lossLimit: 45 });
  await downtime(gm, { days: 3 });
  expect(world.coin("ann")).toEqual([1120]);
  expect((await sitDown(bob, { game: "high-roll", stake: 20 })).answer).toBe("ok");
});

test("a game for one seat is played against the cash box, as far as that goes", async () => {
  const houseGame = {
    seats: { min: 1, max: 6 },
    pot: false,
    banked: true,
    roll(match: any) {
      kit.transfer(match, "house", 0, 2 * match.stake);
      kit.finish(match);
    },
  };
  const { world, gm } = await riggedTavern("ann", { house: { purse: 110 } }, houseGame);
  await downtime(gm);
  expect(purses(world)).toEqual([1110, 0, 250]);
});

test.each([
  [20, 20, "master"],
  [20, 1, "regular"],
  [1, 1, "novice"],
])("insight %i and deception %i play as a %s", async (insight, deception, skill) => {
  const skills = new Set<string>();
  const choose = ({ viewer }: any, profile: any) => (viewer === 0 && skills.add(profile.skill), { type: "roll" });
  const { world, gm } = await riggedTavern("ann", {}, { strategy: { choose } });
  world.checks.set("Actor.ann", "insight", insight);
  world.checks.set("Actor.ann", "deception", deception);
  await downtime(gm);
  expect([...skills]).toEqual([skill]);
});

test("an unseen cheat changes a game, and leaves no trace in the world or in chat", async () => {
  const { world, gm, bob } = await riggedTavern("ann", {}, LOADED);
  const faces = [1, 20, 10];
  world.dice.roll = async () => ({ faces: [faces.shift() ?? 5], record: "" });
  await downtime(gm, { days: 1, cheat: true });
  expect(world.coin("ann")).toEqual([1020]);
  const seen = JSON.stringify([[...world.server.values.values()], world.chat.downtimes, bob.received]);
  expect(seen).not.toMatch(/cheat\W+true|sleight|caught|complication/i);
});

test("nobody cheats unless the player chooses to", async () => {
  const { world, gm } = await watchfulTavern();
  await downtime(gm);
  expect([world.checks.rolled.join(), world.entries[0]!.played!.games]).toEqual([
    expect.not.stringContaining("sleight"),
    6,
  ]);
});

test("a cheat who is caught and believed pays a fine, and plays on honestly", async () => {
  const { world, gm } = await watchfulTavern({ isBelieved: true });
  await downtime(gm, { cheat: true });
  expect([purses(world), world.entries[0]!.complication]).toEqual([
    [860, 500, 390],
    { kind: "caught", regular: "Meg" },
  ]);
  expect([tavernIn(world).barred, world.checks.rolled.filter((roll) => roll.endsWith("sleight")).length]).toEqual([
    [],
    1,
  ]);
});

test("a fine does not pass the budget", async () => {
  const { world, gm } = await watchfulTavern();
  await downtime(gm, { cheat: true, budget: 25 });
  expect(world.coin("ann")).toEqual([975]);
});

test("a game that breaks is left out, and the others are played", async () => {
  const changes = { games: ["high-roll", "liars-dice"] };
  const { world, gm } = await riggedTavern("ann", changes, { play: () => JSON.parse("") });
  world.dice.roll = async (sides) => ({ faces: sides.map(() => 2), record: "" });
  expect([await downtime(gm, { days: 1 }), world.entries[0]!.played!.games]).toEqual(["ok", 2]);
  expect(world.warnings).toEqual(["TAVERN.Downtime.GameFailed"]);
});

test.each([
  ["NoSuchTavern", { tavern: "other" }, {}],
  ["NoSuchActor", { actor: "Actor.gone" }, {}],
  ["Belongs", { actor: "Actor.ogre" }, { house: { actor: "Actor.ogre" } }],
  ["NoGame", {}, { games: ["any-game"] }],
  ["LowBudget", { budget: 9 }, {}],
  ["CannotCoverStake", { budget: 5000 }, { stakes: { min: 2000, max: 2000 } }],
  ["NobodyPlays", {}, { regulars: [] }],
  ["NobodyPlays", {}, { lossLimit: 9 }],
  ["Command", { days: MAX_DAYS + 1 }, {}],
])("it is refused with %s for %j", async (reason, terms, changes) => {
  const { world, gm } = await worldWithTavern(changes);
  expect([await downtime(gm, terms), world.entries, world.coin("ann")]).toEqual([reason, [], [1000]]);
});

test("only a GM runs it, and may do so while the tavern is closed", async () => {
  const { gm, ann } = await riggedTavern("ann");
  await send(gm, { type: "setTavernOpen", tavern: TAVERN, open: false });
  expect([await downtime(ann), await downtime(gm)]).toEqual(["GMOnly", "ok"]);
});

test.each([
  ["Days", { days: 0 }],
  ["Days", { days: 1.5 }],
  ["Days", { days: "7" }],
  ["Days", { days: MAX_DAYS + 1 }],
  ["Budget", { budget: -1 }],
  ["Budget", { budget: undefined }],
  ["Missing", { actor: undefined }],
  ["Kind", { cheat: "yes" }],
])("a setup is refused with %s for %j", (reason, terms) => {
  expect(answerName(readDowntimeSetup({ ...downtimeCommand(), ...terms }) as any)).toBe(reason);
});
