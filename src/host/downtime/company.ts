/** Who takes part in a downtime, and what they have to play with. */
import { holderOf } from "../../money/holder.js";
import { DEFAULT_PROFILE } from "../../npc/profile.js";
import type { DowntimeSetup } from "../../table/downtime/downtime.js";
import { houseRiskAt } from "../../table/model/stakes.js";
import { tableLines } from "../../table/model/table-lines.js";
import { houseHolder, type MoneyUnit, type Seat, type Table } from "../../table/model/table.js";
import { holderAt, type Tavern } from "../../table/taverns/tavern.js";
import { sum } from "../../util/lists.js";
import { truncateName } from "../../util/truncate-name.js";
import type { HostContext } from "../context.js";
import { Refused } from "../errors.js";
import { requireBalance } from "../lifecycle/occupants.js";
import { readLedgerOrRefuse } from "../money/ledger-writer.js";
import { doubtOf, readReceipt } from "../money/payments.js";
import { readBalance } from "../money/wallets.js";
import { requireTavernWallet } from "../taverns/tavern-store.js";
import { regularOccupant, tavernHouse } from "../taverns/tavern-tables.js";

export interface Company {
  tavern: Tavern;
  character: Seat;
  regulars: Seat[];
  house: NonNullable<Table["house"]>;
}

/** Amounts by holder. */
export type Purses = ReadonlyMap<string, number>;

const UNPLAYED = { purse: null, counter: 0, standIn: false };

export function houseHolderOf({ tavern }: Company): string {
  return holderAt(tavern, tavern.house);
}

export function purseIn(purses: Purses, holder: string): number {
  return purses.get(holder) ?? 0;
}

function characterSeat(ctx: HostContext, tavern: Tavern, actor: string): Seat {
  const sheet = ctx.people.actor(actor);
  if (!sheet) throw new Refused("TAVERN.Refused.NoSuchActor");
  const name = truncateName(sheet.name);
  const args = { seat: name, tavern: tavern.name };
  if (tavern.barred.includes(actor)) throw new Refused("TAVERN.Tavern.Refused.Barred", args);
  if ([tavern.house, ...tavern.regulars].some((owner) => owner.actor === actor))
    throw new Refused("TAVERN.Downtime.Refused.Belongs", args);
  const [user = null] = ctx.people.playersOf(actor);
  return { ...UNPLAYED, id: "character", name, img: null, user, actor, gambler: DEFAULT_PROFILE };
}

/** Refuses a character who may not play here, or whose purse or the house's cannot be used. */
export function gatherCompany(ctx: HostContext, tavern: Tavern, { actor }: Pick<DowntimeSetup, "actor">): Company {
  requireTavernWallet(ctx, tavern);
  const [character, house] = [characterSeat(ctx, tavern, actor), tavernHouse(ctx, tavern)];
  for (const party of [character, { ...house, user: null }]) {
    requireBalance(ctx, tavern, party);
    if (doubtOf(ctx, tavern, holderOf(party))) throw new Refused("TAVERN.Refused.InDoubt", { seat: party.name });
  }
  const regulars = tavern.regulars
    .filter((regular) => regular.purse !== undefined || ctx.people.actor(holderAt(tavern, regular)))
    .map(({ id }) => ({ ...UNPLAYED, ...regularOccupant(ctx, { tavern }, id), id }));
  return { tavern, character, regulars, house };
}

/** What a holder has been charged and has yet to pay, and what open bets may cost it as a table's house. */
function claimsOn(ctx: HostContext, unit: MoneyUnit, holder: string): number {
  const dues = readLedgerOrRefuse(ctx).dues.filter(({ money, state }) => money === unit.money && state !== "loan");
  const tables = ctx.cache.tables.filter(({ money, settled }) => money === unit.money && !settled);
  const charges = [...dues, ...tables.flatMap(tableLines)].filter((charge) => charge.holder === holder);
  const received = (receipt: string): number => readReceipt(ctx, unit, holder, receipt)?.net ?? 0;
  const atRisk = tables.filter((table) => houseHolder(table) === holder).map(houseRiskAt);
  return sum([...charges.map(({ receipt, net }) => Math.max(0, received(receipt) - net)), ...atRisk]);
}

/** What everyone can pay now. A purse that cannot be read, or whose last payment is in doubt, is left out. */
export function readPurses(ctx: HostContext, company: Company): Purses {
  const { tavern, character, regulars } = company;
  const purses = new Map<string, number>();
  for (const holder of [...[character, ...regulars].map(holderOf), houseHolderOf(company)]) {
    const balance = readBalance(ctx, tavern, holder);
    if (balance === undefined || doubtOf(ctx, tavern, holder)) continue;
    purses.set(holder, Math.max(0, balance - claimsOn(ctx, tavern, holder)));
  }
  return purses;
}
