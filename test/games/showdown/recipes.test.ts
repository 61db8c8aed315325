import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { odds, start, type ShowdownOdds, type ShowdownRecipe } from "../../../src/core.js";
import { isRefusal } from "../../../src/engine/message.js";
import { SKILLS } from "../../../src/npc/profile.js";
import { npcPlayer, playOut, randomPlayer } from "../../support/play-out.js";
import { seeded } from "../../support/random.js";
import { accepted, expectRefusal } from "../../support/results.js";
import { samples } from "../../support/samples.js";
import { bestPlay, rankOf } from "./brute-force.js";
import { recipeOf, shipped, startedWith } from "./support.js";

const oddsOf = (recipe: ShowdownRecipe) => accepted(odds(recipe)) as ShowdownOdds;

describe("the odds", () => {
  it("of Poker Dice are the published ones", () => {
    const { firstThrow, ...rest } = oddsOf(shipped("poker-dice"));
    const ways = {
      five: 6,
      four: 150,
      fullHouse: 300,
      straight: 240,
      three: 1200,
      twoPairs: 1800,
      pair: 3600,
      nothing: 480,
    };
    expect(Object.keys(firstThrow).sort()).toEqual(Object.keys(ways).sort());
    for (const [pattern, count] of Object.entries(ways)) expect(firstThrow[pattern]).toBeCloseTo(count / 7776, 12);
    expect(rest).toEqual({ qualifies: 1 });
  });

  it("of the sums are the known ones", () => {
    expect(oddsOf(shipped("ship-captain-crew")).qualifies).toBeCloseTo(0.539975, 6);
    expect(oddsOf(shipped("threes")).bestMean).toBeCloseTo(6.253979, 6);
    expect(oddsOf(shipped("three-bones"))).toEqual({ firstThrow: {}, qualifies: 1, bestMean: 10.5 });
  });

  it.each([
    recipeOf(4, 4, { throws: 4, keep: "one-or-more", needs: [1, 4] }),
    recipeOf(4, 3, { throws: 3, needs: [3, 1, 3], inOrder: true, worth: { 2: -4 } }),
    recipeOf(4, 3, { throws: 5, keep: "one-or-more", needs: [2], inOrder: true }),
    recipeOf(3, 5, { throws: 2, keep: "one-or-more", rank: "low", worth: { 5: 0 } }),
    recipeOf(3, 4, { throws: 3, rank: "low", needs: [2, 2], inOrder: true }),
  ])("of $dice.count d$dice.sides, keeping $keep and needing $needs, are a brute force's", (recipe) => {
    const { qualifies, bestMean } = oddsOf(recipe);
    const sign = recipe.rank === "low" ? -1 : 1;
    expect(qualifies).toBeCloseTo(bestPlay(recipe, (dice) => Number(!!rankOf(recipe, dice))).value, 12);
    expect(bestMean).toBeCloseTo(sign * bestPlay(recipe, (dice) => rankOf(recipe, dice)?.[0] ?? 0).value, 12);
  });
});

it.each([
  [{ throws: 0 }, "AtLeast", "throws"],
  [{ throws: 11 }, "AtMost", "throws"],
  [{ keep: "all" }, "OneOf", "keep"],
  [{ needs: [1, 2, 3, 4] }, "TooMany", "needs"],
  [{ needs: [1, 7] }, "AtMost", "needs.1"],
  [{ inOrder: true }, "NoNeeds", "inOrder"],
  [{ worth: { 7: 1 } }, "NotAFace", "worth.7"],
  [{ worth: { "03": 1 } }, "NotAFace", "worth.03"],
  [{ worth: { 3: -101 } }, "AtLeast", "worth.3"],
  [{ worth: { 3: 0.5 } }, "Whole", "worth.3"],
  [{ worth: { 3: 0 }, rank: "patterns" }, "NoSum", "worth"],
  [{ hiden: true }, "Unknown", "hiden"],
  [{ dice: { count: 6, sides: 20 }, throws: 3 }, "TooManyHands", "dice"],
])("a recipe with %j is refused", (changes: any, reason, field) => {
  expect(expectRefusal(odds(recipeOf(3, 6, changes)), `TAVERN.Refused.Recipe.${reason}`).args).toMatchObject({ field });
});

it.each([
  recipeOf(6, 6, { throws: 3, rank: "patterns" }),
  recipeOf(5, 10, { rank: "patterns" }),
  recipeOf(5, 6, { throws: 5, keep: "one-or-more", rank: "patterns" }),
  recipeOf(5, 10, { throws: 3 }),
  recipeOf(6, 6, { throws: 3, keep: "one-or-more" }),
  recipeOf(6, 6, { throws: 4, keep: "one-or-more", needs: [1, 4] }),
  recipeOf(3, 20, { throws: 3 }),
  recipeOf(6, 6, { throws: 5, keep: "one-or-more", needs: [1, 4] }),
  recipeOf(6, 6, { throws: 5, keep: "one-or-more", rank: "low", worth: { 3: 0 } }),
  recipeOf(5, 8, { throws: 3, rank: "patterns" }),
  recipeOf(5, 10, { throws: 3, rank: "patterns" }),
])("$dice.count d$dice.sides with $throws throws, by $rank, is within the limits", (recipe) => {
  expect(isRefusal(start({ recipe, seats: 2, stake: 1 }))).toBe(false);
});

it("any mix of the fields plays to an end, at random and by every skill", () => {
  const anyRecipe = fc
    .record({ count: fc.integer({ min: 1, max: 6 }), sides: fc.integer({ min: 2, max: 4 }) })
    .chain(({ count, sides }) => {
      const face = fc.integer({ min: 1, max: sides });
      const fields = fc.record({
        throws: fc.integer({ min: 1, max: 4 }),
        keep: fc.constantFrom("any", "one-or-more"),
        rank: fc.constantFrom("patterns", "high", "low"),
        needs: fc.array(face, { maxLength: count }),
        inOrder: fc.boolean(),
        worth: fc.dictionary(face.map(String), fc.integer({ min: -2, max: 9 })),
        hidden: fc.boolean(),
        betting: fc.boolean(),
      });
      return fields.map((rest) =>
        recipeOf(count, sides, {
          ...rest,
          inOrder: rest.inOrder && rest.needs.length > 0,
          worth: rest.rank === "patterns" ? {} : rest.worth,
        }),
      );
    });
  const purses = fc.array(fc.integer({ min: 10, max: 50 }), { minLength: 2, maxLength: 4 });
  const plays = fc.property(anyRecipe, purses, fc.nat(), (recipe, purses, seed) => {
    const first = startedWith(recipe, { seats: purses.length, purses });
    for (const player of [randomPlayer, ...SKILLS.map(npcPlayer)]) {
      expect(playOut(first, seeded(seed), player)).toMatchObject({ pot: 0, secrets: null });
    }
  });
  fc.assert(plays, { numRuns: samples(30, 2000), seed: 1 });
});
