/** The `playOn` command, and the rematches that NPCs alone play under it. */
import { isNpcsAlone, playOnBoundReached } from "../../table/model/play-on.js";
import type { Table } from "../../table/model/table.js";
import type { CommandOf } from "../../table/net/protocol.js";
import { saveTable, type HostContext } from "../context.js";
import { Refused } from "../errors.js";
import type { ScheduledAction } from "../extension.js";
import { dealIfAgreed, dealRematch } from "./rematch.js";
import { tableForNextMatch } from "./reset-table.js";

/** Long enough for onlookers to read the result. */
const PAUSE_IN_PACES = 4;
const LEAST_PAUSE_MS = 1000;

/** The count begins with the next deal. With neither bound, the table goes back to its usual rules. */
export async function setPlayOn(ctx: HostContext, table: Table, { games, loss }: CommandOf<"playOn">): Promise<void> {
  if (games === null && loss === null) return void (await saveTable(ctx, { ...table, playOn: undefined }));
  const playOn = { games, loss, played: 0, lost: 0, ...(table.match && { after: table.matchId }) };
  const told = { ...table, playOn };
  if (playOnBoundReached(told)) throw new Refused("TAVERN.PlayOn.Refused.TooLow");
  await dealIfAgreed(ctx, await saveTable(ctx, told));
}

/** For a settled table. One whose game the GM has called off waits for them. */
export function playOnActions(ctx: HostContext, table: Table): ScheduledAction[] {
  if (!table.playOn || table.ending === "refund" || !isNpcsAlone(table) || playOnBoundReached(table)) return [];
  return [
    {
      key: `playOn ${table.matchId} ${JSON.stringify(table.playOn)}`,
      delayMs: Math.max(LEAST_PAUSE_MS, PAUSE_IN_PACES * ctx.pace()),
      once: true,
      act: async () => dealRematch(ctx, await tableForNextMatch(ctx, table)),
    },
  ];
}
