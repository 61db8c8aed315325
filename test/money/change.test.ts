import fc from "fast-check";
import { expect, it } from "vitest";
import { changedPurse, purseValue } from "../../src/money/change.js";
import { range, sum } from "../../src/util/lists.js";
import { FIVE_COINS } from "./currencies.js";
import { samples } from "../support/samples.js";

it.each([
  ["2 cp from a lone gp", [0, 1, 0, 0, 0], -2, [0, 0, 0, 9, 8]],
  ["2 cp from a lone pp", [1, 0, 0, 0, 0], -2, [0, 9, 0, 9, 8]],
  ["the smallest coin that will do is broken", [1, 1, 0, 1, 1], -2, [1, 1, 0, 0, 9]],
  ["smaller coins stay when a larger must be broken", [1, 1, 0, 3, 0], -150, [0, 9, 0, 8, 0]],
  ["electrum is spent when it fits", [0, 0, 1, 9, 0], -60, [0, 0, 0, 8, 0]],
  ["a heap of copper is spent before a coin is broken", [0, 1, 0, 0, 40], -30, [0, 1, 0, 0, 10]],
  ["winnings come in spoken coins", [0, 0, 0, 0, 9], 1051, [0, 10, 0, 5, 10]],
  ["a hoard", [0, 5e9, 0, 5e10, 1e11], -(1e12 + 1), [0, 0, 0, 0, 1e11 - 1]],
  ["too little", [0, 1, 0, 0, 0], -101, undefined],
])("%s", (_name, purse, change, after) => expect(changedPurse(purse, change, FIVE_COINS.coins)).toEqual(after));

function everyHandful(purse: number[]): number[][] {
  if (purse.length === 0) return [[]];
  return everyHandful(purse.slice(1)).flatMap((rest) => range(purse[0] + 1).map((count) => [count, ...rest]));
}

it("pays as a search of every handful does, whatever the coins are worth", () => {
  const worths = fc.array(fc.integer({ min: 2, max: 30 }), { minLength: 1, maxLength: 3 });
  const counts = fc.array(fc.nat(7), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(worths, counts, fc.nat(), (larger, held, draw) => {
      const coins = [...larger.toSorted((a, b) => b - a), 1].map((worth) => ({ worth, spoken: worth === 1 }));
      const purse = held.slice(0, coins.length);
      const due = draw % (purseValue(purse, coins) + 1);
      const after = changedPurse(purse, -due, coins)!;
      expect(purseValue(after, coins)).toBe(purseValue(purse, coins) - due);
      expect(Math.min(...after)).toBeGreaterThanOrEqual(0);

      const handed = purse.map((count, index) => Math.max(0, count - after[index]));
      const handfuls = everyHandful(purse);
      const exact = handfuls.filter((handful) => purseValue(handful, coins) === due);
      if (exact.length > 0) {
        expect([purseValue(handed, coins), sum(handed)]).toEqual([due, Math.min(...exact.map(sum))]);
        return;
      }
      // Every coin that was handed over was needed, and the smaller ones could not have made up the rest.
      const broken = handed.findLastIndex((count) => count > 0);
      const smaller = purse.map((count, index) => (index > broken ? count : 0));
      expect(purseValue(handed, coins) - coins[broken].worth + purseValue(smaller, coins)).toBeLessThan(due);
    }),
    { numRuns: samples(750, 3000) },
  );
});
