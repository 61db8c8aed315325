import { expect, test } from "vitest";
import type { Command } from "../../../src/table/net/protocol.js";
import { atEveryWrite, DEATHS, sendAndRecover } from "../../support/world/crashes.js";
import { send } from "../../support/world/play.js";
import { bet, dealAndWin, expectBalancedLedger, gathering, offer, OGRE } from "../../support/world/roleplay.js";

test.each(DEATHS)("a host %s any one write of a game with side bets, a fine and a pledge pays everyone once", (fate) =>
  atEveryWrite(18, async (nth) => {
    const { world, gm, ann, bob, cat, dan, id } = await gathering({ house: OGRE, cut: 10 });
    await bet(cat, id, 0, 30);
    await bet(dan, id, 1, 50);
    await offer(ann, id, "Item.dagger");
    const at = { table: id, match: world.table(id).matchId };
    let host = gm;
    async function insist(command: Command) {
      host = await sendAndRecover(host, command);
      await send(host, command);
    }
    world.dice.script([3], [4], [3], [4]);
    // Recovering from a command releases the server, so the fate is laid at each write.
    let writes = 0;
    Object.defineProperty(world.server, "fate", { get: () => () => (++writes === nth ? fate : "saved"), set() {} });

    await insist({ type: "approve", ...at, user: "ann", text: "Silver dagger", approved: true });
    await insist({ type: "deal", ...at });
    void bob.client.send({ type: "accuse", ...at, accused: 0 });
    await world.pass();
    if (!host.alive) host = await host.reload().then(() => world.untilHosted());
    await world.time.until(() => world.table(id).sideshow.hearing);
    await insist({ type: "verdict", ...at, charge: 0, verdict: "fineAccused" });
    await insist({ type: "move", ...at, seat: 0, counter: 0, move: { type: "bid", quantity: 1, face: 5 } });
    await insist({ type: "move", ...at, seat: 1, counter: 0, move: { type: "call" } });
    await insist({ type: "redeem", pledge: world.pledges[0]!.id, handOver: true });

    expect(world.coin("ann", "bob", "ogre", "cat", "dan")).toEqual([900, 1090, 1010, 970, 1030]);
    expect([world.entries.length, world.chat.results.length, world.items.given.length, world.pledges.length]).toEqual([
      1, 1, 1, 0,
    ]);
    expectBalancedLedger(world);
    return !gm.alive;
  }),
);

test.each(DEATHS)("a host %s any one write of verdicts after the game moves each coin once", (fate) =>
  atEveryWrite(10, async (nth) => {
    const table = await gathering();
    const { world, gm, ann, bob, id } = table;
    await dealAndWin(table, "ann");
    const at = { table: id, match: world.table(id).matchId };
    let [host, writes] = [gm, 0];
    await send(ann, { type: "accuse", ...at, accused: 1 });
    Object.defineProperty(world.server, "fate", { get: () => () => (++writes === nth ? fate : "saved"), set() {} });
    async function insist(command: Command) {
      host = await sendAndRecover(host, command);
      await send(host, command);
    }

    await insist({ type: "verdict", ...at, charge: 0, verdict: "fineAccuser" });
    void bob.client.send({ type: "accuse", ...at, accused: 0 });
    await world.pass();
    if (!host.alive) host = await host.reload().then(() => world.untilHosted());
    await world.time.until(() => world.table(id).sideshow.hearing);
    await insist({ type: "verdict", ...at, charge: 1, verdict: "throwOut" });

    expect([world.coin("ann", "bob"), world.entries.map(({ kind }) => kind)]).toEqual([
      [900, 1100],
      ["game", "fine", "undo"],
    ]);
    expectBalancedLedger(world);
    return !gm.alive;
  }),
);
