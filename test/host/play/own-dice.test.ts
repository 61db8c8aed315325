import { describe, expect, test } from "vitest";
import type { GameDefinition } from "../../../src/engine/contracts/game.js";
import { awardPot, transfer } from "../../../src/engine/money.js";
import { registerGame, unregisterGame } from "../../../src/engine/registry.js";
import { ABSENCE_MS } from "../../../src/host/play/autopilot.js";
import { awaitedDice } from "../../../src/table/model/awaited-dice.js";
import { isTurnOf } from "../../../src/table/model/turns.js";
import { sum } from "../../../src/util/lists.js";
import { GAMES } from "../../support/games.js";
import { inEnglish } from "../../support/language.js";
import {
  answerName,
  ask,
  bid,
  boardOf,
  CALL,
  CUPS,
  move,
  openTable,
  playOut,
  ROLL,
  SPIRAL,
  standIn,
  takeTurns,
  viewAt,
  type Terms,
} from "../../support/world/play.js";
import { cheat, expectBalancedLedger, noticesOf, roleplayTable, rule, SHORT } from "../../support/world/roleplay.js";
import type { Tab } from "../../support/world/tab.js";
import type { World } from "../../support/world/world.js";

const POOR = [1, 2, 3, 4, 6, 6];
const RICH = [5, 5, 5, 2, 3, 4];

/** A table at which Ann and Bob roll their own dice. */
const ownDiceTable = (terms: Terms = {}, users = ["ann", "bob"]) =>
  roleplayTable(terms, (world) => users.forEach((user) => world.ownDice.add(user)));

/** Ann has chosen to roll at Fate's Spiral, and the table waits for her dice. */
async function awaitingAnn(terms: Terms = {}) {
  const table = await ownDiceTable({ ...SPIRAL, ...terms });
  expect(await move(table.ann, table.id, ROLL)).toBe("ok");
  return table;
}

const awaitedSeat = (world: World, id: string) => awaitedDice(world.table(id))?.seat;
const logOf = (world: World) => world.chat.events.map(({ key }) => key.split(".").at(-1));

/** Sends faces for a seat, by default the awaited one at its present counter. */
function roll(tab: Tab, id: string, faces?: unknown, details = {}) {
  const seat = awaitedSeat(tab.world, id) ?? 0;
  return ask(tab, "roll", id, { seat, counter: tab.world.table(id).seats[seat]!.counter, faces, ...details });
}

describe("open dice", () => {
  test("the move is stored first and cannot be taken back, and then the player's faces are played and marked", async () => {
    const { world, ann, id } = await awaitingAnn();
    expect(awaitedDice(world.table(id))).toMatchObject({ seat: 0, sides: [6, 6, 6, 6, 6, 6], secret: false });
    expect(["ann", "bob"].map((user) => isTurnOf(world.table(id), user))).toEqual([true, false]);
    expect(await move(ann, id, ROLL)).toBe("DiceFirst");
    expect(await roll(ann, id, RICH)).toBe("ok");
    expect([boardOf(world, id).rolled, world.dice.thrown]).toEqual([RICH, []]);
    expect(world.chat.throws).toMatchObject([{ seat: 0, faces: RICH, record: JSON.stringify(RICH) }]);
    expect(world.table(id).log.map(inEnglish)).toContainEqual(expect.stringContaining("rolls their own dice"));
  });

  test("a player who has not been given their own dice is never waited for", async () => {
    const { world, ann, id } = await ownDiceTable(SPIRAL, ["bob"]);
    world.dice.script(POOR);
    await move(ann, id, ROLL);
    expect(await roll(ann, id, RICH)).toBe("Stale");
    expect(boardOf(world, id).rolled).toEqual(POOR);
  });

  test("wrong faces, wrong senders and stale rolls change nothing", async () => {
    const { world, gm, ann, bob, cat, id } = await awaitingAnn();
    const before = world.table(id);
    const tries: [Tab, unknown, object, string][] = [
      [ann, [], {}, "DiceCount"],
      [ann, [...RICH, 1], {}, "DiceCount"],
      ...[0, 7, -1, 2.5].map((face): any => [ann, RICH.with(5, face), {}, "DieFace"]),
      [ann, ["5", 5, 5, 2, 3, 4], {}, "Command"],
      [ann, undefined, {}, "GMOnly"],
      [bob, RICH, {}, "NotYourSeat"],
      [cat, RICH, {}, "NotYourSeat"],
      [gm, RICH, {}, "NotYourSeat"],
      [gm, undefined, { seat: 9 }, "NotYourSeat"],
      [bob, RICH, { seat: 1, counter: 0 }, "Stale"],
      [ann, RICH, { counter: 0 }, "Stale"],
      [ann, RICH, { match: "earlier" }, "Stale"],
    ];
    for (const [tab, faces, details, refusal] of tries) expect(await roll(tab, id, faces, details)).toBe(refusal);
    expect(world.table(id)).toBe(before);
  });

  test("a roll counts once, even when the same seat's next dice are as many", async () => {
    const { world, ann, id } = await awaitingAnn({ options: { target: 10_000 } });
    const { counter } = world.table(id).seats[0]!;
    const hot = [1, 1, 1, 5, 5, 5];
    await roll(ann, id, hot);
    await move(ann, id, { type: "keep", faces: hot, then: "roll" });
    expect(awaitedDice(world.table(id))?.sides).toHaveLength(6);
    expect(await roll(ann, id, hot, { counter })).toBe("Stale");
  });

  test("other tables go on meanwhile", async () => {
    const { world, gm, id } = await awaitingAnn();
    const other = await openTable(gm, { seats: ["cat", "Meg"], options: { dice: 1 } });
    await playOut(world, other);
    expect(awaitedSeat(world, id)).toBe(0);
  });

  test("a loaded throw keeps the better of the player's and the host's, and looks like any other", async () => {
    const { world, ann, id } = await awaitingAnn();
    world.checks.unscripted = () => 20;
    world.dice.script(RICH);
    expect(await cheat(ann, id)).toBe("ok");
    expect(await roll(ann, id, [9])).toBe("DiceCount");
    await roll(ann, id, POOR);
    expect(noticesOf(ann, id)).toEqual(["Total", "Loaded"]);
    expect(world.chat.throws).toMatchObject([{ faces: RICH, record: JSON.stringify(RICH) }]);
    expect(logOf(world)).toContain("OwnDice");
  });
});

describe("a player who does not answer", () => {
  test("is waited for as long as they are online, until the GM rolls for them", async () => {
    const { world, gm, ann, id } = await awaitingAnn();
    const { counter } = world.table(id).seats[0]!;
    await world.pass(10 * ABSENCE_MS);
    world.dice.script(POOR);
    expect(await roll(gm, id)).toBe("ok");
    expect(await roll(ann, id, RICH, { counter })).toBe("Stale");
    expect(boardOf(world, id).rolled).toEqual(POOR);
    expect(logOf(world).filter((key) => key === "RolledFor" || key === "OwnDice")).toEqual(["RolledFor"]);
  });

  test("has their dice rolled when the GM plays their turn", async () => {
    const { world, gm, id } = await ownDiceTable(SPIRAL);
    await ask(gm, "move", id, { seat: 0, counter: 0, move: ROLL });
    expect([awaitedSeat(world, id), world.dice.thrown.length]).toEqual([undefined, 1]);
  });

  test("keeps their roll over a reload, and loses it by staying away", async () => {
    const { world, ann, id } = await awaitingAnn();
    const back = await ann.reload();
    await world.pass(2 * ABSENCE_MS);
    expect(awaitedSeat(world, id)).toBe(0);
    back.close();
    await world.pass(ABSENCE_MS + 1000);
    expect([awaitedSeat(world, id), world.dice.thrown.length]).toEqual([undefined, 1]);
  });

  test("runs out of time, and an NPC rolls and plays", async () => {
    const { world, id } = await awaitingAnn({ clock: 20 });
    await world.pass(19_000);
    expect(awaitedSeat(world, id)).toBe(0);
    await world.pass(1000 + world.pace + 200);
    expect([world.table(id).seats[0]!.standIn, world.dice.thrown.length]).toEqual([true, 1]);
  });

  test("cannot roll while an NPC stands in, and can again on taking the seat back", async () => {
    const { ann, id } = await awaitingAnn();
    await standIn(ann, id, true);
    expect(await roll(ann, id, RICH)).toBe("Stale");
    await standIn(ann, id, false);
    expect(await roll(ann, id, RICH)).toBe("ok");
  });
});

describe("while dice are awaited", () => {
  test("a pause stops the clock and the GM's roll, and dice that have been rolled still count", async () => {
    const { world, gm, ann, id } = await awaitingAnn({ clock: 20 });
    await ask(gm, "pause", id, { paused: true });
    await world.pass(60_000);
    expect([await roll(gm, id), await roll(ann, id, RICH)]).toEqual(["Paused", "ok"]);
    expect([world.table(id).paused, boardOf(world, id).rolled]).toEqual([true, RICH]);
  });

  test("a verdict leaves the same roll wanted", async () => {
    const { world, gm, ann, bob, id } = await awaitingAnn();
    const { counter } = world.table(id).seats[0]!;
    await ask(bob, "accuse", id, { accused: 0 });
    expect(await rule(gm, id, "fineAccuser")).toBe("ok");
    expect(await roll(ann, id, RICH, { counter })).toBe("ok");
  });

  test.each(["gm", "assistant"])("a roll that is sent with no GM online is played when the %s comes", async (user) => {
    const { world, gm, ann, id } = await awaitingAnn();
    gm.close();
    await world.pass();
    const sent = ann.client.roll(ann.client.find(id)!, 0, RICH).then(answerName);
    await world.pass(30_000);
    await world.join(user);
    expect([await world.wait(sent), boardOf(world, id).rolled]).toEqual(["ok", RICH]);
  });
});

describe("cups", () => {
  const cupsIn = (value: unknown) =>
    Object.entries(CUPS).flatMap(([user, cup]) => (JSON.stringify(value).includes(cup.join()) ? [user] : []));

  test("are rolled one after another at the deal and after a showdown, and reach no other player", async () => {
    const { world, ann, bob, cat, id } = await ownDiceTable({ seats: ["ann", "Meg", "bob"] });
    world.dice.script([4, 4, 4, 4, 4]);
    expect(awaitedDice(world.table(id))).toMatchObject({ seat: 0, secret: true });
    await roll(ann, id, CUPS.ann);
    expect(awaitedSeat(world, id)).toBe(2);
    await roll(bob, id, CUPS.bob);
    expect([viewAt(ann, id).own, viewAt(bob, id).own]).toEqual([CUPS.ann, CUPS.bob]);
    expect([ann, bob, cat].map((tab) => cupsIn(tab.received))).toEqual([["ann"], ["bob"], []]);
    expect(cupsIn([world.server.writes.map(({ value }) => value), world.chat])).toEqual([]);

    await move(ann, id, bid(14, 6));
    await world.pass(world.pace);
    expect(boardOf(world, id).showdown.cups).toEqual([CUPS.ann, [4, 4, 4, 4, 4], CUPS.bob]);
    expect(awaitedDice(world.table(id))).toMatchObject({ seat: 0, sides: [6, 6, 6, 6] });
  });

  test("a player waits for their cup if the table arrives before it", async () => {
    const { world, ann, bob, id } = await ownDiceTable();
    await roll(ann, id, CUPS.ann);
    world.server.route = ({ payload }) => (payload.note.kind === "state" ? "drop" : "deliver");
    await roll(bob, id, CUPS.bob);
    expect(bob.client.awaitsSecret(world.table(id))).toBe(true);
    world.server.route = () => "deliver";
    await world.pass(2000);
    expect([bob.client.awaitsSecret(world.table(id)), viewAt(bob, id).own]).toEqual([false, CUPS.bob]);
  });

  test("the GM's reload keeps a cup that is in, and another GM asks for it again", async () => {
    const { world, gm, ann, bob, id } = await ownDiceTable();
    await roll(ann, id, CUPS.ann);
    const reloaded = await gm.reload();
    await world.untilHosted();
    expect([awaitedSeat(world, id), viewAt(ann, id).own]).toEqual([1, CUPS.ann]);

    const { counter } = world.table(id).seats[1]!;
    reloaded.close();
    await world.join("assistant");
    await world.untilHosted();
    expect([awaitedSeat(world, id), world.table(id).deal]).toEqual([0, null]);
    await roll(ann, id, [2, 2, 2, 2, 2]);
    expect([await roll(bob, id, CUPS.bob, { counter }), await roll(bob, id, CUPS.bob)]).toEqual(["Stale", "ok"]);
    await move(ann, id, bid(1, 2));
    await move(bob, id, CALL);
    expect(boardOf(world, id).showdown.cups).toEqual([[2, 2, 2, 2, 2], CUPS.bob]);
  });

  test("a glimpse waits until every cup has been rolled", async () => {
    const { world, ann, bob, cat, id } = await ownDiceTable({ seats: ["ann", "bob", "cat"] }, ["ann", "bob", "cat"]);
    world.checks.unscripted = () => 20;
    await cheat(ann, id);
    await roll(ann, id, CUPS.ann);
    await roll(bob, id, CUPS.bob);
    expect(noticesOf(ann, id)).toEqual([]);
    await roll(cat, id, CUPS.bob);
    expect(noticesOf(ann, id)).toEqual(["Total", "Seen"]);
  });
});

describe("dice that stay with the host", () => {
  test.each([
    [true, undefined],
    [false, { sides: [expect.any(Number)], secret: false }],
  ])("a handful that the thief may not see, and a die that starts a timer (timed: %s)", async (timed, awaited) => {
    const { world, ann, id } = await ownDiceTable({ game: "cutpurses-hand" });
    await move(ann, id, { type: "reach", timed });
    expect(world.dice.thrown[0]).toHaveLength(12);
    expect(awaitedDice(world.table(id))).toEqual(awaited && expect.objectContaining(awaited));
  });
});

describe("another module's game", () => {
  /** One request for dice at the deal, whose total the first seat pays. That seat is shown the first die. */
  async function dealOnce(request: object, run: (table: Awaited<ReturnType<typeof ownDiceTable>>) => unknown) {
    const toll: GameDefinition<any, { done: boolean }, any, number[]> = {
      id: "toll",
      version: 1,
      name: "Toll",
      seats: { min: 2, max: 2 },
      setup: () => ({ done: false }),
      waitingFor: ({ board }) =>
        board.done ? { kind: "moves", seats: [0] } : { kind: "dice", sides: [2, 20], ...request },
      roll(match, faces) {
        match.board.done = true;
        if ("secret" in request) match.secrets = faces;
        else transfer(match, 0, "pot", sum(faces));
      },
      playerView: (faces) => faces[0],
      moves: () => [{ type: "end" }],
      play: (match) => awardPot(match, [1]),
      scores: () => [0, 0],
    };
    registerGame(toll);
    try {
      await run(await ownDiceTable({ game: "toll", roleplay: undefined }));
    } finally {
      unregisterGame("toll");
    }
  }

  test.each([
    [{ seat: 0 }, 0],
    [{ seat: 0, secret: true, sides: [20] }, 0],
    [{ seat: 0, secret: true }, undefined],
    [{ seat: null }, undefined],
    [{ seat: 0, sides: [1000] }, undefined],
  ])("asks for %j, and the table waits for seat %s", (request, seat) =>
    dealOnce(request, ({ world, id }) => expect(awaitedSeat(world, id)).toBe(seat)),
  );

  test("a player who has seen their dice cannot escape what they cost by emptying the purse", () =>
    dealOnce({ seat: 0 }, async ({ world, ann, id }) => {
      world.server.put("Actor.ann", { ...world.sheets.read("ann"), coin: 0 });
      await world.pass();
      expect(await roll(ann, id, [2, 20])).toBe("ok");
      expect(world.table(id).match!.net[0]).toBe(-122);
    }));
});

describe.each(GAMES)("$id", ({ id: game, seats: { min, max } }) => {
  const seats = ["ann", "bob", "Meg", "Tom"].slice(0, Math.max(min, Math.min(3, max)));
  const terms = {
    game,
    seats,
    options: game === SPIRAL.game ? SPIRAL.options : { ...SHORT[game] },
    roleplay: undefined,
  };

  test("is played to its end with players' own dice", async () => {
    const { world, id } = await ownDiceTable(terms);
    await playOut(world, id);
    expectBalancedLedger(world);
  });

  test.each(["refund", "leader", "playOut"])("can be ended by %s where it first waits for them", async (ending) => {
    const { world, gm, id } = await ownDiceTable(terms);
    while (!world.table(id).settled && awaitedSeat(world, id) === undefined) {
      takeTurns(world, id);
      await world.pass(1000);
    }
    // Some games have only the dealer's dice.
    if (!world.table(id).settled) expect(await ask(gm, "end", id, { ending })).toBe("ok");
    expect(world.table(id).settled).toBe(true);
    expectBalancedLedger(world);
  });
});
