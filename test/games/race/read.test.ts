import fc from "fast-check";
import { expect, it } from "vitest";
import { odds, start } from "../../../src/core.js";
import { isRefusal } from "../../../src/engine/message.js";
import { SKILLS } from "../../../src/npc/profile.js";
import { npcPlayer, playOut, randomPlayer } from "../../support/play-out.js";
import { seeded } from "../../support/random.js";
import { expectRefusal } from "../../support/results.js";
import { samples } from "../../support/samples.js";
import { raceOf, startedRace, twoDicePig } from "./recipes.js";

const goal = { first: 50 };

it.each([
  [{}, "goal", "Missing"],
  [{ goal: { first: 0 } }, "goal.first", "AtLeast"],
  [{ goal: { first: 1e9 } }, "goal.first", "AtMost"],
  [{ goal: { first: "50" } }, "goal.first", "Whole"],
  [{ goal: { first: 50, nearest: 21 } }, "goal.nearest", "Unknown"],
  [{ goal: { dealerStandsOn: 16 } }, "goal.nearest", "Missing"],
  [{ goal: { nearest: 21, dealerStandsOn: 22 } }, "goal.dealerStandsOn", "AtMost"],
  [{ goal, bust: { face: 7 } }, "bust.face", "AtMost"],
  [{ goal, wipe: { sum: [5, 2] } }, "wipe.sum", "Reversed"],
  [{ goal, bust: { sum: [2, 12] } }, "bust", "NeverScores"],
  [{ goal, wipe: {} }, "wipe", "NeverScores"],
  [{ goal, bust: { parity: "odd" }, wipe: { parity: "even" } }, "bust", "NeverScores"],
  [{ goal, wipe: { sum: [2, 10] } }, "goal.first", "GoalTooHigh"],
  [{ goal: { first: 300 }, bust: { face: 1 } }, "goal.first", "GoalTooHigh"],
])("refuses %j, naming %s", (parts, field, reason) => {
  expect(expectRefusal(odds(raceOf(2, 6, parts)), `TAVERN.Refused.Recipe.${reason}`).args).toMatchObject({ field });
});

it.each([
  raceOf(1, 6, { goal: { first: 250 }, bust: { face: 1 } }),
  twoDicePig(120),
  raceOf(3, 6, { goal: { first: 200 }, bust: { face: 1 } }),
  raceOf(5, 6, { goal: { first: 150 }, bust: { face: 1, count: [2, 5] } }),
  raceOf(6, 6, { goal: { first: 100 }, bust: { alike: [3, 6] }, wipe: { alike: [5, 6] } }),
  raceOf(3, 20, { goal: { nearest: 300, dealerStandsOn: 270 } }),
])("accepts $dice to $goal", (recipe) => {
  expect(startedRace(recipe).recipe).toEqual(recipe);
});

it("plays any recipe that it accepts to an end, at random and at every skill", () => {
  const whole = (min: number, max: number) => fc.integer({ min, max });
  const between = (max: number) => fc.tuple(whole(0, max), whole(0, max)).map((ends) => ends.toSorted((a, b) => a - b));
  const test = fc.oneof(
    fc.record({ face: whole(1, 2), count: between(3) }, { requiredKeys: ["face"] }),
    fc.record({ sum: between(12), parity: fc.constantFrom("odd", "even"), alike: between(3) }, { requiredKeys: [] }),
  );
  const goals = fc.oneof(
    fc.record({ first: whole(1, 40) }),
    fc.record({ nearest: whole(1, 40), dealerStandsOn: whole(1, 20) }, { requiredKeys: ["nearest"] }),
  );
  const parts = fc.record({ goal: goals, bust: test, wipe: test }, { requiredKeys: ["goal"] });
  fc.assert(
    fc.property(whole(1, 3), whole(2, 8), parts, whole(2, 4), fc.nat(), (count, sides, rest, seats, seed) => {
      const match = start({ recipe: raceOf(count, sides, rest), seats, stake: 3 });
      fc.pre(!isRefusal(match));
      for (const player of [randomPlayer, ...SKILLS.map(npcPlayer)])
        expect(playOut(match, seeded(seed), player).pot).toBe(0);
    }),
    { numRuns: samples(15, 600), seed: 1 },
  );
}, 120_000);
