import { STEP } from "../../../../src/games/fates-spiral/npc/throws.js";
import type { Contest } from "../../contest.js";
import { duel, npc, type Terms } from "../../duel.js";
import { exactly, type Estimate } from "../../estimate.js";
import { winsBySeat } from "../../table.js";
import { shareOfWins, type Policy } from "./exact.js";
import { bankingWhen } from "./fixed-policy.js";
import { bankingAt, master, mostPointsPerTurn, optimalPlayer } from "./policies.js";
import { solve, type Solution } from "./solver.js";

const TARGET = 6000;
const MASTER_WINS = 0.495;
/** From a separate solver, to four places. */
const FIRST_SEAT_WINS = 0.5442;
const SAMPLED_PAIRS = 200;
const SHORT = { target: 2000, lastRound: true };

const terms: Terms = { game: "fates-spiral", stake: 100, options: { target: TARGET } };

let solved: Solution | undefined;

function solution(): Solution {
  solved ??= solve(TARGET / STEP);
  if (Math.abs(solved.firstSeatWins - FIRST_SEAT_WINS) > 0.00005) {
    throw new Error(`The solver gives the first seat ${solved.firstSeatWins}, not ${FIRST_SEAT_WINS}.`);
  }
  return solved;
}

function againstOptimal(policy: Policy): Estimate {
  return exactly(shareOfWins(policy, solution().policy, TARGET / STEP));
}

export const contest: Contest = {
  terms: { ...terms, options: SHORT },
  method: {
    2: { master: 4000, regular: 500, policy: 200, seats: 3000 },
    4: { master: 2000, regular: 300, policy: 150, seats: 3000 },
    6: { master: 1000, regular: 200, policy: 150, seats: 3000 },
  },
  policies: {
    "bank at 300": bankingWhen((points) => points >= 300),
    "bank at 500, unless all six have scored": bankingWhen((points, dice) => points >= 500 && dice < 6),
    "bank at 1,000": bankingWhen((points) => points >= 1000),
    "bank with three dice or fewer left": bankingWhen((_points, dice) => dice <= 3),
    "bank only the target": bankingWhen(() => false),
  },
  figuresAt: (seats) =>
    [true, false].map((lastRound) => ({
      title: `Wins by seat among regulars, ${lastRound ? "with" : "without"} the last round`,
      unit: "share",
      measure: () => winsBySeat({ terms: { ...terms, options: { ...SHORT, lastRound } } }, seats, npc("regular"), 4000),
    })),
  duels: [
    { title: "First seat's wins under optimal play", unit: "share", measure: () => exactly(solution().firstSeatWins) },
    {
      title: "Master's wins against optimal play",
      unit: "share",
      target: { atLeast: MASTER_WINS },
      measure: () => againstOptimal(master),
    },
    {
      title: "The same, sampled on the real rules",
      unit: "share",
      target: { levelWith: MASTER_WINS },
      measure: () => duel(terms, npc("master"), optimalPlayer(solution()), SAMPLED_PAIRS).wins,
    },
    {
      title: "Most points per turn: wins against optimal play",
      unit: "share",
      measure: () => againstOptimal(mostPointsPerTurn()),
    },
    {
      title: "Banking at 300: wins against optimal play",
      unit: "share",
      measure: () => againstOptimal(bankingAt(300)),
    },
  ],
};
