import { readMemory } from "../../../src/table/tavern-memory/read-memory.js";
import type { LoanTerms } from "../../../src/table/tavern-memory/loan-terms.js";
import { loan } from "../../support/world/ledger.js";
import { TAVERN, tavernIn } from "../../support/world/taverns.js";
import type { World } from "../../support/world/world.js";

/** Meg can cover one stake of 100, and then not even the lowest. */
export const POOR_MEG = { regulars: [{ name: "Meg", purse: 105 }] };

export const memoryOf = (world: World, tavern = TAVERN) => readMemory(world.store, world.calendar, tavern);

/** A character's visits, games, winnings and incidents. */
export function recordOf(world: World, who = "ann", tavern = TAVERN) {
  const { records, totals } = memoryOf(world, tavern);
  const isTheirs = ({ holder }: { holder: string | null }) => holder === `Actor.${who}`;
  const { visits = 0, incidents = [] } = records.find(isTheirs) ?? {};
  const { games = 0, net = 0 } = totals.find(isTheirs) ?? {};
  return { visits, games, net, incidents: incidents.map(({ kind, other }) => `${kind} ${other}`) };
}

/** Meg lends Ann 200, at a tenth's interest and for a week. */
export function megsLoan(world: World, terms: Partial<LoanTerms> = {}, amount = 200) {
  const regular = tavernIn(world).regulars[0]!.id;
  return { ...loan(amount), terms: { tavern: TAVERN, regular, interest: 10, days: 7, ...terms } };
}
