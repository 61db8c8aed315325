import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as challenges from "../../src/competition/league/challenges.js";
import { ladderOf } from "../../src/competition/league/ladder.js";
import { RATIO_FROM, USUAL_UPKEEP, type League, type Tier } from "../../src/competition/league/league.js";
import { addMember, foundLeague, memberOf, newSeason, retireMember } from "../../src/competition/league/membership.js";
import { planWeek } from "../../src/competition/league/week.js";
import { fromFile, toFile } from "../../src/competition/file-format.js";
import { tierSizes } from "../../src/core.js";
import { range } from "../../src/util/lists.js";
import { isRefusal } from "../../src/engine/message.js";
import { deepFreeze } from "../support/freeze.js";
import { inEnglish } from "../support/language.js";
import { seeded } from "../support/random.js";
import { accepted, expectRefusal } from "../support/results.js";
import { edited, LEAGUE, leagueOf, npc, record, rungs, wonBy } from "./support.js";

const OUT_OF_REACH = "TAVERN.League.Refused.OutOfReach";
const ENGAGED = "TAVERN.League.Refused.Engaged";

function issue(league: League, challenger: string, defender: string, value?: Tier) {
  return challenges.issueChallenge(league, { id: `${challenger}-${defender}`, challenger, defender, value });
}

function fought(league: League, challenger: string, defender: string, winner: number, cut = 0) {
  const issued = accepted(issue(league, challenger, defender));
  const counted = challenges.countMatch(issued, `${challenger}-${defender}`, wonBy(winner, cut));
  counted.news.forEach(inEnglish);
  return counted.league;
}

describe("tiers", () => {
  test.each([
    [10, 5, 3, 2],
    [7, 4, 2, 1],
    [4, 2, 2, 0],
    [1, 1, 0, 0],
    [0, 0, 0, 0],
    [200, 100, 60, 40],
  ])("of %i members hold %i, %i and %i from Copper up", (members, copper, silver, gold) => {
    expect(tierSizes(members)).toEqual({ copper, silver, gold });
  });

  test.each([-1, 2.5, NaN, Infinity, "4"])("have no sizes for %s members", (members) => {
    expect(() => tierSizes(members as number)).toThrow(RangeError);
  });

  test("are filled from the top in the GM's order", () => {
    expect(rungs(leagueOf(10))).toEqual(["m0 m1", "m2 m3 m4", "m5 m6 m7 m8 m9"]);
  });

  test("take every newcomer into Copper", () => {
    expect(rungs(accepted(addMember(leagueOf(4), npc("new"))))).toEqual(["", "m0 m1", "m2 m3 new"]);
  });

  test("are drawn afresh for a new season by tier and then rank, with everyone at 0–0", () => {
    const career = { wins: 9, losses: 2 };
    const changes = { m0: { retired: true }, m4: record(1, 0), m9: { ...record(9, 0), career } };
    const next = accepted(newSeason(accepted(addMember(edited(leagueOf(10), changes), npc("new")))));
    expect(rungs(next)).toEqual(["m1 m4", "m2 m3 m9", "m5 m6 m7 m8 new"]);
    expect([next.season, memberOf(next, "m9")]).toMatchObject([2, { ...record(0, 0), career }]);
  });
});

describe("rank", () => {
  const records = { m5: record(0, 0), m6: record(5, 5), m7: record(2, 0), m8: record(5, 4), m9: record(0, 0) };

  test("by wins parts equals by fewer losses, then by who joined first", () => {
    expect(rungs(edited(leagueOf(10), records))[2]).toBe("m8 m6 m7 m5 m9");
  });

  test("by ratio takes no matches as 0", () => {
    expect(rungs(edited(leagueOf(10, { ranking: "ratio" }), records))[2]).toBe("m7 m8 m6 m5 m9");
  });

  test("by ratio parts equals by more wins, then fewer losses", () => {
    const level = { m5: record(0, 3), m6: record(1, 2), m7: record(2, 4), m8: record(0, 1) };
    expect(rungs(edited(leagueOf(10, { ranking: "ratio" }), level))[2]).toBe("m7 m6 m9 m8 m5");
  });

  describe("in a new season", () => {
    const results = { m1: record(1, 0), m4: record(2, 0), m5: record(0, 3), m8: record(2, 1), m9: record(3, 0) };
    const second = accepted(newSeason(edited(leagueOf(10), results)));

    test("parts equals by last season's rank, even after an export and a season without a match", () => {
      const order = ["m1 m0", "m4 m2 m3", "m9 m8 m6 m7 m5"];
      expect(rungs(second)).toEqual(order);
      expect(rungs(accepted(newSeason(accepted(fromFile(toFile(second))) as League)))).toEqual(order);
      expectRefusal(issue(second, "m5", "m3"), OUT_OF_REACH);
    });

    test("goes by this season's record first", () => {
      expect(rungs(fought(second, "m5", "m9", 0))[2]).toBe("m5 m8 m6 m7 m9");
    });

    test("puts newcomers, and those back from retirement, after their equals", () => {
      const joined = accepted(addMember(accepted(retireMember(second, "m1")), npc("new")));
      expect(rungs(accepted(addMember(joined, npc("m1"))))[2]).toBe("m9 m8 m6 m7 m5 m1 new");
    });
  });

  test("is suggested by ratio from 20 members, and upkeep at 5%", () => {
    expect([RATIO_FROM, USUAL_UPKEEP]).toEqual([20, 5]);
  });
});

describe("a challenge", () => {
  test("reaches anyone in one's tier, and from the first of a tier the last of the next", () => {
    const league = leagueOf(7);
    const ids = league.members.map(({ id }) => id);
    const reach = ids.map((one) => ids.filter((other) => !isRefusal(issue(league, one, other))).join(" "));
    expect(reach).toEqual(["", "m0 m2", "m1", "m2 m4 m5 m6", "m3 m5 m6", "m3 m4 m6", "m3 m4 m5"]);
  });

  test.each([
    ["m0", "m1", undefined, "gold"],
    ["m3", "m2", undefined, "silver"],
    ["m6", "m7", undefined, "copper"],
    ["m6", "m7", "gold", "gold"],
    ["m5", "m4", "copper", "silver"],
    ["m2", "m1", undefined, "gold"],
  ] as const)("by %s to %s that asks for %s is played for %s", (one, other, asked, value) => {
    expect(accepted(issue(leagueOf(10), one, other, asked)).challenges[0]!.value).toBe(value);
  });

  test("is refused to and from the busy, the retired and the unknown", () => {
    const league = accepted(issue(accepted(retireMember(leagueOf(10), "m9")), "m5", "m6"));
    expectRefusal(issue(league, "m7", "m6"), ENGAGED);
    expectRefusal(issue(league, "m5", "m7"), ENGAGED);
    expectRefusal(issue(league, "m7", "m9"), OUT_OF_REACH);
    expectRefusal(issue(league, "m7", "nobody"), "TAVERN.Competition.Refused.NoSuchCompetitor");
  });

  test("counts once, in the season and the career, with its upkeep", () => {
    const league = fought(leagueOf(4), "m2", "m3", 1, 10);
    expect(memberOf(league, "m3")).toMatchObject({ ...record(1, 0), career: { wins: 1, losses: 0 } });
    expect(memberOf(league, "m2")).toMatchObject({ ...record(0, 1), career: { wins: 0, losses: 1 } });
    expect(league).toMatchObject({ treasury: 10, played: 1, challenges: [] });
    expect(challenges.countMatch(league, "m2-m3", wonBy(1, 10)).league).toEqual(league);
  });

  test("that ends level changes no record", () => {
    const issued = accepted(issue(leagueOf(4), "m2", "m3"));
    const { league } = challenges.countMatch(issued, "m2-m3", { ...wonBy(0, 10), handsWon: [1, 1] });
    expect(league).toEqual({ ...leagueOf(4), treasury: 10 });
  });

  test("holds up a retirement and a new season only once it is accepted", () => {
    const issued = accepted(issue(leagueOf(4), "m2", "m3"));
    expect([accepted(retireMember(issued, "m3")).challenges, accepted(newSeason(issued)).challenges]).toEqual([[], []]);
    const agreed = accepted(challenges.acceptChallenge(issued, issued.challenges[0]!));
    expectRefusal(retireMember(agreed, "m3"), ENGAGED);
    expectRefusal(newSeason(agreed), "TAVERN.Competition.Refused.MatchesInPlay");
  });
});

describe("promotion", () => {
  const contenders = edited(leagueOf(10), { m5: record(4, 0), m4: record(0, 2) });

  test("swaps the winner and the beaten, who both start at 0–0, and counts in careers", () => {
    const league = fought(contenders, "m5", "m4", 0);
    expect(memberOf(league, "m5")).toMatchObject({ tier: "silver", ...record(0, 0), career: { wins: 1, losses: 0 } });
    expect(memberOf(league, "m4")).toMatchObject({ tier: "copper", ...record(0, 0), career: { wins: 0, losses: 1 } });
  });

  test("that fails moves nobody and counts in careers only", () => {
    const league = fought(contenders, "m5", "m4", 1);
    expect(memberOf(league, "m5")).toMatchObject({ tier: "copper", ...record(4, 0), career: { wins: 0, losses: 1 } });
    expect(memberOf(league, "m4")).toMatchObject({ tier: "silver", ...record(0, 2), career: { wins: 1, losses: 0 } });
  });

  test("leaves the beaten where they are if their tier was below its share", () => {
    const league = fought(accepted(retireMember(contenders, "m2")), "m5", "m4", 0);
    expect(memberOf(league, "m4")).toMatchObject({ tier: "silver", ...record(0, 2) });
    expect(rungs(league)[1]).toBe("m3 m5 m4");
  });

  test("is unopposed for the first of a tier when the next is empty and its share is not", () => {
    const five = edited(accepted(addMember(leagueOf(4), npc("new"))), { m0: record(2, 0) });
    const { league, news } = accepted(challenges.ascend(five, "m0"));
    expect(memberOf(league, "m0")).toMatchObject({ tier: "gold", ...record(0, 0) });
    expect(news.map(inEnglish)).toEqual(["Seat m0 moves up to Gold unopposed."]);
    for (const barred of [
      challenges.ascend(five, "m1"),
      challenges.ascend(five, "m2"),
      challenges.ascend(leagueOf(4), "m0"),
    ])
      expectRefusal(barred, "TAVERN.League.Refused.Opposed");
  });

  test("treats a member alone in a tier as its first and its last", () => {
    expect(rungs(fought(leagueOf(5), "m2", "m1", 0))).toEqual(["m0", "m2", "m1 m3 m4"]);
    expect(rungs(fought(leagueOf(5), "m1", "m0", 0))).toEqual(["m1", "m0", "m2 m3 m4"]);
  });
});

describe("membership", () => {
  test("takes a retired member back into Copper with their career", () => {
    const retired = accepted(retireMember(fought(leagueOf(4), "m0", "m1", 0), "m0"));
    const { members } = accepted(addMember(retired, npc("again", { name: "m0" })));
    expect(members).toHaveLength(4);
    expect(members[0]).toMatchObject({ tier: "copper", retired: false, ...record(0, 0), career: { wins: 1 } });
  });

  test("lets a player bring a new character only once the old one has retired", () => {
    const league = accepted(foundLeague(LEAGUE, [npc("old", { user: "ann", actor: "Actor.old" })]));
    const heir = npc("heir", { user: "ann", actor: "Actor.heir" });
    expectRefusal(addMember(league, heir), "TAVERN.Competition.Refused.Twice");
    const { members } = accepted(addMember(accepted(retireMember(league, "old")), heir));
    expect(members.map(({ user }) => user)).toEqual([null, "ann"]);
  });

  test("ends at 256", () => {
    expectRefusal(addMember(leagueOf(256), npc("more")), "TAVERN.League.Refused.Full");
  });
});

test("every ascent and match that a week plans is still allowed when its turn comes", () => {
  const random = seeded(3);
  for (const size of range(20)) {
    let league = range(size % 7).reduce(
      (grown, index) => accepted(addMember(grown, npc(`new${index}`))),
      leagueOf(size),
    );
    league = edited(league, { m7: { user: "ann" } });
    for (let week = 0; week < 25; week++) {
      const { ascents, pairs } = planWeek(league, random);
      const involved = [...ascents, ...pairs.flatMap(({ challenger, defender }) => [challenger, defender])];
      expect(new Set([...involved, "m7"]).size).toBe(involved.length + 1);
      for (const id of ascents) league = accepted(challenges.ascend(league, id)).league;
      for (const { challenger, defender } of pairs)
        league = fought(league, challenger, defender, Number(random() < 0.5));
    }
  }
});

test("nobody changes tier except by the rules, and the treasury holds every cut", () => {
  const LEVEL = { copper: 0, silver: 1, gold: 2 };
  const deed = fc.constantFrom("challenge", "climb", "climb", "accept", "count", "count", "ascend", "add", "retire");
  let moves = 0;
  const property = fc.property(
    fc.integer({ min: 2, max: 12 }),
    fc.array(fc.tuple(deed, fc.nat(99), fc.nat(99)), { minLength: 30, maxLength: 60 }),
    (size, steps) => {
      let league = leagueOf(size);
      let cuts = 0;
      for (const [step, [what, a, b]] of steps.entries()) {
        const before = deepFreeze(league);
        const [one, other] = [a, b].map((index) => before.members[index % before.members.length]!);
        const { copper, silver, gold } = ladderOf(before);
        const tiers = [copper, silver, gold];
        const active = tiers.flat().length;
        const shares = [Math.ceil(active / 2), Math.floor(active / 2) - Math.floor(active / 5), Math.floor(active / 5)];
        const open = before.challenges[a % before.challenges.length];
        const expected = new Map(before.members.map(({ id, tier }) => [id, LEVEL[tier]]));
        let answer;
        if (what === "challenge") answer = issue(before, one!.id, other!.id);
        if (what === "climb") answer = issue(before, tiers[a % 2]![0]?.id ?? "", tiers[(a % 2) + 1]!.at(-1)?.id ?? "");
        if (what === "add") answer = addMember(before, npc(`new${step}`));
        if (what === "retire") answer = retireMember(before, one!.id);
        if (what === "accept" && open) answer = challenges.acceptChallenge(before, open);
        if (what === "ascend") {
          const risen = challenges.ascend(before, one!.id);
          answer = isRefusal(risen) ? risen : risen.league;
          const level = LEVEL[one!.tier];
          const isFree = !before.challenges.some(({ challenger, defender }) =>
            [challenger, defender].includes(one!.id),
          );
          if (isFree && tiers[level]![0] === one && tiers[level + 1]?.length === 0 && shares[level + 1]! > 0)
            expected.set(one!.id, level + 1);
        }
        if (what === "count" && open) {
          answer = challenges.countMatch(before, open.id, wonBy(b % 2, b)).league;
          cuts += b;
          const [low, high] = [expected.get(open.challenger)!, expected.get(open.defender)!];
          expect(high - low).toBe(Number(open.promotion));
          if (b % 2 === 0) expected.set(open.challenger, high);
          if (b % 2 === 0 && tiers[high]!.length >= shares[high]!) expected.set(open.defender, low);
          moves += Number(b % 2 === 0 && high > low);
        }
        if (answer && !isRefusal(answer)) league = answer;
        expect(league.members.map(({ tier }) => LEVEL[tier])).toEqual(
          league.members.map(({ id }) => expected.get(id) ?? 0),
        );
      }
      expect(league.treasury).toBe(cuts);
      expect(fromFile(toFile(league))).toEqual(league);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 100 });
  expect(moves).toBeGreaterThan(50);
});
