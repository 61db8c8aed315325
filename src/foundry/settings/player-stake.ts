import { isRefusal } from "../../engine/message.js";
import type { Money } from "../../table/model/table.js";
import { MODULE_ID } from "../module.js";
import { notify, sentence } from "../text/messages.js";
import { readSharedAmount } from "../text/money.js";
import { DEFAULT_COIN_STAKE } from "./defaults.js";
import { numberSetting } from "./number-settings.js";

const orDefault = (typed: string | null): string => typed?.trim() || DEFAULT_COIN_STAKE;

export function warnOfBadStake(typed: string): void {
  const amount = readSharedAmount(orDefault(typed), "coin");
  if (!game.user.isGM || !isRefusal(amount)) return;
  const problem = sentence(amount.refused, { seats: [], money: "coin" });
  notify("warn", { key: "TAVERN.Warning.PlayerStake", args: { problem } });
}

/** The highest stake at which a player may open a table; `undefined` if players may not. */
export function playerStake(money: Money): number | undefined {
  if (!game.settings.get(MODULE_ID, "playerTables")) return undefined;
  if (money === "chips") return Math.floor(numberSetting("playerChipStake"));
  const amount = readSharedAmount(orDefault(game.settings.get(MODULE_ID, "playerCoinStake")), money);
  return isRefusal(amount) ? 0 : amount;
}
