/**
 * Who cheated at a table, and who noticed. It is kept in the host's `localStorage`, so the public table shows no sign
 * of it.
 */
import * as v from "valibot";
import { attemptSchema, privateNoticeSchema, type CheatView } from "../../table/model/roleplay-state.js";
import { phaseOf, seatOfUser, type Table } from "../../table/model/table.js";
import { sum } from "../../util/lists.js";
import { countSchema } from "../../util/schemas.js";
import { isGM, type HostContext } from "../context.js";

const cheatLogSchema = v.object({
  /** Whether this browser has hosted every move since the deal, so that no attempt can be missing. */
  whole: v.boolean(),
  attempts: v.array(attemptSchema),
  /** What seats have been told in private. */
  asides: v.array(privateNoticeSchema),
  /** The accusations that NPCs will make, having noticed a cheat. */
  grudges: v.array(v.object({ accuser: countSchema, accused: countSchema })),
});

const storedSchema = v.object({
  format: v.literal(1),
  match: v.string(),
  /** `plot` is the log, and `stage` is the `versionOf` the table that it belongs to. */
  entries: v.array(v.object({ stage: countSchema, plot: cheatLogSchema })),
});

export type CheatLog = v.InferOutput<typeof cheatLogSchema>;

export function cheatLogKey({ id }: Pick<Table, "id">): string {
  return `${id} plot`;
}

export function hasCheatLog({ roleplay }: Table): boolean {
  return roleplay.cheats > 0 || roleplay.reading;
}

/**
 * The version of a table's cheat log, which rises with the deal and each move. It is derived from the public move
 * counters, because a version stored on the table would reveal that someone had cheated.
 */
function versionOf({ match, seats }: Table): number {
  return match ? 1 + sum(seats.map(({ counter }) => counter)) : 0;
}

export function cheatLogAt(ctx: HostContext, table: Table): CheatLog {
  const stored = v.safeParse(storedSchema, ctx.secretStore.read(cheatLogKey(table)));
  const entries = stored.success && stored.output.match === table.matchId ? stored.output.entries : [];
  const now = versionOf(table);
  const entry = entries.findLast(({ stage }) => stage <= now);
  if (!entry) return { whole: table.match === null, attempts: [], asides: [], grudges: [] };
  return { ...entry.plot, whole: entry.plot.whole && entry.stage === now };
}

/**
 * A log for the `next` table is stored before its commit. The current one is kept beside it in case the commit fails.
 */
export function saveCheatLog(ctx: HostContext, table: Table, log: CheatLog, next: Table = table): void {
  const current = next === table ? [] : [{ stage: versionOf(table), plot: cheatLogAt(ctx, table) }];
  const entries = [...current, { stage: versionOf(next), plot: log }];
  ctx.secretStore.write(cheatLogKey(table), { format: 1, match: table.matchId, entries });
}

/** One user's share of the log. It is `undefined` if that is empty, so that no message hints at another's cheat. */
export function cheatViewFor(ctx: HostContext, table: Table, log: CheatLog, user: string): CheatView | undefined {
  if (phaseOf(table) === "gathering") return undefined;
  const { attempts, asides, whole } = log;
  const mine = seatOfUser(table, user);
  const own = attempts.filter(({ seat }) => seat === mine);
  const notices = asides.filter(({ seat }) => seat === mine);
  const truth = isGM(ctx, user) ? { attempts, whole } : undefined;
  if (!truth && own.length + notices.length === 0) return undefined;
  const armed = own.some(({ sleight }) => sleight === null);
  return { table: table.id, match: table.matchId, cheatsUsed: own.length, armed, asides: notices, truth };
}
