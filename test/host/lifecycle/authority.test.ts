import { expect, test } from "vitest";
import { commandSchema } from "../../../src/table/net/protocol.js";
import {
  ask,
  bid,
  boardOf,
  click,
  CUPS,
  connectedWorld,
  lastCall,
  leave,
  midRound,
  move,
  openCommand,
  openTable,
  seatFor,
  send,
  standIn,
  viewAt,
} from "../../support/world/play.js";

test("nobody moves for another's seat or an NPC's, whatever the payload claims", async () => {
  const { world, gm, bob, id } = await midRound();
  const npcTable = await openTable(gm, { seats: ["Meg", "bob"] });
  const details = { seat: 0, counter: 0, move: bid(1, 2), user: "ann", sender: "ann" };
  expect(await ask(bob, "move", npcTable, details)).toBe("NotYourSeat");
  expect(await ask(bob, "move", id, details)).toBe("NotYourSeat");
  expect(await ask(bob, "move", id, { ...details, seat: 7 })).toBe("NotYourSeat");
  expect(await move(bob, id, bid(1, 2))).toBe("NotYourTurn");
  expect(boardOf(world, id).bids).toEqual([]);
});

test("a player cannot give a GM's commands", async () => {
  const { world, gm, ann } = await connectedWorld();
  const id = await openTable(gm, { deal: false });
  const written = world.server.writes.length;
  expect(await send(ann, openCommand(world))).toBe("GMOnly");
  const details = {
    paused: true,
    seconds: 5,
    ending: "refund",
    winners: [0],
    entry: "game",
    receipt: "due",
    doubt: "payment",
    wasMade: true,
    coinMoved: true,
  };
  const hearing = { slot: 0, charge: 0, verdict: "letGo", text: "", approved: true, pledge: "ring", handOver: true };
  const loan = { id: "loan", user: "ann", money: "coin", amount: 5, holder: "Actor.ann" };
  const forAnyone = [
    "open",
    "sit",
    "leave",
    "move",
    "rematch",
    "standIn",
    "compete",
    "cheat",
    "read",
    "accuse",
    "bet",
    "repay",
    "pledge",
  ];
  const tavern = { tavern: "eel", isNew: true, setup: {}, open: true, barred: true };
  const types = commandSchema.options.map(({ entries }) => entries.type.literal);
  for (const type of types.filter((type) => !forAnyone.includes(type)))
    expect(
      await ask(ann, type, id, {
        npc: "Meg",
        crooked: true,
        seat: 0,
        counter: 0,
        ...details,
        ...hearing,
        ...loan,
        ...tavern,
        ...(["direct", "say", "addPledge"].includes(type) && { seat: "meg", item: null }),
        games: 5,
        loss: null,
        actor: "Actor.ann",
        days: 1,
        budget: 1,
      }),
      type,
    ).toBe("GMOnly");
  expect(await standIn(ann, id, true, "bob")).toBe("NotYourSeat");
  for (const who of ["cat", "Meg", "Actor.ogre"])
    expect(await ask(ann, "sit", id, { seat: seatFor(world, who) })).toBe("GMOnly");
  expect(await leave(ann, id, "bob")).toBe("NotYourSeat");
  expect(world.server.writes.length).toBe(written);
});

test("a losing player cannot remove or restart a table in play, and closing the tab changes nothing", async () => {
  const { world, gm, bob, id } = await lastCall();
  const before = world.table(id);
  const answers = [await ask(bob, "remove", id), await ask(bob, "rematch", id), await ask(gm, "remove", id)];
  expect(answers).toEqual(["GMOnly", "Stale", "InPlay"]);
  bob.close();
  await world.pass(60_000);
  expect(world.table(id)).toEqual(before);
  expect(world.chips("bob")).toEqual([900]);
});

test.each([
  { who: "bob", as: "gm", epoch: 9 },
  { who: "bob", as: "bob", epoch: 9 },
  { who: "assistant", as: "assistant", epoch: 1 },
])("a state from $who, naming $as as the host, is ignored", async ({ who, as, epoch }) => {
  const { world, ann, id } = await midRound();
  const table = world.table(id);
  (await world.join(who)).forge(["ann"], {
    kind: "state",
    lease: { format: 1, user: as, tab: "console", epoch },
    slots: [{ index: 0, slot: { format: 1, revision: 99, table: null } }],
    secrets: [{ table: id, deal: table.deal!.id, stamp: table.deal!.stamp, revision: 99, peeked: false, own: [[6]] }],
  });
  await world.pass();
  expect(ann.client.find(id)).toEqual(table);
  expect(viewAt(ann, id).own).toEqual(CUPS.ann);
});

test("a reply from anyone but the host is ignored", async () => {
  const { world, ann, bob, id } = await midRound();
  world.server.route = ({ from, payload }) => {
    if (from !== ann) return "deliver";
    bob.forge(["ann"], { kind: "reply", id: payload.note.id, refused: { key: "TAVERN.Refused.Failed" } });
    return "hold";
  };
  const answer = click(ann, id, bid(1, 2));
  await world.pass();
  world.server.release();
  expect(await world.wait(answer)).toBe("ok");
});

test("junk is ignored or refused, and the game goes on", async () => {
  const { world, ann, bob, id } = await midRound();
  const written = world.server.writes.length;
  const junk = [
    null,
    7,
    "move",
    [],
    {},
    { kind: "state" },
    { kind: "sync", revisions: "all" },
    { type: "move", table: id },
  ];
  for (const value of junk) {
    bob.ports.socket.send(value as object, ["gm", "ann"]);
    bob.forge(["gm", "ann"], value);
    expect(await send(bob, value === null ? ({} as any) : value)).toBe("Command");
    expect(await ask(ann, "move", id, { seat: 0, counter: 0, move: value })).toBe("UnknownMove");
  }
  expect(world.server.writes.length).toBe(written);
  expect(world.warnings).toEqual([]);
  expect(await move(ann, id, bid(1, 2))).toBe("ok");
});
