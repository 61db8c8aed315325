/** A step of a match that has been worked out but not yet stored: one move and the dice that follow from it. */
import { play, roll, seatView } from "../../engine/match.js";
import type { GameEvent } from "../../engine/message.js";
import type { DiceWait, Match, Move, OpenMatch } from "../../engine/state.js";
import { isRacing, waitingFor } from "../../engine/view.js";
import { aimedMove, type Aim } from "../../npc/aim.js";
import { chooseMove } from "../../npc/choose-move.js";
import type { NpcProfile } from "../../npc/profile.js";
import type { AwaitedDice } from "../../table/model/awaited-dice.js";
import type { Table } from "../../table/model/table.js";
import type { OpenThrow, Throw } from "../../table/ports.js";
import { at } from "../../util/lists.js";
import type { HostContext } from "../context.js";
import { valueOrRefuse } from "../errors.js";
import type { CommitHooks } from "../extension.js";
import { aimAt } from "./directions.js";
import { canPlayerRoll, seatsWithOwnDice } from "./own-dice.js";
import { withoutSecrets } from "./secrets.js";

/** Far beyond the longest match. Only a damaged board goes on for ever, and it would freeze the host's tab. */
const MAX_STEPS = 50_000;

type AimedProfile = NpcProfile & { aim?: Aim | undefined };

export interface PendingCommit {
  match: Match;
  events: GameEvent[];
  throws: OpenThrow[];
  /** The match just before its present secrets, if they began within this commit. */
  checkpoint?: OpenMatch;
  hooks: CommitHooks[];
  /** The seats whose players roll their own dice. The step ends where the match asks for those. */
  ownDice: number[];
  /** Counts moves and throws, for `MAX_STEPS`. */
  steps?: number;
}

export function pendingCommit(match: Match, events: GameEvent[] = []): PendingCommit {
  return { match, events, throws: [], hooks: [], ownDice: [] };
}

export function commitHooksAt(ctx: HostContext, table: Table): CommitHooks[] {
  return ctx.extensions.flatMap((extension) => extension.commitHooks?.(table) ?? []);
}

/** A step of ordinary play, in which extensions take part and players roll their own dice. */
export function stepAt(ctx: HostContext, table: Table, match: Match, events: GameEvent[]): PendingCommit {
  return { ...pendingCommit(match, events), hooks: commitHooksAt(ctx, table), ownDice: seatsWithOwnDice(ctx, table) };
}

export function applyState(pending: PendingCommit, next: Match): void {
  pending.steps = (pending.steps ?? 0) + 1;
  if (pending.steps > MAX_STEPS) throw new RangeError("The match does not come to an end.");
  if (pending.match.secrets === null && next.secrets !== null) pending.checkpoint = withoutSecrets(pending.match);
  pending.match = next;
  pending.events.push(...next.events);
}

/** Log events for a throw that the game does not report itself, one for each kind of die. */
function rollEvents({ seat, sides }: DiceWait, faces: number[]): GameEvent[] {
  return [...new Set(sides)].map((kind) => ({
    ...(seat === null ? { key: "TAVERN.Event.DealerRolls" } : { key: "TAVERN.Event.Rolls", args: { seat } }),
    dice: { sides: kind, faces: faces.filter((_, die) => sides[die] === kind) },
  }));
}

/** The throw that counts, once the hooks have seen the one that was rolled. */
async function countingThrow({ match, hooks }: PendingCommit, wait: DiceWait, rolled: Throw): Promise<Throw> {
  let thrown = rolled;
  for (const hook of hooks) thrown = await hook.diceThrown(match, wait, thrown);
  return thrown;
}

function applyThrow(pending: PendingCommit, wait: DiceWait, thrown: Throw): void {
  const rolled = valueOrRefuse(roll(pending.match, thrown.faces), []);
  // The engine's own events, such as who takes the pot, do not tell what was rolled.
  if (!wait.secret && rolled.events.every(({ key }) => key.startsWith("TAVERN.Event.")))
    pending.events.push(...rollEvents(wait, thrown.faces));
  applyState(pending, rolled);
  if (!wait.secret) pending.throws.push({ ...thrown, sides: wait.sides, seat: wait.seat });
}

/** Rolls until the match is over, or waits for a move or for a player's own dice. */
export async function rollDice(ctx: HostContext, pending: PendingCommit): Promise<PendingCommit> {
  for (let wait = waitingFor(pending.match); wait.kind === "dice"; wait = waitingFor(pending.match)) {
    if (pending.ownDice.includes(wait.seat ?? -1) && canPlayerRoll(pending.match, wait)) break;
    applyThrow(pending, wait, await countingThrow(pending, wait, await ctx.dice.roll(wait.sides)));
  }
  return pending;
}

/** Answers the match's request for dice with a player's own, and rolls any that follow. */
export async function applyOwnDice(
  ctx: HostContext,
  pending: PendingCommit,
  wait: AwaitedDice,
  sent: number[],
): Promise<PendingCommit> {
  // The hooks are shown only faces that the dice can have.
  valueOrRefuse(roll(pending.match, sent), []);
  // The record is made last, so that a hook's throw looks no different in chat from the player's.
  const { faces } = await countingThrow(pending, wait, { faces: sent, record: "" });
  pending.events.push({ key: "TAVERN.Event.OwnDice", args: { seat: wait.seat } });
  applyThrow(pending, wait, { faces, record: await ctx.dice.recordOf(wait.sides, faces) });
  return rollDice(ctx, pending);
}

export function applyMove(
  ctx: HostContext,
  pending: PendingCommit,
  seat: number,
  move: unknown,
): Promise<PendingCommit> {
  applyState(pending, valueOrRefuse(play(pending.match, seat, move), []));
  return rollDice(ctx, pending);
}

/**
 * The move that an NPC makes for a seat. A move against a game's own timer tests a person's speed, so an NPC makes the
 * game's fallback move instead.
 */
export function npcChoice(ctx: HostContext, match: Match, seat: number, { aim, ...profile }: AimedProfile): Move {
  const wait = waitingFor(match);
  if (wait.kind === "moves" && wait.fallback && isRacing(wait)) return wait.fallback.move;
  if (aim) return aimedMove(match, seat, profile, aim, ctx.random);
  return chooseMove(seatView(match, seat), profile, ctx.random);
}

/** How each seat is played by an NPC. A competition's match is worth more than its pot. */
export function profilesOf(
  seats: { gambler: NpcProfile; user?: string | null }[],
  playsForPoints: boolean,
): NpcProfile[] {
  return seats.map(({ gambler, user }) => ({ ...gambler, playsForPoints, standsIn: Boolean(user) }));
}

/** `profilesOf` a table, with the aims that a GM has given its NPCs. */
export function profilesAt(ctx: HostContext, table: Table): AimedProfile[] {
  const profiles = profilesOf(table.seats, table.fixture !== null);
  return profiles.map((profile, seat) => ({ ...profile, aim: aimAt(ctx, table, seat) }));
}

/** Lets NPCs play every seat, and the host roll all dice, until the match is over. */
export async function playToEnd(ctx: HostContext, pending: PendingCommit, profiles: AimedProfile[]): Promise<void> {
  pending.ownDice = [];
  await rollDice(ctx, pending);
  for (let wait = waitingFor(pending.match); wait.kind === "moves"; wait = waitingFor(pending.match)) {
    const seat = at(wait.seats, 0);
    await applyMove(ctx, pending, seat, npcChoice(ctx, pending.match, seat, at(profiles, seat)));
  }
}
