import { describe, expect, test } from "vitest";
import { phaseOf } from "../../../src/table/model/table.js";
import { FORMAT, TABLE_SLOTS } from "../../../src/table/storage/keys.js";
import { chipShardKey } from "../../../src/table/ledger/chip-wallet.js";
import { range } from "../../../src/util/lists.js";
import {
  ask,
  CALL,
  connectedWorld,
  lastCall,
  leave,
  midRound,
  move,
  names,
  openCommand,
  openShortGame,
  openTable,
  playOut,
  seatFor,
  send,
  answerName,
} from "../../support/world/play.js";
import { World } from "../../support/world/world.js";

async function finished(seats: string[], stake = 100) {
  const tabs = await connectedWorld();
  const cat = await tabs.world.join("cat");
  const id = await openTable(tabs.gm, { seats, stake, options: { dice: 1 } });
  await playOut(tabs.world, id);
  return { ...tabs, cat, id };
}

describe("seating", () => {
  test("players sit as their characters or themselves, and may leave until the deal", async () => {
    const { world, gm, ann, bob } = await connectedWorld();
    const id = await openTable(gm, { seats: ["cat", "Actor.ogre", "bob"], deal: false });
    await ask(ann, "sit", id, { seat: seatFor(world, "ann") });
    await leave(bob, id);
    await ask(gm, "deal", id);
    expect(await ask(bob, "sit", id, { seat: seatFor(world, "bob") })).toBe("AlreadyDealt");
    expect(names(world, id)).toEqual(["cat", "Ogre", "Annika"]);
    expect(world.chips("cat", "ann", "bob")).toEqual([900, 900, 1000]);
  });

  test.each([
    ["SeatCount", { seats: ["ann"] }],
    ["AlreadySeated", { seats: ["ann", "Actor.ann"] }],
    ["NoSuchActor", { seats: ["ann", "Actor.gone"] }],
    ["Name", { seats: ["ann", " "] }],
    ["CannotCoverStake", { stake: 1001 }],
    ["Stake", { stake: -1 }],
    ["Game", { game: "chess" }],
    ["OptionRange", { options: { dice: 0 } }],
  ])("an opening that is refused with %s leaves no table", async (reason, terms) => {
    const { world, gm } = await connectedWorld();
    expect(await send(gm, openCommand(world, terms))).toBe(reason);
    expect(world.tables).toEqual([]);
  });

  test("of two players who reach for the last seat, one gets it", async () => {
    const { world, gm, ann, bob } = await connectedWorld();
    const table = await openTable(gm, { seats: range(11).map((n) => `Guest ${n}`), deal: false });
    const match = world.table(table).matchId;
    const asking = [ann, bob].map((tab) =>
      tab.client.send({ type: "sit", table, match, seat: seatFor(world, tab.user) }),
    );
    expect((await world.wait(Promise.all(asking))).map(answerName)).toEqual(["ok", "TableFull"]);
  });
});

describe("rematches", () => {
  test("the last vote deals, with everyone moved on by one and the NPC's purse carried over", async () => {
    const { world, ann, bob, cat, id } = await finished(["ann", "bob", "Meg"]);
    const { net } = world.table(id).match!;
    expect(await ask(cat, "rematch", id)).toBe("NotSeated");
    await ask(ann, "rematch", id);
    await ask(ann, "rematch", id);
    expect(phaseOf(world.table(id))).toBe("over");
    await ask(bob, "rematch", id);
    expect(names(world, id)).toEqual(["Bobbin", "Meg", "Annika"]);
    expect(world.table(id).seats[1]!.purse).toBe(2000 + net[2]!);
    expect(world.chips("ann", "bob")).toEqual([900 + net[0]!, 900 + net[1]!]);
  });

  test("a rematch keeps its table's card, which is marked when the table is cleared", async () => {
    const { world, gm, id } = await finished(["ann", "bob"]);
    await ask(gm, "rematch", id);
    await playOut(world, id);
    expect([world.chat.invitations.length, world.chat.results.length, world.chat.cleared]).toEqual([1, 2, []]);
    await ask(gm, "remove", id);
    expect(world.chat.cleared).toEqual([id]);
  });

  test("a rematch that waited only for a player who leaves is dealt without them", async () => {
    const { world, ann, bob, cat, id } = await finished(["ann", "bob", "cat"]);
    await ask(ann, "rematch", id);
    await ask(bob, "rematch", id);
    expect(await leave(cat, id)).toBe("ok");
    expect([phaseOf(world.table(id)), ...names(world, id)]).toEqual(["playing", "Bobbin", "Annika"]);
  });

  test("a player who is broke is told so, and does not hold up the others", async () => {
    const { world, gm, ann, bob } = await connectedWorld();
    const id = await openTable(gm, { seats: ["ann", "bob", "Meg"], options: { dice: 1 } });
    await playOut(world, id);
    await openTable(gm, { seats: ["bob", "Tom"], stake: world.chips("bob")[0] });
    expect(await ask(bob, "rematch", id)).toBe("CannotCoverStake");
    expect(await ask(ann, "rematch", id)).toBe("ok");
    expect(names(world, id)).toEqual(["Meg", "Annika"]);
  });

  test("with too few left the result stays, and the GM can gather new players", async () => {
    const { world, gm, ann, bob, id } = await finished(["ann", "bob"]);
    await ask(ann, "rematch", id);
    expect(await leave(bob, id)).toBe("ok");
    expect(await ask(gm, "rematch", id)).toBe("TooFewLeft");
    expect(phaseOf(world.table(id))).toBe("over");
    expect(await ask(gm, "regather", id)).toBe("ok");
    expect([phaseOf(world.table(id)), ...names(world, id)]).toEqual(["gathering", "Annika"]);
    expect(world.chat.invitations).toHaveLength(1);
  });
});

describe("slots", () => {
  test("a full tavern refuses another table until a game ends", async () => {
    const { world, gm, bob, id } = await lastCall();
    for (let count = 1; count < TABLE_SLOTS; count++) await openTable(gm, { deal: false });
    expect(await send(gm, openCommand(world))).toBe("TavernFull");
    await move(bob, id, CALL);
    await openTable(gm);
    expect(world.table(id)).toBeUndefined();
  });

  test("the oldest finished tables make way, and one in play never does", async () => {
    const { world, gm } = await midRound();
    for (let count = 0; count < 6; count++) await playOut(world, await openShortGame(gm, { stake: 1 }));
    expect(gm.client.tables.map(({ number }) => number)).toEqual([1, 4, 5, 6, 7]);
  });

  test("a long game that has just ended outlasts the short ones that ended before it", async () => {
    const { world, gm, id } = await midRound();
    for (let count = 0; count < 3; count++) await playOut(world, await openShortGame(gm, { stake: 1 }));
    await playOut(world, id);
    await openShortGame(gm, { stake: 1 });
    expect(gm.client.tables.map(({ number }) => number)).toEqual([1, 3, 4, 5]);
  });

  test.each<[string, (slot: any) => unknown, string?]>([
    ["from a newer version", (slot) => (slot.format = FORMAT + 1)],
    ["of an unknown game", (slot) => (slot.table.game = "chess"), "GameMissing"],
    ["without seats", (slot) => delete slot.table.seats],
    ["with a seat too few", (slot) => slot.table.seats.pop()],
    ["with a damaged board", (slot) => (slot.table.match.board = null)],
  ])("a slot %s is never written over, and other tables work", async (_, damage, warning = "Unreadable") => {
    const { world } = await midRound();
    for (const tab of world.tabs) tab.close();
    const slot = world.server.read("table0");
    damage(slot);
    world.server.values.set("table0", JSON.stringify(slot));
    const { gm } = await connectedWorld(world);
    await world.untilHosted();
    await playOut(world, await openShortGame(gm, { seats: ["ann", "Meg"] }));
    expect(world.server.read("table0")).toEqual(slot);
    expect(world.warnings).toEqual([`TAVERN.Warning.${warning}`]);
  });

  test("chips from a newer version are never written over", async () => {
    const world = new World();
    world.server.values.set(chipShardKey("Actor.ann"), JSON.stringify({ format: 2 }));
    const { gm } = await connectedWorld(world);
    expect(await send(gm, openCommand(world))).toBe("UnreadablePurse");
    expect(world.server.read(chipShardKey("Actor.ann"))).toEqual({ format: 2 });
  });
});
