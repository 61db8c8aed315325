import { holderOf } from "../../money/holder.js";
import { ChipWallet } from "../../table/ledger/chip-wallet.js";
import type { Money } from "../../table/model/table.js";
import type { Wallet } from "../../table/ports.js";
import { isTavernHolder, TavernWallet } from "../../table/taverns/tavern-wallet.js";
import { calendar } from "../ports/calendar.js";
import { store } from "../ports/store.js";
import { startingChips } from "../settings/number-settings.js";
import { sheetCoin } from "./sheet-wallet.js";

const chips = new ChipWallet(store, startingChips);

export function walletFor(money: Money): Wallet | undefined {
  return money === "chips" ? chips : sheetCoin()?.wallet;
}

/** For reading. The host pays through its own wallets. */
export function walletOf(holder: string, money: Money): Wallet | undefined {
  return isTavernHolder(holder) ? new TavernWallet(store, calendar, money) : walletFor(money);
}

/** `undefined` when there is no purse to read. */
export function balanceOf(holder: string, money: Money): number | undefined {
  try {
    return walletOf(holder, money)?.balance(holder);
  } catch {
    return undefined;
  }
}

export function userBalance(user: User.Stored, money: Money): number | undefined {
  return balanceOf(holderOf({ actor: user.character?.uuid ?? null, user: user.id }), money);
}

/** What is wrong with a character's sheet, if its purse cannot be read. */
export function purseProblem({ character }: User.Stored, money: Money): string | undefined {
  try {
    if (character) walletFor(money)?.balance(character.uuid);
    return undefined;
  } catch (error) {
    return error instanceof Error ? error.message : undefined;
  }
}
