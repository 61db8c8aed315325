import type { DrakesMatch } from "../../../../src/games/drakes-gambit/board.js";
import { customaryBuyIn } from "../../../../src/games/drakes-gambit/wagers.js";
import { SKILLS, type Skill } from "../../../../src/npc/profile.js";
import type { Contest, Figure } from "../../contest.js";
import { duel, npc, type Terms } from "../../duel.js";
import { leadAtTable, winsBySeat } from "../../table.js";
import { CHASER, playerOf, standOn, tenPieceRacer } from "./policies.js";

const CUSTOMARY = customaryBuyIn("silver");
const POLICIES = [...[15, 16, 17, 18].flatMap((limit) => [standOn(limit, false), standOn(limit, true)]), CHASER];

const termsAt = (stake: number, blind = false): Terms => ({ game: "drakes-gambit", stake, options: { blind } });

const leads = [false, true].flatMap((blind) =>
  POLICIES.map((policy): Figure => ({
    title: `Master's lead at 10X, ${blind ? "blind" : "open"}, over ${policy.name}`,
    unit: "stakes",
    target: { levelWith: 0 },
    measure: () => duel(termsAt(CUSTOMARY, blind), npc("master"), playerOf(policy), 150).lead,
  })),
);

const TABLE_POLICIES = [standOn(18, false), standOn(18, true), standOn(20, true), CHASER];

function withNoStake(seats: number, skill: Skill): Figure {
  const venue = { ...contest, terms: { ...contest.terms, stake: 0 } };
  return {
    title: `With no stake, lead over ${skill}s: never buy, stand on 18`,
    unit: "copper",
    target: { atMost: 0 },
    measure: () => leadAtTable(venue, seats, playerOf(standOn(18, false)), npc(skill), 20),
  };
}

export const contest: Contest = {
  terms: { game: "drakes-gambit", stake: CUSTOMARY, options: { hands: 2 } },
  handOf: ({ board }: DrakesMatch) => board.hand,
  method: {
    2: { master: 500, regular: 500, policy: 300, seats: 400 },
    4: { master: 1500, regular: 200, policy: 100, seats: 400 },
    6: { master: 500, regular: 100, policy: 50, seats: 400 },
  },
  policies: {
    ...Object.fromEntries(TABLE_POLICIES.map((policy) => [policy.name, playerOf(policy)])),
    "race to ten pieces, buying from the first card": tenPieceRacer(1),
    "race to ten pieces, buying from the second card": tenPieceRacer(2),
    "race to ten pieces, buying from the third card": tenPieceRacer(3),
  },
  figuresAt: (seats) => [
    ...SKILLS.map((skill) => withNoStake(seats, skill)),
    {
      title: "Lead over regulars: race to ten pieces, buying from the second card",
      unit: "stakes",
      measure: () => leadAtTable(contest, seats, tenPieceRacer(2), npc("regular"), 600 / seats),
    },
    {
      title: "Wins by seat among regulars",
      unit: "share",
      measure: () => winsBySeat(contest, seats, npc("regular"), 1000),
    },
    {
      title: "One hand: wins by seat among masters",
      unit: "share",
      measure: () =>
        winsBySeat({ ...contest, terms: { ...contest.terms, options: { hands: 1 } } }, seats, npc("master"), 1000),
    },
  ],
  duels: [
    {
      title: "Master's wins against the chaser, at a buy-in of 100,000X",
      unit: "share",
      target: { atLeast: 0.67 },
      measure: () => duel(termsAt(10_000 * CUSTOMARY), npc("master"), playerOf(CHASER), 2000).wins,
    },
    ...leads,
  ],
};
