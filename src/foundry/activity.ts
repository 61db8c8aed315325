/** Decides when to load the tables' code, so that a world where nobody is playing never loads it. */
import * as v from "valibot";
import { needsFormat1Coinage } from "../table/storage/format-1-coinage.js";
import {
  COMPETITION_SLOTS,
  competitionSlotKey,
  slotKey,
  TABLE_SLOTS,
  TAVERN_SLOTS,
  tavernKey,
} from "../table/storage/keys.js";
import { range } from "../util/lists.js";
import { socket } from "./ports/socket.js";
import { storedValues as store } from "./settings/stored-values.js";

/** What each stored value looks like when it leaves the host nothing to do. */
const idle = {
  tableSlot: v.optional(v.object({ table: v.nullable(v.object({ settled: v.literal(true) })) })),
  competitionSlot: v.optional(v.object({ outbox: v.null() })),
  ledger: v.optional(v.object({ dues: v.array(v.object({ state: v.literal("loan") })) })),
};

const openTavernSlot = v.object({ tavern: v.object({ open: v.literal(true) }) });

function hasUnfinishedWork(): boolean {
  if (range(TABLE_SLOTS).some((index) => !v.is(idle.tableSlot, store.read(slotKey(index))))) return true;
  // A player is told of a tavern that opened while they were away.
  if (!game.user.isGM) return range(TAVERN_SLOTS).some((index) => v.is(openTavernSlot, store.read(tavernKey(index))));
  if (needsFormat1Coinage(store)) return true;
  const slots = range(COMPETITION_SLOTS).map((index) => store.read(competitionSlotKey(index)));
  return !v.is(idle.ledger, store.read("ledger")) || !v.is(v.array(idle.competitionSlot), slots);
}

/** Calls `start` now if anything is under way, and whenever a table or a tavern changes or a socket message arrives. */
export function onFirstActivity(start: (sinceLoading: boolean) => void): void {
  store.watch((key) => {
    if (/table|tavern/.test(key)) start(true);
  });
  socket.listen(() => start(true));
  // A table may have been opened while this tab was offline.
  socket.watch((connected) => {
    if (connected) start(true);
  });
  if (hasUnfinishedWork()) start(false);
}
