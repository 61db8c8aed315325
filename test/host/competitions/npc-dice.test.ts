/** A tournament's match has no buy-in, so an NPC that weighed only the pot would never buy a die. */
import { expect, test } from "vitest";
import { prizePot } from "../../../src/competition/tournament/tournament.js";
import { ask, playOut } from "../../support/world/play.js";
import { cupIn, FIRST, inPlay, must, withTournament } from "./support.js";

test.each(["with no table", "at a table", "when the GM has the match played out"])(
  "NPCs buy dice for a tournament's points %s",
  async (how) => {
    const { world, gm } = await withTournament(["Elf", "Imp"]);
    const fees = prizePot(cupIn(world));
    await must(gm, how === "with no table" ? { do: "resolve" } : { do: "tables", fixture: FIRST });
    for (const { id } of inPlay(world)) {
      if (how === "at a table") await playOut(world, id);
      else expect(await ask(gm, "end", id, { ending: "playOut" })).toBe("ok");
    }
    expect(prizePot(cupIn(world))).toBeGreaterThan(fees);
  },
);
