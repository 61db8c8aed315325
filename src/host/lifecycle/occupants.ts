/** The one place that works out who sits in a seat, under what name, and from which purse. */
import type { Competitor } from "../../competition/competitor.js";
import { holderOf } from "../../money/holder.js";
import { DEFAULT_PROFILE } from "../../npc/profile.js";
import { playerOf } from "../../table/model/players.js";
import type { MoneyUnit, Seat, Table } from "../../table/model/table.js";
import { npcPaysFromSheet } from "../../table/model/terms.js";
import type { SeatRequest } from "../../table/net/protocol.js";
import { UnreadablePurse, WordedError } from "../../table/ports.js";
import { npcKey, setCrooked } from "../../table/roleplay/crooked-npcs.js";
import { MAX_NAME_LENGTH } from "../../util/schemas.js";
import { truncateName } from "../../util/truncate-name.js";
import type { HostContext } from "../context.js";
import { Refused } from "../errors.js";
import { requireWallet } from "../money/wallets.js";
import { requireTavern } from "../taverns/tavern-store.js";
import { regularOccupant, requireNotBarred, tavernHouse } from "../taverns/tavern-tables.js";

type SeatOccupant = Pick<Seat, "name" | "img" | "user" | "actor" | "gambler" | "regular" | "paysFrom">;

/** A player is their character, or themselves if they have none. */
export function playerOccupant(ctx: HostContext, user: string): SeatOccupant {
  const person = ctx.people.user(user);
  if (!person) throw new Refused("TAVERN.Refused.NoSuchUser");
  const character = person.character === null ? undefined : ctx.people.actor(person.character);
  const { name, img } = character ?? person;
  return { name, img, user, actor: character ? person.character : null, gambler: DEFAULT_PROFILE };
}

/** Players can read a seat, so whether its NPC cheats is moved out of its profile. */
function withPublicProfile(ctx: HostContext, npc: SeatOccupant): SeatOccupant {
  const { crooked, ...gambler } = npc.gambler;
  if (crooked) setCrooked(ctx.secretStore, npcKey(npc), true);
  return { ...npc, gambler };
}

export function occupantFor(ctx: HostContext, request: SeatRequest, table: Pick<Table, "tavern"> = {}): SeatOccupant {
  if (request.kind === "regular") return regularOccupant(ctx, table, request.regular);
  if (request.kind === "player") return playerOccupant(ctx, request.user);
  if (request.kind === "actor") {
    const actor = ctx.people.actor(request.actor);
    if (!actor) throw new Refused("TAVERN.Refused.NoSuchActor");
    const { name, img, gambler = DEFAULT_PROFILE } = actor;
    return withPublicProfile(ctx, { name, img, user: null, actor: request.actor, gambler });
  }
  const name = request.name.trim();
  if (name === "" || name.length > MAX_NAME_LENGTH) throw new Refused("TAVERN.Refused.Name", { max: MAX_NAME_LENGTH });
  const { img = null, gambler = DEFAULT_PROFILE } = request;
  return withPublicProfile(ctx, { name, img, user: null, actor: null, gambler });
}

export type SeatTerms = Pick<Table, "money" | "coinage" | "stake" | "npcPurse" | "tavern">;

function unreadablePurse({ name }: Pick<SeatOccupant, "name">, error: unknown): Refused {
  const reason = error instanceof WordedError ? error.reason : undefined;
  return new Refused("TAVERN.Refused.UnreadablePurse", {
    ...(reason && { ...reason.args, problemKey: reason.key }),
    seat: name,
    problem: error instanceof Error ? error.message : "",
  });
}

/** Refuses someone without a sheet, and names what is wrong with a sheet that cannot be read. */
export function requireBalance(
  ctx: HostContext,
  unit: MoneyUnit,
  occupant: Pick<SeatOccupant, "name" | "user" | "actor" | "paysFrom">,
): number {
  const wallet = requireWallet(ctx, unit);
  if (unit.money === "coin" && occupant.actor === null && occupant.paysFrom === undefined)
    throw new Refused("TAVERN.Refused.NoPurse", { seat: occupant.name });
  try {
    return wallet.balance(holderOf(occupant));
  } catch (error) {
    throw unreadablePurse(occupant, error);
  }
}

/** Many kinds of NPC have no coin fields, which counts as no coin. A field that holds something else is refused. */
function npcBalance(ctx: HostContext, terms: SeatTerms, occupant: SeatOccupant): number | undefined {
  const wallet = requireWallet(ctx, terms);
  try {
    return wallet.balance(holderOf(occupant));
  } catch (error) {
    if (error instanceof UnreadablePurse) throw unreadablePurse(occupant, error);
    return undefined;
  }
}

function paysFromWallet(
  ctx: HostContext,
  terms: SeatTerms,
  request: SeatRequest,
  occupant: SeatOccupant,
  mayGivePurse: boolean,
): boolean {
  if (request.kind === "regular") return true;
  if (request.kind === "player") return terms.money === "chips" || occupant.actor !== null || !mayGivePurse;
  return request.kind === "actor" && npcPaysFromSheet(request, terms, () => npcBalance(ctx, terms, occupant));
}

/** `mayGivePurse` says that a GM lets a player without a character play for coin from the GM's purse. */
export function seatFor(ctx: HostContext, terms: SeatTerms, request: SeatRequest, mayGivePurse: boolean): Seat {
  const occupant = occupantFor(ctx, request, terms);
  requireNotBarred(ctx, terms, occupant);
  const hasWallet = paysFromWallet(ctx, terms, request, occupant, mayGivePurse);
  if (hasWallet) requireBalance(ctx, terms, occupant);
  const purse = hasWallet ? null : terms.npcPurse;
  const characterOf = occupant.user === null ? playerOf(ctx.people, occupant) : undefined;
  const name = truncateName(occupant.name);
  return { ...occupant, name, id: request.id, purse, counter: 0, standIn: false, ...(characterOf && { characterOf }) };
}

/** An NPC whose actor has been deleted plays on as a name. */
function npcRequestFor(
  ctx: HostContext,
  { id, name, img, actor, gambler }: Competitor,
  ownCoin?: boolean,
): SeatRequest {
  if (actor !== null && ctx.people.actor(actor)) return { kind: "actor", id, actor, ownCoin };
  return { kind: "stranger", id, name, img: img ?? undefined, gambler };
}

/** How to seat a competitor now. */
export function requestFor(ctx: HostContext, competitor: Competitor, ownCoin?: boolean): SeatRequest {
  const user = playerOf(ctx.people, competitor);
  if (user !== undefined) return { kind: "player", id: competitor.id, user };
  if (competitor.user !== null) throw new Refused("TAVERN.Competition.Refused.NoPlayer", { seat: competitor.name });
  return npcRequestFor(ctx, competitor, ownCoin);
}

/**
 * A seat as it is now. At an ordinary table it belongs to its player, whatever character they have; in a competition,
 * to its character. A seat that pays from another wallet gets a new id, since receipts and side bets go by it.
 */
export function refreshSeat(ctx: HostContext, table: Table, seat: Seat): Seat {
  const { id, user, regular, purse, pledge } = seat;
  const npc: SeatRequest = regular ? { kind: "regular", id, regular } : npcRequestFor(ctx, seat, purse === null);
  const own: SeatRequest = user === null ? npc : { kind: "player", id, user };
  const request = table.fixture ? requestFor(ctx, seat, purse === null) : own;
  if (request.kind === "stranger" && purse === null && !table.fixture)
    throw new Refused("TAVERN.Refused.ActorGone", { seat: seat.name });
  const fresh = seatFor(ctx, { ...table, npcPurse: purse ?? table.npcPurse }, request, purse !== null);
  if (fresh.characterOf !== undefined && fresh.characterOf !== seat.characterOf)
    throw new Refused("TAVERN.Refused.NowPlayersCharacter", { seat: seat.name });
  if (table.fixture || (fresh.actor === seat.actor && fresh.paysFrom === seat.paysFrom))
    return { ...fresh, ...(pledge && { pledge }) };
  if (pledge) throw new Refused("TAVERN.Refused.PledgerChanged", { seat: seat.name });
  return { ...fresh, id: ctx.newId() };
}

/** The seat that already has this id, player, actor or regular. */
export function twinOf(seats: Seat[], seat: Seat): Seat | undefined {
  const keys = ["id", "user", "actor", "regular"] as const;
  return seats.find((other) => keys.some((key) => other[key] && other[key] === seat[key]));
}

/** A side bet lapses when its seat goes, or when whoever made it sits down or changes character. */
export function withSeats(ctx: HostContext, table: Table, seats: Seat[]): Table {
  const bets = table.sideshow.bets.filter(
    ({ backs, user, holder }) =>
      seats.some(({ id }) => id === backs) &&
      !seats.some((seat) => seat.user === user || seat.actor === holder) &&
      holder === holderOf({ user, actor: ctx.people.user(user)?.character ?? null }),
  );
  return { ...table, seats, sideshow: { ...table.sideshow, bets } };
}

export function houseFor(ctx: HostContext, actor: string | undefined, unit: MoneyUnit): Table["house"] {
  if (actor === undefined || unit.money === "chips") return null;
  const name = ctx.people.actor(actor)?.name;
  if (name === undefined) throw new Refused("TAVERN.Refused.NoSuchActor");
  requireBalance(ctx, unit, { name, actor, user: null });
  return { actor, name };
}

/** The house as it is now. One without an actor is bottomless, or a competition. */
export function refreshHouse(ctx: HostContext, table: Table): Table["house"] {
  const { house, tavern } = table;
  if (tavern) return tavernHouse(ctx, requireTavern(ctx, tavern.id));
  if (!house?.actor) return house;
  if (!ctx.people.actor(house.actor)) throw new Refused("TAVERN.Refused.ActorGone", { seat: house.name });
  return houseFor(ctx, house.actor, table);
}

/** Every seat and the house as they are now, for a deal. */
export function refreshSeats(ctx: HostContext, table: Table): Table {
  const seats: Seat[] = [];
  for (const seat of table.seats.map((one) => refreshSeat(ctx, table, one))) {
    const twin = twinOf(seats, seat);
    if (twin) throw new Refused("TAVERN.Refused.AlreadySeated", { seat: twin.name });
    seats.push(seat);
  }
  return withSeats(ctx, { ...table, house: refreshHouse(ctx, table) }, seats);
}
