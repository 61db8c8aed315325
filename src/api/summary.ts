/** What macros are told about a table. Unlike the stored table, this shape is a promise. */
import type { Options } from "../engine/options.js";
import { gameOf } from "../engine/registry.js";
import { coinAt } from "../table/model/stakes.js";
import { phaseOf, type Ending, type Money, type Phase, type Table } from "../table/model/table.js";
import { isHalted } from "../table/model/turns.js";
import { at } from "../util/lists.js";

export interface SeatSummary {
  name: string;
  /** A user's id; `null` for an NPC. */
  user: string | null;
  /** An actor's uuid. */
  actor: string | null;
  score: number;
  /** Won or paid so far, in the smallest coin. */
  net: number;
  won: boolean;
}

export interface TableSummary {
  table: string;
  /** Changes with each rematch, and is the id of the match's result. */
  match: string;
  game: string;
  /** The id of the tavern that it stands in, if any. */
  tavern?: string;
  phase: Phase;
  paused: boolean;
  money: Money;
  stake: number;
  options: Options;
  pot: number;
  /** How the match was cut short, if it was. */
  ending: Ending | null;
  seats: SeatSummary[];
}

export function summarise(table: Table): TableSummary {
  const { id, matchId, game, money, stake, options, match, ending } = table;
  const scores = match && gameOf(match).scores(match);
  const nets = coinAt(table).seats;
  const seats = table.seats.map(({ name, user, actor }, seat) => {
    const won = match?.outcome?.winners.includes(seat) ?? false;
    return { name, user, actor, score: scores?.[seat] ?? 0, net: at(nets, seat), won };
  });
  const standing = { phase: phaseOf(table), paused: isHalted(table), pot: match?.pot ?? 0, ending };
  return {
    table: id,
    match: matchId,
    game,
    money,
    stake,
    options: { ...options },
    ...standing,
    ...(table.tavern && { tavern: table.tavern.id }),
    seats,
  };
}
