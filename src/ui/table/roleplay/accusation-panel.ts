/** The GM's list of attempts to cheat, and the verdict buttons. */
import type { Segment } from "../../../engine/contracts/game-ui.js";
import type { KeyUnder } from "../../../engine/language-key.js";
import { session } from "../../../foundry/session.js";
import { phrase } from "../../../foundry/text/messages.js";
import { VERDICTS, type Attempt } from "../../../table/model/roleplay-state.js";
import type { Table } from "../../../table/model/table.js";
import { hasWinnings } from "../../../table/roleplay/accusations.js";
import { cheatWorks } from "../../../table/roleplay/checks.js";
import { at } from "../../../util/lists.js";

/** What the `tg-cheat-attempts` partial shows. */
export interface CheatAttemptsContext {
  lines: Segment[][];
  /** Another GM hosted part of the match, so some attempts may be missing. */
  partial?: boolean;
}

/** What the `tg-verdict-panel` partial shows. */
export interface VerdictContext {
  attempts: CheatAttemptsContext;
  verdicts: { verdict: string; label: Segment[]; grave: boolean }[];
}

function describeAttempt(table: Table, { seat, sleight, noticedBy }: Attempt): Segment[] {
  if (sleight === null) return phrase({ key: "TAVERN.Roleplay.Truth.Armed", args: { seat } }, table);
  const other = game.i18n.getListFormatter().format(noticedBy.map((witness) => at(table.seats, witness).name));
  const outcome = cheatWorks(sleight) ? "Worked" : "Fumbled";
  const key = `TAVERN.Roleplay.Truth.${outcome}.${noticedBy.length > 0 ? "Seen" : "Unseen"}` as const;
  return phrase({ key, args: { seat, sleight, other } }, table);
}

/** One seat's attempts, or everyone's, newest first. */
export function describeCheatAttempts(table: Table, seat?: number): CheatAttemptsContext {
  const log = session().client.cheatViewAt(table)?.truth;
  if (!log) return { lines: [phrase({ key: "TAVERN.Roleplay.Truth.Awaited" })] };
  const attempts = log.attempts.filter((attempt) => seat === undefined || attempt.seat === seat);
  const lines = attempts.map((attempt) => describeAttempt(table, attempt)).reverse();
  const clean = seat === undefined ? "Nobody" : "Innocent";
  const key = `TAVERN.Roleplay.Truth.${log.whole ? clean : "NoneOnRecord"}` as const;
  return {
    lines: lines.length > 0 ? lines : [phrase({ key, args: { seat: seat ?? "" } }, table)],
    partial: !log.whole,
  };
}

export function describeVerdict(table: Table): VerdictContext | undefined {
  const { charges: accusations, hearing: awaitsVerdict } = table.sideshow;
  const accusation = accusations.at(-1);
  if (!awaitsVerdict || !accusation || !game.user.isGM) return undefined;
  const purses = session().client.viewOf(table)?.purses ?? [];
  const payers: Partial<Record<string, number>> = { fineAccused: accusation.accused, fineAccuser: accusation.accuser };
  const fineOf = (key: string): number => Math.min(table.stake, purses[payers[key] ?? -1] ?? table.stake);
  const say = (key: KeyUnder<"TAVERN.Roleplay.Hearing">): Segment[] => {
    const args = { seat: accusation.accuser, other: accusation.accused, coin: fineOf(key) };
    return phrase({ key: `TAVERN.Roleplay.Hearing.${key}`, args }, table);
  };
  const undoes = hasWinnings(table, accusation.accused);
  const verdicts = VERDICTS.filter((verdict) => !(verdict in payers) || fineOf(verdict) > 0);
  return {
    attempts: describeCheatAttempts(table, accusation.accused),
    verdicts: verdicts.map((verdict) => ({
      verdict,
      label: say(verdict === "throwOut" && undoes ? "undo" : verdict),
      grave: verdict === "throwOut",
    })),
  };
}
