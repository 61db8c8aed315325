import { describe, expect, test } from "vitest";
import { kit } from "../../../src/core.js";
import { findGame, registerGame, unregisterGame } from "../../../src/engine/registry.js";
import { registerHighRoll } from "../../support/high-roll.js";
import { inEnglish } from "../../support/language.js";
import { annHasWon } from "../../support/world/ledger.js";
import {
  ask,
  connectedWorld,
  move,
  openShortGame,
  openTable,
  playOut,
  ROLL,
  send,
  viewAt,
} from "../../support/world/play.js";
import type { Tab } from "../../support/world/tab.js";

const HIGH_ROLL = { game: "high-roll", money: "coin" } as const;

test("another module's game is played for coin against an NPC, and its dice are logged", async () => {
  registerHighRoll();
  const { world, gm, ann } = await connectedWorld();
  world.dice.script([18], [3]);
  const id = await openTable(gm, { ...HIGH_ROLL, seats: ["ann", "Meg"] });
  await move(ann, id, ROLL);
  await playOut(world, id);
  expect([world.coin("ann"), world.entries[0]!.game, world.chat.results.length]).toEqual([[1100], "high-roll", 1]);
  expect(world.table(id).log.map(inEnglish).slice(0, 2)).toEqual(["Seat 0 rolls [18]", "Seat 1 rolls [3]"]);
});

test.each<[string, (match: any) => unknown]>([
  ["mints coin", (match) => (match.net[0] += 500)],
  ["throws", () => JSON.parse("")],
  ["writes an event that cannot be stored", (match) => match.events.push({ key: 7 })],
  ["keeps a board that does not survive storage", (match) => (match.board.totals = new Set())],
])("a game that %s touches no sheet and no table", async (_, fault) => {
  registerHighRoll({
    play(match) {
      kit.transfer(match, 0, "pot", 5);
      fault(match);
    },
  });
  const { world, gm, ann } = await connectedWorld();
  const id = await openTable(gm, HIGH_ROLL);
  const writes = world.server.writes.length;
  expect([await move(ann, id, ROLL), world.server.writes.length]).toEqual(["GameFault", writes]);
});

describe("a game for one seat against the house", () => {
  async function bet(face: number) {
    registerHighRoll({
      seats: { min: 1, max: 1 },
      pot: false,
      banked: true,
      roll(match, [face]) {
        if (face! > 11) kit.transfer(match, "house", 0, match.stake);
        else kit.transfer(match, 0, "house", match.stake);
        kit.finish(match);
      },
    });
    const tabs = await connectedWorld();
    tabs.world.dice.script([face]);
    return { ...tabs, id: await openTable(tabs.gm, { ...HIGH_ROLL, seats: ["ann"], house: "Actor.ogre" }) };
  }

  test.each([
    [20, [1100, 900], [0]],
    [2, [900, 1100], []],
  ])("takes no stake, and settles a %i with the house", async (face, coin, winners) => {
    const { world, gm, ann, id } = await bet(face);
    expect(world.coin("ann")).toEqual([1000]);
    await move(ann, id, ROLL);
    expect([world.coin("ann", "ogre"), world.table(id).match!.outcome!.winners]).toEqual([coin, winners]);
    expect(await ask(gm, "rematch", id)).toBe("ok");
  });

  test("has no leader to pay", async () => {
    const { world, gm, id } = await bet(1);
    await ask(gm, "end", id, { ending: "leader" });
    expect([world.coin("ann", "ogre"), world.table(id).match!.outcome!.winners]).toEqual([[1000, 1000], []]);
  });
});

describe("a table whose game is not installed", () => {
  async function uninstalled() {
    registerHighRoll({ play: (match) => void (match.secrets = { hidden: 7 }), playerView: (secrets) => secrets });
    const { world, gm, ann } = await connectedWorld();
    const id = await openTable(gm, HIGH_ROLL);
    await move(ann, id, ROLL);
    for (const tab of world.tabs) tab.close();
    const game = findGame({ game: "high-roll" })!;
    unregisterGame(game.id);
    // A page that loads anew parses its own copy.
    world.server.values.set("table0", ` ${world.server.values.get("table0")}`);
    const back = await connectedWorld(world);
    await world.untilHosted();
    return { ...back, id, reinstall: () => registerGame(game) };
  }

  test("says which game it needs, and plays on with its secrets when that is back", async () => {
    const { world, gm, ann, id, reinstall } = await uninstalled();
    expect([gm.client.unreadableTables[0]!.needs, gm.warningKeys]).toEqual([
      { game: "high-roll" },
      ["TAVERN.Warning.GameMissing"],
    ]);
    await playOut(world, await openShortGame(gm));
    reinstall();
    await world.pass(2000);
    expect([viewAt(ann, id).own, world.coin("ann", "bob")]).toEqual([{ hidden: 7 }, [900, 900]]);
  });

  test("is refunded and cleared, and stays so when the game is back", async () => {
    const { world, gm, reinstall } = await uninstalled();
    expect(await send(gm, { type: "salvage", slot: 0 })).toBe("ok");
    reinstall();
    await world.pass(60_000);
    expect([world.coin("ann", "bob"), world.tables, world.dues]).toEqual([[1000, 1000], [], []]);
  });
});

test("a GM's rematch can change the game, the stake and the options, and a player's cannot", async () => {
  const { world, gm, ann, id } = await annHasWon();
  const again = (tab: Tab, changes: object) => ask(tab, "rematch", id, { changes });
  expect([
    await again(ann, { stake: 1 }),
    await again(gm, { game: "chess" }),
    await again(gm, { options: { dice: 9 } }),
  ]).toEqual(["GMOnly", "Game", "OptionRange"]);
  expect(await again(gm, { game: "fates-spiral", stake: 5, options: { target: 500 } })).toBe("ok");
  expect([world.table(id).match, world.coin("ann", "bob")]).toMatchObject([
    { game: "fates-spiral", options: { target: 500 } },
    [1095, 895],
  ]);
});
