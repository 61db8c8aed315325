import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as running from "../../src/competition/tournament/running.js";
import { standingsOf } from "../../src/competition/tournament/standings.js";
import { MAX_AWARDS, prizePot, USUAL_PRIZES, type Tournament } from "../../src/competition/tournament/tournament.js";
import { fromFile, toFile } from "../../src/competition/file-format.js";
import { tournamentPoints } from "../../src/core.js";
import { filled, sum } from "../../src/util/lists.js";
import { isRefusal } from "../../src/engine/message.js";
import { deepFreeze } from "../support/freeze.js";
import { seeded } from "../support/random.js";
import { accepted, expectRefusal } from "../support/results.js";
import { CUP, cupOf, npc, roundPlayed, score } from "./support.js";
import { samples } from "../support/samples.js";

const ALL = ["cleanSlate", "luckOfTheDraw", "allOrNothing"] as const;
const FIRST = { round: 0, match: 0 };
const OVER = "TAVERN.Tournament.Refused.Over";

/** A tournament in which the entrants stand on these points, with this many positive ratings each. */
function standingOn(points: number[], { praise = [] as number[], fee = 100, prizes = USUAL_PRIZES } = {}): Tournament {
  const awards = points.flatMap((total, entrant) => filled(total, { entrant, bonus: 0 }));
  const rounds = praise.flatMap((count, entrant) =>
    filled(count, [{ seats: [entrant, (entrant + 1) % points.length], outcome: score(0, 0), ratings: [false, true] }]),
  );
  return { ...cupOf(points.length, { fee, prizes }), awards, rounds };
}

function column<Key extends "points" | "place" | "prize" | "goodSport">(cup: Tournament, key: Key) {
  return standingsOf(cup)
    .sort((a, b) => a.entrant - b.entrant)
    .map((row) => row[key]);
}

describe("points", () => {
  test.each([
    [[3, 0], [0, 2], ALL, [9, 0]],
    [[3, 2], [3, 4], ALL, [5, 3]],
    [[0, 3], [2, 0], ALL, [0, 9]],
    [[3, 0], [0, 0], [], [5, 0]],
    [[2, 3], [1, 1], [], [2, 5]],
    [[3, 0], [2, 2], ["cleanSlate"], [6, 0]],
    [
      [3, 1],
      [0, 2],
      ["cleanSlate", "luckOfTheDraw"],
      [5, 1],
    ],
    [[3, 0], [0, 4], ["luckOfTheDraw"], [7, 0]],
    [[3, 0], [1, 0], ["luckOfTheDraw"], [5, 0]],
    [[3, 0], [4, 0], ["allOrNothing"], [6, 1]],
    [[3, 0], [3, 1], ["allOrNothing"], [5, 0]],
    [
      [3, 0],
      [2, 2],
      ["cleanSlate", "cleanSlate"],
      [6, 0],
    ],
  ])("for hands %j, dice %j and bonuses %j are %j", (handsWon, diceRolled, bonuses, points) => {
    expect(tournamentPoints({ handsWon, diceRolled }, [...bonuses])).toEqual(points);
  });

  test("are refused for a malformed result or an unknown bonus", () => {
    expect(() => tournamentPoints({ handsWon: [3], diceRolled: [0, 0] }, [])).toThrow(RangeError);
    expect(() => tournamentPoints({ handsWon: [3, 0], diceRolled: [0, -1] }, [])).toThrow(RangeError);
    expect(() => tournamentPoints({ handsWon: [3, 0], diceRolled: [0, 0] }, ["flair"])).toThrow(/flair/);
  });

  test("are each explained in the standings, the overseer's own included", () => {
    const cup = accepted(running.setOutcome(cupOf(2, { bonuses: [...ALL] }), FIRST, score(3, 0, [0, 2])));
    const [top] = standingsOf(accepted(running.award(cup, 0, 0, true)));
    const reasons = top!.credits.map(({ reason, points }) => `${reason} ${points}`);
    expect(reasons).toEqual(["hands 3", "match 2", "cleanSlate 1", "luckOfTheDraw 2", "allOrNothing 1", "award 1"]);
    expect(top!.points).toBe(10);
  });

  test("are 5 without bonuses for a bye and for a forfeit, and none if both forfeit", () => {
    const cup = cupOf(3, { bonuses: [...ALL] });
    const forfeit = (gaveUp: boolean[]) => accepted(running.setOutcome(cup, FIRST, { kind: "forfeit", gaveUp }));
    expect(column(forfeit([true, false]), "points")).toEqual([0, 5, 5]);
    expect(column(forfeit([true, true]), "points")).toEqual([0, 0, 5]);
  });

  test("from the overseer are taken back one at a time, and have a limit", () => {
    expect(column(accepted(running.award(standingOn([2, 1]), 0, 0, false)), "points")).toEqual([1, 1]);
    expectRefusal(running.award(standingOn([MAX_AWARDS, 0]), 1, 0, true));
  });
});

describe("prizes", () => {
  test.each([
    ["go 50, 30 and 20 in a hundred", [1, 4, 3, 2], 100, [0, 200, 120, 80]],
    ["give odd coins to first place", [3, 2, 1], 11, [18, 9, 6]],
    ["give an empty place's share to first place", [1, 2], 100, [60, 140]],
    ["are shared by those tied for first", [3, 3, 1, 0], 100, [160, 160, 80, 0]],
    [
      "are shared across the podium's edge, odd coins to the earlier entrant",
      [1, 5, 1, 4, 1],
      100,
      [34, 250, 33, 150, 33],
    ],
  ])("%s", (_, points, fee, prizes) => {
    expect(column(standingOn(points, { fee }), "prize")).toEqual(prizes);
  });

  test("follow the overseer's own split", () => {
    expect(column(standingOn([4, 3, 2, 1], { prizes: [40, 30, 20, 10] }), "prize")).toEqual([160, 120, 80, 40]);
  });

  test("pass over a leader who withdrew, whose fee stays in the pot", () => {
    expect(column(accepted(running.withdraw(standingOn([9, 2, 1]), 0)), "prize")).toEqual([0, 210, 90]);
  });

  test("move with a correction after the end", () => {
    const finished = accepted(running.finish(roundPlayed(cupOf(2))));
    const corrected = accepted(running.setOutcome(finished, FIRST, score(2, 3)));
    expect([finished, corrected].flatMap(({ entrants }) => entrants.map(({ paidOut }) => paidOut))).toEqual([
      140, 60, 60, 140,
    ]);
  });
});

describe("Good Sport", () => {
  test.each([
    [
      [0, 0, 0],
      [false, false, false],
    ],
    [
      [1, 2, 0],
      [false, true, false],
    ],
    [
      [1, 0, 1],
      [true, false, true],
    ],
  ])("with ratings %j goes to %j", (praise, holders) => {
    expect(column(standingOn([3, 2, 1], { praise }), "goodSport")).toEqual(holders);
  });

  test.each([
    ["wins a tie for first", [5, 5, 3, 2, 1], [0, 1], [2, 1, 3, 4, 5]],
    ["wins a tie for third", [5, 4, 3, 3, 3], [0, 0, 0, 0, 1], [1, 2, 4, 4, 3]],
    ["does not part a tie for fourth", [5, 4, 3, 1, 1], [0, 0, 0, 0, 1], [1, 2, 3, 4, 4]],
    ["does not part two who share it", [5, 5, 5, 1, 0], [0, 1, 1], [3, 1, 1, 4, 5]],
    ["does not outweigh a point", [5, 4, 3, 2, 1], [0, 3], [1, 2, 3, 4, 5]],
  ])("%s", (_, points, praise, places) => {
    expect(column(standingOn(points, { praise }), "place")).toEqual(places);
  });

  test("takes one rating from each side, of the other, once the match is played", () => {
    expectRefusal(running.rate(cupOf(2), FIRST, 0, true), "TAVERN.Tournament.Refused.NotPlayed");
    const rated = accepted(running.rate(accepted(running.rate(roundPlayed(cupOf(2)), FIRST, 0, true)), FIRST, 0, true));
    expect(standingsOf(rated).map(({ praise }) => praise)).toEqual([0, 1]);
  });

  test("is rated by NPCs at once, and never for a player", () => {
    const cup = accepted(
      running.beginTournament(
        CUP,
        [npc("a", { user: "ann" }), npc("b")].map((one) => ({ ...one, holder: null })),
      ),
    );
    const played = { handsWon: [3, 0], diceRolled: [0, 0], net: [0, 0], cut: 0 };
    expect(running.countMatch(cup, FIRST, played, () => 0).rounds[0]![0]!.ratings).toEqual([null, true]);
  });
});

describe("the order of events", () => {
  test.each([0, 1, 65])("does not begin with %i entrants", (size) => {
    const field = Array.from({ length: size }, (_, index) => ({ ...npc(`e${index}`), holder: null }));
    expectRefusal(running.beginTournament(CUP, field), "TAVERN.Tournament.Refused.Entrants");
  });

  test("waits for a round's matches, and stops at the last round", () => {
    for (const step of [running.nextRound, running.finish])
      expectRefusal(step(cupOf(2, { length: 2 })), "TAVERN.Tournament.Refused.Unplayed");
    expectRefusal(running.nextRound(roundPlayed(cupOf(2))), "TAVERN.Tournament.Refused.LastRound");
  });

  test("says that a tournament is over, whatever else stands in the way", () => {
    const ends = [running.cancel(cupOf(2)), running.finish(accepted(running.withdraw(cupOf(2), 1)))].map(accepted);
    for (const over of ends) {
      for (const step of [running.nextRound, running.finish, running.cancel]) expectRefusal(step(over), OVER);
      expectRefusal(running.withdraw(over, 0), OVER);
    }
  });

  test("keeps the last entrant in", () => {
    expectRefusal(
      running.withdraw(accepted(running.withdraw(cupOf(2), 0)), 1),
      "TAVERN.Tournament.Refused.LastEntrant",
    );
  });
});

test("coin in equals coin out, whatever happens in whatever order", () => {
  const deeds = [
    "play",
    "play",
    "play",
    "round",
    "forfeit",
    "correct",
    "withdraw",
    "award",
    "rate",
    "finish",
    "cancel",
  ];
  const steps = fc.array(fc.tuple(fc.constantFrom(...deeds), fc.nat(999), fc.nat(999)), {
    minLength: 20,
    maxLength: 50,
  });
  const splits = fc.constantFrom([50, 30, 20], [100], [0, 100], [34, 33, 33], [30, 25, 20, 15, 10]);
  const endings = new Set<string>();
  const terms = fc.record({
    fee: fc.oneof(fc.nat(999), fc.constant(1e12)),
    length: fc.integer({ min: 1, max: 6 }),
    prizes: splits,
  });
  const property = fc.property(fc.integer({ min: 2, max: 7 }), terms, steps, (size, chosen, script) => {
    let cup = cupOf(size, { ...chosen, bonuses: [...ALL] });
    let coinIn = size * chosen.fee;
    const random = seeded(size);
    for (const [what, a, b] of script) {
      deepFreeze(cup);
      const round = b % 3 === 0 ? a % cup.rounds.length : cup.rounds.length - 1;
      const fixture = { round, match: a % cup.rounds[round]!.length };
      const cut = Math.floor((a + b) / 2);
      const handsWon = [
        [3, a % 3],
        [b % 3, 3],
        [1, 1],
      ][b % 3]!;
      const net = b % 3 === 0 ? [b - cut, -b] : [-a, a - cut];
      if (what === "play" && running.pairingAt(cup, fixture)!.seats.length < 2) continue;
      if (what === "play") coinIn += cut;
      const answer = {
        play: () => running.countMatch(cup, fixture, { handsWon, diceRolled: [a % 5, b % 5], net, cut }, random),
        round: () => running.nextRound(cup.state === "running" ? roundPlayed(cup) : cup),
        forfeit: () => running.setOutcome(cup, fixture, { kind: "forfeit", gaveUp: [a % 2 === 0, b % 2 === 0] }),
        correct: () => running.setOutcome(cup, fixture, score(a % 3, 3)),
        withdraw: () => running.withdraw(cup, a % size),
        award: () => running.award(cup, a % size, 0, b % 3 > 0),
        rate: () => running.rate(cup, fixture, b % 2, a % 3 > 0),
        finish: () => running.finish(cup),
        cancel: () => (a % 3 === 0 ? running.cancel(cup) : cup),
      }[what]!();
      if (!isRefusal(answer)) cup = answer;
      expect(prizePot(cup)).toBe(coinIn);
      expect(sum(column(cup, "prize"))).toBe(coinIn);
      expect(sum(cup.entrants.map(({ paidOut }) => paidOut))).toBe(cup.state === "running" ? 0 : coinIn);
    }
    expect(fromFile(toFile(cup))).toEqual(cup);
    endings.add(cup.state);
  });
  fc.assert(property, { seed: 2, numRuns: samples(100, 200) });
  expect(endings.size).toBe(3);
});
