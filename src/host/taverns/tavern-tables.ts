/** What a tavern decides about its tables: who the regulars and the house are, and the GM's bounds. */
import type { Options } from "../../engine/options.js";
import { isRefereed } from "../../table/model/refereed.js";
import { stakesOf } from "../../table/model/terms.js";
import type { GameRef } from "../../engine/contracts/recipe.js";
import { gameOf, isBanked } from "../../engine/registry.js";
import { holderOf } from "../../money/holder.js";
import { DEFAULT_PROFILE } from "../../npc/profile.js";
import type { Seat, Table } from "../../table/model/table.js";
import { lossRoom, tavernTermsRefusal } from "../../table/taverns/bounds.js";
import { findTavern } from "../../table/taverns/tavern-slots.js";
import { holderAt, isSameName, type Tavern } from "../../table/taverns/tavern.js";
import { tryRead } from "../../util/try-read.js";
import type { HostContext } from "../context.js";
import { Refused, valueOrRefuse } from "../errors.js";
import { requireTavern, requireTavernWallet } from "./tavern-store.js";

type InTavern = Pick<Table, "tavern">;

export function requireOpenTavern(ctx: HostContext, { tavern: ref }: InTavern): void {
  const tavern = requireTavern(ctx, ref?.id);
  if (!tavern.open) throw new Refused("TAVERN.Tavern.Refused.Closed", { tavern: tavern.name });
}

/** What players may deal unaided. A refereed game would wait for a GM who has not agreed to judge it. */
export function requirePlayerTavernTerms(ctx: HostContext, terms: InTavern & GameRef): void {
  requireOpenTavern(ctx, terms);
  if (isRefereed(terms)) throw new Refused("TAVERN.Tavern.Refused.Refereed");
}

/** A player's table follows the tavern's house rules from game to game. A GM's may have rules of its own. */
export function withTavernRules(ctx: HostContext, table: Table): Table {
  if (!table.tavern) return table;
  const { id, name, rules } = requireTavern(ctx, table.tavern.id);
  const { cut, limit, roleplay } = rules;
  return { ...table, tavern: { id, name }, ...(table.owner !== null && { cut, limit, roleplay }) };
}

/** The tavern's options for a game. Where a game with a pot can leave the house out of it, it does so. */
export function tavernOptions(tavern: Tavern, ref: GameRef): Options {
  const { pot, options: specs } = gameOf(ref);
  const usual = Object.fromEntries(Object.entries(specs).map(([name, { initial }]) => [name, initial]));
  const own = Object.hasOwn(tavern.options, ref.game) ? tavern.options[ref.game] : {};
  const spares = Object.keys(specs).find(
    (name) => usual[name] === false && !isBanked({ ...ref, options: { ...usual, [name]: true } }),
  );
  return { ...(pot && spares && isBanked({ ...ref, options: usual }) && { [spares]: true }), ...own };
}

export function regularOccupant(
  ctx: HostContext,
  table: InTavern,
  idOrName: string,
): Pick<Seat, "name" | "img" | "user" | "actor" | "gambler" | "regular" | "paysFrom"> {
  if (!table.tavern) throw new Refused("TAVERN.Tavern.Refused.NoRegulars");
  const tavern = requireTavern(ctx, table.tavern.id);
  const sheetOf = (actor?: string): ReturnType<HostContext["people"]["actor"]> =>
    actor === undefined ? undefined : ctx.people.actor(actor);
  const regular =
    tavern.regulars.find(({ id }) => id === idOrName) ??
    tavern.regulars.find(({ actor, name }) => isSameName(sheetOf(actor)?.name ?? name, idOrName));
  if (!regular) throw new Refused("TAVERN.Tavern.Refused.NoSuchRegular", { tavern: tavern.name });
  const sheet = sheetOf(regular.actor);
  if (!sheet && regular.purse === undefined) throw new Refused("TAVERN.Refused.ActorGone", { seat: regular.name });
  const own = sheet?.gambler ?? DEFAULT_PROFILE;
  return {
    name: sheet?.name ?? regular.name,
    img: sheet?.img ?? regular.img ?? null,
    user: null,
    actor: sheet ? (regular.actor ?? null) : null,
    gambler: { skill: regular.skill ?? own.skill, temperament: regular.temperament ?? own.temperament },
    regular: regular.id,
    paysFrom: holderAt(tavern, regular),
  };
}

export function tavernHouse(ctx: HostContext, tavern: Tavern): NonNullable<Table["house"]> {
  const { actor, purse } = tavern.house;
  const sheet = actor === undefined ? undefined : ctx.people.actor(actor);
  if (!sheet && purse === undefined) throw new Refused("TAVERN.Tavern.Refused.HouseGone", { tavern: tavern.name });
  return {
    actor: sheet ? (actor ?? null) : null,
    name: sheet?.name ?? tavern.name,
    paysFrom: holderAt(tavern, tavern.house),
  };
}

export function requireNotBarred(ctx: HostContext, table: InTavern, seat: Pick<Seat, "name" | "user" | "actor">): void {
  const tavern = table.tavern && findTavern(ctx.store, table.tavern.id);
  if (seat.user !== null && tavern?.barred.includes(holderOf(seat)))
    throw new Refused("TAVERN.Tavern.Refused.Barred", { seat: seat.name, tavern: tavern.name });
}

/** The most that each NPC at the table, and the house, may pay now. They share what the tavern may still lose tonight. */
export function npcAllowance(ctx: HostContext, table: Table): number {
  const tavern = table.tavern && findTavern(ctx.store, table.tavern.id);
  if (!tavern) return Infinity;
  const npcs = table.seats.filter(({ user }) => user === null).length;
  const room = lossRoom({ store: ctx.store, calendar: ctx.calendar, tables: ctx.cache.tables }, tavern);
  return Math.floor(room / Math.max(1, npcs + Number(isBanked(table))));
}

/** A table chooses its own options, but none that puts more at risk than the tavern's do. */
function raisesRisk(tavern: Tavern, table: Table): boolean {
  const specs = Object.entries(gameOf(table).options);
  const initial = Object.fromEntries(specs.map(([name, spec]) => [name, spec.initial]));
  const usual = { ...initial, ...tavernOptions(tavern, table) };
  return specs.some(([name, spec]) => {
    // Any other rule of a game that the house pays for may change its odds.
    if (spec.kind !== "number") return isBanked(table) && table.options[name] !== usual[name];
    const stakes = stakesOf(spec);
    if (!stakes) return isBanked(table) && !isBanked({ ...table, options: usual });
    const most = Math.max(table.stake, Number(usual[name]) || stakes * tavern.stakes.max);
    return (Number(table.options[name]) || stakes * table.stake) > most;
  });
}

/** The GM can change the bounds at any time, so they are checked when a table opens and again at each deal. */
export function requireTavernBounds(ctx: HostContext, table: Table): void {
  if (!table.tavern) return;
  const tavern = requireTavern(ctx, table.tavern.id);
  if (tavern.money !== table.money) throw new Refused("TAVERN.Tavern.Refused.Game", { tavern: tavern.name });
  requireTavernWallet(ctx, tavern);
  valueOrRefuse(tavernTermsRefusal(tavern, table), []);
  if (raisesRisk(tavern, table)) throw new Refused("TAVERN.Tavern.Refused.Options", { tavern: tavern.name });
  for (const seat of table.seats) requireNotBarred(ctx, table, seat);
  const isAtRisk = isBanked(table) || table.seats.some(({ user }) => user === null);
  const [game, { stake, options }] = [gameOf(table), table];
  // With less than a game's least purse they could only fold, and the rest of the limit would be a gift.
  const least = Math.max(
    stake,
    Number(game.chargesForMoves ?? false),
    tryRead(() => game.leastPurse?.({ stake, options })) ?? 0,
  );
  if (isAtRisk && npcAllowance(ctx, table) < least)
    throw new Refused("TAVERN.Tavern.Refused.LossLimit", { tavern: tavern.name });
}
