/** Starts a match: takes the stakes and rolls the opening dice. */
import { moves } from "../../engine/match.js";
import { start } from "../../engine/start.js";
import type { Match } from "../../engine/state.js";
import { playOnBoundReached } from "../../table/model/play-on.js";
import { tableLines } from "../../table/model/table-lines.js";
import type { Table } from "../../table/model/table.js";
import { isHouseGame } from "../../table/model/terms.js";
import { STALE } from "../../table/net/protocol.js";
import { at, range } from "../../util/lists.js";
import { isGM, saveTable, type HostContext } from "../context.js";
import { Refused, valueOrRefuse } from "../errors.js";
import { refreshSeats } from "../lifecycle/occupants.js";
import { updateLedger } from "../money/ledger-writer.js";
import { duesAt } from "../money/payout.js";
import { housePurseOf, pursesOf, reconcileWallets } from "../money/settlement.js";
import { requireWallet } from "../money/wallets.js";
import { requirePlayerTerms } from "../preconditions.js";
import { requireTavernBounds } from "../taverns/tavern-tables.js";
import { commit } from "./commit.js";
import { rollDice, stepAt } from "./pending-commit.js";
import { rollForStart } from "./start-roll.js";

/** The match that these seats would start, or the reason why they cannot. */
export function createMatch(ctx: HostContext, table: Table): Match {
  const { game, recipe, stake, options, seats } = table;
  requireTavernBounds(ctx, table);
  const bound = playOnBoundReached(table);
  if (bound) throw new Refused(`TAVERN.PlayOn.Refused.${bound}`);
  const purses = pursesOf(ctx, table).map((purse, seat) => purse + (at(seats, seat).pledge ? stake : 0));
  const housePurse = housePurseOf(ctx, table);
  const match = valueOrRefuse(start({ game, recipe, stake, options, seats: seats.length, purses, housePurse }), seats);
  // Every seat covers the stake by now, so only the house can be why no bet is on offer.
  if (housePurse !== undefined && isHouseGame(table) && moves(match, 0).every(({ type }) => type !== "bet"))
    throw table.house
      ? new Refused("TAVERN.Refused.HouseBroke", { seat: table.house.name })
      : new Refused("TAVERN.PlayOn.Refused.loss");
  return match;
}

/** The table with its seats as they are now, stored before any stake is taken from them. */
async function saveRefreshedSeats(ctx: HostContext, table: Table): Promise<Table> {
  // A stake that an earlier, failed deal still holds would be missing from its purse.
  const unpaid = await reconcileWallets(ctx, table);
  const fresh = refreshSeats(ctx, table);
  const receipts = (of: Table): string =>
    tableLines(of)
      .map(({ holder, receipt }) => `${holder} ${receipt}`)
      .join();
  // A new name or portrait can wait for the deal's own write.
  if (receipts(fresh) === receipts(table)) return fresh;
  const add = unpaid.filter(({ receipt }) => tableLines(fresh).every((line) => line.receipt !== receipt));
  if (add.length > 0) await updateLedger(ctx, { add });
  return saveTable(ctx, fresh);
}

export async function deal(ctx: HostContext, asSeated: Table): Promise<void> {
  if (asSeated.match) throw new Refused(STALE);
  requireWallet(ctx, asSeated);
  const seated = await saveRefreshedSeats(ctx, asSeated);
  // Against the house, the order of the seats is worth nothing.
  const { table, ...startRoll } = await rollForStart(
    ctx,
    isHouseGame(seated) ? { ...seated, rollToStart: false } : seated,
  );
  const additions = ctx.extensions.flatMap((extension) => extension.beforeDeal?.(table, asSeated) ?? []);
  const match = createMatch(ctx, table);
  // A seat that failed to leave may have left a due, and paying that would hand back the new stake.
  const drop = duesAt(ctx, table).map(({ receipt }) => receipt);
  if (drop.length > 0) await updateLedger(ctx, { drop });
  const events = [...additions.flatMap((addition) => addition.events), ...startRoll.events];
  const changes = additions.reduce<Partial<Table>>((all, addition) => ({ ...all, ...addition.changes }), {});
  const pending = { ...stepAt(ctx, table, match, events), throws: startRoll.throws };
  await commit(ctx, table, await rollDice(ctx, pending), changes, range(table.seats.length));
}

/** The `deal` command. A player who deals at a player's table is held to the stakes that the GM allows now. */
export function dealOnRequest(ctx: HostContext, table: Table, _command: unknown, sender: string): Promise<void> {
  if (table.owner !== null && !isGM(ctx, sender)) requirePlayerTerms(ctx, table);
  return deal(ctx, table);
}
