/** Plays one game of a downtime to its end, on the real rules and dice. */
import { seatView } from "../../engine/match.js";
import type { Match, Move } from "../../engine/state.js";
import { waitingFor } from "../../engine/view.js";
import { SKILLS, type NpcProfile } from "../../npc/profile.js";
import { cutAt } from "../../table/model/cut.js";
import type { Table } from "../../table/model/table.js";
import { notices } from "../../table/roleplay/checks.js";
import { cheatsOf } from "../../table/roleplay/game-cheats.js";
import { at } from "../../util/lists.js";
import type { HostContext } from "../context.js";
import { NotHosting } from "../errors.js";
import type { CommitHooks } from "../extension.js";
import { applyMove, npcChoice, pendingCommit, rollDice, type PendingCommit } from "../play/pending-commit.js";
import { applyLoadedDice, arm, mayArm, npcCheatMove, takeGlimpses, type CheatDraft } from "../roleplay/cheating.js";
import type { Seating } from "./choose-table.js";

/** How long the host works before it lets its tab draw and answer. */
const WORK_SLICE_MS = 25;

export interface PlayedGame {
  /** With its finished match, after the house's cut. */
  table: Table;
  /** Who saw the character cheat and said so: a seat, or the house. */
  accuser: number | "house" | undefined;
}

/** Returns a function to call between steps. It throws `NotHosting` once the work is no longer this tab's. */
export function timeSlicer(ctx: HostContext): () => Promise<void> {
  let since = ctx.clock.now();
  return async () => {
    if (!ctx.election.isHosting) throw new NotHosting();
    if (ctx.clock.now() - since < WORK_SLICE_MS) return;
    await new Promise<void>((resume) => ctx.clock.after(0, resume));
    since = ctx.clock.now();
  };
}

/** The character tries to read an opponent and not to be read. Each contest that they win is one step up in skill. */
async function profileFromChecks(ctx: HostContext, { seats, house }: Table, own: number): Promise<NpcProfile> {
  const { actor, gambler } = at(seats, own);
  const opponent = (seats.find((_, seat) => seat !== own) ?? house)?.actor ?? null;
  const reads = (await ctx.checks.roll(actor, "insight")) >= (await ctx.checks.roll(opponent, "deception"));
  const bluffs = (await ctx.checks.roll(actor, "deception")) > (await ctx.checks.roll(opponent, "insight"));
  return { ...gambler, skill: at(SKILLS, Number(reads) + Number(bluffs)) };
}

/** A glimpse holds for one deal of secrets, which a table would name in its `deal`. */
function followDeal(ctx: HostContext, draft: CheatDraft, { match, checkpoint }: PendingCommit): void {
  if (match.secrets !== null && draft.table.deal?.checkpoint === checkpoint) return;
  const id = match.secrets !== null && checkpoint && ctx.newId();
  draft.table = { ...draft.table, deal: id && checkpoint ? { id, stamp: id, checkpoint } : null };
}

async function cheatingMove(
  ctx: HostContext,
  draft: CheatDraft,
  match: Match,
  own: number,
  honest: Move,
): Promise<Move> {
  const { deal } = draft.table;
  const cheat = cheatsOf(match)?.cheat;
  if (mayArm(draft, own)) arm(draft, own);
  await takeGlimpses(ctx, draft, match, deal);
  const glimpse = draft.log.asides.findLast((aside) => aside.seat === own && aside.glimpse)?.glimpse;
  const isCurrent = cheat?.kind === "glimpse" && glimpse && glimpse.deal === deal?.id;
  return isCurrent ? cheat.exploit(seatView(match, own), glimpse.seen, honest) : honest;
}

/** The regulars watch as they do at a table. The house watches someone who plays it alone. */
async function accuserOf(ctx: HostContext, { table, log }: CheatDraft, own: number): Promise<PlayedGame["accuser"]> {
  if (table.seats.length > 1) return log.grudges.find(({ accused }) => accused === own)?.accuser;
  for (const { sleight } of log.attempts) {
    if (sleight !== null && notices(await ctx.checks.roll(table.house?.actor ?? null, "perception"), sleight))
      return "house";
  }
  return undefined;
}

/** `own` is the character's seat. Crooked regulars cheat if the house rules let them, and are never told on. */
export async function playGame(
  ctx: HostContext,
  { table, match }: Seating,
  own: number,
  isCheating: boolean,
  pause: () => Promise<void>,
): Promise<PlayedGame> {
  const profiles = table.seats.map(({ gambler }) => gambler).with(own, await profileFromChecks(ctx, table, own));
  const roleplay = { ...table.roleplay, cheats: Math.max(table.roleplay.cheats, Number(isCheating)) };
  const log = { whole: true, attempts: [], asides: [], grudges: [] };
  const draft: CheatDraft = { table: { ...table, roleplay }, log };
  const hooks: CommitHooks = {
    async npcMove(now, seat, honest) {
      if (seat === own) return isCheating ? cheatingMove(ctx, draft, now, own, honest) : honest;
      return table.roleplay.cheats > 0 ? npcCheatMove(ctx, draft, now, seat, honest) : honest;
    },
    async diceThrown(now, wait, thrown) {
      await pause();
      return applyLoadedDice(ctx, draft, now, wait, thrown);
    },
    beforeCommit: () => Promise.resolve(),
  };
  // Some games throw before anyone moves, and some have no moves.
  if (isCheating) arm(draft, own);
  const pending = await rollDice(ctx, { ...pendingCommit(match), hooks: [hooks] });
  for (let wait = waitingFor(pending.match); wait.kind === "moves"; wait = waitingFor(pending.match)) {
    const seat = at(wait.seats, 0);
    await pause();
    followDeal(ctx, draft, pending);
    const honest = npcChoice(ctx, pending.match, seat, at(profiles, seat));
    await applyMove(ctx, pending, seat, await hooks.npcMove(pending.match, seat, honest));
  }
  return { table: { ...table, match: cutAt(table, pending.match) }, accuser: await accuserOf(ctx, draft, own) };
}
