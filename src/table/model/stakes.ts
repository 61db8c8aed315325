/** Each party's net in real coin, once pledges and side bets are counted. */
import { gameOf } from "../../engine/registry.js";
import { at, sum } from "../../util/lists.js";
import { coinNets, forfeited, sharesInCoin, type CoinNets } from "../roleplay/pledges.js";
import { settleBets } from "../roleplay/side-bets.js";
import { extraPledgesAt, winnerOf } from "../roleplay/extra-pledges.js";
import type { Pledge } from "./roleplay-state.js";
import type { Table } from "./table.js";

function pledgers({ seats, ending }: Table): number[] {
  return ending === "refund" ? [] : seats.flatMap(({ pledge }, seat) => (pledge ? seat : []));
}

export function coinAt(table: Table): CoinNets {
  return table.match ? coinNets(table.match, pledgers(table)) : { seats: table.seats.map(() => 0), house: 0 };
}

/** By winner, what the house can take its cut from: a pledge has no coin to give. */
export function coinShares(table: Table): number[] {
  return table.match ? sharesInCoin(table.match, pledgers(table)) : [];
}

/** The most that the open bets at a table can cost its house. */
export function houseRiskAt({ match }: Table): number {
  if (!match || match.outcome || match.houseBrought === undefined) return 0;
  const game = gameOf(match);
  return game.houseRisk?.(match) ?? sum(game.openBets?.(match) ?? []);
}

/** By bet. Bets are taken as soon as the deal is stored. */
export function betNets({ match, seats, sideshow: { bets } }: Table): number[] {
  const winners = match?.outcome?.winners.map((seat) => at(seats, seat).id);
  if (!winners) return bets.map(({ amount }) => (match ? -amount : 0));
  return settleBets(bets.map(({ amount, backs }) => ({ amount, won: winners.includes(backs) })));
}

/** A pledge that was lost, and is owed to the winner. */
export interface Forfeit extends Pledge {
  id: string;
  /** Set when this is owed back after an undo: the uuid of the stack that it was first taken from. */
  returnsTo?: string | undefined;
  from: { name: string; user: string | null };
  /** `name` is `null` for a bottomless house. A shared win's pledges go to the earliest seat, as odd coins do. */
  to: { name: string | null; user: string | null; actor: string | null };
}

function partyAt({ seats, house }: Table, seat: number | undefined): Forfeit["to"] {
  const winner = seats[seat ?? -1];
  return { name: (winner ?? house)?.name ?? null, user: winner?.user ?? null, actor: (winner ?? house)?.actor ?? null };
}

/** The pledges that stood in place of stakes, and were lost in a finished match. */
export function lostStakesAt(table: Table): Forfeit[] {
  const { match, seats, matchId } = table;
  const to = partyAt(table, match?.outcome?.winners[0]);
  return (match ? forfeited(match, pledgers(table)) : []).flatMap((seat) => {
    const { id, name, user, pledge } = at(seats, seat);
    return pledge ? { id: `${matchId}-${id}`, ...pledge, from: { name, user }, to } : [];
  });
}

/** The pledges that NPCs added to the pot, and lost in a finished match. */
export function lostExtrasAt(table: Table): Forfeit[] {
  return (table.match?.outcome ? extraPledgesAt(table) : []).flatMap((extra) => {
    const { id, owner, text, item, count } = extra;
    const pledge = { text, item, ...(count !== undefined && { count }) };
    const winner = winnerOf(table, extra);
    const from = { name: at(table.seats, owner).name, user: null };
    return winner === owner ? [] : { id: `${table.matchId}-${id}`, ...pledge, from, to: partyAt(table, winner) };
  });
}

/** Every pledge that was lost in a finished match. */
export function forfeitsAt(table: Table): Forfeit[] {
  return [...lostStakesAt(table), ...lostExtrasAt(table)];
}
