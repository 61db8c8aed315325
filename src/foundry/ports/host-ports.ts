import type { HostPorts } from "../../table/ports.js";
import { chat } from "../chat/chat.js";
import { checks } from "../checks/roll.js";
import { sheetCoinage } from "../coins/sheet-currency.js";
import { MODULE_ID } from "../module.js";
import { isChosen } from "../settings/chosen-users.js";
import { numberSetting } from "../settings/number-settings.js";
import { playerStake } from "../settings/player-stake.js";
import { sheetReceipts } from "../wallets/account.js";
import { walletFor } from "../wallets/balances.js";
import { calendar } from "./calendar.js";
import { dice } from "./dice.js";
import { items } from "./items.js";
import { secretStore } from "./local-storage.js";

export const hostPorts: HostPorts = {
  calendar,
  dice,
  checks,
  items,
  secretStore,
  chat,
  wallet: walletFor,
  coinage: sheetCoinage,
  sheetReceipts,
  playerStake,
  rollsOwnDice: (user) => isChosen("ownDiceFor", user),
  pace: () => numberSetting("npcPace") * 1000,
  npcsTalk: () => game.settings.get(MODULE_ID, "tableTalk"),
  random: () => Math.random(),
};
