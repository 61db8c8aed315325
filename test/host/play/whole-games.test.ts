import { describe, expect, test } from "vitest";
import { sum } from "../../../src/util/lists.js";
import { GAMES } from "../../support/games.js";
import { quickOptions } from "../../../tools/audit/option-sets.js";
import {
  ask,
  boardOf,
  CALL,
  connectedWorld,
  lastCall,
  move,
  openShortGame,
  openTable,
  playOut,
  SPIRAL,
  answerName,
} from "../../support/world/play.js";
import { STARTING_CHIPS } from "../../support/world/world.js";

describe.each(GAMES)("$id", (game) => {
  test("players, the GM and NPCs play to the end, and every chip is accounted for after each commit", async () => {
    const { world, gm } = await connectedWorld();
    const onlooker = await world.join("cat");
    const people = ["ann", "bob", "gm"];
    const id = await openTable(gm, {
      game: game.id,
      options: quickOptions(game),
      seats: [...people, "Actor.ogre", "Meg"],
    });
    const totals = new Set<number>();
    world.server.afterWrite = ({ key, value }) => {
      if (!key.startsWith("table")) return;
      const { match, receipts, settled } = value.table;
      const { net, pot, house } = match;
      // Winnings follow their commit, and are there by the time that the table is settled.
      const onTheirWay = settled ? [] : people.map((_, seat) => Math.max(0, net[seat] - receipts[seat]));
      totals.add(sum(world.chips(...people)) + sum(onTheirWay) + sum(net.slice(3)) + pot + house);
    };
    await playOut(world, id);

    const { net, pot, house, outcome } = world.table(id).match!;
    expect([...totals]).toEqual([3 * STARTING_CHIPS]);
    expect([pot, sum(net) + house]).toEqual([0, 0]);
    expect(sum(outcome!.shares)).toBeGreaterThanOrEqual(game.banked ? 0 : 500);
    expect(world.chips(...people)).toEqual(net.slice(0, 3).map((won) => STARTING_CHIPS + won));
    expect(onlooker.client.find(id)).toEqual(world.table(id));
    expect([world.chat.invitations.length, world.chat.resultsAskedFor]).toEqual([1, 1]);
    expect(world.warnings).toEqual([]);
  });

  test("NPCs finish a game alone", async () => {
    const { world, gm } = await connectedWorld();
    const id = await openTable(gm, { game: game.id, options: quickOptions(game), seats: ["Meg", "Tom"] });
    await playOut(world, id);
    const { net, house, outcome } = world.table(id).match!;
    expect([sum(net) + house, outcome!.winners.length > 0 || !game.pot]).toEqual([0, true]);
    expect([...world.server.values.keys()].filter((key) => key.startsWith("chips"))).toEqual([]);
  });
});

test("an NPC thinks for the set time before it moves", async () => {
  const { world, gm } = await connectedWorld();
  const id = await openTable(gm, { seats: ["Meg", "ann"] });
  await world.pass(world.pace - 500);
  expect(boardOf(world, id).bids).toHaveLength(0);
  await world.pass(500);
  expect(boardOf(world, id).bids).toHaveLength(1);
});

test("the same chips cannot be staked at two tables", async () => {
  const { world, gm } = await connectedWorld();
  const tables = [await openTable(gm, { stake: 600, deal: false }), await openTable(gm, { stake: 600, deal: false })];
  const deals = tables.map((table) => gm.client.send({ type: "deal", table, match: world.table(table).matchId }));
  expect((await world.wait(Promise.all(deals))).map(answerName)).toEqual(["ok", "CannotCoverStake"]);
  expect(world.chips("ann", "bob")).toEqual([400, 400]);
});

test("tables that are played at once each pay their own winner", async () => {
  const { world, gm } = await connectedWorld();
  const tables = [];
  for (const stake of [1, 10, 100])
    tables.push(await openTable(gm, stake === 10 ? { stake, ...SPIRAL } : { stake, options: { dice: 2 } }));
  await playOut(world, ...tables);
  const won = sum(world.tables.map(({ match }) => match!.net[0]!));
  expect(world.chips("ann", "bob")).toEqual([1000 + won, 1000 - won]);
  expect(world.chat.results).toHaveLength(3);
});

test("a stake is not taken again after many other games have left receipts", async () => {
  const { world, gm, ann, bob, id } = await lastCall();
  for (let game = 0; game < 12; game++) await playOut(world, await openShortGame(gm, { stake: 1 }));
  const [before] = world.chips(ann.user);
  await move(bob, id, CALL);
  expect(world.chips("ann")).toEqual([before! + 200]);
});

test("no timer runs before a table is opened, after its game, or once it is cleared", async () => {
  const { world, gm } = await connectedWorld();
  await world.join("assistant");
  await world.join("gm");
  const timers = () => sum(world.tabs.map((tab) => tab.timers.size));
  expect(timers()).toBe(0);
  const id = await openTable(gm, { seats: ["ann", "Meg"], options: { dice: 2 } });
  await playOut(world, id);
  expect(timers()).toBe(0);
  expect(await ask(gm, "remove", id)).toBe("ok");
  expect(timers()).toBe(0);
  expect(world.secretStoreOf("gm").size).toBe(0);
});
