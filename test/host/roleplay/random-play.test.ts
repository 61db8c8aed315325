import { describe, expect, test } from "vitest";
import { DEFAULT_PROFILE } from "../../../src/npc/profile.js";
import { VERDICTS } from "../../../src/table/model/roleplay-state.js";
import { range, sum } from "../../../src/util/lists.js";
import { GAMES } from "../../support/games.js";
import { inEnglish } from "../../support/language.js";
import { allOptionsOn, quickOptions } from "../../../tools/audit/option-sets.js";
import { pick, seeded } from "../../support/random.js";
import { ask, leave, seatFor, send, takeTurns } from "../../support/world/play.js";
import {
  ALL_ON,
  answer,
  bet,
  cheat,
  expectBalancedLedger,
  offer,
  OGRE,
  roleplayTable,
  rule,
  SHORT,
} from "../../support/world/roleplay.js";
import { World } from "../../support/world/world.js";
import { samples } from "../../support/samples.js";

const SHEETS = ["ann", "bob", "cat", "dan", "ogre", "house"];
const SEEDS = 6;

describe.each(GAMES)("$id", (game) => {
  test.each(range(samples(3, SEEDS)))(
    "random play with everything on ends, and conserves every copper (seed %i)",
    async (run) => {
      const seed = 1 + run + SEEDS * GAMES.indexOf(game);
      const random = seeded(1000 + seed);
      const upTo = (count: number) => Math.floor(random() * count);
      const options = { ...(run % 2 ? allOptionsOn : quickOptions)(game), ...SHORT[game.id] };
      const terms = {
        game: game.id,
        options,
        stake: pick([1, 37, 101], random),
        cut: pick([0, 7, 50], random),
        house: "Actor.house",
        limit: random() < 0.5 ? 250 : undefined,
      };
      const table = await roleplayTable(
        { ...terms, seats: ["bob", OGRE], deal: false, roleplay: { ...ALL_ON, cheats: 3 } },
        (world) => {
          world.actors["Actor.house"] = "House";
          world.server.put("Actor.house", { coin: 1_000_000, receipts: [] });
          world.sheets.set("ann", pick([0, 0, 150], random));
          world.npcProfiles[OGRE] = { ...DEFAULT_PROFILE, crooked: true };
          world.checks.unscripted = () => 1 + upTo(20);
          world.npcsTalk = true;
          world.pace = 300;
        },
        new World(seed),
      );
      const { world, ann, bob, cat, dan, id } = table;
      let { gm } = table;
      const total = sum(world.coin(...SHEETS));
      const anyone = () => pick([ann, bob, cat, dan], random);
      const mischief = [
        () => bet(anyone(), id, upTo(3), upTo(200)),
        () => bet(pick([cat, dan], random), id, upTo(3), upTo(200)),
        () => offer(anyone(), id, pick(["Item.dagger", "Item.lute", "A favour", ""], random)),
        () => answer(gm, id, anyone().user, random() < 0.8),
        () => cheat(anyone(), id),
        () => cheat(pick([ann, bob], random), id),
        () => ask(anyone(), "read", id),
        () => ask(anyone(), "accuse", id, { accused: upTo(4) }),
      ];
      const rare = [
        async () => {
          gm.close();
          await world.join("gm", pick(["home", "laptop"], random));
          gm = await world.untilHosted();
        },
        () => leave(bob, id),
        () => ask(gm, "end", id, { ending: pick(["refund", "leader", "playOut"], random) }),
      ];

      await offer(ann, id, "Item.dagger");
      await answer(gm, id, "ann");
      for (let turn = 0; turn < 12; turn++) await pick(mischief.slice(0, 4), random)();
      if (random() < 0.3) await ask(cat, "sit", id, { seat: seatFor(world, "cat") });
      expect(await ask(gm, "deal", id)).toBe("ok");
      for (let turn = 0; !world.table(id).settled; turn++) {
        expect(turn, "The table has stalled.").toBeLessThan(1500);
        if (random() < 0.5) await pick(random() < 0.08 ? rare : mischief, random)();
        if (world.table(id).sideshow.hearing)
          await rule(gm, id, pick(random() < 0.2 ? VERDICTS : VERDICTS.slice(1), random));
        takeTurns(world, id);
        await world.pass(1000);
      }

      expect(sum(world.coin(...SHEETS))).toBe(total);
      expect(world.entries).toHaveLength(1);
      [...world.chat.events, ...world.chat.announcements].forEach(inEnglish);
      // A sheet refuses to go below nothing, so an overdraft would show as a warning and a due.
      expectBalancedLedger(world);
      await send(gm, { type: "undo", entry: world.entries[0]!.id });
      expect([sum(world.coin(...SHEETS)), ...world.coin("bob", "cat", "dan", "ogre"), ...world.pledges]).toEqual([
        total,
        1000,
        1000,
        1000,
        1000,
      ]);
    },
  );
});
