/** Finds the character a game: what is played, for how much and against whom. Its table is never stored. */
import type { GameRef } from "../../engine/contracts/recipe.js";
import { isRefusal } from "../../engine/message.js";
import { readOptions } from "../../engine/options.js";
import { gameOf, isBanked, playableGame } from "../../engine/registry.js";
import { start } from "../../engine/start.js";
import type { Match } from "../../engine/state.js";
import { holderOf } from "../../money/holder.js";
import { isRefereed } from "../../table/model/refereed.js";
import { roleplayFor } from "../../table/model/roleplay-state.js";
import type { Seat, Table } from "../../table/model/table.js";
import type { GameTerms } from "../../table/model/terms.js";
import type { Tavern } from "../../table/taverns/tavern.js";
import { range } from "../../util/lists.js";
import { tryRead } from "../../util/try-read.js";
import type { HostContext } from "../context.js";
import { newMatchFields } from "../lifecycle/reset-table.js";
import { tavernOptions } from "../taverns/tavern-tables.js";
import { houseHolderOf, purseIn, type Company, type Purses } from "./company.js";

const MOST_OPPONENTS = 3;
/** The character tries to stake this share of the budget on each game. */
const STAKES_IN_BUDGET = 10;

export type DowntimeGame = Omit<GameTerms, "stake">;

export interface Wanted {
  games: DowntimeGame[];
  /** The character's is what is left of the budget. */
  purses: Purses;
  stake: number;
  /** What the house and the regulars may still lose today. */
  room: number;
  /** A cheat sits down with as few as the game allows. */
  isCheating: boolean;
}

export interface Seating {
  table: Table;
  match: Match;
}

/** The tavern's games that are installed and need no GM to judge them, with its options for each. */
export function downtimeGames(tavern: Tavern): DowntimeGame[] {
  const refs = tavern.games.flatMap((id): GameRef | [] => playableGame(id) ?? []);
  return refs.flatMap((ref) => {
    const read = readOptions(gameOf(ref).options, tavernOptions(tavern, ref));
    return isRefusal(read) || isRefereed(ref) ? [] : { ...ref, options: read.options };
  });
}

/** Nobody spends days on a game for nothing, unless the tavern allows no more. */
export function lowestStake({ stakes }: Tavern): number {
  return Math.min(stakes.max, Math.max(1, stakes.min));
}

/** A whole number of lowest stakes. */
function stakeNear(tavern: Tavern, amount: number): number {
  const lowest = lowestStake(tavern);
  return Math.min(tavern.stakes.max, Math.max(lowest, amount - (amount % Math.max(1, lowest))));
}

export function usualStake(tavern: Tavern, budget: number): number {
  return stakeNear(tavern, Math.floor(budget / STAKES_IN_BUDGET));
}

/** From this stake down to the lowest, by halves. */
function stakesFrom(tavern: Tavern, stake: number): number[] {
  const lower = stakeNear(tavern, Math.floor(stake / 2));
  return lower < stake ? [stake, ...stakesFrom(tavern, lower)] : [stake];
}

function shuffled<T>(ctx: HostContext, items: T[]): T[] {
  const keyed = items.map((item) => ({ item, key: ctx.random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

function tableOf(ctx: HostContext, { tavern, house }: Company, terms: GameTerms, seats: Seat[]): Table {
  const { money, coinage, rules } = tavern;
  const fields = newMatchFields(ctx);
  const houseRules = { ...rules, roleplay: roleplayFor(terms, rules.roleplay), money, coinage, house, npcPurse: 0 };
  return { id: fields.matchId, number: 0, owner: null, fixture: null, ...terms, ...houseRules, seats, ...fields };
}

/** As at a table, the regulars and a house that can lose share the room evenly. */
function seatWith(
  ctx: HostContext,
  company: Company,
  { purses, room }: Wanted,
  terms: GameTerms,
  opponents: number,
): Seating | undefined {
  const { tavern, character } = company;
  const least = Math.max(terms.stake, tryRead(() => gameOf(terms).leastPurse?.(terms)) ?? 0);
  const allowance = Math.floor(room / Math.max(1, opponents + Number(isBanked(terms))));
  const purseOf = (seat: Seat): number =>
    Math.min(
      purseIn(purses, holderOf(seat)),
      tavern.rules.limit ?? Infinity,
      seat === character ? Infinity : allowance,
    );
  const housePurse = Math.min(purseIn(purses, houseHolderOf(company)), allowance);
  const able = company.regulars.filter((seat) => purses.has(holderOf(seat)) && purseOf(seat) >= least);
  if (able.length < opponents || purseOf(character) < least || (isBanked(terms) && housePurse < least))
    return undefined;
  const seats = shuffled(ctx, [character, ...shuffled(ctx, able).slice(0, opponents)]);
  const match = start({ ...terms, seats: seats.length, purses: seats.map(purseOf), housePurse });
  return isRefusal(match) ? undefined : { table: tableOf(ctx, company, terms, seats), match };
}

/** How many opponents to try for, the first choice first. The character plays the house alone. */
function opponentCounts(ctx: HostContext, game: DowntimeGame, isCheating: boolean): number[] {
  const { min, max } = gameOf(game).seats;
  const most = isCheating || min === 1 ? min - 1 : Math.max(min - 1, Math.min(max - 1, MOST_OPPONENTS));
  const counts = range(most - min + 2).map((fewer) => most - fewer);
  return counts.slice(Math.floor(ctx.random() * counts.length));
}

/** One of the games at random, for less or against fewer if the purses call for it. */
export function chooseTable(ctx: HostContext, company: Company, wanted: Wanted): Seating | undefined {
  for (const game of shuffled(ctx, wanted.games)) {
    for (const stake of stakesFrom(company.tavern, wanted.stake)) {
      for (const opponents of opponentCounts(ctx, game, wanted.isCheating)) {
        const seating = seatWith(ctx, company, wanted, { ...game, stake }, opponents);
        if (seating) return seating;
      }
    }
  }
  return undefined;
}
