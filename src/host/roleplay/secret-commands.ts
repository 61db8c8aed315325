/**
 * The `cheat` and `read` commands. They write only to the cheat log, so other players cannot tell that they were sent.
 */
import { cheatsOf } from "../../table/roleplay/game-cheats.js";
import type { Match } from "../../engine/state.js";
import type { Table } from "../../table/model/table.js";
import { STALE, type CommandOf } from "../../table/net/protocol.js";
import { readingOf } from "../../table/roleplay/checks.js";
import type { HostContext } from "../context.js";
import { Refused } from "../errors.js";
import { matchWithSecrets } from "../play/secrets.js";
import { requireOwnSeat, requireUnhaltedPlay } from "../preconditions.js";
import { saveCheatLog } from "./cheat-log.js";
import { arm, cheatDraftAt, checkFor, mayArm, takeGlimpses, type CheatDraft } from "./cheating.js";

function loadDraft(ctx: HostContext, table: Table, isAllowed: boolean): { draft: CheatDraft; match: Match } {
  const draft = isAllowed ? cheatDraftAt(ctx, table) : undefined;
  if (!draft) throw new Refused("TAVERN.Refused.NotAtThisTable");
  const match = matchWithSecrets(ctx, table);
  if (!match) throw new Refused(STALE);
  return { draft, match };
}

/** `used` is how many cheats the sender believes they have used, so that a repeated command arms one. */
export async function cheat(
  ctx: HostContext,
  table: Table,
  { used }: CommandOf<"cheat">,
  sender: string,
): Promise<void> {
  const seat = requireOwnSeat(table, sender);
  requireUnhaltedPlay(table);
  const { draft, match } = loadDraft(ctx, table, table.roleplay.cheats > 0);
  if (draft.log.attempts.filter((attempt) => attempt.seat === seat).length > used) throw new Refused(STALE);
  if (!mayArm(draft, seat)) throw new Refused("TAVERN.Refused.NoCheatLeft");
  arm(draft, seat);
  await takeGlimpses(ctx, draft, match, table.deal);
  saveCheatLog(ctx, table, draft.log);
}

export async function readBluff(ctx: HostContext, table: Table, sender: string): Promise<void> {
  const seat = requireOwnSeat(table, sender);
  requireUnhaltedPlay(table);
  const { draft, match } = loadDraft(ctx, table, table.roleplay.reading);
  const tell = cheatsOf(table)?.tell;
  const subject = tell?.subject(match.board, seat);
  if (!tell || !subject) throw new Refused("TAVERN.Refused.NoFace");
  const { occasion } = subject;
  const { log } = draft;
  if (log.asides.some((notice) => notice.seat === seat && notice.occasion === occasion))
    throw new Refused("TAVERN.Refused.ReadAlready");
  const insight = await checkFor(ctx, table, seat, "insight");
  const deception = await checkFor(ctx, table, subject.seat, "deception");
  const key = `TAVERN.Reading.${readingOf(tell.isBluff(match), insight, deception)}` as const;
  log.asides.push({ seat, told: { key, args: { seat: subject.seat } }, occasion });
  saveCheatLog(ctx, table, log);
}
