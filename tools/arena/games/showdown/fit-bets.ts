/**
 * Prints the master's numbers for src/games/showdown/npc/strategy.ts, by a search for those that are hardest to exploit:
 * node tools/scripts/run-typescript.mjs tools/arena/games/showdown/fit-bets.ts
 */
import type { BetStyle } from "../../../../src/games/showdown/npc/bets.js";
import { range, sum } from "../../../../src/util/lists.js";
import { SIZES } from "../../contest.js";
import { seeded } from "../../random.js";
import { exactLeads } from "./exact-betting.js";

const TRIES = 400;
const random = seeded(1);

function weakness(style: BetStyle): number {
  const leads = SIZES.map((seats) => exactLeads(seats, style));
  return sum(leads.map(({ threshold, bySum, bestReply }) => 2 * threshold + bySum + bestReply / 2));
}

/** The steps shrink as the search goes on. */
function near(style: BetStyle, step: number): BetStyle {
  const moved = (value: number, scale = 1): number =>
    random() < 0.5 ? value : Math.round(100 * value * Math.exp((random() - 0.5) * step * scale)) / 100;
  return {
    trust: moved(style.trust, 2),
    crowd: moved(style.crowd, 3),
    raisesBelow: moved(style.raisesBelow),
    callsBelow: moved(style.callsBelow),
    bluffs: moved(style.bluffs, 2),
  };
}

let style: BetStyle = { trust: 0.4, crowd: 0.1, raisesBelow: 0.45, callsBelow: 0.47, bluffs: 0.14 };
let least = weakness(style);
for (const tried of range(TRIES)) {
  const other = near(style, 0.8 - (0.6 * tried) / TRIES);
  const found = weakness(other);
  if (found < least) [style, least] = [other, found];
}
console.log(style);
for (const seats of [2, 3, 4, 5, 6]) console.log(seats, exactLeads(seats, style));
