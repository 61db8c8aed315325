/**
 * Searches for the play that costs the house most, for the table in src/games/dragons-gambit/house-cost.ts:
 * `node tools/scripts/run-typescript.mjs tools/arena/games/dragons-gambit/solve-house-cost.ts`
 *
 * The seats play as one party. In each round they all take the best die for their number and the pot, and then the best
 * run of neighbouring totals bets. The seats' dice are sampled, and the rest is exact. Coin is counted in stakes.
 */
import {
  BONUS_DIE,
  DICE,
  DRAGON,
  DRAGON_DIE,
  earnsBonus,
  GAMBLE,
  WING,
  type Die,
} from "../../../../src/games/dragons-gambit/board.js";
import { ascending, at, filled, range, sum } from "../../../../src/util/lists.js";
import { seeded } from "../../random.js";

const MOST_SEATS = 12;
const SAMPLES = 2000;
/** A pot hardly ever grows to this. From here on, the house is taken to match it. */
const LARGEST_POT = 90;

/** The cost from the start of a round. */
type Cost = (seats: number, pot: number) => number;

const random = seeded(1);
const rollOf = (sides: number): number => 1 + Math.floor(random() * sides);

/** Rounds in which no Gamble shows 20, as rising totals, each with its share of the samples. */
function sampleRounds(seats: number, die: Die): { totals: number[]; chance: number }[] {
  const rounds = new Map<string, { totals: number[]; chance: number }>();
  const total = (): number => {
    const face = rollOf(die === GAMBLE ? GAMBLE - 1 : die);
    return Math.min(DRAGON_DIE, face + (earnsBonus(die, face) ? rollOf(BONUS_DIE) : 0));
  };
  for (let sample = 0; sample < SAMPLES; sample++) {
    const totals = ascending(range(seats).map(total));
    rounds.set(totals.join(), { totals, chance: (rounds.get(totals.join())?.chance ?? 0) + 1 / SAMPLES });
  }
  return [...rounds.values()];
}

function solve(dragonKeepsPot: boolean): number[] {
  const known = range(MOST_SEATS + 1).map(() => filled(LARGEST_POT, 0));
  const cost: Cost = (seats, pot) => {
    if (seats < 2) return 0;
    const row = at(known, seats);
    return ((row[Math.floor(pot)] ?? pot) + (row[Math.ceil(pot)] ?? pot)) / 2;
  };
  const ifAllFall: Cost = (seats, pot) => (dragonKeepsPot ? -pot : cost(seats, pot));

  function ifBetting(totals: number[], die: Die, before: number): number {
    let [all, last, fallen] = [0, 0, 0];
    const doubles = die === DRAGON ? totals.filter((total) => total === DRAGON).length : 0;
    for (let dragon = 1; dragon <= DRAGON_DIE; dragon++) {
      const fellBefore = fallen;
      while ((totals[fallen] ?? DRAGON_DIE) < dragon) fallen++;
      const doublesWon = dragon <= DRAGON ? doubles : 0;
      const refunds = die === DRAGON ? (fallen - fellBefore + (dragon === DRAGON + 1 ? doubles : 0)) / 2 : 0;
      const pot = before + totals.length + doubles - doublesWon - refunds + (die === GAMBLE ? fallen / 2 : 0);
      last = doublesWon + (fallen < totals.length ? cost(totals.length - fallen, pot) : ifAllFall(fallen, pot));
      all += last;
    }
    return (all + (die === WING ? Math.max(0, all / DRAGON_DIE - last) : 0)) / DRAGON_DIE;
  }

  function ifRolled(totals: number[], die: Die, before: number): number {
    const left = die === GAMBLE ? totals.filter((total) => total > 1) : totals;
    const pot = before + 2 * (totals.length - left.length);
    if (left.length === 0) return ifAllFall(totals.length, pot);
    let most = 0;
    for (let from = 0; from < left.length; from++) {
      for (let to = from + 2; to <= left.length; to++) most = Math.max(most, ifBetting(left.slice(from, to), die, pot));
    }
    return most;
  }

  return range(MOST_SEATS - 1).map((index) => {
    const seats = index + 2;
    const rounds = DICE.map((die) => ({ die, samples: sampleRounds(seats, die) }));
    // Every round adds to the pot, so the larger pots come first.
    for (let pot = LARGEST_POT - 1; pot >= seats; pot--) {
      const costs = rounds.map(({ die, samples }) => {
        const plain = sum(samples.map(({ totals, chance }) => chance * ifRolled(totals, die, pot)));
        if (die !== GAMBLE) return plain;
        const noTwenty = (1 - 1 / GAMBLE) ** seats;
        // The house also matches the Critical Failures of the round that a 20 ends.
        const failures = 2 * seats * (1 / GAMBLE - noTwenty / (GAMBLE - 1));
        return noTwenty * plain + (1 - noTwenty) * pot + failures;
      });
      at(known, seats)[pot] = Math.max(...costs);
    }
    return Math.ceil(10 * cost(seats, seats)) / 10;
  });
}

console.log("spares:", solve(false).join(", "));
console.log("keeps:", solve(true).join(", "));
