import type { Strategy } from "../../../engine/contracts/strategy.js";
import { riskAppetite, type NpcProfile } from "../../../npc/profile.js";
import { at, best } from "../../../util/lists.js";
import { safestFirst, type Look } from "../coins.js";
import { snatchOf, type CutpurseBoard, type CutpurseMove, type CutpurseOptions, type CutpurseView } from "../rules.js";
import { chanceOfPot, turnsToCome } from "./chance-of-pot.js";
import { expected, snatchesFrom, type Worth } from "./snatch-odds.js";

/** What one more coin in the hand is worth to the reckless, and costs the cautious: in gold, and in pots. */
const THRILL_IN_GOLD = 0.2;
const THRILL_IN_POTS = 0.015;
/** Keeps rounding errors from risking a coin that gains nothing. */
const RELUCTANCE = 1e-9;

/**
 * A novice's mistakes:
 * - Greed: fills the hand with worn coins, however large the stash that a curse would halve.
 * - Fright: right after seeing a curse, dares one worn coin at most, though each handful is fresh.
 * - Tunnel vision: never looks at the rivals' stashes or at the turns left.
 */
function noviceCount({ board }: CutpurseView, looks: Look[], nerve: number): number {
  const isFrightened = board.haul?.taken.some(({ nature }) => nature === "cursed");
  const risks = isFrightened ? 1 + nerve : 4 + 2 * nerve;
  const bright = looks.filter((look) => look === "bright").length;
  return looks.slice(0, bright + risks).filter((look) => look !== "dark" || nerve > 0).length;
}

/** A regular plays for gold, but on its own last turn only a stash that reaches the best one counts. */
function goldWorth(view: CutpurseView, turns: number[]): Worth {
  const toReach = turns.includes(view.viewer) ? 0 : Math.max(...view.board.stashes.toSpliced(view.viewer, 1));
  return (stash) => (stash < toReach ? 0 : stash);
}

/** The master always plays for the pot, and a regular only on the game's very last turn. */
function weighedCount(view: CutpurseView, looks: Look[], profile: NpcProfile): number {
  const turns = turnsToCome(view);
  const playsForPot = profile.skill === "master" || turns.length === 0;
  const worth: Worth = playsForPot ? chanceOfPot(view) : goldWorth(view, turns);
  const thrill = riskAppetite(profile) * (playsForPot ? THRILL_IN_POTS : THRILL_IN_GOLD) - RELUCTANCE;
  const stash = at(view.board.stashes, view.viewer);
  return best(snatchesFrom(looks), (snatch) => expected(snatch, stash, worth) + thrill * snatch.count).count;
}

export const cutpursesHandStrategy: Strategy<CutpurseOptions, CutpurseBoard, never, CutpurseMove> = {
  choose(view, profile) {
    const { hand } = view.board;
    if (!hand) return { type: "reach", timed: false };
    // A safer look is also likelier to be gold, so the only question is where to stop.
    const coins = safestFirst(hand.looks).slice(0, hand.limit ?? 0);
    const looks = coins.map((coin) => at(hand.looks, coin));
    const count =
      profile.skill === "novice" ? noviceCount(view, looks, riskAppetite(profile)) : weighedCount(view, looks, profile);
    return snatchOf(coins.slice(0, count));
  },
};
