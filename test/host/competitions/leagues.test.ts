import { expect, test } from "vitest";
import { coinageId } from "../../../src/money/coinage.js";
import { countMatch, issueChallenge } from "../../../src/competition/league/challenges.js";
import { planWeek } from "../../../src/competition/league/week.js";
import { range, sum } from "../../../src/util/lists.js";
import { edited, leagueOf, rungs, wonBy } from "../../competition/support.js";
import { seeded } from "../../support/random.js";
import { accepted } from "../../support/results.js";
import { ask, connectedWorld, seatFor, send } from "../../support/world/play.js";
import {
  act,
  answer,
  beat,
  expectExactLedger,
  founding,
  inPlay,
  leagueIn,
  withLeague,
  must,
  nearlyBeat,
  news,
  order,
} from "./support.js";

const CLIMB = { do: "challenge", challenger: "ann", defender: "bob" } as const;

async function promotionMatch(terms = {}) {
  const tabs = await withLeague(undefined, terms);
  await must(tabs.ann, CLIMB);
  await must(tabs.bob, answer(tabs.world, "accept"));
  return { ...tabs, id: inPlay(tabs.world)[0]!.id };
}

test("a promotion goes from challenge to new ladder, with upkeep on the buy-ins alone, and is announced once", async () => {
  const { world, gm, ann, bob, id } = await promotionMatch({ buyIn: 119 });
  expect(world.table(id)).toMatchObject({ stake: 119, options: { value: "silver", hands: 3, blind: false } });
  expect([world.table(id).fixture!.occasion, world.coin("ann", "bob")]).toEqual(["promotion", [881, 881]]);
  await beat(ann, bob, id);
  await gm.reload();
  await world.untilHosted();
  // 5% of 238 is 11, and Bob paid 10 for a die.
  expect(world.entries.map(({ lines }) => lines.map(({ net }) => net))).toEqual([[118, -129, 11]]);
  expect([rungs(leagueIn(world)), leagueIn(world).treasury]).toEqual([["", "Annika", "Bobbin Imp"], 11]);
  expect(news(world).slice(1)).toEqual([
    "Annika challenges Bobbin to a promotion match!",
    "Annika beats Bobbin and is promoted to Silver!",
    "Bobbin goes down to Copper.",
  ]);
  expectExactLedger(world);
});

test("a league for chips touches no sheet", async () => {
  const { world, ann, bob, id } = await promotionMatch({ money: "chips" });
  await beat(bob, ann, id);
  expect([world.chips("ann", "bob"), world.coin("ann", "bob")]).toEqual([
    [890, 1100],
    [1000, 1000],
  ]);
  expect(news(world).at(-1)).toBe("Bobbin beats Annika, who is not promoted.");
});

test("a refunded match costs nothing, counts for nothing and frees both sides", async () => {
  const { world, gm, ann, bob, id } = await promotionMatch();
  await nearlyBeat(ann, bob, id, { hands: 1 });
  await ask(gm, "end", id, { ending: "refund" });
  expect(world.coin("ann", "bob")).toEqual([1000, 1000]);
  expect(leagueIn(world)).toMatchObject({ played: 0, treasury: 0, challenges: [] });
});

test("a match in play cannot be declined or deleted, nor a finished one replayed or undone", async () => {
  const { world, gm, ann, bob, id } = await promotionMatch();
  expect([await act(bob, answer(world, "decline")), await act(gm, { do: "delete" })]).toEqual([
    "InPlay",
    "MatchesInPlay",
  ]);
  await beat(ann, bob, id);
  expect(await ask(gm, "rematch", id)).toBe("Fixture");
  expect(await send(gm, { type: "undo", entry: world.table(id).matchId })).toBe("Undo");
});

test.each(["ann", "bob", "gm"] as const)("%s can call a challenge off at no cost", async (who) => {
  const tabs = await withLeague();
  const { world } = tabs;
  await must(tabs.ann, CLIMB);
  await must(tabs[who], answer(world, "decline"));
  expect([leagueIn(world).challenges, world.tables, world.entries]).toEqual([[], [], []]);
  expect(news(world).at(-1)).toBe("The match between Annika and Bobbin will not be played.");
});

test("a promotion challenge lapses when the challenger is overtaken", async () => {
  const { world, gm, ann, bob } = await withLeague();
  await must(ann, CLIMB);
  await must(gm, { do: "add", person: seatFor(world, "Elf") });
  await must(gm, { do: "week" });
  expect([await act(bob, answer(world, "accept")), world.tables]).toEqual(["Lapsed", []]);
  await must(bob, answer(world, "decline"));
});

test("a challenge stays open while a side cannot cover the buy-in", async () => {
  const { world, ann, bob } = await withLeague();
  await must(ann, CLIMB);
  world.sheets.set("ann", 99);
  expect(await act(bob, answer(world, "accept"))).toBe("CannotCoverStake");
  expect([leagueIn(world).challenges[0]!.accepted, world.tables, world.coin("bob")]).toEqual([false, [], [1000]]);
});

test("a challenge whose table could not be dealt can still be called off by its players", async () => {
  const { world, ann, bob } = await withLeague();
  await must(ann, CLIMB);
  world.sheets.refuseUpdates("bob");
  expect(await act(bob, answer(world, "accept"))).toBe("CannotPay");
  await must(ann, answer(world, "decline"));
  expect([world.tables, leagueIn(world).challenges, world.coin("ann", "bob")]).toEqual([[], [], [1000, 1000]]);
});

test("players speak only for themselves, and only a GM runs the league", async () => {
  const { world, ann, bob } = await withLeague();
  const cat = await world.join("cat");
  await must(ann, CLIMB);
  const before = world.server.writes.length;
  const answers = [
    await act(bob, CLIMB),
    await act(ann, answer(world, "accept")),
    await act(cat, answer(world, "decline")),
    await act(bob, { do: "ascend", member: "ann" }),
    await act(ann, { do: "add", person: seatFor(world, "cat") }),
    await act(ann, { do: "retire", member: "bob" }),
    await act(ann, founding(world, []), "other"),
    await act(ann, { do: "import", competition: leagueOf(2) }, "other"),
  ];
  for (const what of ["season", "week", "delete"] as const) answers.push(await act(ann, { do: what }));
  expect([new Set(answers), world.server.writes.length]).toEqual([new Set(["GMOnly"]), before]);
});

test("a week moves the NPCs' ladder, leaves players out and touches no sheet", async () => {
  const { world, gm } = await withLeague(["Actor.ogre", "Elf", "ann", "Imp", "Orc"]);
  const before = world.server.writes.length;
  await must(gm, { do: "week" });
  const careers = leagueIn(world).members.map(({ career }) => career.wins + career.losses);
  expect(careers).toEqual([1, 1, 0, 1, 1]);
  expect(new Set(world.server.writes.slice(before).map(({ key }) => key))).toEqual(new Set(["competition0"]));
  expect(news(world)).toContain("A week passes. Matches played: 2.");
});

test("every week plays as many matches as it announces", async () => {
  const { world, gm } = await withLeague(range(7).map((index) => `N${index}`));
  for (let week = 0; week < 12; week++) await must(gm, { do: "week" });
  const counts = world.chat.bulletins.slice(1).map((bulletin) => Number(bulletin.news[0]!.args!.count));
  expect(leagueIn(world).played).toBe(sum(counts));
  expect(news(world).some((line) => line.includes("promoted"))).toBe(true);
});

test("a repeated command changes nothing, even for a new host", async () => {
  const { world, gm, ann } = await withLeague(["bob", "Elf", "ann", "Imp", "Orc"]);
  const commands = [order(world, { do: "week" }), order(world, { do: "season" })];
  for (const command of commands) await send(gm, command);
  const challenge = order(world, { do: "challenge", challenger: "ann", defender: "Imp" });
  await send(ann, challenge);
  const before = leagueIn(world);
  await gm.reload();
  const heir = await world.untilHosted();
  for (const command of [...commands, challenge]) expect(await send(heir, command)).toBe("ok");
  expect([leagueIn(world), before.season]).toEqual([before, 2]);
});

test("a member whose actor is deleted is not seated on the GM's purse", async () => {
  const { world, gm, ann } = await withLeague();
  world.sheets.delete("bob");
  await must(ann, CLIMB);
  expect([await act(gm, answer(world, "accept")), world.coin("ann"), inPlay(world)]).toEqual(["NoPlayer", [1000], []]);
});

test("a league of 200 with 10,000 matches behind it stores under 100 kB", async () => {
  const random = seeded(1);
  const identity = (index: number) => ({
    name: `Gambler of the Docks ${index}`,
    actor: `Actor.${String(index).padStart(16, "a")}`,
    img: `worlds/our-campaign/portraits/townsfolk/gambler-of-the-docks-${index}.webp`,
  });
  let league = edited(leagueOf(200), Object.fromEntries(range(200).map((index) => [`m${index}`, identity(index)])));
  while (league.played < 10_000) {
    for (const pair of planWeek(league, random).pairs) {
      const issued = accepted(issueChallenge(league, { id: "week", ...pair }));
      league = countMatch(issued, "week", wonBy(Number(random() < 0.5), 10)).league;
    }
  }
  const { world, gm } = await connectedWorld();
  await must(gm, { do: "import", competition: league });
  expect(leagueIn(world)).toEqual({ ...league, id: "it", coinage: coinageId(world.coinage!) });
  expect(Buffer.byteLength(world.server.values.get("competition0")!)).toBeLessThan(100_000);
});
