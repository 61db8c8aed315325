/** The `tg-unreadable-tables` partial: stored tables that cannot be opened, with the stakes that each still holds. */
import type { Segment } from "../../engine/contracts/game-ui.js";
import { findGame } from "../../engine/registry.js";
import { MODULE_ID } from "../../foundry/module.js";
import { session } from "../../foundry/session.js";
import { gameName } from "../../foundry/text/game-text.js";
import { localize } from "../../foundry/text/localize.js";
import { phrase, sentence } from "../../foundry/text/messages.js";
import { walletFor } from "../../foundry/wallets/balances.js";
import type { Money } from "../../table/model/table.js";
import type { Payer, UnreadableTable } from "../../table/storage/unreadable-tables.js";
import { request } from "../framework/requests.js";

export interface UnreadableTableRow {
  slot: number;
  name: string;
  why: string;
  stakes: Segment[][];
  canRefund: boolean;
  /** A language key. */
  refundLabel: string;
}

/** What a payer's receipt says they paid in, or 0 if their sheet cannot be read. */
function heldFor({ holder, receipt }: Payer, money: Money): number {
  try {
    return 0 - (walletFor(money)?.received(holder, receipt) ?? 0);
  } catch {
    return 0;
  }
}

function whyUnreadable(isNewer: boolean, needs: UnreadableTable["needs"]): string {
  if (isNewer || !needs) return localize(isNewer ? "TAVERN.Wreck.Newer" : "TAVERN.Wreck.Damaged");
  const { game: id, version } = needs;
  if (version === undefined) return sentence({ key: "TAVERN.Wreck.GameMissing", args: { game: id } });
  return sentence({ key: "TAVERN.Wreck.GameVersion", args: { game: id, version } });
}

export function describeUnreadableTables(): UnreadableTableRow[] {
  return (game.user.isGM ? session().client.unreadableTables : []).map(({ slot, isNewer, salvage, needs }) => {
    const money = salvage?.money ?? "chips";
    const held = (salvage?.payers ?? []).map((payer) => ({
      seat: payer.name,
      coin: heldFor(payer, money),
    }));
    const stakes = held
      .filter(({ coin }) => coin !== 0)
      .map((args) => phrase({ key: "TAVERN.Wreck.Stake", args }, { seats: [], money, coinage: salvage?.coinage }));
    return {
      slot,
      name: salvage && (needs || findGame(salvage)) ? gameName(salvage) : localize("TAVERN.Wreck.Unknown"),
      why: whyUnreadable(isNewer, needs),
      stakes,
      canRefund: !isNewer && (stakes.length > 0 || needs !== undefined),
      refundLabel: stakes.length > 0 ? "TAVERN.Wreck.Refund" : "TAVERN.Action.Clear",
    };
  });
}

export async function refundUnreadable(_event: PointerEvent, button: HTMLElement): Promise<void> {
  await request({ type: "salvage", slot: Number(button.dataset.slot) });
}

export function downloadUnreadable(_event: PointerEvent, button: HTMLElement): void {
  const slot = Number(button.dataset.slot);
  const stored = session().client.unreadableTables.find((unreadable) => unreadable.slot === slot)?.stored;
  foundry.utils.saveDataToFile(JSON.stringify(stored, null, 2), "application/json", `${MODULE_ID}-table-${slot}.json`);
}
