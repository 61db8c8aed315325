import { describe, expect, test } from "vitest";
import type { Move } from "../../../src/engine/state.js";
import { filled } from "../../../src/util/lists.js";
import { atEveryWrite, DEATHS, sendAndRecover } from "../../support/world/crashes.js";
import { ask, bid, boardOf, CUPS, move, ROLL, send, type Terms } from "../../support/world/play.js";
import {
  ALL_ON,
  cheat,
  cheatViewOf,
  roleplayTable,
  noticesOf,
  type RoleplayTable,
} from "../../support/world/roleplay.js";
import type { World } from "../../support/world/world.js";

const [POOR, RICH] = [
  [1, 2, 3, 4, 6, 6],
  [5, 5, 5, 2, 3, 4],
];
const HANDFUL = [...filled(9, 1), 14, 17, 20];

interface Case {
  game: string;
  /** Thrown at the deal. */
  dealt?: number[][];
  /** Thrown once Ann is armed, and what is thrown in the open in a game with the same course and no cheat. */
  thrown?: number[][];
  open?: number[][];
  moves: ["ann" | "bob", Move][];
  success: string;
  /** What Ann has to show for it. */
  gain(table: RoleplayTable): unknown;
  works: unknown;
  fumbled: unknown;
}

const seen = ({ ann, id }: RoleplayTable) => cheatViewOf(ann, id)!.asides[1]?.glimpse?.seen;

const CASES: Case[] = [
  {
    game: "liars-dice",
    dealt: [CUPS.ann, filled(5, 6)],
    moves: [["ann", bid(1, 2)]],
    success: "Seen",
    gain: seen,
    works: { owner: 1, die: expect.any(Number), face: 6 },
    fumbled: undefined,
  },
  {
    game: "cutpurses-hand",
    thrown: [HANDFUL, [2]],
    open: [HANDFUL, [2]],
    moves: [["ann", { type: "reach", timed: false }]],
    success: "Seen",
    gain: seen,
    works: [
      { coin: 9, nature: "gold" },
      { coin: 10, nature: "fake" },
      { coin: 11, nature: "cursed" },
    ],
    fumbled: undefined,
  },
  {
    game: "fates-spiral",
    thrown: [POOR, RICH],
    open: [RICH],
    moves: [["ann", ROLL]],
    success: "Loaded",
    gain: ({ world, id }) => boardOf(world, id).rolled,
    works: RICH,
    fumbled: POOR,
  },
  {
    game: "drakes-gambit",
    thrown: [[2], [9]],
    open: [[9]],
    moves: [["ann", { type: "draw" }]],
    success: "Loaded",
    gain: ({ world, id }) => boardOf(world, id).hands[0].total,
    works: 9,
    fumbled: 2,
  },
  {
    game: "dragons-gambit",
    thrown: [[2], [9], [5]],
    open: [[9], [5]],
    moves: [
      ["ann", { type: "choose", die: 12 }],
      ["bob", { type: "choose", die: 12 }],
    ],
    success: "Loaded",
    gain: ({ world, id }) => boardOf(world, id).hands[0].face,
    works: 9,
    fumbled: 2,
  },
];

describe.each(CASES)("$game", ({ game, dealt = [], thrown = [], open = [], moves, success, gain, works, fumbled }) => {
  function seated(prepare: (world: World) => void = () => {}, terms: Terms = {}) {
    return roleplayTable({ game, ...terms }, (world) => {
      world.dice.script(...dealt);
      prepare(world);
    });
  }

  async function playOn(table: RoleplayTable, dice = thrown) {
    table.world.dice.script(...dice);
    for (const [who, chosen] of moves) expect(await move(table[who], table.id, chosen)).toBe("ok");
  }

  test("a cheat works on a 10, and only the cheat and the GMs know", async () => {
    const table = await seated((world) => {
      world.checks.set("Actor.ann", "sleight", 10);
      world.checks.set("Actor.bob", "perception", 10);
    });
    const { world, gm, ann, bob, cat, id } = table;
    const assistant = await world.join("assistant");
    expect(await cheat(ann, id)).toBe("ok");
    await playOn(table);
    expect([gain(table), noticesOf(ann, id)]).toEqual([works, ["Total", success]]);
    expect(cheatViewOf(ann, id)!.asides[0]!.told.args).toEqual({ sleight: 10 });
    expect([cheatViewOf(ann, id)!.truth, cheatViewOf(bob, id), cheatViewOf(cat, id)]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    const truth = { attempts: [{ seat: 0, sleight: 10, noticedBy: [] }], whole: true };
    expect([cheatViewOf(gm, id)!.truth, cheatViewOf(assistant, id)!.truth]).toEqual([truth, truth]);
  });

  test("a cheat fumbles on a 9, and whoever notices is told without the cheat's knowing", async () => {
    const table = await seated((world) => {
      world.checks.set("Actor.ann", "sleight", 9);
      world.checks.set("Actor.bob", "perception", 10);
    });
    const { gm, ann, bob, cat, id } = table;
    await cheat(ann, id);
    await playOn(table);
    expect([gain(table), noticesOf(ann, id), noticesOf(bob, id)]).toEqual([fumbled, ["Total", "Fumbled"], ["Noticed"]]);
    expect(JSON.stringify([bob.received, cat.received])).not.toContain("sleight");
    expect(JSON.stringify([ann.received, bob.received, cat.received])).not.toContain("noticedBy");
    expect(JSON.stringify([ann.received, cat.received])).not.toContain("Noticed");
    expect(cheatViewOf(gm, id)!.truth!.attempts).toEqual([{ seat: 0, sleight: 9, noticedBy: [1] }]);
  });

  test("a repeated command arms one cheat, and the table's limit holds", async () => {
    const table = await seated(undefined, { roleplay: { ...ALL_ON, cheats: 2 } });
    const { ann, id } = table;
    expect([await cheat(ann, id, 0), await cheat(ann, id, 0)]).toEqual(["ok", "Stale"]);
    await playOn(table);
    expect([await cheat(ann, id, 0), await cheat(ann, id, 1), await cheat(ann, id, 2)]).toEqual([
      "Stale",
      "ok",
      "NoCheatLeft",
    ]);
    expect(cheatViewOf(ann, id)!.cheatsUsed).toBe(2);
  });

  test("an unnoticed cheat changes nothing that anyone else receives, or when", async () => {
    async function witnessed(cheats: boolean) {
      const table = await seated();
      const { world, ann, bob, cat, id } = table;
      const heard: unknown[] = [];
      world.server.afterWrite = ({ key, value }) => heard.push([world.time.now, key, value]);
      world.server.route = ({ to, payload }) => {
        if (to === bob || to === cat) heard.push([world.time.now, to.user, payload]);
        return "deliver";
      };
      // An id is spent either way, so that the later ones can be compared too.
      if (cheats) void ann.client.send({ type: "cheat", table: id, match: world.table(id).matchId, used: 0 });
      else world.newId();
      await world.pass();
      await playOn(table, cheats ? thrown : open);
      const reloaded = await bob.reload();
      expect(noticesOf(ann, id)).toEqual(cheats ? ["Total", success] : []);
      await ask(table.gm, "end", id, { ending: "leader" });
      return {
        heard,
        received: [bob, reloaded, cat].map((tab) => tab.received),
        chat: world.chat,
        time: world.time.now,
      };
    }
    expect(await witnessed(true)).toEqual(await witnessed(false));
  });

  test("a cheat survives the GM's reload, both armed and used", async () => {
    const table = await seated((world) => world.checks.set("Actor.bob", "perception", 16));
    const { world, ann, bob, id } = table;
    await cheat(ann, id);
    await table.gm.reload();
    await world.untilHosted();
    await playOn(table);
    await world.hosting[0]!.reload();
    const gm = await world.untilHosted();
    expect([gain(table), noticesOf(await bob.reload(), id), await cheat(ann, id)]).toEqual([
      works,
      ["Noticed"],
      "NoCheatLeft",
    ]);
    expect(cheatViewOf(gm, id)!.truth).toEqual({ attempts: [{ seat: 0, sleight: 15, noticedBy: [1] }], whole: true });
  });
});

test("a loaded throw keeps the first roll when that is the better", async () => {
  const { world, ann, id } = await roleplayTable({ game: "fates-spiral" });
  await cheat(ann, id);
  world.dice.script(RICH, POOR);
  await move(ann, id, ROLL);
  expect(world.chat.throws.map(({ faces }) => faces)).toEqual([RICH]);
});

test("nobody cheats from the gallery, in a pause, or where the GM has not allowed it", async () => {
  const { gm, ann, cat, id } = await roleplayTable({ roleplay: { ...ALL_ON, cheats: 0 } });
  expect([await cheat(cat, id), await cheat(ann, id), await ask(ann, "accuse", id, { accused: 1 })]).toEqual([
    "NotYourSeat",
    "NotAtThisTable",
    "NotAtThisTable",
  ]);
  await ask(gm, "pause", id, { paused: true });
  expect(await cheat(ann, id)).toBe("Paused");
});

test("a rematch gives every seat its cheats again", async () => {
  const { gm, ann, id } = await roleplayTable();
  await cheat(ann, id);
  await ask(gm, "end", id, { ending: "refund" });
  await ask(gm, "rematch", id);
  expect([cheatViewOf(ann, id), cheatViewOf(gm, id)!.truth]).toEqual([undefined, { attempts: [], whole: true }]);
  expect(await cheat(ann, id)).toBe("ok");
});

test("a host in another browser says that its record is not whole, and so does the first when it is back", async () => {
  const { world, gm, ann, id } = await roleplayTable({ game: "fates-spiral" });
  await cheat(ann, id);
  gm.close();
  await world.join("gm", "laptop");
  const laptop = await world.untilHosted();
  expect([cheatViewOf(laptop, id)!.truth, cheatViewOf(ann, id)]).toEqual([{ attempts: [], whole: false }, undefined]);
  await move(ann, id, ROLL);
  laptop.close();
  await world.join("gm");
  expect(cheatViewOf(await world.untilHosted(), id)!.truth!.whole).toBe(false);
});

test.each(DEATHS)("a host %s the write of a loaded throw spends the cheat once, and remembers who saw", (fate) =>
  atEveryWrite(1, async (nth) => {
    const { world, gm, ann, bob, id } = await roleplayTable({ game: "fates-spiral" });
    world.checks.set("Actor.bob", "perception", 20);
    await cheat(ann, id);
    world.dice.script(POOR, RICH, POOR, RICH);
    world.server.doom(fate, { nth });
    const command = {
      type: "move",
      table: id,
      match: world.table(id).matchId,
      seat: 0,
      counter: 0,
      move: ROLL,
    } as const;
    const host = await sendAndRecover(gm, command);
    await send(host, command);
    expect([boardOf(world, id).rolled, noticesOf(ann, id), noticesOf(bob, id)]).toEqual([
      RICH,
      ["Total", "Loaded"],
      ["Noticed"],
    ]);
    expect(cheatViewOf(host, id)!.truth).toEqual({ attempts: [{ seat: 0, sleight: 15, noticedBy: [1] }], whole: true });
    return !gm.alive;
  }),
);

test("a throw whose write is refused leaves the cheat armed and unseen", async () => {
  const { world, ann, bob, id } = await roleplayTable({ game: "fates-spiral" });
  world.checks.set("Actor.bob", "perception", 20);
  await cheat(ann, id);
  world.server.doom("refused");
  expect(await move(ann, id, ROLL)).toBe("Failed");
  expect([cheatViewOf(ann, id)!.armed, noticesOf(ann, id), noticesOf(bob, id)]).toEqual([true, [], []]);
});

test("glimpses show each of a rival's dice once, and a cheat with nothing left to see stays ready", async () => {
  const terms = { options: { dice: 2 }, roleplay: { ...ALL_ON, cheats: 3 } };
  const { ann, id } = await roleplayTable(terms, (world) => {
    world.random = () => 0;
    world.dice.script([2, 2], [5, 6]);
  });
  for (let used = 0; used < 3; used++) expect(await cheat(ann, id, used)).toBe("ok");
  const { asides, armed } = cheatViewOf(ann, id)!;
  expect([asides.flatMap(({ told }) => told.dice?.faces ?? []), armed]).toEqual([[5, 6], true]);
});

test("a second glimpse of one handful shows other coins", async () => {
  const { ann, id } = await roleplayTable({ game: "cutpurses-hand", roleplay: { ...ALL_ON, cheats: 2 } });
  await move(ann, id, { type: "reach", timed: false });
  for (const used of [0, 1]) await cheat(ann, id, used);
  const seen = cheatViewOf(ann, id)!.asides.flatMap(({ glimpse }) => (glimpse?.seen as any[]) ?? []);
  expect(new Set(seen.map(({ coin }) => coin)).size).toBe(6);
});
