import type { ShowdownRecipe } from "../../../../src/engine/contracts/recipe.js";
import { STYLES } from "../../../../src/games/showdown/npc/strategy.js";
import { SHOWDOWN_RECIPES } from "../../../../src/games/showdown/recipes.js";
import { memoize } from "../../../../src/util/memoize.js";
import type { Contest, Deals, Figure, Size } from "../../contest.js";
import type { Player } from "../../duel.js";
import { exactly } from "../../estimate.js";
import { exactLeads } from "./exact-betting.js";
import { exactLead } from "./exact-duel.js";
import { BET_POLICIES, keepPolicies } from "./policies.js";

const leadsAt = memoize((seats: Size) => exactLeads(seats, STYLES.master));

function exactFigures(seats: Size): Figure[] {
  const lead = (kind: keyof ReturnType<typeof leadsAt>, title: string): Figure => ({
    title: `Lead over masters: ${title}`,
    unit: "stakes",
    measure: () => exactly(leadsAt(seats)[kind]),
  });
  return [
    { ...lead("threshold", "the best of all thresholds for raising and calling"), target: { atMost: 0 } },
    lead("bySum", "the best plan for each sum, with bluffs and check-raises"),
    lead("bestReply", "a perfect reply"),
  ];
}

/** About this many matches for each figure. */
function deals(matches: number, seats: Size): Deals {
  const each = Math.round(matches / seats);
  return { master: (seats === 2 ? 2 : 4) * each, regular: each, policy: each, seats: each };
}

/** Betting swings more coin, and its matches are quick. */
const matchesAt = ({ betting }: ShowdownRecipe): number => (betting ? 12_000 : 2400);

export const contest: Contest[] = SHOWDOWN_RECIPES.map((recipe) => ({
  terms: { game: recipe.id, stake: 100, options: {} },
  method: { 2: deals(4000, 2), 4: deals(matchesAt(recipe), 4), 6: deals(matchesAt(recipe), 6) },
  policies: recipe.betting ? BET_POLICIES : keepPolicies(recipe),
  ...(recipe.betting && { figuresAt: exactFigures }),
  // Here a simple policy is so near the best that sampling cannot part them.
  ...(recipe.inOrder && { leadInDuel: (policy: Player, master: Player) => exactLead(recipe, policy, master) }),
  duels: [],
}));
