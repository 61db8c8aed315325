import { expect, test } from "vitest";
import { risksGMsCoin, unplayableRefusal } from "../../../src/table/model/terms.js";
import { filled, range } from "../../../src/util/lists.js";
import { quickOptions } from "../../../tools/audit/option-sets.js";
import { GAMES } from "../../support/games.js";
import { npcPlayer, playOut, winnersOf } from "../../support/play-out.js";
import { seeded } from "../../support/random.js";
import { started } from "../../support/script.js";
import { COIN } from "../../support/world/ledger.js";
import { ask, CALL, connectedWorld, lastCall, move, openCommand, send, type Terms } from "../../support/world/play.js";

const DRAGONS = { game: "dragons-gambit" };

test.each<[string, Terms]>([
  ["LimitTooLow", { ...DRAGONS, limit: 199 }],
  ["ok", { ...DRAGONS, limit: 200 }],
  ["NpcPurseTooLow", { ...DRAGONS, npcPurse: 199, seats: ["ann", "Meg"] }],
  ["ok", { ...DRAGONS, npcPurse: 199 }],
  ["NpcPurseTooLow", { ...DRAGONS, npcPurse: 100, seats: ["Meg"], deal: false }],
])("opening at a stake of 100 is answered %s for %j", async (answer, terms) => {
  const { world, gm } = await connectedWorld();
  expect([await send(gm, openCommand(world, terms)), world.tables.length]).toEqual([answer, Number(answer === "ok")]);
});

test("a rematch cannot change to terms that the table limit makes unplayable", async () => {
  const { gm, bob, id } = await lastCall(undefined, { limit: 150 });
  await move(bob, id, CALL);
  expect(await ask(gm, "rematch", id, { changes: DRAGONS })).toBe("LimitTooLow");
  expect(await ask(gm, "rematch", id, { changes: { ...DRAGONS, stake: 75 } })).toBe("ok");
});

test.each(GAMES)("either seat can win $id at the least limit that is allowed", (game) => {
  const terms = { game: game.id, stake: 10, options: quickOptions(game) };
  const limit = range(100).find((tried) => !unplayableRefusal(terms, { limit: tried }))!;
  const first = started(game.id, { ...terms, purses: filled(2, limit) });
  const winners = range(10).flatMap((seed) => winnersOf(playOut(first, seeded(seed), npcPlayer("novice"))));
  expect(new Set(winners)).toEqual(new Set([0, 1]));
});

test("a player may open Dragon's Gambit for coin only if the table pays, which risks none of the GM's", async () => {
  const { world, ann } = await connectedWorld();
  world.playerStake = 100;
  const open = (tablePays: boolean) =>
    send(ann, openCommand(world, { ...COIN, ...DRAGONS, options: { tablePays }, seats: ["ann"], deal: false }));
  expect([await open(false), await open(true)]).toEqual(["PlayerBanked", "ok"]);
  const table = world.tables[0]!;
  expect([risksGMsCoin(table), risksGMsCoin({ ...table, options: {} })]).toEqual([false, true]);
});
