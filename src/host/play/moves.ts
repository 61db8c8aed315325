/** Plays moves, and deals a round again when this browser lacks its secrets. */
import { withPurses } from "../../engine/match.js";
import type { GameEvent } from "../../engine/message.js";
import type { Match } from "../../engine/state.js";
import type { Seat, Table } from "../../table/model/table.js";
import { isHeldUp } from "../../table/model/turns.js";
import { STALE, type CommandOf } from "../../table/net/protocol.js";
import { at } from "../../util/lists.js";
import type { HostContext } from "../context.js";
import { Refused } from "../errors.js";
import { pursesOf } from "../money/settlement.js";
import { requireWallet } from "../money/wallets.js";
import { commit } from "./commit.js";
import {
  applyMove,
  commitHooksAt,
  npcChoice,
  pendingCommit,
  profilesOf,
  rollDice,
  type PendingCommit,
} from "./pending-commit.js";
import { matchWithSecrets } from "./secrets.js";

/** A move names its seat's counter, so raising it makes earlier moves stale. */
function withNextCounter(seat: Seat): Seat {
  return { ...seat, counter: seat.counter + 1 };
}

/** Goes back to before the secrets that this browser lacks, and rolls anew. */
function fromCheckpoint(ctx: HostContext, table: Table): Promise<PendingCommit> {
  if (!table.deal) throw new Refused(STALE);
  const match = withPurses(
    { ...table.deal.checkpoint, secrets: null },
    pursesAt(ctx, table, table.deal.checkpoint.net),
  );
  return rollDice(ctx, pendingCommit(match, [{ key: "TAVERN.Event.DealtAgain", highlight: true, linger: true }]));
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
  return stored && withPurses(stored, pursesOf(ctx, table));
}

/** Starts a commit from the present match, or from its checkpoint if this browser lacks the secrets. */
export async function loadOrRedeal(ctx: HostContext, table: Table): Promise<PendingCommit> {
  const match = loadMatch(ctx, table);
  return match ? pendingCommit(match) : fromCheckpoint(ctx, table);
}

/**
 * Plays one move and commits it. A move `byPerson` is refused if the seat's sheet cannot pay for it. A move that the
 * host makes leaves the seat owing instead, since there is nobody to refuse.
 */
export async function makeMove(
  ctx: HostContext,
  table: Table,
  seat: number,
  choose: (pending: PendingCommit) => unknown,
  { preface = [], byPerson = false }: { preface?: GameEvent[]; byPerson?: boolean } = {},
): Promise<void> {
  const match = loadMatch(ctx, table);
  if (!match) {
    await dealAgain(ctx, table);
    throw new Refused(STALE);
  }
  const pending = pendingCommit(match, preface, commitHooksAt(ctx, table));
  await applyMove(ctx, pending, seat, await choose(pending));
  const seats = table.seats.with(seat, withNextCounter(at(table.seats, seat)));
  await commit(ctx, table, pending, { seats }, byPerson ? [seat] : []);
}

export function makeNpcMove(ctx: HostContext, table: Table, seat: number): Promise<void> {
  return makeMove(ctx, table, seat, async ({ match, hooks }) => {
    let move = npcChoice(ctx, match, seat, at(profilesOf(table.seats, table.fixture !== null), seat));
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
  const preface: GameEvent[] = user === sender ? [] : [{ key: "TAVERN.Event.MovedFor", args: { seat } }];
  await makeMove(ctx, table, seat, () => move, { preface, byPerson: true });
}
