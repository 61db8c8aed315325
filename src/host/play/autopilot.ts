import type { MovesWait } from "../../engine/state.js";
import { composeView, isRacing, movesIn, waitingFor } from "../../engine/view.js";
import { awaitedDice } from "../../table/model/awaited-dice.js";
import { clockAt, isRefereed } from "../../table/model/refereed.js";
import { latestEvents, type Seat, type Table } from "../../table/model/table.js";
import { isHouseGame } from "../../table/model/terms.js";
import { isHalted, moveKey } from "../../table/model/turns.js";
import type { Cancel } from "../../table/ports.js";
import { at } from "../../util/lists.js";
import { tryRead } from "../../util/try-read.js";
import type { HostContext } from "../context.js";
import type { ScheduledAction } from "../extension.js";
import { playOnActions } from "../lifecycle/play-on.js";
import { absentVoters, awaitsOnlyAbsent, dealIfAgreed, dropAbsentVotes } from "../lifecycle/rematch.js";
import { setStandIn } from "../lifecycle/stand-in.js";
import { isPlayedByGM } from "./directions.js";
import { makeMove, makeNpcMove, rollFor } from "./moves.js";

/** NPCs wait this many times longer after an event marked `linger`, so that players can read it. */
const LINGER_FACTOR = 3;
/** NPCs place their bets against the house this many times faster, since nobody has to follow them. */
const BETTING_SPEED = 6;
/** The wait before a failed action is tried again, so that a lasting fault does not flood the GM with warnings. */
const ACTION_RETRY_MS = 15_000;
/** Long enough for a player to reload before a game's fallback move is made for them, or their dice are rolled. */
export const ABSENCE_MS = 20_000;

function isPlayedByNpc({ user, standIn }: Seat): boolean {
  return user === null || standIn;
}

function isBettingOnHouse({ match }: Table, seat: number): boolean {
  if (!match || !isHouseGame(match)) return false;
  return movesIn(composeView(match, seat, null)).some(({ type }) => type === "done" || type === "leave");
}

/** Schedules only the first NPC that is waited for, so that simultaneous moves are shown one after another. */
function npcActions(ctx: HostContext, table: Table, wait: MovesWait): ScheduledAction[] {
  const seat = wait.seats.find((index) => isPlayedByNpc(at(table.seats, index)) && !isPlayedByGM(ctx, table, index));
  if (seat === undefined) return [];
  const pace = ctx.pace() / (isBettingOnHouse(table, seat) ? BETTING_SPEED : 1);
  const delayMs = pace * (latestEvents(table).some(({ linger }) => linger) ? LINGER_FACTOR : 1);
  return [{ key: `npc ${moveKey(table, seat)}`, delayMs, act: () => makeNpcMove(ctx, table, seat) }];
}

/** Plays a game's `fallback` move for a player when the game's own timer runs out, or when they have logged off. */
function fallbackActions(ctx: HostContext, table: Table, { seats, fallback }: MovesWait): ScheduledAction[] {
  return seats.flatMap((seat) => {
    const { user } = at(table.seats, seat);
    if (!fallback || (user === null && !isPlayedByGM(ctx, table, seat))) return [];
    const delayMs = fallback.milliseconds ?? (user === null || ctx.people.user(user)?.active ? undefined : ABSENCE_MS);
    if (delayMs === undefined) return [];
    return {
      key: `fallback ${moveKey(table, seat)}`,
      delayMs,
      act: () => makeMove(ctx, table, seat, () => fallback.move),
    };
  });
}

/** Hands a seat to a stand-in when the table's turn clock runs out. */
function clockActions(ctx: HostContext, table: Table, awaited: number[]): ScheduledAction[] {
  if (clockAt(table) === 0) return [];
  return awaited
    .filter((seat) => !isPlayedByNpc(at(table.seats, seat)))
    .map((seat) => ({
      key: `clock ${table.clock} ${moveKey(table, seat)}`,
      delayMs: table.clock * 1000,
      act: () => setStandIn(ctx, table, seat, "OutOfTime"),
    }));
}

/** Rolls for a player who was to roll their own dice, once they have a stand-in or have logged off. */
function diceActions(ctx: HostContext, table: Table, seat: number): ScheduledAction[] {
  const { user, standIn } = at(table.seats, seat);
  const isThere = user !== null && ctx.people.user(user)?.active;
  if (isThere && !standIn) return [];
  const key = `dice ${standIn} ${moveKey(table, seat)}`;
  return [{ key, delayMs: standIn ? ctx.pace() : ABSENCE_MS, act: () => rollFor(ctx, table, seat) }];
}

function rematchActions(ctx: HostContext, table: Table): ScheduledAction[] {
  const votes = table.seats.map(({ after }) => after).join();
  if (absentVoters(ctx, table).length > 0) {
    return [{ key: `lapse ${table.matchId} ${votes}`, delayMs: 0, act: () => dropAbsentVotes(ctx, table) }];
  }
  if (!awaitsOnlyAbsent(ctx, table)) return playOnActions(ctx, table);
  return [
    { key: `rematch ${table.matchId} ${votes}`, delayMs: ABSENCE_MS, once: true, act: () => dealIfAgreed(ctx, table) },
  ];
}

function actionsAt(ctx: HostContext, table: Table): ScheduledAction[] {
  if (isHalted(table)) return [];
  const urgent = ctx.extensions.flatMap((extension) => extension.urgentAction?.(table) ?? []);
  if (urgent.length > 0) return urgent;
  if (table.settled) return rematchActions(ctx, table);
  const dice = awaitedDice(table);
  if (dice) return [...diceActions(ctx, table, dice.seat), ...clockActions(ctx, table, [dice.seat])];
  const wait = table.match && waitingFor(table.match);
  if (wait?.kind !== "moves" || isRefereed(table)) return [];
  // A move that the game times itself is left to the game.
  const timed = isRacing(wait) ? [] : wait.seats;
  return [...npcActions(ctx, table, wait), ...fallbackActions(ctx, table, wait), ...clockActions(ctx, table, timed)];
}

/** Runs the timers for what the host does unasked: NPCs' moves, absent players' turns, the clock and rematch votes. */
export class Autopilot {
  readonly #ctx: HostContext;
  readonly #timers = new Map<string, Cancel>();
  /** The keys of actions that have been run. One that is still wanted afterwards has failed. */
  readonly #tried = new Set<string>();

  constructor(ctx: HostContext) {
    this.#ctx = ctx;
    ctx.people.watch(() => this.review());
  }

  /** Keeps one timer for each action that is wanted, and no others. */
  review(): void {
    const actions = this.#actions;
    for (const [key, cancel] of this.#timers) {
      if (actions.has(key)) continue;
      cancel();
      this.#timers.delete(key);
    }
    for (const key of this.#tried) if (!actions.has(key)) this.#tried.delete(key);
    for (const [key, action] of actions) {
      if (this.#timers.has(key) || (action.once && this.#tried.has(key))) continue;
      const delayMs = this.#tried.has(key) ? ACTION_RETRY_MS : action.delayMs;
      const cancel = this.#ctx.clock.after(delayMs, () => this.#ctx.enqueue(() => this.#act(key)));
      this.#timers.set(key, cancel);
    }
  }

  get #actions(): Map<string, ScheduledAction> {
    const ctx = this.#ctx;
    const actions = ctx.election.isHosting
      ? ctx.cache.tables.flatMap((table) => tryRead(() => actionsAt(ctx, table)) ?? [])
      : [];
    return new Map(actions.map((action) => [action.key, action]));
  }

  async #act(key: string): Promise<void> {
    this.#timers.get(key)?.();
    this.#timers.delete(key);
    this.#tried.add(key);
    await this.#actions.get(key)?.act();
  }
}
