import { describe, expect, it } from "vitest";
import { estimate } from "../../../tools/arena/estimate.js";
import { moves, scores, waitingFor, type Match } from "../../../src/core.js";
import { DICE, type DragonsBoard } from "../../../src/games/dragons-gambit/board.js";
import { worstHouseCost } from "../../../src/games/dragons-gambit/house-cost.js";
import { probabilityOf, oddsOfDie, oddsOfTotal } from "../../../src/games/dragons-gambit/odds.js";
import { range, sum } from "../../../src/util/lists.js";
import { playOut, type Player } from "../../support/play-out.js";
import { seeded } from "../../support/random.js";
import { after } from "../../support/script.js";
import { ACCEPT, BET, choose, FOLD, REROLL, table } from "./script.js";
import { samples } from "../../support/samples.js";

/** Seat 0's chance of outlasting the round, over every face of every die, against a rival who always rolls 12. */
function enumerated(match: Match): number {
  const wait = waitingFor(match);
  if (wait.kind === "over" || (wait.kind === "moves" && wait.seats.length > 1)) return scores(match)[0]!;
  if (wait.kind === "dice") {
    const faces = wait.seat === 1 ? [12] : range(wait.sides[0]!).map((below) => below + 1);
    return sum(faces.map((face) => enumerated(after(match, [face])))) / faces.length;
  }
  const isReversal = moves(match, 0).some(({ type }) => type === "reroll");
  return Math.max(...(isReversal ? [REROLL, ACCEPT] : [BET]).map((move) => enumerated(after(match, move))));
}

describe("the chance of staying in", () => {
  const picked = (die: number) => after(table(2), choose(die), choose(12));

  it.each([
    [8, 265, 576],
    [10, 11, 24],
    [12, 13, 24],
    [20, 173, 240],
  ] as const)("with a d%i is %i in %i, as playing out every roll confirms", (die, ways, outOf) => {
    expect(oddsOfDie(die)).toEqual({ ways, outOf });
    expect(enumerated(picked(die))).toBeCloseTo(ways / outOf, 12);
  });

  it.each(DICE)("is right for every total that a d%i can bet on", (die) => {
    const faces = range(die).map((below) => below + 1);
    for (const face of faces.filter((face) => die !== 20 || face > 1)) {
      for (const bonus of die === 8 && face >= 7 ? [[1], [2], [3], [4]] : [[]]) {
        const rolled = after(picked(die), ...[face, ...bonus].map((shown) => [shown]));
        expect(probabilityOf(oddsOfTotal(die, face + sum(bonus)))).toBeCloseTo(enumerated(rolled), 12);
      }
    }
  });
});

describe("what the house loses when everyone takes the d20", () => {
  const GAMES = samples(400, 4000);
  const party =
    (givesUpOn: number): Player =>
    (match) => {
      const { step, hands } = match.board as DragonsBoard;
      if (step === "choose") return choose(20);
      return hands.some((hand) => hand && hand.face > givesUpOn) ? BET : FOLD;
    };

  // These parties do not plan ahead, so they fall a little short of the worst.
  it.each([
    [2, false, 1],
    [6, false, 1],
    [2, true, 9],
    [6, true, 9],
  ])(
    "is near the quoted worst case and not above it, at %i seats (the dragon keeps the pot: %s)",
    (seats, dragonKeepsPot, givesUpOn) => {
      const first = table(seats, { options: { dragonKeepsPot } });
      const random = seeded(seats);
      const costs = range(GAMES).map(() => -playOut(first, random, party(givesUpOn)).house / 10);
      const { mean, margin } = estimate(costs);
      const worst = worstHouseCost(seats, { dragonKeepsPot });
      expect(mean - margin).toBeLessThan(worst);
      expect(mean + margin).toBeGreaterThan(0.75 * worst);
    },
    60_000,
  );

  it("is nothing where the table pays", () => {
    expect(worstHouseCost(4, { dragonKeepsPot: false, tablePays: true })).toBe(0);
  });
});
