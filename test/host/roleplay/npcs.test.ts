import { describe, expect, test, vi } from "vitest";
import { chooseMove } from "../../../src/npc/choose-move.js";
import { DEFAULT_PROFILE } from "../../../src/npc/profile.js";
import { GAMES } from "../../support/games.js";
import { inEnglish } from "../../support/language.js";
import { quickOptions } from "../../../tools/audit/option-sets.js";
import { ask, bid, boardOf, move, playOut, send, takeTurns } from "../../support/world/play.js";
import {
  ALL_ON,
  cheat,
  cheatViewOf,
  OGRE,
  roleplayTable,
  rule,
  SHORT,
  noticesOf,
} from "../../support/world/roleplay.js";

vi.mock("../../../src/npc/choose-move.js", { spy: true });

describe.each(GAMES.filter(({ refereed }) => !refereed))("at $id", (game) => {
  test.each([true, false])("an NPC cheats up to the limit and is seen, only if crooked (%s)", async (crooked) => {
    const terms = {
      game: game.id,
      options: { ...quickOptions(game), ...SHORT[game.id] },
      stake: 10,
      seats: [OGRE, "ann", "bob"],
    };
    const { world, gm, ann, bob, id } = await roleplayTable({ ...terms, roleplay: ALL_ON }, (world) => {
      world.npcProfiles[OGRE] = { ...DEFAULT_PROFILE, crooked };
      world.checks.set("Actor.ann", "perception", 16);
      const whim = world.random;
      world.random = () => whim() * 0.29;
    });
    await playOut(world, id);
    expect(cheatViewOf(gm, id)!.truth!.attempts).toEqual(crooked ? [{ seat: 0, sleight: 15, noticedBy: [1] }] : []);
    expect([noticesOf(ann, id), noticesOf(bob, id), world.warnings]).toEqual([crooked ? ["Noticed"] : [], [], []]);
  });
});

test("a crooked NPC calls a bid that its glimpse shows to be false, and can be thrown out for it", async () => {
  const { world, gm, ann, id } = await roleplayTable({ options: { dice: 2 }, seats: ["ann", OGRE] }, (world) => {
    world.npcProfiles[OGRE] = { ...DEFAULT_PROFILE, crooked: true };
    world.random = () => 0;
    world.dice.script([2, 2], [5, 5]);
  });
  vi.mocked(chooseMove).mockReturnValueOnce(bid(4, 6));
  await move(ann, id, bid(4, 5));
  await world.pass(world.pace);
  expect(boardOf(world, id).diceLeft).toEqual([1, 2]);
  await ask(ann, "accuse", id, { accused: 1 });
  await rule(gm, id, "throwOut");
  expect(world.coin("ann", "ogre")).toEqual([1100, 900]);
});

test.each([
  { perception: 16, whim: 0.5, charges: [{ accuser: 1, accused: 0 }] },
  { perception: 16, whim: 0.7, charges: [] },
  { perception: 15, whim: 0.5, charges: [] },
])(
  "an NPC with perception $perception and a whim of $whim brings $charges.length charges",
  async ({ perception, whim, charges }) => {
    const { world, gm, ann, id } = await roleplayTable({ seats: ["ann", OGRE] });
    world.checks.set(OGRE, "perception", perception);
    world.random = () => whim;
    await cheat(ann, id);
    await world.pass(world.pace);
    expect(await rule(gm, id, "letGo")).toBe(charges.length > 0 ? "ok" : "Command");
    await world.pass(60_000);
    expect(world.table(id).sideshow).toMatchObject({ charges, hearing: false });
  },
);

test("a seat plays with its actor's skill and temperament", async () => {
  const gambler = { skill: "novice", temperament: "reckless" } as const;
  const { world } = await roleplayTable({ seats: [OGRE, "ann"] }, (world) => (world.npcProfiles[OGRE] = gambler));
  vi.mocked(chooseMove).mockClear();
  await world.pass(world.pace);
  expect(vi.mocked(chooseMove).mock.calls.map(([, player]) => player)).toEqual([
    { ...gambler, playsForPoints: false, standsIn: false },
  ]);
});

test.each([true, false])("table talk reaches the log only when switched on (%s), and is never for chat", async (on) => {
  const { world, id } = await roleplayTable({ seats: ["ann", OGRE], options: { dice: 2 } }, (world) => {
    world.npcsTalk = on;
    world.random = () => 0;
  });
  while (!world.table(id).settled) {
    takeTurns(world, id);
    await world.pass(world.pace);
  }
  const logged = world.server.writes.flatMap(({ value }) => value.table?.log ?? []).filter(({ talk }) => talk);
  expect(new Set(logged.map(({ args }) => args.seat))).toEqual(new Set(on ? [1] : []));
  logged.forEach(inEnglish);
  expect([
    ...world.chat.events.filter(({ talk, highlight }) => talk && highlight),
    ...world.chat.announcements,
  ]).toEqual([]);
});

test.each(["a GM's tick", "its profile"])("an NPC that is crooked by %s cheats, and no table says so", async (how) => {
  const { world, gm, ann, id } = await roleplayTable({ seats: [OGRE, "ann"], deal: false }, (world) => {
    if (how === "its profile") world.npcProfiles[OGRE] = { ...DEFAULT_PROFILE, crooked: true };
    world.random = () => 0;
  });
  const tick = { type: "setCrooked", npc: OGRE, crooked: true } as const;
  if (how === "a GM's tick") expect([await send(ann, tick), await send(gm, tick)]).toEqual(["GMOnly", "ok"]);
  await ask(gm, "deal", id);
  await world.pass(world.pace);
  expect(cheatViewOf(gm, id)!.truth!.attempts).toMatchObject([{ seat: 0 }]);
  expect(JSON.stringify([world.server.writes.map(({ value }) => value), ann.received])).not.toMatch(/crooked/i);
});
