import type { DiceWait } from "../../engine/state.js";
import { waitingFor } from "../../engine/view.js";
import type { Table } from "./table.js";

export type AwaitedDice = DiceWait & { seat: number };

/** The dice that a table waits for a player to roll. The host rolls all others within a commit. */
export function awaitedDice({ match }: Table): AwaitedDice | undefined {
  const wait = match && waitingFor(match);
  return wait?.kind === "dice" && wait.seat !== null ? { ...wait, seat: wait.seat } : undefined;
}
