/** What the buttons for accusations, pledges and NPCs do. */
import * as v from "valibot";
import { store } from "../../../foundry/ports/store.js";
import { readHead } from "../../../table/ledger/ledger.js";
import { VERDICTS } from "../../../table/model/roleplay-state.js";
import type { Forfeit } from "../../../table/model/stakes.js";
import { phaseOf, type Table } from "../../../table/model/table.js";
import { hasWinnings } from "../../../table/roleplay/accusations.js";
import { aimSchema } from "../../../table/roleplay/directions.js";
import { at } from "../../../util/lists.js";
import { confirmed } from "../../framework/confirm.js";
import { inMatch, request } from "../../framework/requests.js";

/** Repeats the offer as its button showed it, so that the host can refuse an answer to an offer that has changed. */
export async function answerPledgeOffer(
  table: Table,
  user: string,
  shown: DOMStringMap,
  approved: boolean,
): Promise<void> {
  const { text = "", item, count } = shown;
  const offer = { user, text, item: item || null, count: Number(count || 1) };
  await request({ type: "approve", ...inMatch(table), ...offer, approved });
}

export async function accuse(table: Table, seat: string): Promise<void> {
  const accused = Number(seat);
  if (!(await confirmed("TAVERN.Roleplay.Accuse", { seat: at(table.seats, accused).name }))) return;
  await request({ type: "accuse", ...inMatch(table), accused });
}

export async function giveVerdict(table: Table, choice: string): Promise<void> {
  const verdict = v.parse(v.picklist(VERDICTS), choice);
  const undoes = hasWinnings(table, table.sideshow.charges.at(-1)?.accused ?? 0);
  const asks = verdict === "throwOut" && (undoes || phaseOf(table) === "playing");
  if (asks && !(await confirmed(undoes ? "TAVERN.Confirm.TakeBack" : "TAVERN.Confirm.ThrowOut"))) return;
  await request({ type: "verdict", ...inMatch(table), charge: table.sideshow.charges.length - 1, verdict });
}

/** The items that were lost in the table's match, and that the ledger could still hand over. */
export function itemsOwedAt({ matchId }: Table): Forfeit[] {
  const owed = readHead(store)?.pledges ?? [];
  return owed.filter(({ id, item, to }) => id.startsWith(`${matchId}-`) && item !== null && to.actor !== null);
}

export async function handOverItems(table: Table): Promise<void> {
  for (const { id } of itemsOwedAt(table)) await request({ type: "redeem", pledge: id, handOver: true });
}

export async function setAim(table: Table, seat: string, { dataset }: HTMLElement): Promise<void> {
  await request({ type: "direct", table: table.id, seat, aim: v.is(aimSchema, dataset.aim) ? dataset.aim : null });
}
