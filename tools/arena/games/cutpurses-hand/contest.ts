import { filled, range } from "../../../../src/util/lists.js";
import type { Contest, Figure } from "../../contest.js";
import { duel, npc, type Terms } from "../../duel.js";
import { exactly } from "../../estimate.js";
import { leadAtTable } from "../../table.js";
import { exactWins } from "./exact-duel.js";
import { exactLead, exactShare } from "./exact-round.js";
import { fullHand, takingWorn } from "./policies.js";

const ROUNDS = 3;
const terms: Terms = { game: "cutpurses-hand", stake: 100, options: { rounds: ROUNDS } };

export const contest: Contest = {
  terms: { ...terms, options: { rounds: 1 } },
  method: {
    lead: exactLead,
    winsBySeat: (seats, player) => range(seats).map((seat) => exactShare(filled(seats, player), seat)),
  },
  policies: {
    "only bright coins": takingWorn(0),
    "bright coins and one worn": takingWorn(1),
    "bright coins and two worn": takingWorn(2),
    "every coin but the dark": takingWorn(Infinity),
    "always a full hand": fullHand,
  },
  figuresAt: (seats) => [
    ...[1, 2, 3].map((worn): Figure => ({
      title: `Lead over masters: a timed hand that never misses, with every bright coin and ${worn} worn`,
      unit: "stakes",
      measure: () => leadAtTable(contest, seats, takingWorn(worn, true), npc("master"), 12_000 / seats),
    })),
    ...(
      [
        ["master", "regular"],
        ["regular", "novice"],
      ] as const
    ).map(([better, worse]): Figure => ({
      title: `Three rounds: a ${better}'s lead over ${worse}s`,
      unit: "stakes",
      target: { atLeast: 0 },
      measure: () => leadAtTable({ terms }, seats, npc(better), npc(worse), 9600 / seats),
    })),
  ],
  duels: [
    {
      title: "Master's wins against always filling the hand, a shared win counting half",
      unit: "share",
      target: { atLeast: 0.58 },
      measure: () => exactly(exactWins(ROUNDS, npc("master"), fullHand)),
    },
    {
      title: "The same, played out on the rules",
      unit: "share",
      target: { atLeast: 0.58 },
      measure: () => duel(terms, npc("master"), fullHand, 2000).wins,
    },
    {
      title: "Master's wins against perfect play, a shared win counting half",
      unit: "share",
      measure: () => exactly(exactWins(ROUNDS, npc("master"), "perfect")),
    },
  ],
};
