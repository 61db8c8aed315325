/** What bets pay, on one throw and over every throw. */
import type { WagerBet, WagerOdds, WagerRecipe } from "../../engine/contracts/recipe.js";
import { eachThrow, passes } from "../../engine/recipes/throws.js";
import { at, range, sum } from "../../util/lists.js";
import { memoize } from "../../util/memoize.js";

/** The throws that settle every bet alike. `rows` has each bet's `rowFor`. */
interface Outcome {
  rows: number[];
  ways: number;
}

/** Which of a bet's rows pays on this throw, counting from 1. It is 0 if the bet is lost. */
export function rowFor({ pays }: WagerBet, faces: number[]): number {
  return pays.findIndex(({ when }) => passes(when, faces)) + 1;
}

/** What an amount on this bet wins by that row, or loses when negative. */
export function gainOf({ pays }: WagerBet, row: number, amount: number): number {
  const odds = pays[row - 1]?.odds;
  // The product can be past the range of exact integers.
  return odds ? Number((BigInt(amount) * BigInt(odds[0])) / BigInt(odds[1])) : -amount;
}

/** What one seat wins on a throw. `amounts` are by bet. */
export function gainOnThrow({ bets }: WagerRecipe, amounts: number[], faces: number[]): number {
  return sum(bets.map((bet, index) => gainOf(bet, rowFor(bet, faces), at(amounts, index))));
}

const outcomesOf = memoize(
  ({ dice, bets }: WagerRecipe): Outcome[] => {
    const found = new Map<string, Outcome>();
    eachThrow(dice, (faces, ways) => {
      const rows = bets.map((bet) => rowFor(bet, faces));
      const key = rows.join();
      found.set(key, { rows, ways: ways + (found.get(key)?.ways ?? 0) });
    });
    return [...found.values()];
  },
  { keyOf: ({ dice, bets }) => JSON.stringify([dice, bets.map(({ pays }) => pays)]), limit: 40 },
);

/** The most that any throw can cost the house, which keeps the lost bets first. `placed` is by seat and then by bet. */
export function houseRisk(recipe: WagerRecipe, placed: number[][]): number {
  const costs = recipe.bets.map((bet, index) =>
    range(bet.pays.length + 1).map((row) => sum(placed.map((amounts) => gainOf(bet, row, amounts[index] ?? 0)))),
  );
  const costOf = ({ rows }: Outcome): number => rows.reduce((cost, row, index) => cost + at(at(costs, index), row), 0);
  return outcomesOf(recipe).reduce((most, outcome) => Math.max(most, costOf(outcome)), 0);
}

export function wagerOdds(recipe: WagerRecipe): WagerOdds {
  const outcomes = outcomesOf(recipe);
  const bets = recipe.bets.map(({ id, pays }, index) => {
    const mean = (worth: (gain: number) => number): number =>
      sum(
        outcomes.map(({ rows, ways }) => {
          const [win, per] = pays[at(rows, index) - 1]?.odds ?? [-1, 1];
          return ways * worth(win / per);
        }),
      ) /
      recipe.dice.sides ** recipe.dice.count;
    return { id, wins: mean((gain) => Number(gain > 0)), edge: mean((gain) => -gain) };
  });
  return { bets };
}
