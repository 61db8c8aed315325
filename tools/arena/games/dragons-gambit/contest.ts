import { DICE, GAMBLE, type Die } from "../../../../src/games/dragons-gambit/board.js";
import type { Contest, Figure } from "../../contest.js";
import { npc, type Terms } from "../../duel.js";
import { exactly } from "../../estimate.js";
import { exactLead } from "./exact-duel.js";
import { fixedPolicy } from "./fixed-policy.js";

const terms: Terms = { game: "dragons-gambit", stake: 100 };

/** The master's least lead over one die with any of these highest totals to fold. */
function leadOver(die: Die, habit: string, folds: number[]): Figure {
  return {
    title: `Master's lead over the d${die} that ${habit}`,
    unit: "stakes",
    target: { levelWith: 0 },
    measure: () => exactly(Math.min(...folds.map((upTo) => exactLead(terms, npc("master"), fixedPolicy(die, upTo))))),
  };
}

export const contest: Contest = {
  terms: { ...terms, options: { dragonKeepsPot: true, tablePays: true } },
  method: {
    2: { master: 2000, regular: 2000, policy: 0, seats: 4000 },
    4: { master: 1000, regular: 1000, policy: 3000, seats: 4000 },
    6: { master: 700, regular: 700, policy: 6000, seats: 4000 },
  },
  policies: Object.fromEntries([
    ...DICE.map((die) => [`always the d${die}, always bet`, fixedPolicy(die, 0)] as const),
    ...[3, 6, 9].map((upTo) => [`always the d20, fold up to ${upTo}`, fixedPolicy(GAMBLE, upTo)] as const),
  ]),
  leadInDuel: (policy, master) => exactLead(contest.terms, policy, master),
  duels: [
    ...DICE.flatMap((die) => [leadOver(die, "always bets", [0]), leadOver(die, "folds a 3 or less", [3])]),
    leadOver(GAMBLE, "folds up to 2, 4, 5 or 6, whichever does best", [2, 4, 5, 6]),
  ],
};
