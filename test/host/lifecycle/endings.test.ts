import { describe, expect, test } from "vitest";
import { movesIn } from "../../../src/engine/view.js";
import { GM_ENDINGS, phaseOf } from "../../../src/table/model/table.js";
import { leaders, sum } from "../../../src/util/lists.js";
import { GAMES } from "../../support/games.js";
import { quickOptions } from "../../../tools/audit/option-sets.js";
import { atEveryWrite, DEATHS, sendAndRecover } from "../../support/world/crashes.js";
import { COIN, dues, kinds } from "../../support/world/ledger.js";
import { ask, connectedWorld, midRound, move, openTable, send, viewAt } from "../../support/world/play.js";
import { BOOKIE, CLAIM, RAISE } from "../../support/world/scripted-game.js";

const HOUSE = { house: "Actor.ogre", cut: 10 };

describe.each(GAMES)("$id", (game) => {
  /** One seat has moved, which leaves secrets standing in a game that has any. */
  async function underWay() {
    const tabs = await connectedWorld();
    const { world, gm, ann } = tabs;
    const terms = { game: game.id, options: quickOptions(game), stake: 7, seats: ["ann", "bob", "gm"] };
    const id = await openTable(gm, { ...COIN, ...HOUSE, ...terms });
    expect(await move(ann, id, movesIn(viewAt(ann, id))[0]!)).toBe("ok");
    expect(phaseOf(world.table(id))).toBe("playing");
    return { ...tabs, id };
  }

  describe.each(["holds", "lacks"])("by a host that %s the secrets", (secrets) => {
    test.each(GM_ENDINGS.filter((ending) => ending !== "playOut" || !game.refereed))(
      "is ended at once by %s, with every coin accounted for",
      async (ending) => {
        const { world, gm, id } = await underWay();
        const before = world.table(id).match!;
        await ask(gm, "pause", id, { paused: true });
        if (secrets === "lacks") world.secretStoreOf("gm").clear();
        expect([await ask(gm, "end", id, { ending }), await ask(gm, "end", id, { ending })]).toEqual(["ok", "Stale"]);

        const table = world.table(id);
        const { net, house, pot, outcome } = table.match!;
        expect(table).toMatchObject({ settled: true, paused: false, deal: null, ending });
        expect([pot, sum(net) + house]).toEqual([0, 0]);
        expect(world.coin("ann", "bob", "ogre")).toEqual([1000 + net[0]!, 1000 + net[1]!, 1000 + house]);
        if (ending === "refund") expect([...net, house]).toEqual([0, 0, 0, 0]);
        if (ending === "leader" && game.pot) {
          expect(outcome!.winners).toEqual(leaders(game.scores(before)));
          expect(house).toBe(before.house + (outcome!.winners.length === 3 ? 0 : Math.floor(before.pot / 10)));
        }
        if (ending === "playOut") expect(table.match!.board).not.toEqual(before.board);
        expect(world.entries).toMatchObject([{ kind: "game", ending }]);
        expect(sum(world.entries[0]!.lines.map((line) => line.net))).toBe(0);
        expect([...world.warnings, ...dues(world), world.timers, world.secretStoreOf("gm").size]).toEqual([0, 0]);
      },
    );
  });
});

test("playing out uses the cups that were dealt", async () => {
  const { world, gm, id } = await midRound();
  await ask(gm, "end", id, { ending: "playOut" });
  const calls = world.dice.thrown.length / 2;
  expect((world.table(id).match!.board as { round: number }).round).toBe(calls - 1);
});

test("a refund of winnings that were spent leaves a debt", async () => {
  const { world, gm, ann } = await connectedWorld();
  const id = await openTable(gm, { ...BOOKIE, stake: 10 });
  await move(ann, id, CLAIM);
  world.sheets.set("ann", 0);
  expect(await ask(gm, "end", id, { ending: "refund" })).toBe("ok");
  expect([...world.coin("ann", "bob"), ...dues(world)]).toEqual([0, 1000, "Annika -40 owed"]);
});

describe.each(DEATHS)("a host %s any one write", (fate) => {
  test.each([
    { ending: "refund", coin: [1000, 1000, 1000] },
    { ending: "leader", coin: [1065, 985, 950] },
    { ending: "playOut", coin: [1065, 985, 950] },
  ] as const)("of an ending by $ending leaves $coin", ({ ending, coin }) =>
    atEveryWrite(5, async (nth) => {
      const { world, gm, ann, bob } = await connectedWorld();
      const id = await openTable(gm, { ...BOOKIE, ...HOUSE });
      await move(ann, id, CLAIM);
      await move(bob, id, RAISE);
      const command = { type: "end", table: id, match: world.table(id).matchId, ending } as const;
      world.server.doom(fate, { nth });
      await send(await sendAndRecover(gm, command, "laptop"), command);
      expect(world.coin("ann", "bob", "ogre")).toEqual(coin);
      expect([...kinds(world), ...dues(world), ...world.warnings, world.chat.results.length]).toEqual(["game", 1]);
      return !gm.alive;
    }),
  );
});
