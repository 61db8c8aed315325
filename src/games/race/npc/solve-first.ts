/**
 * Best play in a two-seat race to a goal. A seat is known by its `need`: the points that it has yet to bank.
 *
 * A turn ends with a smaller need or with the same one, so pairs of needs are solved from the smallest up. The two
 * turns of a pair depend on each other through a bust, and Newton's method solves them together. A wipe leads back to
 * the largest need, so with one the whole table is swept again until it settles.
 */
import { at, range } from "../../../util/lists.js";
import { chancesOf, goalOf, memoizeByRules } from "../chances.js";

/** Far more steps or sweeps than any recipe has been seen to take. It keeps a fault from freezing the tab. */
const MAX_TRIES = 99;
/** Where nothing is at risk, rounding would decide between rolling and banking, and make the solver slow. */
const TIE_BREAK = 1e-14;

export interface FirstSolution {
  firstSeatWins: number;
  /** Whether rolling on is better than banking, which would bring `need` down to `left`. */
  rollsOn(need: number, rivalNeed: number, left: number): boolean;
}

export const solveFirst = memoizeByRules((recipe): FirstSolution => {
  const { sums, bust, wipe } = chancesOf(recipe);
  const goal = goalOf(recipe);
  // The last step leaves an error that is far below this. A small table can afford more digits.
  const tolerance = goal <= 50 ? 1e-10 : wipe ? 1e-5 : 1e-4;
  const row = (): Float64Array => new Float64Array(goal + 1);
  // By the rival's need and then one's own: the chance of winning once the dice have been passed on.
  const banking = range(goal + 1).map(() => row().fill(1, 0, 1));
  // The same after one more throw, with nothing counted for a throw that loses.
  const oneMore = banking.map(row);
  // The chance that a turn passes through each number of points, if the seat keeps rolling.
  const reach = row();
  for (const total of range(goal)) {
    reach[total] = sums.reduce((all, chance, points) => all + chance * (reach[total - points] ?? 0), total ? 0 : 1);
  }
  const gains = row();
  const lengths = row();

  /** What rolling on from `left` adds to the chance of winning, and how that grows with the chance after a loss. */
  function rollOn(need: number, rivalNeed: number, left = need): { gain: number; slope: number } {
    const banked = at(banking, rivalNeed);
    const thrown = at(oneMore, rivalNeed);
    const afterLoss = bust * (banked[need] ?? 0) + wipe * (banked[goal] ?? 0) + TIE_BREAK;
    let once = 0;
    for (let points = 1; points < sums.length; points++) {
      once += (sums[points] ?? 0) * (banked[Math.max(0, left - points)] ?? 0);
    }
    thrown[left] = once;
    // Down to `sure` even a single throw beats banking, so `reach` is all that it takes. Below `first` none does.
    let sure = left;
    let first = 1;
    while (sure > 1 && afterLoss + (thrown[sure - 1] ?? 0) > (banked[sure - 1] ?? 0)) sure--;
    while (first < sure && afterLoss + (thrown[first] ?? 0) <= (banked[first] ?? 0)) first++;

    let gain = 0;
    let throws = 0;
    for (let rest = first, lastRolled = 0; rest <= left; rest++) {
      let gainHere = afterLoss + (thrown[rest] ?? 0) - (banked[rest] ?? 0);
      let throwsHere = 1;
      for (let next = Math.max(first, rest - sums.length + 1); next <= lastRolled; next++) {
        const chance = sums[rest - next] ?? 0;
        gainHere += chance * (gains[next] ?? 0);
        throwsHere += chance * (lengths[next] ?? 0);
      }
      if (rest >= sure) {
        gain += (reach[left - rest] ?? 0) * gainHere;
        throws += (reach[left - rest] ?? 0) * throwsHere;
      } else if (gainHere > 0) {
        lastRolled = rest;
        gains[rest] = gainHere;
        lengths[rest] = throwsHere;
      } else {
        gains[rest] = lengths[rest] = 0;
      }
    }
    return { gain, slope: throws * (need < goal ? bust : bust + wipe) };
  }

  /** A pair's chance so far. Before it has one, its neighbours give a guess that seldom needs a second step. */
  function chanceOf(need: number, rivalNeed: number): number {
    const banked = at(banking, rivalNeed);
    const nearer = at(banking, rivalNeed - 1);
    return (banked[need] ||= (banked[need - 1] ?? 0) + (nearer[need] ?? 0) - (nearer[need - 1] ?? 0));
  }

  /** One step of Newton's method for both turns of a pair. Returns how far off they were. */
  function improve(need: number, rivalNeed: number): number {
    const chance = chanceOf(need, rivalNeed);
    const rest = 1 - chance - chanceOf(rivalNeed, need);
    const own = rollOn(need, rivalNeed);
    const rivals = rollOn(rivalNeed, need);
    const step = (rest - rivals.gain - rivals.slope * (rest - own.gain)) / (1 - own.slope * rivals.slope);
    at(banking, rivalNeed)[need] = chance + step;
    at(banking, need)[rivalNeed] = 1 - chance - own.gain - own.slope * step;
    return Math.abs(rest - own.gain) + Math.abs(rest - rivals.gain);
  }

  for (let sweeps = 0, error = 1; error > tolerance && sweeps < MAX_TRIES; sweeps++) {
    error = 0;
    for (let rivalNeed = 1; rivalNeed <= goal; rivalNeed++) {
      for (let need = 1; need <= rivalNeed; need++) {
        if (wipe) error = Math.max(error, improve(need, rivalNeed));
        else for (let steps = 0; improve(need, rivalNeed) > tolerance && steps < MAX_TRIES;) steps++;
      }
    }
  }
  return {
    firstSeatWins: 1 - chanceOf(goal, goal),
    rollsOn: (need, rivalNeed, left) => rollOn(need, rivalNeed, left).gain > 0,
  };
});
