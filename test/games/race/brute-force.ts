/** The plainest way to solve a race, which shares nothing with the solvers but the test of a throw. */
import type { RaceRecipe } from "../../../src/core.js";
import { passes } from "../../../src/engine/recipes/throws.js";
import { range, sum } from "../../../src/util/lists.js";

function throwsOf({ dice: { count, sides }, bust, wipe }: RaceRecipe) {
  const throws = range(sides ** count).map((index) => {
    const faces = range(count).map((die) => 1 + (Math.floor(index / sides ** die) % sides));
    return wipe && passes(wipe, faces) ? "wipe" : bust && passes(bust, faces) ? "bust" : sum(faces);
  });
  return (worth: (thrown: number | "bust" | "wipe") => number) => sum(throws.map(worth)) / throws.length;
}

/** Value iteration over every score, rival's score and turn's points. */
export function solveFirstSlowly(recipe: RaceRecipe, goal: number) {
  const mean = throwsOf(recipe);
  const rolling = range(goal).map(() => range(goal).map(() => range(goal).map(() => 0.5)));
  const roll = (own: number, rival: number, points: number) => rolling[own]![rival]![points]!;
  const bank = (own: number, rival: number, points: number) => 1 - roll(rival, own + points, 0);
  const best = (own: number, rival: number, points: number) =>
    own + points >= goal ? 1 : Math.max(roll(own, rival, points), bank(own, rival, points));
  for (let change = 1; change > 1e-11;) {
    change = 0;
    for (let own = goal - 1; own >= 0; own--) {
      for (let rival = goal - 1; rival >= 0; rival--) {
        for (let points = goal - own - 1; points >= 0; points--) {
          const chance = mean((thrown) =>
            typeof thrown === "number"
              ? best(own, rival, points + thrown)
              : bank(thrown === "wipe" ? 0 : own, rival, 0),
          );
          change = Math.max(change, Math.abs(chance - roll(own, rival, points)));
          rolling[own]![rival]![points] = chance;
        }
      }
    }
  }
  return { roll, bank };
}

/** The first seat's share of the pot, or a seat's gain against the dealer, by walking the whole tree. */
export function solveNearestSlowly(recipe: RaceRecipe, goal: number, standsOn?: number) {
  const mean = throwsOf(recipe);
  const turn = (ending: (total: number) => number, stops?: number) => {
    const known = new Map<number, number>();
    const roll = (total: number): number => {
      const after = (next: number) =>
        stops ? (next >= stops ? ending(next) : roll(next)) : Math.max(ending(next), roll(next));
      if (!known.has(total))
        known.set(
          total,
          mean((thrown) => (typeof thrown === "number" && total + thrown <= goal ? after(total + thrown) : ending(0))),
        );
      return known.get(total)!;
    };
    return roll;
  };
  const endings = range(goal + 1).map((own) => {
    if (standsOn) return own === 0 ? -1 : turn((dealers) => (own > dealers ? 1 : own < dealers ? -1 : 0), standsOn)(0);
    return 1 - turn((second) => (second > own ? 1 : second === own ? 0.5 : 0))(0);
  });
  return { roll: turn((total) => endings[total]!), stand: (total: number) => endings[total]! };
}
