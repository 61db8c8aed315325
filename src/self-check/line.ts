/** One line of the self-check: something that the module relies on, and a way to try it. */
import type { KeyBetween, KeyUnder } from "../engine/language-key.js";
import { localize } from "../foundry/text/localize.js";

export type LineId = KeyBetween<"TAVERN.SelfCheck.Line", "Name">;

export interface Line {
  id: LineId;
  /** An earlier line. Unless that passes, this one is skipped, so that one fault makes one failure. */
  needs?: LineId;
  /** Passes by returning and fails by throwing, unless what it throws is a `Skipped`. */
  run(): Promise<void>;
}

export interface LineResult {
  id: LineId;
  status: "pass" | "fail" | "skipped";
  /** What works, why it was not tried, or what will not work and what to do. */
  text: string;
  /** What went wrong, for whoever is asked to help. */
  cause?: string;
}

/** A line cannot be tried in this world, or not now. */
export class Skipped extends Error {
  constructor(reason: KeyUnder<"TAVERN.SelfCheck.Skipped">, args?: Record<string, string>) {
    super(localize(`TAVERN.SelfCheck.Skipped.${reason}`, args));
  }
}

/** A line found something other than what the module relies on. */
export class Fault extends Error {
  constructor(cause: KeyUnder<"TAVERN.SelfCheck.Cause">, args?: Record<string, string>) {
    super(localize(`TAVERN.SelfCheck.Cause.${cause}`, args));
  }
}

export function lineName(id: LineId): string {
  return localize(`TAVERN.SelfCheck.Line.${id}.Name`);
}
