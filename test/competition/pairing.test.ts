import { expect, test } from "vitest";
import { cheapestPairs } from "../../src/competition/tournament/matching.js";
import { nextRound, withdraw } from "../../src/competition/tournament/running.js";
import { standingsOf } from "../../src/competition/tournament/standings.js";
import type { Tournament } from "../../src/competition/tournament/tournament.js";
import { ascending, filled, range, sum } from "../../src/util/lists.js";
import { seeded } from "../support/random.js";
import { accepted } from "../support/results.js";
import { samples } from "../support/samples.js";
import { everyDraw } from "./fair-draw.js";
import { cupOf, roundPlayed, score } from "./support.js";

const FIELDS = range(63).map((index) => index + 2);

function latestSeats({ rounds }: Tournament): number[][] {
  return rounds.at(-1)!.map(({ seats }) => seats);
}

/** Plays every round at random, checking what holds of any pairing, and reports on each round. */
function playThrough(size: number, length: number) {
  const random = seeded(size);
  const met = range(size).map(() => filled(size, 0));
  const [leads, byes] = [filled(size, 0), filled(size, 0)];
  const reports = [];
  let points = filled(size, 0);
  for (let cup = cupOf(size, { length }); ; cup = accepted(nextRound(cup))) {
    const seats = latestSeats(cup);
    const pairs = seats.filter((pair) => pair.length === 2) as [number, number][];
    const [bye] = seats.find((pair) => pair.length === 1) ?? [];
    expect([ascending(seats.flat()).join(), pairs.length]).toEqual([range(size).join(), Math.floor(size / 2)]);
    expect(pairs.filter(([one, other]) => leads[one]! > leads[other]!)).toEqual([]);
    const rematches = pairs.filter(([one, other]) => met[one]![other]).length;
    const lowest = range(size)
      .sort((a, b) => points[b]! - points[a]! || a - b)
      .findLast((entrant) => byes[entrant] === 0);
    reports.push({ rematches, bye, lowest });
    points = [...points];
    for (const [one, other] of pairs) {
      met[one]![other] = met[other]![one] = met[one]![other]! + 1;
      leads[one]!++;
    }
    if (bye !== undefined) {
      byes[bye]!++;
      points[bye]! += 5;
    }
    const settled = cup.rounds.at(-1)!.map((pairing) => {
      if (pairing.seats.length === 1) return pairing;
      const [winner, conceded] = [Number(random() < 0.5), Math.floor(random() * 3)];
      points[pairing.seats[winner]!]! += 5;
      points[pairing.seats[1 - winner]!]! += conceded;
      return { ...pairing, outcome: winner === 0 ? score(3, conceded) : score(conceded, 3) };
    });
    cup = { ...cup, rounds: cup.rounds.with(-1, settled) };
    if (cup.rounds.length === length) return { reports, met, byes };
  }
}

test.each(FIELDS)("in a round robin of %i everyone meets once, and has a bye if the field is odd", (size) => {
  const { met, byes } = playThrough(size, size - 1 + (size % 2));
  expect(met.map(String)).toEqual(range(size).map((entrant) => String(filled(size, 1).with(entrant, 0))));
  expect(byes).toEqual(filled(size, size % 2));
});

test.each([2, 3, 4, 5, 8])("a round robin of %i starts over when there are rounds to spare", (size) => {
  const { met, byes } = playThrough(size, 2 * (size - 1 + (size % 2)));
  expect(met).toEqual(range(size).map((entrant) => filled(size, 2).with(entrant, 0)));
  expect(byes).toEqual(filled(size, 2 * (size % 2)));
});

// Two entrants always have a round robin. Up to half the field, a round without a rematch always exists.
test.each(FIELDS.slice(1))("Swiss rounds of %i have no rematch, and byes go to the lowest who has had none", (size) => {
  const { reports } = playThrough(size, size === 64 ? 32 : Math.min(Math.floor(size / 2), 6));
  expect(reports.filter(({ rematches }) => rematches > 0)).toEqual([]);
  expect(reports.map(({ bye }) => bye)).toEqual(reports.map(({ lowest }) => (size % 2 === 1 ? lowest : undefined)));
});

test("Swiss pairs by points, then by order of entry", () => {
  const cup = cupOf(8, { length: 3 });
  expect(latestSeats(cup).map(String)).toEqual(["0,1", "2,3", "4,5", "6,7"]);
  expect(latestSeats(accepted(nextRound(roundPlayed(cup)))).map(String)).toEqual(["0,2", "4,6", "1,3", "5,7"]);
});

test.each([2, 3])("whoever withdraws from %i rounds of four is never paired again, and the rest play on", (length) => {
  let cup = roundPlayed(accepted(withdraw(cupOf(4, { length }), 0)));
  while (cup.rounds.length < length) {
    cup = roundPlayed(accepted(nextRound(cup)));
    expect(ascending(latestSeats(cup).flat())).toEqual([1, 2, 3]);
  }
  expect(standingsOf(cup).at(-1)).toMatchObject({ entrant: 0, points: 0, prize: 0 });
});

test("the blossom algorithm pairs as cheaply as brute force", () => {
  const random = seeded(3);
  const draws = range(6).map((pairs) => everyDraw(range(2 * pairs)));
  const misses = range(samples(600, 100_000)).filter((index) => {
    const size = 2 * (1 + (index % 5));
    // Costs that are distances between points form rings within rings, and small ones make many ties.
    const points = range(size).map(() => [random() * 99, random() * 99]);
    const costs = points.map(([x, y]) =>
      points.map(([toX, toY]) =>
        Math.floor([random() * 4, random() * 99, Math.hypot(toX! - x!, toY! - y!)][index % 3]!),
      ),
    );
    const costOf = (draw: number[][]) => sum(draw.map(([one, other]) => costs[one!]![other!]!));
    const found = cheapestPairs(size, (one, other) => BigInt(costs[one]![other]!));
    const isWhole = ascending(found.flat()).join() === range(size).join();
    return !isWhole || costOf(found) !== Math.min(...draws[size / 2]!.map(costOf));
  });
  expect(misses).toEqual([]);
});
