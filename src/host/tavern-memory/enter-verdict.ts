import { readEntries, readHead, type Party } from "../../table/ledger/ledger.js";
import type { Accusation, Verdict } from "../../table/model/roleplay-state.js";
import { tableLines } from "../../table/model/table-lines.js";
import type { Table } from "../../table/model/table.js";
import { at } from "../../util/lists.js";
import type { HostContext } from "../context.js";
import { updateLedger } from "../money/ledger-writer.js";

/**
 * Enters a verdict at a tavern's table, before it is carried out. If that is cut short the GM is asked again, and a
 * different answer is entered after the first, in its place.
 */
export async function enterVerdict(
  ctx: HostContext,
  table: Table,
  accusation: Accusation,
  ruling: Verdict,
): Promise<void> {
  const { tavern, matchId, money, coinage, sideshow } = table;
  const partyAt = (seat: number): Party => {
    const { name, user, holder } = at(tableLines(table), seat);
    return { name, user, holder };
  };
  const [accuser, accused] = [partyAt(accusation.accuser), partyAt(accusation.accused)];
  // A ledger that cannot be read must not hold up the table.
  if (!tavern || (accuser.user === null && accused.user === null) || !readHead(ctx.store)) return;
  const charge = `${matchId}-${sideshow.charges.length}`;
  const earlier = readEntries(ctx.store).filter(({ verdict }) => verdict?.charge === charge);
  if (ruling === (earlier.at(-1)?.verdict?.ruling ?? "letGo")) return;
  const id = `verdict-${charge}-${earlier.length}`;
  const verdict = { charge, ruling, accuser, accused };
  await updateLedger(ctx, { entry: { id, kind: "verdict", money, coinage, tavern, verdict, lines: [] } });
}
