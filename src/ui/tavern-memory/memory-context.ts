/** What a GM is shown of a tavern's memory. */
import type { Segment } from "../../engine/contracts/game-ui.js";
import { pledgeLabel } from "../../foundry/chat/side-stake-results.js";
import { calendar } from "../../foundry/ports/calendar.js";
import { store } from "../../foundry/ports/store.js";
import { gameDate } from "../../foundry/text/game-date.js";
import { phrase } from "../../foundry/text/messages.js";
import { readMemory } from "../../table/tavern-memory/read-memory.js";
import type { Tavern } from "../../table/taverns/tavern.js";
import { describeDue, holderOfUser, type DueContext } from "../ledger/dues.js";
import { describeOpenPledge, openPledges, type OpenPledge } from "../ledger/pledges.js";
import { plotHooks } from "./plot-hooks.js";
import { describeRecord, identityOf, type RecordContext } from "./records.js";

export interface MemoryContext {
  isGM: true;
  hooks: Segment[][];
  dues: DueContext[];
  pledges: OpenPledge[];
  /** The latest visitor first. Players' characters who have yet to come are listed too, so that they can be barred. */
  characters: RecordContext[];
}

export function describeMemory(tavern: Tavern): MemoryContext {
  const memory = readMemory(store, calendar, tavern.id);
  const pledges = openPledges().filter(({ id }) => memory.pledges.has(id));
  const hooks = plotHooks({
    tavern,
    memory,
    pledges,
    gameTime: calendar.now(),
    nameOf: (holder) => identityOf(holder, memory).name,
    dateOf: gameDate,
    pledgeText: pledgeLabel,
  });
  const players = game.users.filter(({ isGM }) => !isGM).map(holderOfUser);
  const holders = new Set([...memory.records.map(({ holder }) => holder), ...players, ...tavern.barred]);
  return {
    isGM: true,
    hooks: hooks.map(({ message, unit: { money, coinage } }) => phrase(message, { seats: [], money, coinage })),
    dues: memory.loans.map(describeDue),
    pledges: pledges.map(describeOpenPledge),
    characters: [...holders].map((holder) => describeRecord(tavern, memory, holder)),
  };
}
