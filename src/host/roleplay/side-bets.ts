/** Side bets, which onlookers place before the deal. */
import type { GameEvent } from "../../engine/message.js";
import { holderOf } from "../../money/holder.js";
import { MAX_BETS, type MatchExtras } from "../../table/model/roleplay-state.js";
import type { Table } from "../../table/model/table.js";
import type { CommandOf } from "../../table/net/protocol.js";
import { sum } from "../../util/lists.js";
import { updateExtras, type HostContext } from "../context.js";
import { Refused } from "../errors.js";
import { playerOccupant, requireBalance } from "../lifecycle/occupants.js";
import { readBalance } from "../money/wallets.js";
import { requireGathering } from "../preconditions.js";
import { requireNotBarred } from "../taverns/tavern-tables.js";

/** An onlooker has one bet at a table. A new one replaces it, and one of 0 takes it back. */
export async function placeBet(
  ctx: HostContext,
  table: Table,
  { backs, amount }: CommandOf<"bet">,
  user: string,
): Promise<void> {
  requireGathering(table, table.roleplay.sideBets);
  const others = table.sideshow.bets.filter((bet) => bet.user !== user);
  if (amount === 0) return updateExtras(ctx, table, { bets: others });
  const { name, actor } = playerOccupant(ctx, user);
  requireNotBarred(ctx, table, { name, actor, user });
  const isPlaying = table.seats.some((seat) => seat.user === user || (actor !== null && seat.actor === actor));
  if (isPlaying) throw new Refused("TAVERN.Refused.BetWhileSeated");
  if (!table.seats.some(({ id }) => id === backs)) throw new Refused("TAVERN.Refused.NoSuchSeat");
  if (others.length >= MAX_BETS) throw new Refused("TAVERN.Refused.TooManyBets", { max: MAX_BETS });
  if (amount > (table.limit ?? amount)) throw new Refused("TAVERN.Refused.BetOverLimit", { coin: table.limit ?? 0 });
  const holder = holderOf({ actor, user });
  const purseCoin = requireBalance(ctx, table, { name, actor, user });
  if (purseCoin < amount) throw new Refused("TAVERN.Refused.CannotCoverBet", { seat: name, purseCoin, coin: amount });
  await updateExtras(ctx, table, { bets: [...others, { id: ctx.newId(), user, name, holder, backs, amount }] });
}

/**
 * The table's extras for the deal. Unanswered pledge offers are dropped, and so is a bet whose coin has been spent.
 * `placed` also has the bets that a change of seats has just dropped, so that the log can say so.
 */
export function lockSideBets(
  ctx: HostContext,
  table: Table,
  placed: MatchExtras["bets"],
): { sideshow: MatchExtras; events: GameEvent[] } {
  const { sideshow } = table;
  const bets: MatchExtras["bets"] = [];
  const events: GameEvent[] = [];
  for (const bet of placed) {
    // Two users can have one character, and so one purse.
    const taken = sum(bets.filter(({ holder }) => holder === bet.holder).map(({ amount }) => amount));
    const isStillOn = sideshow.bets.some(({ id }) => id === bet.id);
    if (isStillOn && (readBalance(ctx, table, bet.holder) ?? 0) >= taken + bet.amount) bets.push(bet);
    else events.push({ key: "TAVERN.Event.BetLapsed", args: { seat: bet.name } });
  }
  return { sideshow: { ...sideshow, bets, offers: [] }, events };
}
