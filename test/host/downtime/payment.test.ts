import { expect, test } from "vitest";
import { kit } from "../../../src/core.js";
import { unregisterGame } from "../../../src/engine/registry.js";
import { atEveryWrite, DEATHS, sendAndRecover } from "../../support/world/crashes.js";
import { answerName, send } from "../../support/world/play.js";
import type { Tab } from "../../support/world/tab.js";
import { saveTavern, sitDown, TAVERN, tavernIn } from "../../support/world/taverns.js";
import type { World } from "../../support/world/world.js";
import { downtime, downtimeCommand, purses, riggedTavern, watchfulTavern } from "./support.js";

const UNDO = { type: "undo", entry: "week" } as const;
const CHEAT = downtimeCommand({ cheat: true });

const setBarred = (gm: Tab, barred: boolean) => send(gm, { type: "bar", tavern: TAVERN, holder: "Actor.ann", barred });

/** Starts a downtime and stops it at its first check. Returns the way to let it finish. */
async function pausedDowntime(world: World, gm: Tab, terms = {}): Promise<() => Promise<string>> {
  let resolve = () => {};
  const promise = new Promise<void>((resume) => (resolve = resume));
  const roll = world.checks.roll.bind(world.checks);
  world.checks.roll = (...args) => promise.then(() => roll(...args));
  const answer = gm.client.send(downtimeCommand(terms)).then(answerName);
  await world.pass();
  return () => (resolve(), world.wait(answer));
}

test("a repeat is paid once, whether it comes during play or after", async () => {
  const { world, gm } = await riggedTavern("ann", {}, { roll: (match) => void kit.awardPot(match, [0]) });
  const assistant = await world.join("assistant");
  const finish = await pausedDowntime(world, gm);
  const second = assistant.client.send(downtimeCommand()).then(answerName);
  await world.pass();
  expect([await finish(), await world.wait(second), await downtime(gm)]).toEqual(["ok", "ok", "ok"]);
  expect([world.entries.length, world.chat.downtimes.length, purses(world)]).toEqual([1, 1, [1120, 500, 130]]);
});

test("tables go on during play, and it ends at the last game that the purses can still pay for", async () => {
  const { world, gm, bob } = await riggedTavern("ann", { stakes: { min: 20, max: 200 } });
  const finish = await pausedDowntime(world, gm);
  expect((await sitDown(bob, { game: "high-roll", stake: 200, seats: ["bob", "@Meg"] })).answer).toBe("ok");
  expect([await finish(), purses(world), world.dues]).toEqual(["ok", [1040, 500, 10], []]);
  expect(world.entries[0]!.played).toEqual({ games: 2, lastDay: 1 });
});

test.each([
  [45, "ok", 5],
  [5, "Changed", 5],
])("a character whose purse drops to %i during play loses no more than that", async (coin, answer, left) => {
  const { world, gm } = await riggedTavern("meg");
  const finish = await pausedDowntime(world, gm);
  world.sheets.set("ann", coin);
  expect([await finish(), world.coin("ann"), world.dues]).toEqual([answer, [left], []]);
});

test.each([
  ["NoSuchTavern", (gm: Tab) => send(gm, { type: "deleteTavern", tavern: TAVERN })],
  ["Barred", (gm: Tab) => setBarred(gm, true)],
  ["Changed", (gm: Tab) => saveTavern(gm, { money: "chips" })],
])("nothing is paid after a change during play that makes it %s", async (reason, change) => {
  const { world, gm } = await riggedTavern("ann");
  const finish = await pausedDowntime(world, gm);
  await change(gm);
  expect([await finish(), world.entries, world.coin("ann")]).toEqual([reason, [], [1000]]);
});

test("coin that is still owed cannot be lost again", async () => {
  const { world, gm } = await riggedTavern("meg");
  world.sheets.set("ann", 130);
  world.sheets.refuseUpdates("ann");
  expect([await downtime(gm), await downtime(gm, { id: "next" })]).toEqual(["ok", "CannotCoverStake"]);
});

test("the asker hears of each day", async () => {
  const { gm } = await riggedTavern("ann");
  const heard: string[] = [];
  gm.client.onProgress(({ competition, done, total }) => heard.push(`${competition} ${done}/${total}`));
  await downtime(gm);
  expect(heard).toEqual(["week 0/2", "week 1/2"]);
});

test("a bar really bars, and an undo gives back the coin and lifts it", async () => {
  const { world, gm, ann } = await watchfulTavern();
  await downtime(gm, CHEAT);
  expect([purses(world), world.entries[0]!.complication]).toEqual([
    [960, 500, 290],
    { kind: "barred", regular: "Meg" },
  ]);
  const annSits = async () => (await sitDown(ann, { game: "high-roll", stake: 20, deal: false })).answer;
  await saveTavern(gm, { games: ["high-roll"], regulars: [{ name: "Meg", purse: 250 }] });
  expect([await annSits(), await downtime(gm, { id: "next" })]).toEqual(["Barred", "Barred"]);
  expect([await send(gm, UNDO), await send(gm, UNDO), await downtime(gm, CHEAT)]).toEqual(["ok", "Stale", "ok"]);
  expect([purses(world), await annSits(), world.chat.undone]).toEqual([[1000, 500, 250], "ok", ["week"]]);
});

test("a bar that the GM has lifted is not set again, and one that the GM has set outlasts an undo", async () => {
  const { world, gm } = await watchfulTavern();
  await downtime(gm, CHEAT);
  await setBarred(gm, false);
  await downtime(gm, CHEAT);
  expect(tavernIn(world).barred).toEqual([]);
  await setBarred(gm, true);
  await send(gm, UNDO);
  expect(tavernIn(world).barred).toEqual(["Actor.ann"]);
});

test.each(DEATHS)("a host that is %s any write leaves all of it or none, and likewise its undo", (death) =>
  atEveryWrite(11, async (nth) => {
    unregisterGame("high-roll");
    const { world, gm } = await watchfulTavern();
    const state = () => [purses(world), tavernIn(world).barred, world.dues];
    const [untouched, played] = [state(), [[960, 500, 290], ["Actor.ann"], []]];
    world.server.doom(death, { nth });
    const { fate } = world.server;
    const next = await sendAndRecover(gm, CHEAT);
    expect([state(), world.chat.downtimes.length]).toEqual(world.entries.length > 0 ? [played, 1] : [untouched, 0]);
    if (next !== gm) return true;
    world.server.fate = fate;
    const last = await sendAndRecover(gm, UNDO);
    expect(state()).toEqual(world.entries.length > 1 ? untouched : played);
    return last !== gm;
  }),
);
