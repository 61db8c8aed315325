/** A GM's commands for a tavern: saving, opening, refilling, barring and deleting. */
import { coinageConflict } from "../../table/ledger/coinages.js";
import { entryCount } from "../../table/ledger/ledger.js";
import { tableLines } from "../../table/model/table-lines.js";
import { phaseOf } from "../../table/model/table.js";
import type { CommandOf } from "../../table/net/protocol.js";
import { readTavernSetup } from "../../table/taverns/read-setup.js";
import { findTavern } from "../../table/taverns/tavern-slots.js";
import { isTavernHolder, TavernWallet } from "../../table/taverns/tavern-wallet.js";
import {
  holderAt,
  isSameName,
  type PurseOwner,
  type Regular,
  type Tavern,
  type TavernSetup,
} from "../../table/taverns/tavern.js";
import { postInBackground, requireLease, type HostContext } from "../context.js";
import { Refused, valueOrRefuse } from "../errors.js";
import { removeTable } from "../lifecycle/table-slots.js";
import { currentUnit } from "../money/current-coinage.js";
import { readBalance } from "../money/wallets.js";
import { requireTavern, tablesIn, writeTavern } from "./tavern-store.js";

type GivenRegular = TavernSetup["regulars"][number];

function actorName(ctx: HostContext, actor: string | undefined, before: PurseOwner | undefined): string | undefined {
  const name = actor === undefined ? undefined : ctx.people.actor(actor)?.name;
  // An actor that was deleted must not stop the rest from being edited.
  if (name === undefined && actor !== undefined && actor !== before?.actor)
    throw new Refused("TAVERN.Refused.NoSuchActor");
  return name;
}

/** A purse lasts through an edit, unless it is given an amount that is neither its usual one nor what it holds. */
function purseFields(
  ctx: HostContext,
  purse: number | undefined,
  before: PurseOwner | undefined,
  tavern: Tavern | undefined,
): Pick<PurseOwner, "purse" | "stamp"> {
  if (!before) return { purse, stamp: 0 };
  const held = tavern && before.purse !== undefined ? readBalance(ctx, tavern, holderAt(tavern, before)) : undefined;
  const isKept = tavern !== undefined && [before.purse, held ?? before.purse].includes(purse);
  return isKept ? { purse: before.purse, stamp: before.stamp } : { purse, stamp: before.stamp + 1 };
}

function sameRegular({ regulars }: Tavern, { id, actor, name = "" }: GivenRegular): Regular | undefined {
  return (
    regulars.find((one) => one.id === id) ??
    regulars.find((one) => one.actor === actor && (actor !== undefined || isSameName(one.name, name)))
  );
}

/** `lasting` is the tavern as it was, unless its purses are in other money now. */
function regularsOf(ctx: HostContext, setup: TavernSetup, before?: Tavern, lasting?: Tavern): Regular[] {
  const regulars: Regular[] = [];
  for (const given of setup.regulars) {
    const found = before && sameRegular(before, given);
    const isClaimed = found?.id !== given.id && setup.regulars.some(({ id }) => id === found?.id);
    const earlier = isClaimed || regulars.some(({ id }) => id === found?.id) ? undefined : found;
    const name = actorName(ctx, given.actor, earlier) ?? given.name ?? earlier?.name ?? "";
    const isTwin = (one: Regular): boolean =>
      given.actor !== undefined && one.actor !== undefined ? one.actor === given.actor : isSameName(one.name, name);
    if (regulars.some(isTwin)) throw new Refused("TAVERN.Tavern.Setup.Twice", { seat: name });
    if (given.actor !== undefined && ctx.people.playersOf(given.actor).some((user) => !ctx.people.user(user)?.isGM))
      throw new Refused("TAVERN.Tavern.Setup.Character", { seat: name });
    regulars.push({
      ...given,
      id: earlier?.id ?? ctx.newId(),
      name,
      ...purseFields(ctx, given.purse, earlier, lasting),
    });
  }
  return regulars;
}

/** Refuses a change that would take a purse away from a game that it is playing in. */
function requirePursesKept(ctx: HostContext, id: string, after: Tavern | null): void {
  const kept = after ? [after.house, ...after.regulars].map((owner) => holderAt(after, owner)) : [];
  for (const table of tablesIn(ctx, id).filter(({ match, settled }) => match && !settled)) {
    const holders = tableLines(table).flatMap(({ holder }) =>
      holder !== null && isTavernHolder(holder) ? holder : [],
    );
    if (after?.money !== table.money || holders.some((holder) => !kept.includes(holder)))
      throw new Refused("TAVERN.Tavern.Refused.InPlay");
  }
}

/** Games that are under way are played to their end. */
async function clearWaitingTables(ctx: HostContext, id: string): Promise<void> {
  for (const table of tablesIn(ctx, id)) if (phaseOf(table) === "gathering") await removeTable(ctx, table);
}

/** Opening begins a new night. */
async function writeOpened(ctx: HostContext, tavern: Tavern, wasOpen: boolean): Promise<void> {
  await writeTavern(ctx, tavern.id, tavern.open && !wasOpen ? { ...tavern, openedAt: entryCount(ctx.store) } : tavern);
  if (tavern.open && !wasOpen) postInBackground(ctx, ctx.chat.tavernOpened(tavern));
  if (wasOpen && !tavern.open) await clearWaitingTables(ctx, tavern.id);
}

export async function saveTavern(
  ctx: HostContext,
  { tavern: id, isNew, setup: given }: CommandOf<"saveTavern">,
): Promise<void> {
  const before = isNew ? findTavern(ctx.store, id) : requireTavern(ctx, id);
  const setup = valueOrRefuse(readTavernSetup(given, before?.games), []);
  const unit = await currentUnit(ctx, setup.money);
  const isSameMoney = before?.money === unit.money && !coinageConflict(ctx.store, before, ctx.coinage());
  const lasting = isSameMoney ? before : undefined;
  actorName(ctx, setup.house.actor, before?.house);
  const tavern: Tavern = {
    ...setup,
    ...unit,
    id,
    house: { ...setup.house, ...purseFields(ctx, setup.house.purse, before?.house, lasting) },
    regulars: regularsOf(ctx, setup, before, lasting),
    barred: before?.barred ?? [],
    downtimeBars: before?.downtimeBars,
    openedAt: lasting?.openedAt ?? entryCount(ctx.store),
  };
  requirePursesKept(ctx, id, lasting ? tavern : null);
  if (lasting && lasting.refill !== tavern.refill) {
    requireLease(ctx);
    await new TavernWallet(ctx.store, ctx.calendar, lasting.money).storeRefills(lasting);
  }
  await writeOpened(ctx, tavern, before?.open ?? false);
}

export async function setTavernOpen(ctx: HostContext, { tavern: id, open }: CommandOf<"setTavernOpen">): Promise<void> {
  const tavern = requireTavern(ctx, id);
  // Closing a closed tavern finishes a closing that a crash cut short.
  await writeOpened(ctx, { ...tavern, open }, tavern.open || !open);
}

/** Brings each purse that is low back to its usual amount. */
export async function refillTavern(ctx: HostContext, { tavern: id }: CommandOf<"refillTavern">): Promise<void> {
  const tavern = requireTavern(ctx, id);
  const refilled = <Owner extends PurseOwner>(owner: Owner): Owner =>
    (readBalance(ctx, tavern, holderAt(tavern, owner)) ?? 0) < (owner.purse ?? 0)
      ? { ...owner, stamp: owner.stamp + 1 }
      : owner;
  await writeTavern(ctx, id, { ...tavern, house: refilled(tavern.house), regulars: tavern.regulars.map(refilled) });
}

export async function bar(
  ctx: HostContext,
  { tavern: id, holder, barred }: Omit<CommandOf<"bar">, "type">,
): Promise<void> {
  const tavern = requireTavern(ctx, id);
  const others = tavern.barred.filter((one) => one !== holder);
  const downtimeBars = tavern.downtimeBars?.map((one) => (one.holder === holder ? { ...one, holder: null } : one));
  await writeTavern(ctx, id, { ...tavern, barred: barred ? [...others, holder] : others, downtimeBars });
}

export async function deleteTavern(ctx: HostContext, { tavern: id }: CommandOf<"deleteTavern">): Promise<void> {
  if (!findTavern(ctx.store, id)) return;
  requirePursesKept(ctx, id, null);
  for (const table of tablesIn(ctx, id)) await removeTable(ctx, table);
  await writeTavern(ctx, id, null);
}
