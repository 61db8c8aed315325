import type { GameEvent } from "../../engine/message.js";
import { coinShares, lostStakesAt } from "../model/stakes.js";
import type { Table } from "../model/table.js";

const WINNINGS = ["TAVERN.Event.TakesPot", "TAVERN.Event.SharesPot"];

/** The rules count each pledge as one stake of coin. This corrects an event about the pot to its real coin. */
export function excludePledges(event: GameEvent, table: Table): GameEvent {
  const { key, args = {} } = event;
  if (typeof args.coin !== "number" || !table.seats.some(({ pledge }) => pledge)) return event;
  if (key === "TAVERN.Event.HouseTakesPot") {
    return { ...event, args: { ...args, coin: args.coin - lostStakesAt(table).length * table.stake } };
  }
  const place = table.match?.outcome?.winners.findIndex((seat) => seat === args.seat) ?? -1;
  const coin = WINNINGS.includes(key) ? coinShares(table)[place] : undefined;
  return coin === undefined ? event : { ...event, args: { ...args, coin } };
}
