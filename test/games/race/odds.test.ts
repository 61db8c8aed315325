import { describe, expect, it } from "vitest";
import { npcMove, odds, recipes, type Match, type RaceOdds } from "../../../src/core.js";
import { range } from "../../../src/util/lists.js";
import { accepted } from "../../support/results.js";
import { after, started } from "../../support/script.js";
import { solveFirstSlowly, solveNearestSlowly } from "./brute-force.js";
import { raceOf, startedRace, twoDicePig } from "./recipes.js";

const oddsOf = (recipe: unknown) => accepted(odds(recipe)) as RaceOdds;
const shipped = (game: string) => recipes().find(({ id }) => id === game);

/** A master's move in the first seat, with these scores and this much in hand. */
function masterAt(match: Match, banked: number[], points: number) {
  const board = match.board as any;
  const position = { ...match, board: { ...board, banked, turns: board.turns.with(0, { dice: [points] }) } };
  return npcMove(position, 0, "master", () => 0).type;
}

it("gives Pig's published figure", () => {
  expect(oddsOf(shipped("pig"))).toEqual({ bust: 1 / 6, firstSeatWins: expect.closeTo(0.530593, 6) });
});

it("gives the dealer's edge at Twenty-One", () => {
  expect(oddsOf(shipped("twenty-one"))).toEqual({ bust: 0, edge: expect.closeTo(0.046507, 6) });
});

it("solves two-dice Pig to 100, and counts a wipe as a bust", () => {
  expect(oddsOf(twoDicePig(100))).toEqual({
    bust: expect.closeTo(11 / 36, 12),
    firstSeatWins: expect.closeTo(0.519559, 6),
  });
});

it("has a master at Pig roll on where it would have banked less, as best play does", () => {
  const choices = range(59)
    .slice(2)
    .map((points) => masterAt(started("pig"), [41, 49], points));
  expect(choices.lastIndexOf("roll")).toBeGreaterThan(choices.indexOf("bank"));
});

describe.each([
  ["a die", raceOf(1, 6, { goal: { first: 14 }, bust: { face: 1 } })],
  ["a wipe", raceOf(2, 3, { goal: { first: 13 }, bust: { face: 1 }, wipe: { sum: [2, 2] } })],
  ["only a wipe", raceOf(1, 4, { goal: { first: 12 }, wipe: { face: 4 } })],
  ["gaps in the sums", raceOf(2, 3, { goal: { first: 15 }, bust: { parity: "odd" } })],
  ["no risk", raceOf(1, 4, { goal: { first: 9 } })],
  ["a goal of 1", raceOf(1, 2, { goal: { first: 1 }, bust: { face: 2 } })],
])("a race to be first with %s", (_name, recipe) => {
  it("has the odds and the master that brute force finds", () => {
    const goal = (recipe.goal as any).first;
    const { roll, bank } = solveFirstSlowly(recipe, goal);
    expect(oddsOf(recipe).firstSeatWins).toBeCloseTo(roll(0, 0, 0), 8);
    const match = startedRace(recipe);
    const mistakes = range(goal).flatMap((own) =>
      range(goal).flatMap((rival) =>
        range(goal - own).filter((points) => {
          const lead = roll(own, rival, points) - bank(own, rival, points);
          return (
            points > 0 &&
            Math.abs(lead) > 1e-8 &&
            masterAt(match, [own, rival], points) !== (lead > 0 ? "roll" : "bank")
          );
        }),
      ),
    );
    expect(mistakes).toEqual([]);
  });
});

it.each([
  raceOf(2, 6, { goal: { nearest: 21 } }),
  raceOf(1, 6, { goal: { nearest: 13 }, bust: { face: 1 } }),
  raceOf(3, 4, { goal: { nearest: 7 }, wipe: { alike: [3, 3] } }),
  raceOf(2, 6, { goal: { nearest: 21, dealerStandsOn: 16 } }),
  raceOf(2, 4, { goal: { nearest: 20, dealerStandsOn: 20 }, bust: { alike: [2, 2] } }),
])("a race to $goal with $dice has the odds and the master that brute force finds", (recipe) => {
  const { nearest, dealerStandsOn } = recipe.goal as any;
  const { roll, stand } = solveNearestSlowly(recipe, nearest, dealerStandsOn);
  const { edge, firstSeatWins } = oddsOf(recipe);
  expect(dealerStandsOn ? -edge! : firstSeatWins).toBeCloseTo(roll(0), 12);
  const match = dealerStandsOn
    ? after(startedRace(recipe, { seats: 1 }), { type: "bet", amount: 10 })
    : startedRace(recipe);
  const totals = range(nearest + 1).filter((total) => total > 0 && Math.abs(roll(total) - stand(total)) > 1e-9);
  expect(totals.map((total) => masterAt(match, [0, 0], total))).toEqual(
    totals.map((total) => (roll(total) > stand(total) ? "roll" : "bank")),
  );
});
