/** Items and promises that a GM has an NPC put in the pot. They come on top of its stake, so no coin depends on them. */
import { gameOf } from "../../engine/registry.js";
import { at, best } from "../../util/lists.js";
import type { ExtraPledge } from "../model/roleplay-state.js";
import { phaseOf, type Table } from "../model/table.js";

/** With the index of the seat that staked it. */
export type SeatedPledge = ExtraPledge & { owner: number };

/** A pledge lapses when its NPC leaves the table. */
function seated({ seats }: Table, pledges: ExtraPledge[] = []): SeatedPledge[] {
  return pledges
    .map((pledge) => ({ ...pledge, owner: seats.findIndex(({ id }) => id === pledge.seat) }))
    .filter(({ owner }) => owner >= 0);
}

/** Those of the table's present match. */
export function extraPledgesAt(table: Table): SeatedPledge[] {
  return seated(table, table.sideshow.extraPledges);
}

/** Those that have yet to be won. At a finished table, they are for the next match. */
export function openExtraPledges(table: Table): SeatedPledge[] {
  return phaseOf(table) === "over" ? seated(table, table.sideshow.nextPledges) : extraPledgesAt(table);
}

/**
 * The seat that has won a pledge in a finished match, or `undefined` for the house. It goes as a stake does. In a game
 * against the house it goes to the winner who gained most, and stays with its owner if nobody won.
 */
export function winnerOf(table: Table, { owner }: SeatedPledge): number | undefined {
  const { match, ending } = table;
  const winners = match?.outcome?.winners ?? [];
  if (!match || ending === "refund") return owner;
  if (gameOf(table).pot) return winners.includes(owner) ? owner : winners[0];
  return winners.length === 0 ? owner : best(winners, (seat) => at(match.net, seat));
}
