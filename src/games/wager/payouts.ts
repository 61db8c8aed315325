/** What bets pay, on one throw and over every throw. */
import type { WagerBet, WagerOdds, WagerRecipe } from "../../engine/contracts/recipe.js";
import { countThrows, eachThrow, mostAlike, passes } from "../../engine/recipes/throws.js";
import { at, range, sum } from "../../util/lists.js";
import { memoize } from "../../util/memoize.js";

/** A lost bet, as odds. */
const LOST = [-1, 1] as const;

/** What every throw of a recipe comes to. */
interface Tally {
  /** Each different way in which the bets can be settled, as their `rowFor`. */
  outcomes: number[][];
  odds: WagerOdds["bets"];
}

/** Which of a bet's rows pays on this throw, counting from 1. It is 0 if the bet is lost. */
export function rowFor({ pays }: WagerBet, faces: number[]): number {
  return pays.findIndex(({ when }) => passes(when, faces)) + 1;
}

/** What an amount on this bet wins by that row, or loses when negative. */
export function gainOf({ pays }: WagerBet, row: number, amount: number): number {
  const [win, per] = pays[row - 1]?.odds ?? LOST;
  // The product can be past the range of exact integers.
  return Number((BigInt(amount) * BigInt(win)) / BigInt(per));
}

/** What one seat wins on a throw. `amounts` are by bet. */
export function gainOnThrow({ bets }: WagerRecipe, amounts: number[], faces: number[]): number {
  return sum(bets.map((bet, index) => gainOf(bet, rowFor(bet, faces), at(amounts, index))));
}

function namedFaces({ bets }: WagerRecipe): Set<number> {
  return new Set(bets.flatMap(({ pays }) => pays.flatMap(({ when }) => when.face ?? [])));
}

/** Bets cannot tell throws apart that have the same sum, the same largest group and as many of each face that a bet names. */
function kindsOfThrow(recipe: WagerRecipe): Iterable<{ faces: number[]; ways: number }> {
  const named = namedFaces(recipe);
  const kinds = new Map<number, { faces: number[]; ways: number }>();
  eachThrow(recipe.dice, (faces, ways) => {
    // One digit for each die that shows a named face.
    let digits = 0;
    for (const face of faces) if (named.has(face)) digits = digits * 21 + face;
    const key = (digits * 128 + sum(faces)) * 8 + mostAlike(faces);
    const kind = kinds.get(key);
    if (kind) kind.ways += ways;
    else kinds.set(key, { faces: [...faces], ways });
  });
  return kinds.values();
}

/** An upper bound on `kindsOfThrow` that is quick to work out. */
export function mostKindsOfThrow(recipe: WagerRecipe): number {
  const { count, sides } = recipe.dice;
  const named = namedFaces(recipe).size;
  // The dice that show no named face differ only in their sum and their largest group.
  const kinds = range(count + 1).map((others) => countThrows(count - others, named) * (others * others * sides || 1));
  return Math.min(countThrows(count, sides), sum(kinds));
}

export const tallyOf = memoize(
  (recipe: WagerRecipe): Tally => {
    const { dice, bets } = recipe;
    const outcomes = new Map<string, number[]>();
    const sums = bets.map(({ id }) => ({ id, wins: 0, edge: 0 }));
    for (const { faces, ways } of kindsOfThrow(recipe)) {
      const rows = bets.map((bet, index) => {
        const row = rowFor(bet, faces);
        const [win, per] = bet.pays[row - 1]?.odds ?? LOST;
        const total = at(sums, index);
        if (win > 0) total.wins += ways;
        total.edge -= (ways * win) / per;
        return row;
      });
      outcomes.set(rows.join(), rows);
    }
    const throws = dice.sides ** dice.count;
    return {
      outcomes: [...outcomes.values()],
      odds: sums.map(({ id, wins, edge }) => ({ id, wins: wins / throws, edge: edge / throws })),
    };
  },
  { keyOf: ({ dice, bets }) => JSON.stringify([dice, bets.map(({ id, pays }) => [id, pays])]), limit: 40 },
);

/** The most that any throw can cost the house, which keeps the lost bets first. `placed` is by seat and then by bet. */
export function houseRisk(recipe: WagerRecipe, placed: number[][]): number {
  const costs = recipe.bets.map((bet, index) =>
    range(bet.pays.length + 1).map((row) => sum(placed.map((amounts) => gainOf(bet, row, amounts[index] ?? 0)))),
  );
  const costOf = (rows: number[]): number => rows.reduce((cost, row, index) => cost + (costs[index]?.[row] ?? 0), 0);
  return tallyOf(recipe).outcomes.reduce((most, rows) => Math.max(most, costOf(rows)), 0);
}
