import { SKILLS } from "../../src/npc/profile.js";
import { ascending, at, filled } from "../../src/util/lists.js";
import type { Contest, Deals, Figure, Size } from "./contest.js";
import { npc, type Player } from "./duel.js";
import { exactly, type Estimate } from "./estimate.js";
import { leadAtTable, playDeal, winsBySeat } from "./table.js";

const FRAME = 16;
const DECISIONS_TIMED = 1500;

/** The clock also counts other processes' turns, and the CPU time counts other threads, so the lesser is taken. */
function timed(player: Player, times: number[]): Player {
  return {
    choose(view, random) {
      const [begun, used] = [performance.now(), process.cpuUsage()];
      const move = player.choose(view, random);
      const { user, system } = process.cpuUsage(used);
      times.push(Math.min(performance.now() - begun, (user + system) / 1000));
      return move;
    },
  };
}

/** The slowest skill's 99th percentile. */
function decisionTime(contest: Contest, seats: number): Estimate {
  const percentiles = SKILLS.map((skill) => {
    const times: number[] = [];
    const players = filled(seats, timed(npc(skill), times));
    for (let deal = 0; times.length < DECISIONS_TIMED; deal++) playDeal(contest, players, deal);
    return at(ascending(times), Math.floor(times.length * 0.99));
  });
  return { mean: Math.max(...percentiles), margin: 0, samples: DECISIONS_TIMED };
}

export function commonFigures(contest: Contest, seats: Size): Figure[] {
  const { method } = contest;
  const [master, regular] = [npc("master"), npc("regular")];
  const lead = (kind: keyof Deals, challenger: Player, others: Player): Estimate =>
    "lead" in method
      ? exactly(method.lead(seats, challenger, others))
      : leadAtTable(contest, seats, challenger, others, method[seats][kind]);
  return [
    // First, so that whatever a strategy works out on first use is timed too.
    {
      title: "A decision, 99th percentile",
      unit: "ms",
      target: { atMost: FRAME },
      measure: () => decisionTime(contest, seats),
    },
    {
      title: "A master's lead over regulars",
      unit: "stakes",
      target: { atLeast: 0 },
      measure: () => lead("master", master, regular),
    },
    {
      title: "A regular's lead over novices",
      unit: "stakes",
      target: { atLeast: 0 },
      measure: () => lead("regular", regular, npc("novice")),
    },
    ...Object.entries(contest.policies).map(([name, policy]): Figure => ({
      title: `Lead over masters: ${name}`,
      unit: "stakes",
      target: { atMost: 0 },
      measure: () =>
        seats === 2 && contest.leadInDuel
          ? exactly(contest.leadInDuel(policy, master))
          : lead("policy", policy, master),
    })),
    {
      title: "Wins by seat among masters",
      unit: "share",
      measure: () =>
        "lead" in method
          ? method.winsBySeat(seats, master).map(exactly)
          : winsBySeat(contest, seats, master, method[seats].seats),
    },
  ];
}
