import { expect, test } from "vitest";
import { nextRound, withdraw } from "../../src/competition/tournament/running.js";
import type { Outcome, Tournament } from "../../src/competition/tournament/tournament.js";
import { ascending, range } from "../../src/util/lists.js";
import { seeded } from "../support/random.js";
import { accepted } from "../support/results.js";
import { samples } from "../support/samples.js";
import { fairDraw, RULES, type Draw } from "./fair-draw.js";
import { cupOf, roundPlayed, score } from "./support.js";

const written = (draw: Draw) =>
  draw
    .map((seats) => ascending(seats).join("-"))
    .sort()
    .join(" ");

/** Plays Swiss rounds with random results, forfeits and withdrawals, and sets each draw beside the fair one. */
function playRandomly(size: number, leaving: number, random: () => number) {
  const below = (count: number) => Math.floor(random() * count);
  const outcome = (): Outcome => {
    if (random() < 0.1) return { kind: "forfeit", gaveUp: [random() < 0.5, random() < 0.5].with(below(2), true) };
    return random() < 0.5 ? score(3, below(3)) : score(below(3), 3);
  };
  const thinned = (cup: Tournament): Tournament => {
    const stayed = range(size).filter((entrant) => !cup.entrants[entrant]!.withdrawn);
    return stayed.length > 1 && random() < leaving ? accepted(withdraw(cup, stayed[below(stayed.length)]!)) : cup;
  };
  let cup = cupOf(size, { length: size - 2 + (size % 2) });
  return range(cup.length - 1).map(() => {
    const before = thinned(roundPlayed(thinned(cup), outcome));
    cup = accepted(nextRound(before));
    const { draw, used } = fairDraw(before);
    return { drawn: written(cup.rounds.at(-1)!.map(({ seats }) => seats)), fair: written(draw), used };
  });
}

test("every Swiss round is the fair draw, whoever withdraws or forfeits", () => {
  const random = seeded(16);
  // Ten entrants have 945 draws and twelve have 10,395, so the larger fields come up less often.
  const sizeOf = (index: number) => (index % 200 === 0 ? 9 + ((index / 200) % samples(2, 4)) : 3 + (index % 6));
  const rounds = range(samples(600, 10_000)).flatMap((index) => playRandomly(sizeOf(index), random() ** 2 / 2, random));
  expect(rounds.filter(({ drawn, fair }) => drawn !== fair).length, `unfair of ${rounds.length}`).toBe(0);
  expect(RULES.filter((rule) => rounds.filter(({ used }) => used.includes(rule)).length < 5)).toEqual([]);
});

test("six entrants who all stay play four rounds without a repeat", () => {
  const random = seeded(6);
  const matchesIn = () => playRandomly(6, 0, random).flatMap(({ drawn }) => drawn.split(" "));
  const counts = range(30).map(() => new Set(["0-1", "2-3", "4-5", ...matchesIn()]).size);
  expect(new Set(counts)).toEqual(new Set([12]));
});
