/** How long the largest games that a GM may make hold up a tab that has not solved them yet. */
import type { Recipe } from "../../../src/engine/contracts/recipe.js";
import { ms, percentile, type Benchmark } from "../support/report.js";

const MAX_MS = 200;
const base = { format: 1, id: "large", name: "Large" } as const;

const showdown = (count: number, sides: number, throws: number, keep: "any" | "one-or-more"): Recipe => ({
  ...base,
  family: "showdown",
  dice: { count, sides },
  throws,
  keep,
  rank: "high",
});
const race = (count: number, first: number): Recipe => ({
  ...base,
  family: "race",
  dice: { count, sides: 6 },
  goal: { first },
  bust: { face: 1, count: [count, count] },
});
const faceBets = (sides: number, bets: number): Recipe => ({
  ...base,
  family: "wager",
  dice: { count: 6, sides },
  bets: Array.from({ length: bets }, (_, index) => ({
    id: `bet-${index}`,
    name: "Bet",
    pays: [{ when: { face: 1 + (index % sides) }, odds: [1, 1] }],
  })),
});

/** The limits that the manual gives. */
const LARGEST = [
  ...[showdown(5, 17, 1, "any"), showdown(6, 13, 1, "any")],
  ...[showdown(4, 19, 3, "any"), showdown(5, 12, 3, "any"), showdown(6, 9, 3, "any")],
  ...[showdown(4, 12, 3, "one-or-more"), showdown(5, 8, 5, "one-or-more"), showdown(6, 6, 6, "one-or-more")],
  ...[race(1, 255), race(2, 223), race(3, 202), race(5, 177)],
  ...[faceBets(12, 14), faceBets(20, 5)],
];

/** Runs in the page: asks for the odds, and then has two masters play, for at most 200 steps. */
function longestCall(recipe: Recipe): number {
  const { api } = game.modules.get("tavern-gambit");
  let longest = 0;
  const timed = <Result extends object>(call: () => Result): Exclude<Result, { refused: unknown }> => {
    const began = performance.now();
    const result = call();
    longest = Math.max(longest, performance.now() - began);
    if ("refused" in result) throw new Error(JSON.stringify([recipe, result]));
    return result as Exclude<Result, { refused: unknown }>;
  };
  timed(() => api.odds(recipe));
  let match = timed(() => api.start({ recipe, seats: 2, stake: 10 }));
  for (let step = 0, wait = api.waitingFor(match); step < 200 && wait.kind !== "over"; step++) {
    if (wait.kind === "dice") {
      const faces = wait.sides.map((sides) => 1 + Math.floor(Math.random() * sides));
      match = timed(() => api.roll(match, faces));
    } else {
      const [seat = 0] = wait.seats;
      match = timed(() => api.play(match, seat, api.npcMove(match, seat, "master", Math.random)));
    }
    wait = api.waitingFor(match);
  }
  return longest;
}

export const recipes: Benchmark = async (stage) => {
  await stage.open();
  const times: number[] = [];
  for (const recipe of LARGEST) {
    const page = await stage.join("Gamemaster");
    times.push(await page.evaluate(longestCall, recipe));
    await page.close();
  }
  return [
    {
      figure: "The longest call for one of the largest recipes, each in a new tab",
      measured: `${ms(percentile(times, 100))} (median ${ms(percentile(times, 50))})`,
      samples: `${times.length} recipes`,
      target: `≤ ${ms(MAX_MS)}`,
      met: times.every((time) => time <= MAX_MS),
    },
  ];
};
