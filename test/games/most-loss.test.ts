import { expect, it } from "vitest";
import { seeded } from "../support/random.js";
import { mostLossAt } from "../../src/table/model/terms.js";
import { range } from "../../src/util/lists.js";
import { playOut } from "../support/play-out.js";
import { started } from "../support/script.js";

const STAKE = 100;

const lossAt = (terms: object) =>
  mostLossAt({ game: "liars-dice", stake: STAKE, options: {}, limit: null, seats: [], ...terms });

it.each([
  ["liars-dice", { dice: 1 }],
  ["fates-spiral", { target: 500 }],
  ["cutpurses-hand", { rounds: 1 }],
  ["drakes-gambit", { hands: 2 }],
  ["drakes-gambit", { hands: 2, blind: true, value: "gold" }],
])("no seat at %s with %j loses more than its terms say", (game, options) => {
  const first = started(game, { seats: 3, stake: STAKE, options });
  const losses = range(15).map((seed) => -Math.min(...playOut(first, seeded(seed)).net));
  expect(Math.max(...losses)).toBeLessThanOrEqual(lossAt({ game, options: first.options })!);
});

it("is the stake and four of the dearest dice at Drake's Gambit, with no stake too", () => {
  const game = "drakes-gambit";
  expect(lossAt({ game, options: { value: "silver", blind: false } })).toBe(STAKE + 4 * 70);
  expect(lossAt({ game, stake: 0, options: { value: "silver", blind: true } })).toBe(4 * 105);
});

it("is the table's limit where that is lower, and unbounded where each round costs more", () => {
  const game = "dragons-gambit";
  expect([lossAt({ game }), lossAt({ game, limit: 500 }), lossAt({ limit: 500 })]).toEqual([undefined, 500, STAKE]);
});
