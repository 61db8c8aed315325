import type { Skill } from "../../../npc/profile.js";
import type { DrakesView } from "../board.js";
import { priceOf, type Die, type Mode, type Wager } from "../wagers.js";

/** The master declares no die that costs more than this share of the pot: it would seldom be worth buying. */
const MAX_PRICE_SHARE = 1 / 8;

const named = (mode: Mode, ...dice: Die[]): Wager[] => dice.map((die) => ({ die, mode }));

export function declaration(view: DrakesView, skill: Skill): Wager[] {
  if (skill === "novice") return [...named("add", 6, 4), ...named("subtract", 12, 12)];
  if (skill === "regular") return named("subtract", 12, 12, 10, 8);
  // Two big dice for a deep bust or the race to ten pieces, and two small ones to aim with. −d12 is the bargain.
  return named("either", 12, 12, 6, 4).map((wager) =>
    priceOf(wager, view.options.value) > MAX_PRICE_SHARE * view.pot ? { die: 12, mode: "subtract" } : wager,
  );
}
