import { expect, test } from "vitest";
import { kit } from "../../../src/core.js";
import { isBanked } from "../../../src/engine/registry.js";
import { playOnProgress } from "../../../src/table/model/play-on.js";
import { phaseOf } from "../../../src/table/model/table.js";
import { quickOptions } from "../../../tools/audit/option-sets.js";
import { GAMES } from "../../support/games.js";
import { registerHighRoll } from "../../support/high-roll.js";
import { ask, connectedWorld, openTable, playOut, type Terms } from "../../support/world/play.js";
import { OGRE, SHORT } from "../../support/world/roleplay.js";
import { winAs } from "../../support/world/taverns.js";

async function playingOn(bounds: object, terms: Terms = {}) {
  const tabs = await connectedWorld();
  const { world, gm } = tabs;
  const id = await openTable(gm, { money: "coin", seats: ["ann", OGRE], options: { dice: 1 }, deal: false, ...terms });
  const playOn = (more: object) => ask(gm, "playOn", id, { games: null, loss: null, ...more });
  expect(await playOn(bounds)).toBe("ok");
  return {
    ...tabs,
    id,
    playOn,
    phase: () => phaseOf(world.table(id)),
    /** Sends the command that deals, and has Ann win if it did. */
    async annWins(tab = tabs.ann, type: "deal" | "rematch" = "rematch") {
      world.dice.script([3], [4]);
      expect(await ask(tab, type, id)).toBe("ok");
      if (phaseOf(world.table(id)) === "playing")
        await winAs(
          gm,
          id,
          world.table(id).seats.findIndex(({ user }) => user),
        );
    },
  };
}

test("a player's click deals each game up to the count, and after that the GM's does", async () => {
  const { world, gm, id, annWins, phase } = await playingOn({ games: 3 });
  await annWins(gm, "deal");
  await world.pass(60_000);
  expect(world.entries).toHaveLength(1);
  for (let click = 0; click < 3; click++) await annWins();
  expect([world.entries.length, playOnProgress(world.table(id))]).toMatchObject([3, { played: 3, lost: 300 }]);
  await ask(gm, "rematch", id);
  expect([phase(), world.table(id).playOn]).toEqual(["playing", undefined]);
});

test.each(["coin", "chips"] as const)("for %s, no game is dealt that could pass the loss", async (money) => {
  const { world, gm, id, annWins } = await playingOn({ games: 10, loss: 250 }, { money });
  await annWins(gm, "deal");
  expect(await ask(gm, "rematch", id, { changes: { stake: 151 } })).toBe("loss");
  for (let click = 0; click < 3; click++) await annWins();
  expect([world.entries.length, playOnProgress(world.table(id))!.lost]).toEqual([2, 200]);
});

test("the GM can stop it, and starting it deals the rematch that was waiting", async () => {
  const { gm, annWins, playOn, phase } = await playingOn({ games: 5 });
  await annWins(gm, "deal");
  await playOn({});
  await annWins();
  expect([await playOn({ loss: 99 }), await playOn({ games: 0 }), phase()]).toEqual(["TooLow", "Command", "over"]);
  expect([await playOn({ games: 1 }), phase()]).toEqual(["ok", "playing"]);
});

test("NPCs alone play on by themselves", async () => {
  const { world, gm, id } = await playingOn({ games: 5 }, { seats: ["Meg", "Tom"], stake: 10 });
  await ask(gm, "deal", id);
  await world.pass(600_000);
  expect([world.entries.length, world.timers, world.warnings]).toEqual([5, 0, []]);
});

const playable = GAMES.filter((game) => !game.refereed && game.seats.max >= 2);

test.each(playable)("at $id, an NPC that tries to lose and its house stay within the loss", async (game) => {
  const options = { ...quickOptions(game), ...SHORT[game.id] };
  const loss = isBanked({ game: game.id, options }) ? 65 : 45;
  const { world, gm, ann, id, phase } = await playingOn({ games: 12, loss }, { game: game.id, options, stake: 10 });
  await ask(gm, "direct", id, { seat: world.table(id).seats[1]!.id, aim: "lose" });
  expect(await ask(gm, "deal", id)).toBe("ok");
  while (phase() === "playing") {
    await playOut(world, id);
    expect(world.coin("ann")[0]! - 1000).toBeLessThanOrEqual(loss);
    await ask(ann, "rematch", id);
  }
  expect(playOnProgress(world.table(id))!.lost).toBe(world.coin("ann")[0]! - 1000);
});

test("a house that pays winnings is held to the loss", async () => {
  registerHighRoll({
    banked: true,
    waitingFor: () => ({ kind: "moves", seats: [0] }),
    play(match) {
      kit.transfer(match, "house", 0, 500);
      kit.awardPot(match, [0, 1]);
    },
  });
  const terms = { game: "high-roll", options: {}, stake: 10, seats: ["ann", "bob"] };
  const { world, gm, id } = await playingOn({ loss: 40 }, terms);
  await ask(gm, "deal", id);
  await playOut(world, id);
  expect(world.coin("ann", "bob")).toEqual([1040, 1000]);
});

test("a game that is under way is not counted", async () => {
  const { world, gm, id, playOn, annWins } = await playingOn({});
  world.dice.script([3], [4]);
  await ask(gm, "deal", id);
  await playOn({ games: 1, loss: 100 });
  await winAs(gm, id, 0);
  for (let click = 0; click < 2; click++) await annWins();
  expect([world.entries.length, playOnProgress(world.table(id))]).toMatchObject([2, { played: 1, lost: 100 }]);
});
