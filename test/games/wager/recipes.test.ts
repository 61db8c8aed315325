import fc from "fast-check";
import { expect, it } from "vitest";
import { odds, recipes, start, view, type ThrowTest, type WagerOdds, type WagerRecipe } from "../../../src/core.js";
import { houseRisk } from "../../../src/games/wager/payouts.js";
import { MAX_BETS, MAX_ODDS } from "../../../src/games/wager/read.js";
import { SKILLS } from "../../../src/npc/profile.js";
import { facesOf, filled, range, sum } from "../../../src/util/lists.js";
import { inEnglish } from "../../support/language.js";
import { npcPlayer, playOut, randomPlayer, transitions } from "../../support/play-out.js";
import { seeded } from "../../support/random.js";
import { accepted, expectRefusal } from "../../support/results.js";
import { betsOf, ownRecipe, row } from "./support.js";

const oddsOf = (recipe: unknown) => (accepted(odds(recipe)) as WagerOdds).bets;

it.each([
  ["crown-and-anchor", filled(6, [91 / 216, 17 / 216])],
  ["cho-han", filled(2, [0.5, 0.05])],
  ["under-over-seven", [15, 6, 15].map((ways) => [ways / 36, 1 / 6])],
])("%s has the known chances and edges", (id, figures) => {
  const found = oddsOf(recipes().find((recipe) => recipe.id === id)).map(({ wins, edge }) => [wins, edge]);
  expect(found).toEqual(figures.map((pair) => pair.map((figure) => expect.closeTo(figure, 12))));
});

it("a symbol shows on 0 to 3 dice in 125, 75, 15 and 1 throws of 216", () => {
  const bets = betsOf(...range(4).map((count) => [row({ face: 1, count: [count, count] })]));
  const found = oddsOf(ownRecipe({ dice: { count: 3, sides: 6 }, bets }));
  expect(found.map(({ wins }) => Math.round(216 * wins))).toEqual([125, 75, 15, 1]);
});

it.each([
  ["bets", "Missing", { bets: [] }],
  ["bets", "TooMany", { bets: betsOf(...filled(MAX_BETS + 1, [row({})])) }],
  ["bets.0.pays", "Missing", { bets: betsOf([]) }],
  ["bets.0.pays.0.odds.1", "AtLeast", { bets: betsOf([row({}, 1, 0)]) }],
  ["bets.0.pays.0.odds.0", "Whole", { bets: betsOf([row({}, 1.5)]) }],
  ["bets.0.pays.0.odds.0", "AtMost", { bets: betsOf([row({}, MAX_ODDS + 1)]) }],
  ["bets.1.pays.1.when.face", "AtMost", { bets: betsOf([row({})], [row({ face: 6 }), row({ face: 7 })]) }],
  ["bets.1.id", "SameBetId", { bets: [...betsOf([row({})]), ...betsOf([row({})])] }],
  ["bets", "TooManyPayouts", { dice: { count: 6, sides: 20 }, bets: betsOf(facesOf(20).map((face) => row({ face }))) }],
])("a recipe is refused for %s: %s", (field, reason, changes) => {
  const refusal = expectRefusal(odds(ownRecipe(changes)), `TAVERN.Refused.Recipe.${reason}`);
  expect(inEnglish(refusal)).toContain(`“${field}”`);
});

it("six twenty-sided dice can have a cloth of bets", () => {
  const bets = betsOf(
    ...[{ face: 20 }, { alike: [1, 1] }, { parity: "odd" }, { sum: [6, 7] }].map((when: any) => [row(when)]),
    ...range(20).map((step) => [row({ sum: [5 * step, 5 * step + 4] })]),
  );
  const found = oddsOf(ownRecipe({ dice: { count: 6, sides: 20 }, bets })).map(({ wins }) => wins * 20 ** 6);
  const ways = [20 ** 6 - 19 ** 6, 20 * 19 * 18 * 17 * 16 * 15, 20 ** 6 / 2, 7];
  expect(found.slice(0, 4).map(Math.round)).toEqual(ways);
});

const rangeUpTo = (max: number) => fc.tuple(fc.nat(max), fc.nat(max)).map(([low, more]) => [low, low + more]);

const anyRecipe = fc
  .record({ count: fc.integer({ min: 1, max: 3 }), sides: fc.integer({ min: 2, max: 6 }) })
  .chain((dice) => {
    const when = fc
      .record(
        {
          sum: rangeUpTo(9),
          parity: fc.constantFrom("odd", "even"),
          face: fc.integer({ min: 1, max: dice.sides }),
          count: rangeUpTo(2),
          alike: rangeUpTo(2),
        },
        { requiredKeys: [] },
      )
      .filter(({ face, count }) => face !== undefined || !count);
    const rows = fc.array(fc.record({ when, odds: fc.tuple(fc.nat(30), fc.integer({ min: 1, max: 10 })) }), {
      minLength: 1,
      maxLength: 3,
    });
    return fc
      .array(rows, { minLength: 1, maxLength: 4 })
      .map((pays: any) => ownRecipe({ dice, bets: betsOf(...pays) }));
  });

/** Shares no code with the rules, and takes the throws one by one in every order. */
function oddsPaid({ dice, bets }: WagerRecipe): number[][][] {
  const holds = ({ sum: total, parity, face, count = [1, 9], alike }: ThrowTest, faces: number[]) => {
    const within = (value: number, [low, high] = [0, 999]) => low <= value && value <= high;
    const counts = facesOf(dice.sides).map((one) => faces.filter((shown) => shown === one).length);
    if (parity && parity !== ["even", "odd"][sum(faces) % 2]) return false;
    return (
      within(sum(faces), total) && within(Math.max(...counts), alike) && (!face || within(counts[face - 1]!, count))
    );
  };
  return range(dice.sides ** dice.count).map((number) => {
    const faces = range(dice.count).map((die) => 1 + (Math.floor(number / dice.sides ** die) % dice.sides));
    return bets.map(({ pays }) => pays.find(({ when }) => holds(when, faces))?.odds ?? [-1, 1]);
  });
}

it("odds and the house's risk agree with a count over every throw", () => {
  const cloth = fc.array(fc.array(fc.nat(25), { minLength: 4, maxLength: 4 }), { maxLength: 3 });
  fc.assert(
    fc.property(anyRecipe, cloth, (recipe, placed) => {
      const throws = oddsPaid(recipe);
      oddsOf(recipe).forEach(({ wins, edge }, bet) => {
        const gains = throws.map((paid) => paid[bet]![0]! / paid[bet]![1]!);
        expect(wins).toBeCloseTo(gains.filter((gain) => gain > 0).length / gains.length, 10);
        expect(edge).toBeCloseTo(-sum(gains) / gains.length, 10);
      });
      const costs = throws.map((paid) =>
        sum(placed.flatMap((amounts) => paid.map(([win, per], bet) => Math.floor((amounts[bet]! * win!) / per!)))),
      );
      expect(houseRisk(recipe, placed)).toBe(Math.max(0, ...costs));
    }),
    { numRuns: 60, seed: 1 },
  );
});

it("any recipe plays to its end, and never overdraws the house", () => {
  const player = fc.constantFrom(randomPlayer, ...SKILLS.map(npcPlayer));
  fc.assert(
    fc.property(anyRecipe, player, fc.nat(2), fc.nat(7), fc.nat(150), (recipe, plays, others, stake, housePurse) => {
      const first = accepted(start({ recipe, seats: 1 + others, stake, housePurse, purses: filled(1 + others, 40) }));
      for (const { match } of transitions(first, seeded(housePurse), plays))
        expect(view(match, 0).housePurse).toBeGreaterThanOrEqual(0);
    }),
    { numRuns: 60, seed: 1 },
  );
});

it("the longest odds at the highest stake keep every sum exact", () => {
  const recipe = ownRecipe({ bets: betsOf([row({}, MAX_ODDS)], [row({}, 999)]) });
  const { net } = playOut(accepted(start({ recipe, seats: 2, stake: 1e12 })), seeded(1), npcPlayer("novice"));
  expect(net.filter(Number.isSafeInteger)).toHaveLength(2);
});
