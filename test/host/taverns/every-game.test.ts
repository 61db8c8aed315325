import { expect, test } from "vitest";
import { gameOf, playableGames } from "../../../src/engine/registry.js";
import { lossTonight } from "../../../src/table/taverns/bounds.js";
import { sum } from "../../../src/util/lists.js";
import "../../support/games.js";
import { ask, takeTurns } from "../../support/world/play.js";
import { SHORT } from "../../support/world/roleplay.js";
import { sitDown, tavernIn, tavernPurses, worldWithTavern } from "../../support/world/taverns.js";

const LIMIT = 130;
const QUICK = { ...SHORT, pig: { goal: 10 }, "fates-spiral": { target: 500 }, "dragons-gambit": { tablePays: false } };

test.each(playableGames().filter((ref) => !gameOf(ref).refereed))(
  "two tables of $game that share their regulars keep to the loss limit, and the coin balances",
  async ({ game }) => {
    const regulars = [
      { name: "Meg", purse: 90, skill: "novice" },
      { name: "Tom", purse: 300, skill: "novice" },
    ];
    const setup = { games: [game], options: QUICK, lossLimit: LIMIT, regulars };
    const { world, ann, bob } = await worldWithTavern(setup);
    const everyPurse = () => sum([...tavernPurses(world), ...world.coin("ann", "bob")]);
    const before = everyPurse();
    const tables = [];
    for (const tab of [ann, bob]) {
      const { id, answer } = await sitDown(tab, { game, stake: 10, seats: [tab.user, "@Meg", "@Tom"] });
      expect(answer).toBe("ok");
      tables.push({ id, tab });
    }
    for (let round = 0; round < 2; round++) {
      if (round)
        for (const { id, tab } of tables) await ask(tab, "rematch", id, { changes: { stake: 10 + round * 5 } });
      for (let turn = 0; tables.some(({ id }) => !world.table(id).settled); turn++) {
        expect(turn, "the game has stalled").toBeLessThan(2000);
        for (const { id } of tables) takeTurns(world, id);
        await world.pass(1500);
        expect(lossTonight(world, tavernIn(world))).toBeLessThanOrEqual(LIMIT);
      }
      expect(sum(world.coin("ann", "bob")) - 2000).toBeLessThanOrEqual(LIMIT);
    }
    expect([everyPurse(), world.dues, world.warnings]).toEqual([before, [], []]);
  },
);
