import { expect, test } from "vitest";
import { DEFAULT_PROFILE } from "../../../src/npc/profile.js";
import { inEnglish } from "../../support/language.js";
import { ask, bid, boardOf, connectedWorld, move, openTable, playOut, viewAt } from "../../support/world/play.js";
import { cheatViewOf, expectBalancedLedger, OGRE, roleplayTable } from "../../support/world/roleplay.js";
import type { Tab } from "../../support/world/tab.js";
import { sitDown, worldWithTavern } from "../../support/world/taverns.js";

const npcAt = (tab: Tab, id: string) => tab.world.table(id).seats.find(({ user }) => user === null)!.id;
const direct = (tab: Tab, id: string, details: object) => ask(tab, "direct", id, { seat: npcAt(tab, id), ...details });
const playedAt = (tab: Tab, id: string) => tab.client.seatPlayedAt(tab.client.find(id)!);

async function annAndMeg() {
  const tabs = await connectedWorld();
  tabs.world.dice.script([1, 2], [5, 6]);
  return { ...tabs, id: await openTable(tabs.gm, { seats: ["ann", "Meg"], options: { dice: 2 } }) };
}

test("a GM who plays an NPC sees its dice and is waited for, until they hand it back", async () => {
  const { world, gm, ann, id } = await annAndMeg();
  const written = world.server.writes.length;
  expect([await direct(gm, id, { plays: true }), await direct(gm, id, { aim: "lose" })]).toEqual(["ok", "ok"]);
  expect([viewAt(gm, id).own, world.server.writes.length]).toEqual([[5, 6], written]);
  await move(ann, id, bid(1, 2));
  await world.pass(60_000);
  expect(await world.wait(gm.client.move(world.table(id), 1, bid(1, 6)))).toBeUndefined();
  await move(ann, id, bid(2, 2));
  await world.pass(60_000);
  expect([boardOf(world, id).bids.length, playedAt(gm, id)]).toEqual([3, 1]);
  await direct(gm, id, { plays: false });
  await world.pass(world.pace);
  expect([world.table(id).seats[1]!.counter, viewAt(gm, id).viewer]).toEqual([2, "onlooker"]);
  const seen = JSON.stringify([world.server.writes.map(({ value }) => value), ann.received]);
  expect(seen).not.toMatch(/playedBy|"aim"|directions|MovedFor/);
});

test("the NPC plays on while its GM is offline, and is theirs again when they return", async () => {
  const { world, ann, id } = await annAndMeg();
  const assistant = await world.join("assistant", "laptop");
  await direct(assistant, id, { plays: true });
  expect(viewAt(assistant, id).own).toEqual([5, 6]);
  await move(ann, id, bid(1, 2));
  assistant.close();
  await world.pass(10_000);
  expect(world.table(id).seats[1]!.counter).toBe(1);
  expect(playedAt(await world.join("assistant", "laptop"), id)).toBe(1);
});

test("directions follow the NPC into a rematch, where the seats have turned", async () => {
  const { world, gm, id } = await annAndMeg();
  await direct(gm, id, { plays: true, aim: "win" });
  await ask(gm, "end", id, { ending: "refund" });
  await ask(gm, "rematch", id);
  await world.pass(60_000);
  expect([playedAt(gm, id), boardOf(world, id).bids]).toEqual([0, []]);
  expect(gm.client.directionAt(world.table(id), 0)).toMatchObject({ aim: "win" });
});

test("a player's seat takes no directions and no words", async () => {
  const { world, gm, id } = await annAndMeg();
  const details = { seat: world.table(id).seats[0]!.id, plays: true, text: "Hello" };
  expect([await ask(gm, "direct", id, details), await ask(gm, "say", id, details)]).toEqual(["NotAnNpc", "NotAnNpc"]);
});

test("an NPC that is told to lose does so, when it moves and when the game is played out", async () => {
  const { world, gm } = await connectedWorld();
  const id = await openTable(gm, { seats: ["Meg", "Tom"], stake: 10, options: { dice: 2 }, deal: false });
  await direct(gm, id, { aim: "lose" });
  await ask(gm, "deal", id);
  for (let game = 0; game < 20; game++) {
    await (game % 2 === 0 ? playOut(world, id) : ask(gm, "end", id, { ending: "playOut" }));
    await ask(gm, "rematch", id);
  }
  const wins = world.entries.filter(({ lines }) => lines.some(({ name, net }) => name === "Meg" && net > 0));
  expect([world.entries.length, wins.length <= 4]).toEqual([20, true]);
});

test("a line is said at the table and in chat, even with table talk off", async () => {
  const { world, gm, id } = await annAndMeg();
  const say = (text: string) => ask(gm, "say", id, { seat: npcAt(gm, id), text });
  expect([await say("  "), await say("x".repeat(201)), await say(" Your {seat}. ")]).toEqual([
    "NeedsWords",
    "Command",
    "ok",
  ]);
  expect(world.table(id).log.at(-1)).toMatchObject({ args: { seat: 1, words: "Your {seat}." }, talk: true });
  expect(world.chat.speeches).toEqual([["Meg", "Your {seat}."]]);
});

test("a regular's own lines are mixed with those of their temperament", async () => {
  const { world, gm, ann } = await worldWithTavern({ regulars: [{ name: "Meg", purse: 900, lines: ["Eels!"] }] });
  world.npcsTalk = true;
  const { id } = await sitDown(ann, { stake: 10 });
  for (let game = 0; game < 10; game++) {
    await playOut(world, id);
    await ask(gm, "rematch", id);
  }
  const talk = world.chat.events.filter(({ talk }) => talk);
  talk.forEach(inEnglish);
  expect(new Set(talk.map(({ args }) => args!.words))).toEqual(new Set(["Eels!", undefined]));
});

test("one NPC's accusation of another is settled by a fine between them, and never halts the table", async () => {
  const { world, gm, id } = await roleplayTable({ options: { dice: 2 }, seats: [OGRE, "ann", "Meg"] }, (world) => {
    world.npcProfiles[OGRE] = { ...DEFAULT_PROFILE, crooked: true };
    world.checks.roll = async (actor, check) => (check === "sleight" ? 15 : actor === null ? 20 : 1);
    world.random = () => 0;
  });
  await world.pass(2 * world.pace);
  expect(cheatViewOf(gm, id)!.truth!.attempts).toMatchObject([{ seat: 0, noticedBy: [2] }]);
  expect(world.table(id).match!.net).toEqual([-200, -100, 0]);
  const verdict = world.chat.events.find(({ key }) => key.includes("NpcVerdict"))!;
  expect([verdict.highlight, inEnglish(verdict)]).toEqual([true, expect.stringContaining("fine")]);
  await playOut(world, id);
  expect(world.server.writes.filter(({ value }) => value.table?.sideshow.hearing)).toEqual([]);
  expectBalancedLedger(world);
});
