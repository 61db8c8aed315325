import { describe, expect, test } from "vitest";
import { competitorsOf, type Competition } from "../../src/competition/competition.js";
import { MAX_PATH_LENGTH } from "../../src/competition/competitor.js";
import { countMatch, issueChallenge } from "../../src/competition/league/challenges.js";
import { MAX_MEMBERS, type League } from "../../src/competition/league/league.js";
import { finish } from "../../src/competition/tournament/running.js";
import * as limits from "../../src/competition/tournament/tournament.js";
import { fromFile, MAX_FILE_BYTES, matchActors, forThisWorld, toFile } from "../../src/competition/file-format.js";
import { filled, range } from "../../src/util/lists.js";
import { MAX_NAME_LENGTH } from "../../src/util/schemas.js";
import { accepted, expectRefusal } from "../support/results.js";
import { cupOf, edited, leagueOf, npc, roundPlayed, score, wonBy } from "./support.js";

const asked = (league: League) => accepted(issueChallenge(league, { id: "c", challenger: "m3", defender: "m4" }));
const league = asked(countMatch(asked(edited(leagueOf(5), { m0: { name: "Ýrsa 龍 🎲" } })), "c", wonBy(0, 10)).league);
const cup = cupOf(3, { length: 2 });
const finished = accepted(finish(roundPlayed(cup)));
const refusalOf = (text: string) => expectRefusal(fromFile(text)).key.split(".").at(-1);
const actor = (name: string, id = name, user: string | null = null) => ({
  name,
  actor: `Actor.${id}`,
  img: null,
  user,
});

function tampered(competition: Competition, path: string, value: unknown): string {
  const file = JSON.parse(toFile(competition));
  const steps = path.split(".");
  steps.slice(0, -1).reduce((part, step) => part[step], file.competition)[steps.at(-1)!] = value;
  return JSON.stringify(file);
}

describe.each([league, cup, finished])("an exported $kind", (competition) => {
  const text = toFile(competition);

  test.each([
    ["as it is", text],
    ["with a BOM", `\uFEFF${text}`],
    ["with CRLF and tabs", text.replaceAll("\n", "\r\n").replaceAll("  ", "\t")],
    ["on one line", JSON.stringify(JSON.parse(text))],
  ])("is read back %s", (_, saved) => {
    expect(fromFile(saved)).toEqual(competition);
  });

  test("is refused wherever it is cut short", () => {
    const cuts = range(20).map((part) => text.slice(0, Math.floor((part * (text.length - 2)) / 19)));
    expect(new Set(cuts.map(refusalOf))).toEqual(new Set(["NotJson"]));
  });
});

test.each([
  ["null", "NotOurs"],
  ["[]", "NotOurs"],
  ['{"name":"Goblin","type":"npc"}', "NotOurs"],
  ['{"module":"tavern-gambit","format":0,"competition":{}}', "NotOurs"],
  ['{"module":"tavern-gambit","format":2,"contests":[]}', "Newer"],
  ['{"module":"tavern-gambit","format":1}', "Damaged"],
  ["name,wins\nAnn,3", "NotJson"],
])("the file %j is refused as %s", (text, refusal) => {
  expect(refusalOf(text)).toBe(refusal);
});

test.each<[string, Competition, string, unknown]>([
  ["a member twice", league, "members.1.id", "m0"],
  ["an unknown tier", league, "members.0.tier", "platinum"],
  ["negative wins", league, "members.0.record.wins", -1],
  ["wins that one more would overflow", league, "members.0.career.wins", Number.MAX_SAFE_INTEGER],
  ["a treasury that one more cut would overflow", league, "treasury", Number.MAX_SAFE_INTEGER],

  ["a challenge to a stranger", league, "challenges.0.defender", "nobody"],
  ["a challenge to oneself", league, "challenges.0.defender", "m3"],
  ["a promotion past a tier", league, "challenges.0", { ...league.challenges[0], defender: "m0", promotion: true }],
  ["a challenge twice", league, "challenges.1", league.challenges[0]],
  ["prizes of more than the pot", cup, "prizes", [90, 90]],
  ["a seat for a stranger", cup, "rounds.0.0.seats", [0, 9]],
  ["an entrant twice in a round", cup, "rounds.0.1.seats", [0]],
  ["a drawn match", cup, "rounds.0.0.outcome", score(3, 3)],
  ["a rated bye", cup, "rounds.0.1.ratings", [true, true]],
  ["an open match in a past round", cup, "rounds.1", cup.rounds[0]],
  ["an open match for one who withdrew", cup, "entrants.0.withdrawn", true],
  ["an award of no bonus", cup, "awards", [{ entrant: 0, bonus: 5 }]],
  ["a prize before the end", cup, "entrants.0.paidOut", 500],
  ["a pot beyond counting", cup, "entrants.0.paidIn", Number.MAX_SAFE_INTEGER],
  ["an unpaid fee", cup, "entrants.0.paidIn", 0],
  ["someone else's wallet", cup, "entrants.0.holder", "Actor.ann"],
  ["a cancellation without refunds", cup, "state", "cancelled"],
  ["prizes that are not the pot", finished, "entrants.0.paidOut", 1],
  ["nobody left", finished, "entrants", finished.entrants.map((one) => ({ ...one, withdrawn: true }))],
])("a file with %s is refused as damaged", (_, competition, path, value) => {
  expect(refusalOf(tampered(competition, path, value))).toBe("Damaged");
});

test.each([
  ["members", filled(257, league.members[0]), 256],
  ["members.0.img", "x".repeat(5000), 255],
  ["recent", filled(13, league.recent[0]), 12],
  ["upkeep", 51, 50],
])("a file past the limit at %s is told the limit", (detail, value, max) => {
  expect(fromFile(tampered(league, detail, value))).toMatchObject({ refused: { args: { detail, max } } });
});

test("keys that are not ours are dropped, however deep or dangerous", () => {
  const extra = `"__proto__":{"refused":1},"refused":1,"deep":${"[".repeat(3000)}${"]".repeat(3000)},"kind"`;
  expect(fromFile(toFile(league).replace('"kind"', extra))).toStrictEqual(league);
});

describe("the largest competitions", () => {
  const long = (index: number, length: number, filler = "x") => String(index).padStart(length, filler);
  const person = (index: number, letter: string) => ({
    ...{ id: long(index, 64), user: long(index, 64), name: long(index, MAX_NAME_LENGTH, letter) },
    ...{ img: long(index, MAX_PATH_LENGTH, letter), actor: long(index, MAX_PATH_LENGTH) },
  });

  function largestLeague(letter: string): League {
    const base = leagueOf(MAX_MEMBERS);
    const tally = { wins: 1e9, losses: 1e9 };
    const members = base.members.map((one, index) => ({
      ...{ ...one, ...person(index, letter), record: tally, career: tally },
      tier: "silver" as const,
    }));
    const challenges = range(MAX_MEMBERS / 2).map((pair) => ({
      ...league.challenges[0]!,
      ...{ id: long(pair, 64), challenger: long(2 * pair, 64), defender: long(2 * pair + 1, 64) },
    }));
    const recent = filled(12, { ...league.recent[0]!, winner: long(0, 64), loser: long(1, 64) });
    return { ...base, members, challenges, recent };
  }

  function largestCup(): Competition {
    const ownBonuses = filled(limits.MAX_OWN_BONUSES, { name: long(0, MAX_NAME_LENGTH, "龍"), points: 20 });
    const base = roundPlayed(cupOf(limits.MAX_ENTRANTS, { length: limits.MAX_ROUNDS, fee: 1e12, ownBonuses }));
    return {
      ...base,
      entrants: base.entrants.map((one, index) => ({
        ...one,
        ...person(index, "龍"),
        holder: long(index, MAX_PATH_LENGTH),
      })),
      rounds: filled(
        limits.MAX_ROUNDS,
        base.rounds[0]!.map((pairing) => ({ ...pairing, ratings: [false, false] })),
      ),
      awards: filled(limits.MAX_AWARDS, { entrant: 63, bonus: 11 }),
    };
  }

  test.each([largestLeague("龍"), largestCup()])(
    "fit a $kind in a file, and in half a socket message",
    (competition) => {
      const text = toFile(competition);
      const action = { do: "import", competition: accepted(fromFile(text)) };
      expect(Buffer.byteLength(JSON.stringify({ type: "compete", id: "id", competition: "id", action }))).toBeLessThan(
        500_000,
      );
      expect(2 * Buffer.byteLength(text, "utf16le")).toBeLessThan(MAX_FILE_BYTES);
    },
  );

  test("are refused when escapes swell them beyond that", () => {
    expect(refusalOf(toFile(largestLeague("\u0001")))).toBe("Damaged");
  });
});

describe("in another world", () => {
  const known = (name: string, id = name) => npc(id, { name, actor: `Actor.${id}` });

  test.each([
    ["the same uuid and name", [known("Ann")], [actor("Ann", "twin"), actor("Ann")], ["Actor.Ann"]],
    ["the only one of that name", [known("Zoë")], [actor(" ZOE\u0308", "new")], ["Actor.new"]],
    ["not one of two namesakes", [known("Ann")], [actor("Ann", "a"), actor("Ann", "b")], [undefined]],
    ["not someone else under the same uuid", [known("Ann")], [actor("Ogre", "Ann")], [undefined]],
    ["nobody, if they never had an actor", [npc("Ann")], [actor("Ann")], [undefined]],
    ["not an actor whom two could be", [known("Ann", "a"), known("Ann", "b")], [actor("Ann")], [undefined, undefined]],
    [
      "an actor whom two could be, by uuid",
      [known("Ann", "a"), known("Ann", "b")],
      [actor("Ann", "b")],
      [undefined, "Actor.b"],
    ],
  ])("a competitor is %s", (_, competitors, candidates, expected) => {
    expect(matchActors(competitors, candidates).map((one) => one?.actor)).toEqual(expected);
  });

  test("a league keeps its records and loses its challenges and the old world's people", () => {
    const before = edited(league, { m1: { user: "old", actor: "Actor.old", img: "old.png" }, m2: { img: "own.png" } });
    const moved = forThisWorld(before, "new", [{ ...actor("Ann", "ann", "ann"), img: `data:${"x".repeat(999)}` }]);
    const changes = { m0: { name: "Ann", user: "ann", actor: "Actor.ann" }, m2: { img: "own.png" } };
    expect(moved).toEqual({ ...edited(league, changes), id: "new", challenges: [] });
  });

  test("a player with two characters plays the one who has not retired, and an actor is given once", () => {
    const homes = [actor("Old", "old", "ann"), actor("New", "new", "ann"), actor("New", "new", "ann")];
    const moved = accepted(fromFile(toFile(forThisWorld(edited(league, { m0: { retired: true } }), "new", homes))));
    const people = competitorsOf(moved).map(({ actor, user }) => `${actor} ${user}`);
    expect(people.slice(0, 3)).toEqual(["Actor.old null", "Actor.new ann", "null null"]);
  });

  describe("a player with no character", () => {
    const cat = npc("m0", { name: "Cat", user: "cat" });
    const user = (name: string, id: string) => ({ name, actor: null, img: null, user: id });

    test.each([
      ["the same user, under any name", [user("Cat", "other"), user("Kit", "cat")], "cat"],
      ["the only user of that name", [actor("Cat", "pet", "ann"), user("cat ", "new")], "new"],
      ["not an actor of that name", [actor("Cat", "pet", "cat")], undefined],
    ])("is %s", (_, candidates, expected) => {
      expect(matchActors([cat], candidates)[0]?.user).toBe(expected);
    });

    test("is never taken for a typed name or a character", () => {
      expect(matchActors([npc("Cat"), known("Cat", "pet")], [user("Cat", "cat")])).toEqual([undefined, undefined]);
    });

    test("stays a player, with their own chips, beside another such player", () => {
      const homes = [user("Cat", "new"), user("Dan", "dan")];
      const moved = accepted(fromFile(toFile(forThisWorld({ ...cup, money: "chips" }, "new", homes))));
      expect(competitorsOf(moved)).toMatchObject([
        { user: "new", actor: null, holder: "User.new" },
        { user: "dan", actor: null, holder: "User.dan" },
        { user: null, holder: null },
      ]);
    });

    test("has no purse for coin", () => {
      expect(competitorsOf(forThisWorld(cup, "new", [user("Cat", "cat")]))[0]).toMatchObject({
        user: "cat",
        holder: null,
      });
    });
  });

  test("prizes go to players' sheets and to those of NPCs who paid their own way", () => {
    const entrants = cup.entrants.with(1, { ...cup.entrants[1]!, actor: "Actor.old", holder: "Actor.old" });
    const moved = forThisWorld({ ...cup, entrants }, "new", [actor("Ann", "ann", "ann"), actor("ogre"), actor("imp")]);
    expect(moved).toMatchObject({ entrants: [{ holder: "Actor.ann" }, { holder: "Actor.ogre" }, { holder: null }] });
  });
});
