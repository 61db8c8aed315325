import { describe, expect, test } from "vitest";
import { range } from "../../../src/util/lists.js";
import { LEDGER_PAGES, looseEntryKey, pageKey } from "../../../src/table/storage/keys.js";
import { ENTRIES_PER_PAGE, entryCount, readEntriesFrom } from "../../../src/table/ledger/ledger.js";
import { annHasWon, COIN, dues, HOURS_MS, kinds, lend, loan } from "../../support/world/ledger.js";
import { atEveryWrite, DEATHS, sendAndRecover } from "../../support/world/crashes.js";
import { ask, connectedWorld, openShortGame, playOut, send } from "../../support/world/play.js";
import type { Tab } from "../../support/world/tab.js";
import type { World } from "../../support/world/world.js";

const filler = (id: string) => ({ id, kind: "game", time: 0, money: "coin", lines: [] });
const ids = (world: World) => world.entries.map(({ id }) => id);

/** Fills the head, after this many filed pages of one entry each. */
function fill(world: World, filed: number, first: unknown[] = []): void {
  for (const page of range(filed)) world.server.put(pageKey(page), { format: 1, entries: [filler(`page${page}`)] });
  const entries = [...first, ...range(ENTRIES_PER_PAGE - first.length).map((index) => filler(`head${index}`))];
  world.server.put("ledger", { format: 1, revision: 9, filed, entries, dues: [] });
}

test("a game makes one entry, and its moves do not write the ledger", async () => {
  const { world, gm, id, entry } = await annHasWon();
  await ask(gm, "remove", id);
  expect(world.entries).toMatchObject([
    {
      id: entry,
      kind: "game",
      game: "liars-dice",
      money: "coin",
      lines: [
        { user: "ann", holder: "Actor.ann", net: 100 },
        { user: "bob", net: -100 },
      ],
    },
  ]);
  expect(world.server.writes.filter(({ key }) => key.startsWith("ledger"))).toHaveLength(1);
});

test("a full page is filed, and a game on it can still be undone", async () => {
  const { world, gm, entry } = await annHasWon();
  fill(world, 0, world.entries);
  await playOut(world, await openShortGame(gm));
  expect(world.server.read("ledger")).toMatchObject({ filed: 1, entries: [{ money: "chips" }] });
  await send(gm, { type: "undo", entry });
  expect([world.entries.length, ...world.coin("ann", "bob")]).toEqual([ENTRIES_PER_PAGE + 2, 1000, 1000]);
});

test.each(DEATHS)("the ring gives up its oldest page and doubles no entry, with the host %s any write", (fate) =>
  atEveryWrite(4, async (nth) => {
    const { world, gm } = await connectedWorld();
    fill(world, LEDGER_PAGES);
    world.server.doom(fate, { nth });
    const heir = await sendAndRecover(gm, loan(300));
    expect(new Set(ids(world)).size).toBe(ids(world).length);
    await lend(heir, 300);
    const pages = range(LEDGER_PAGES).map((page) => `page${page}`);
    expect(ids(world)).toEqual([...pages.slice(2), ...range(ENTRIES_PER_PAGE).map((n) => `head${n}`), "loan300"]);
    return !gm.alive;
  }),
);

/** Makes loans of 1, 2, 3 and so on, from this amount up to that one. */
async function lendEach(gm: Tab, first: number, last: number): Promise<void> {
  for (let amount = first; amount <= last; amount++) await send(gm, loan(amount, "ann", "chips"));
}

const loanIds = (count: number) => range(count).map((index) => `loan${index + 1}`);

test("only a page that is filed holds more than one entry, and every entry keeps its place", async () => {
  const { world, gm } = await connectedWorld();
  const count = 2 * ENTRIES_PER_PAGE + 5;
  await lendEach(gm, 1, count);
  const several = world.server.writes.filter(({ value }) => value.entries?.length > 1);
  expect(several.map(({ key }) => key)).toEqual([pageKey(0), pageKey(1)]);
  expect([ids(world), entryCount(world.store)]).toEqual([loanIds(count), count]);
  expect(readEntriesFrom(world.store, 30).map(({ id }) => id)).toEqual(loanIds(count).slice(30));
});

describe.each([2, ENTRIES_PER_PAGE])("after %i entries", (count) => {
  test.each(DEATHS)("none is lost or doubled, with the host %s any write of the next", (fate) =>
    atEveryWrite(4, async (nth) => {
      const { world, gm } = await connectedWorld();
      await lendEach(gm, 1, count);
      world.server.doom(fate, { nth });
      await lendEach(await sendAndRecover(gm, loan(count + 1, "ann", "chips")), count + 1, count + 2);
      expect([ids(world), ...world.chips("ann")]).toEqual([loanIds(count + 2), 1000 + ((count + 2) * (count + 3)) / 2]);
      return !gm.alive;
    }),
  );
});

test("a head that holds several entries, as earlier versions wrote it, goes on until its page is filed", async () => {
  const { world, gm } = await connectedWorld();
  const earlier = range(ENTRIES_PER_PAGE - 1).map((index) => `head${index}`);
  const entries = earlier.map((id) => ({ ...filler(id), coinage: null }));
  world.server.put("ledger", { format: 2, revision: 9, filed: 0, entries, dues: [] });
  await lendEach(gm, 1, 3);
  expect(ids(world)).toEqual([...earlier, ...loanIds(3)]);
  expect(world.server.read("ledger")).toMatchObject({ filed: 1, loose: 1, entries: [{ id: "loan3" }] });
});

test("a loose entry that is damaged, or belongs to another page, is passed over", async () => {
  const { world, gm } = await connectedWorld();
  await lendEach(gm, 1, 4);
  world.server.put(looseEntryKey(0), { format: 2 });
  world.server.put(looseEntryKey(1), { ...world.server.read(looseEntryKey(1)), position: 65 });
  expect([ids(world), entryCount(world.store)]).toEqual([["loan3", "loan4"], 4]);
});

test("a damaged page is passed over", async () => {
  const { world } = await connectedWorld();
  fill(world, 3);
  world.server.put(pageKey(1), { format: 2 });
  expect(ids(world).slice(0, 3)).toEqual(["page0", "page2", "head0"]);
});

describe.each([{ format: 2 }, { format: 1, entries: "torn" }])("a ledger that reads %j", (damaged) => {
  test("is never written over, and games are still paid and cleared", async () => {
    const { world, gm, id } = await annHasWon(({ server }) => server.put("ledger", damaged));
    expect([await lend(gm, 5), await ask(gm, "remove", id)]).toEqual(["Ledger", "ok"]);
    expect([world.server.read("ledger"), ...world.coin("ann", "bob")]).toEqual([damaged, 1100, 900]);
    expect([...gm.warningKeys, world.timers]).toEqual(["TAVERN.Refused.Ledger", 0]);
  });

  test("holds a table that is the one record of a debt, until it is mended", async () => {
    const { world, gm, id } = await annHasWon(({ server, sheets }) => {
      server.put("ledger", damaged);
      sheets.delete("ann");
    }, COIN);
    await world.pass(HOURS_MS);
    expect([await ask(gm, "remove", id), world.timers, world.server.read("ledger")]).toEqual(["Ledger", 0, damaged]);
    world.server.put("ledger", null);
    expect([await ask(gm, "remove", id), ...kinds(world), ...dues(world)]).toEqual(["ok", "game", "Annika 200 owed"]);
  });
});
