/** What a GM asks of a downtime, and what is told of it afterwards. */
import * as v from "valibot";
import { refuse, type Refusal } from "../../engine/message.js";
import { MAX_STAKE } from "../../engine/money.js";
import { wholeUpTo } from "../../util/schemas.js";
import type { MoneyUnit } from "../model/table.js";

export const MAX_DAYS = 365;
export const GAMES_PER_DAY = 3;

export const downtimeEntries = {
  tavern: v.string(),
  /** The character's uuid. */
  actor: v.string(),
  days: wholeUpTo(MAX_DAYS, 1),
  /** The most that the character may lose, in the smallest coin. */
  budget: wholeUpTo(MAX_STAKE),
  /** The player chooses to risk cheating. It is sent to the host alone, and never stored. */
  cheat: v.optional(v.boolean()),
};

const downtimeSchema = v.object(downtimeEntries);

export type DowntimeSetup = v.InferOutput<typeof downtimeSchema>;

export interface Complication {
  /** `caught` and `barred` both mean that the character was seen to cheat. */
  kind: "favour" | "rival" | "barred" | "caught";
  /** A name. Without it, the house. */
  regular?: string | undefined;
}

export interface DowntimeReport extends MoneyUnit {
  /** The id of its ledger entry. */
  id: string;
  tavern: string;
  character: string;
  net: number;
  days: number;
  /** How many games there were, and the day of the last. */
  played: { games: number; lastDay: number };
  complication: Complication | undefined;
}

/** Names the field that is at fault. */
export function readDowntimeSetup(given: unknown): DowntimeSetup | Refusal {
  const parsed = v.safeParse(downtimeSchema, given, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const field = v.getDotPath(issue) ?? "tavern";
  if (field === "days") return refuse("TAVERN.Downtime.Refused.Days", { max: MAX_DAYS });
  if (field === "budget") return refuse("TAVERN.Downtime.Refused.Budget", { max: MAX_STAKE });
  return refuse(`TAVERN.Tavern.Setup.${issue.input === undefined ? "Missing" : "Kind"}`, { field });
}
