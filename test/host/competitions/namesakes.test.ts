import { expect, test } from "vitest";
import { ladderOf } from "../../../src/competition/league/ladder.js";
import { cupOf, score } from "../../competition/support.js";
import { connectedWorld, seatFor } from "../../support/world/play.js";
import { act, beginning, cupIn, FIRST, founding, leagueIn, must, news, withLeague, withTournament } from "./support.js";

test.each([
  ["after her", ["ann", "Annika"]],
  ["before her", ["Annika", "ann"]],
  ["in capitals", ["ann", "ANNIKA"]],
])("a character's name cannot be typed %s, and nobody is charged", async (_, names) => {
  const { world, gm } = await connectedWorld();
  const answers = [await act(gm, beginning(world, names)), await act(gm, founding(world, names))];
  expect([answers, cupIn(world), world.coin("ann")]).toEqual([["Namesake", "Namesake"], undefined, [1000]]);
});

test("a member's name cannot be typed into her league until she has retired", async () => {
  const { world, gm } = await withLeague();
  expect(await act(gm, { do: "add", person: seatFor(world, "annika") })).toBe("Namesake");
  await must(gm, { do: "retire", member: "ann" });
  await must(gm, { do: "add", person: seatFor(world, "annika") });
  expect(leagueIn(world).members.map(({ retired }) => retired)).toEqual([false, true, false, false]);
});

test("a character who joins after her name was typed keeps the name, and the stored names do not change", async () => {
  const { world, gm } = await withLeague(["Annika"]);
  await must(gm, { do: "add", person: { ...seatFor(world, "ann"), id: "ann" } });
  await must(gm, { do: "challenge", challenger: "Annika", defender: "ann" });
  expect(news(world).at(-1)).toBe("Annika (2) challenges Annika.");
  expect(ladderOf(leagueIn(world)).copper.map(({ name }) => name)).toEqual(["Annika", "Annika"]);
});

test("in an old tournament that has both, the prize and the name are the character's", async () => {
  const { world, gm } = await connectedWorld();
  const cup = cupOf(2);
  const hers = { user: "ann", actor: "Actor.ann", holder: "Actor.ann" };
  const entrants = cup.entrants.map((one, index) => ({ ...one, name: "Annika", ...(index === 1 && hers) }));
  await must(gm, { do: "import", competition: { ...cup, entrants } });
  await must(gm, { do: "outcome", fixture: FIRST, outcome: score(1, 3) });
  await must(gm, { do: "finish" });
  expect(world.entries.at(-1)!.lines.slice(0, 2)).toMatchObject([
    { name: "Annika (2)", holder: null, net: 60 },
    { name: "Annika", holder: "Actor.ann", net: 140 },
  ]);
});

test("a name typed twice is numbered from the first ledger entry on", async () => {
  const { world } = await withTournament(["Imp", "imp"]);
  expect(world.entries[0]!.lines.slice(0, 2).map(({ name }) => name)).toEqual(["Imp", "imp (2)"]);
});
