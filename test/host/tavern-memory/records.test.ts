import { describe, expect, test } from "vitest";
import { ENTRIES_PER_PAGE, PAGES_KEPT } from "../../../src/table/ledger/ledger.js";
import { FORMAT } from "../../../src/table/storage/keys.js";
import { range } from "../../../src/util/lists.js";
import { atEveryWrite, DEATHS, sendAndRecover } from "../../support/world/crashes.js";
import { lend, loan } from "../../support/world/ledger.js";
import { ask, CALL, bid, move, send } from "../../support/world/play.js";
import { cheat, noticesOf, rule } from "../../support/world/roleplay.js";
import { playMeg, saveTavern, sitDown, winAs, worldWithTavern } from "../../support/world/taverns.js";
import { DAY, type World } from "../../support/world/world.js";
import { POOR_MEG, recordOf } from "./support.js";

const NEVER_CAME = { visits: 0, games: 0, net: 0, incidents: [] };
const CLEANED_OUT_MEG = { visits: 1, games: 1, net: 100, incidents: ["cleanedOut Meg"] };
const CHEATS = { rules: { roleplay: { cheats: 1 } } };

test("games are one visit until a break in game time or real time, and each tavern keeps its own count", async () => {
  const { world, gm, ann } = await worldWithTavern();
  await saveTavern(gm, {}, "swan");
  await playMeg(gm, ann);
  await playMeg(gm, ann, { stake: 30 }, 1);
  expect(recordOf(world)).toEqual({ visits: 1, games: 2, net: 70, incidents: [] });
  world.gameTime += DAY / 3;
  await playMeg(gm, ann, { stake: 10 });
  await world.pass(8 * 3_600_000);
  await playMeg(gm, ann, { stake: 10 });
  await playMeg(gm, ann, { tavern: "swan" }, 1);
  expect([recordOf(world), recordOf(world, "ann", "swan"), recordOf(world, "bob")]).toMatchObject([
    { visits: 3, games: 4, net: 90 },
    { visits: 1, games: 1, net: -100 },
    NEVER_CAME,
  ]);
});

test("an undo takes back the visit, the winnings and the cleaning out", async () => {
  const { world, gm, ann } = await worldWithTavern(POOR_MEG);
  const id = await playMeg(gm, ann);
  expect(recordOf(world)).toEqual(CLEANED_OUT_MEG);
  await send(gm, { type: "undo", entry: world.table(id).matchId });
  expect(recordOf(world)).toEqual(NEVER_CAME);
});

test("a regular with coin in another pot has not been cleaned out, and a character can be", async () => {
  const { world, gm, ann, bob } = await worldWithTavern({ regulars: [{ name: "Meg", purse: 200 }] });
  world.pace = DAY * 1000;
  world.sheets.set("bob", 100);
  world.dice.script([3], [4]);
  const other = await sitDown(bob);
  await playMeg(gm, ann);
  await winAs(gm, other.id, 1);
  expect([recordOf(world).incidents, recordOf(world, "bob").incidents]).toEqual([[], ["wasCleanedOut Meg"]]);
});

test.each(DEATHS)("a game is remembered once, with the host %s any write", (fate) =>
  atEveryWrite(4, async (nth) => {
    const { world, gm, ann } = await worldWithTavern(POOR_MEG);
    world.pace = DAY * 1000;
    world.dice.script([3], [4]);
    const { id } = await sitDown(ann);
    await move(ann, id, bid(1, 3));
    const { matchId: match, seats } = world.table(id);
    const call = { type: "move", table: id, match, seat: 1, counter: seats[1]!.counter, move: CALL } as const;
    world.server.doom(fate, { nth });
    await send(await sendAndRecover(gm, call), call);
    expect(recordOf(world)).toEqual(CLEANED_OUT_MEG);
    return !gm.alive;
  }),
);

describe("verdicts", () => {
  /** Bob has accused Ann, who wins if the game is played out. */
  async function accused(isOver: boolean) {
    const tabs = await worldWithTavern(CHEATS);
    tabs.world.dice.script([3], [4]);
    const { id } = await sitDown(tabs.gm, { seats: ["ann", "bob"] });
    if (isOver) await winAs(tabs.gm, id, 0);
    expect(await ask(tabs.bob, "accuse", id, { accused: 0 })).toBe("ok");
    return { ...tabs, id };
  }
  const incidents = (world: World) => ["ann", "bob"].flatMap((who) => recordOf(world, who).incidents);

  describe.each([false, true])("when the game is over: %s", (isOver) => {
    test.each([
      ["throwOut", ["thrownOut Bobbin", "accusedRightly Annika"]],
      ["fineAccused", ["fined Bobbin", "accusedRightly Annika"]],
      ["fineAccuser", ["accusedWrongly Annika"]],
      ["letGo", []],
    ] as const)("%s is remembered as %j, with the coin that it moved", async (verdict, expected) => {
      const { world, gm, id } = await accused(isOver);
      expect([await rule(gm, id, verdict), await rule(gm, id, verdict)]).toEqual(["ok", "Stale"]);
      if (!world.table(id).settled) await winAs(gm, id, 0);
      expect(incidents(world)).toEqual(expected);
      expect(recordOf(world)).toMatchObject({ visits: 1, net: world.coin("ann")[0]! - 1000 });
    });
  });

  test.each([
    ["throwOut", ["thrownOut Bobbin", "accusedRightly Annika"]],
    ["fineAccuser", ["accusedWrongly Annika"]],
    ["letGo", []],
  ] as const)("a throwing out that a crash cut short gives way to %s", async (verdict, expected) => {
    const { world, gm, id } = await accused(false);
    world.server.doom("killedAfter", { key: "ledger" });
    const { matchId: match } = world.table(id);
    const heir = await sendAndRecover(gm, { type: "verdict", table: id, match, charge: 0, verdict: "throwOut" });
    expect([await rule(heir, id, verdict), ...incidents(world)]).toEqual(["ok", ...expected]);
  });

  test.each(["letGo", "fineAccused"] as const)(
    "whether she really cheated is not in world data after %s",
    async (verdict) => {
      async function stored(cheats: boolean) {
        const { world, gm, ann, bob } = await worldWithTavern(CHEATS);
        world.npcsTalk = true;
        world.random = () => 0;
        world.dice.script([3], [4]);
        const { id } = await sitDown(gm, { seats: ["ann", "bob"] });
        // A command's id and its time are spent either way.
        await (cheats ? cheat(ann, id) : ask(ann, "accuse", id, { accused: 0 }));
        expect(noticesOf(ann, id).includes("Total")).toBe(cheats);
        await winAs(gm, id, 0);
        await ask(bob, "accuse", id, { accused: 0 });
        await rule(gm, id, verdict);
        return world.server.writes.map(({ key, value }) => JSON.stringify([key, value]).replace(/"time":\d+/g, ""));
      }
      expect(await stored(true)).toEqual(await stored(false));
    },
  );
});

describe("when the oldest page is dropped", () => {
  /** Moves the ledger's entries to its oldest page, which the next entry drops. */
  function age(world: World): void {
    const head = world.server.read("ledger");
    const filler = range(ENTRIES_PER_PAGE).map((n) => ({
      ...head.entries[0],
      id: `old${n}`,
      tavern: undefined,
      lines: [],
    }));
    world.server.put("ledger0", { format: FORMAT, entries: head.entries });
    world.server.put("ledger", { ...head, revision: 99, filed: PAGES_KEPT, entries: filler });
  }

  test.each(DEATHS)("a record is neither lost nor doubled, with the host %s any write", (fate) =>
    atEveryWrite(4, async (nth) => {
      const { world, gm, ann } = await worldWithTavern(POOR_MEG);
      await playMeg(gm, ann);
      age(world);
      world.server.doom(fate, { nth });
      const heir = await sendAndRecover(gm, loan(5, "bob"));
      expect(recordOf(world)).toEqual(CLEANED_OUT_MEG);
      await lend(heir, 5, "bob");
      expect([world.entries.some(({ tavern }) => tavern), recordOf(world)]).toEqual([false, CLEANED_OUT_MEG]);
      return !gm.alive;
    }),
  );

  test("a visit goes on across the drop", async () => {
    const { world, gm, ann } = await worldWithTavern();
    await playMeg(gm, ann);
    age(world);
    await playMeg(gm, ann);
    expect(recordOf(world)).toMatchObject({ visits: 1, games: 2, net: 200 });
  });

  test("by the undo of a game on that page, the game is still taken back", async () => {
    const { world, gm, ann } = await worldWithTavern(POOR_MEG);
    const id = await playMeg(gm, ann);
    age(world);
    expect(await send(gm, { type: "undo", entry: world.table(id).matchId })).toBe("ok");
    expect(recordOf(world)).toEqual(NEVER_CAME);
  });
});
