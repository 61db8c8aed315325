/** What the lobby and a gathering table say about a player who might sit down. */
import type { Portrait } from "../../engine/contracts/game-ui.js";
import { sheetCoinage } from "../../foundry/coins/sheet-currency.js";
import { store } from "../../foundry/ports/store.js";
import { newId } from "../../foundry/session.js";
import { money, type ShownUnit } from "../../foundry/text/money.js";
import { portrait } from "../../foundry/text/table-terms.js";
import { tokenIdentity } from "../../foundry/token-identity.js";
import { purseProblem, userBalance } from "../../foundry/wallets/balances.js";
import { coinageConflict } from "../../table/ledger/coinages.js";
import type { Money, Table } from "../../table/model/table.js";
import { uiFor } from "../board/game-uis.js";
import { request } from "../framework/requests.js";

export interface PlayerSummary extends Portrait {
  id: string;
  label: string;
  /** `undefined` for a player with no sheet to pay from. */
  purse: string | undefined;
  /** Why their character's sheet cannot be read. */
  problem: string | undefined;
  /** What they lack for the stake, and the loan that would let them play. */
  short: { lack: string; amount: number; text: string } | undefined;
}

export function describePlayer(
  user: User.Stored,
  { game, recipe, money: kind, coinage = null, stake }: Pick<Table, "game" | "recipe" | "stake"> & ShownUnit,
): PlayerSummary {
  const identity = user.character ? tokenIdentity(user.character) : { name: user.name, img: user.avatar ?? null };
  const purse = userBalance(user, kind);
  const isComparable = !coinageConflict(store, { money: kind, coinage }, sheetCoinage());
  const lack = isComparable ? stake - (purse ?? stake) : 0;
  const amount = lack + stake * ((uiFor({ game, recipe }).upkeep?.stakes ?? 1) - 1);
  return {
    ...portrait(identity),
    id: user.id,
    label: identity.name,
    problem: purseProblem(user, kind),
    purse: purse === undefined ? undefined : money(purse, { money: kind }),
    short: lack > 0 ? { lack: money(lack, { money: kind }), amount, text: money(amount, { money: kind }) } : undefined,
  };
}

export function lend(user: string, amount: number, kind: Money): Promise<boolean> {
  return request({ type: "lend", id: newId(), user, amount, money: kind }, kind);
}
