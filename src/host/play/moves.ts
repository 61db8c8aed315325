/** Plays moves and players' own dice, and deals a round again when this browser lacks its secrets. */
import { withPurses } from "../../engine/match.js";
import type { GameEvent } from "../../engine/message.js";
import type { Match } from "../../engine/state.js";
import { awaitedDice } from "../../table/model/awaited-dice.js";
import type { Seat, Table } from "../../table/model/table.js";
import { isHeldUp } from "../../table/model/turns.js";
import { STALE, type CommandOf } from "../../table/net/protocol.js";
import { at } from "../../util/lists.js";
import type { HostContext } from "../context.js";
import { Refused } from "../errors.js";
import { pursesOf, withHousePurse } from "../money/settlement.js";
import { requireWallet } from "../money/wallets.js";
import { commit } from "./commit.js";
import { withSecretsLost } from "./lost-secrets.js";
import { seatsWithOwnDice } from "./own-dice.js";
import {
  applyMove,
  applyOwnDice,
  commitHooksAt,
  npcChoice,
  pendingCommit,
  profilesAt,
  rollDice,
  stepAt,
  type PendingCommit,
} from "./pending-commit.js";
import { matchWithSecrets } from "./secrets.js";

/** A move or a roll names its seat's counter, so raising it makes earlier ones stale. */
function withNextCounter(seat: Seat): Seat {
  return { ...seat, counter: seat.counter + 1 };
}

/** Goes back to before the secrets that this browser lacks, and rolls anew, unless the game goes on without them. */
function fromCheckpoint(ctx: HostContext, table: Table): Promise<PendingCommit> {
  if (!table.deal) throw new Refused(STALE);
  const goingOn = withSecretsLost(ctx, table);
  if (goingOn) return rollDice(ctx, { ...goingOn, ownDice: seatsWithOwnDice(ctx, table) });
  const match = withPurses(
    { ...table.deal.checkpoint, secrets: null },
    pursesAt(ctx, table, table.deal.checkpoint.net),
  );
  const pending = pendingCommit(match, [{ key: "TAVERN.Event.DealtAgain", highlight: true, linger: true }]);
  return rollDice(ctx, { ...pending, ownDice: seatsWithOwnDice(ctx, table) });
}

/** What each seat could pay if the match stood at these nets. */
function pursesAt(ctx: HostContext, table: Table, nets: number[]): number[] {
  const current = table.match?.net ?? nets;
  return pursesOf(ctx, table).map((purse, seat) => Math.max(0, purse + at(nets, seat) - at(current, seat)));
}

/** Commits a new deal from the checkpoint. Every seat's counter goes up, so that moves already sent are refused. */
export async function dealAgain(ctx: HostContext, table: Table): Promise<void> {
  const pending = { ...(await fromCheckpoint(ctx, table)), hooks: commitHooksAt(ctx, table) };
  await commit(ctx, table, pending, { seats: table.seats.map(withNextCounter) });
}

/** The match with its secrets and with purses as they stand; `undefined` if this browser lacks the secrets. */
function loadMatch(ctx: HostContext, table: Table): Match | undefined {
  requireWallet(ctx, table);
  const stored = matchWithSecrets(ctx, table);
  // A player may have seen their own dice already, and must not escape a loss by emptying the purse.
  const isRolling = awaitedDice(table) !== undefined;
  if (!stored || (isRolling && !table.tavern)) return stored;
  // A tavern's regulars and house may have reached its bounds at another table meanwhile.
  const fresh = withHousePurse(ctx, table, withPurses(stored, pursesOf(ctx, table)));
  const brought = table.seats.map(
    ({ user }, seat) => (isRolling && user !== null ? stored : fresh).brought[seat] ?? null,
  );
  return { ...fresh, brought };
}

/** Starts a commit from the present match, or from its checkpoint if this browser lacks the secrets. */
export async function loadOrRedeal(ctx: HostContext, table: Table): Promise<PendingCommit> {
  const match = loadMatch(ctx, table);
  return match ? pendingCommit(match) : fromCheckpoint(ctx, table);
}

interface StepOptions {
  preface?: GameEvent[];
  /**
   * The step is refused if the seat's sheet cannot pay for it. Otherwise the seat is left owing, since there is nobody
   * to refuse, or the dice have already been seen.
   */
  byPerson?: boolean;
  /** The seat's own player sent it. If not, they are not waited for to roll what follows. */
  byPlayer?: boolean;
}

/** Commits one move or roll of a seat, with the dice that follow from it. */
async function takeStep(
  ctx: HostContext,
  table: Table,
  seat: number,
  apply: (pending: PendingCommit) => Promise<unknown>,
  { preface = [], byPerson = false, byPlayer = false }: StepOptions,
): Promise<void> {
  const match = loadMatch(ctx, table);
  if (!match) {
    await dealAgain(ctx, table);
    throw new Refused(STALE);
  }
  const pending = stepAt(ctx, table, match, preface);
  if (!byPlayer) pending.ownDice = pending.ownDice.filter((other) => other !== seat);
  await apply(pending);
  const seats = table.seats.with(seat, withNextCounter(at(table.seats, seat)));
  await commit(ctx, table, pending, { seats }, byPerson ? [seat] : []);
}

export function makeMove(
  ctx: HostContext,
  table: Table,
  seat: number,
  choose: (pending: PendingCommit) => unknown,
  options: StepOptions = {},
): Promise<void> {
  return takeStep(ctx, table, seat, async (pending) => applyMove(ctx, pending, seat, await choose(pending)), options);
}

export function makeNpcMove(ctx: HostContext, table: Table, seat: number): Promise<void> {
  return makeMove(ctx, table, seat, async ({ match, hooks }) => {
    let move = npcChoice(ctx, match, seat, at(profilesAt(ctx, table), seat));
    for (const hook of hooks) move = await hook.npcMove(match, seat, move);
    return move;
  });
}

/** The `move` command, from the seat's player or from a GM on their behalf. */
export async function playSentMove(
  ctx: HostContext,
  table: Table,
  { seat, counter, move }: CommandOf<"move">,
  sender: string,
): Promise<void> {
  const { user, counter: expected } = at(table.seats, seat);
  if (counter !== expected) throw new Refused(STALE);
  if (isHeldUp(table)) throw new Refused("TAVERN.Refused.Paused");
  const preface: GameEvent[] = (user ?? sender) === sender ? [] : [{ key: "TAVERN.Event.MovedFor", args: { seat } }];
  await makeMove(ctx, table, seat, () => move, { preface, byPerson: true, byPlayer: user === sender });
}

/** Has the host roll the dice that a seat's player was to roll. */
export function rollFor(ctx: HostContext, table: Table, seat: number, preface: GameEvent[] = []): Promise<void> {
  return takeStep(ctx, table, seat, (pending) => rollDice(ctx, pending), { preface });
}

/**
 * The `roll` command: a player's own faces, or without them a GM's request to roll in the player's place. Faces count
 * even at a halted table, because refusing dice that have been seen would let them be rolled again.
 */
export async function playSentDice(
  ctx: HostContext,
  table: Table,
  { seat, counter, faces }: CommandOf<"roll">,
): Promise<void> {
  const wait = awaitedDice(table);
  const { counter: expected, standIn } = at(table.seats, seat);
  if (wait?.seat !== seat || counter !== expected || standIn) throw new Refused(STALE);
  if (faces)
    return takeStep(ctx, table, seat, (pending) => applyOwnDice(ctx, pending, wait, faces), { byPlayer: true });
  if (isHeldUp(table)) throw new Refused("TAVERN.Refused.Paused");
  await rollFor(ctx, table, seat, [{ key: "TAVERN.Event.RolledFor", args: { seat } }]);
}
