/** All that a player is shown of what a tavern remembers: a greeting, their character's record and their debts. */
import type { Portrait, Segment } from "../../engine/contracts/game-ui.js";
import { calendar } from "../../foundry/ports/calendar.js";
import { people } from "../../foundry/ports/people.js";
import { store } from "../../foundry/ports/store.js";
import { localize } from "../../foundry/text/localize.js";
import { phrase } from "../../foundry/text/messages.js";
import { portrait } from "../../foundry/text/table-terms.js";
import { balanceOf } from "../../foundry/wallets/balances.js";
import type { Identity } from "../../table/ports.js";
import { greetingFor } from "../../table/tavern-memory/greeting.js";
import { readMemory, type TavernMemory } from "../../table/tavern-memory/read-memory.js";
import { holderAt, type Regular, type Tavern } from "../../table/taverns/tavern.js";
import { describeDue, holderOfUser, type DueContext } from "../ledger/dues.js";
import { describeOpenPledge, openPledges, type OpenPledge } from "../ledger/pledges.js";
import { describeRecord, type RecordContext } from "./records.js";

/** What the `tg-own-record` partial shows. Its window needs `DUE_ACTIONS`. */
export interface OwnRecordContext {
  greeting: (Portrait & { says: Segment[] }) | undefined;
  /** `false` before their first game here. */
  record: RecordContext | false;
  dues: DueContext[];
  pledges: OpenPledge[];
}

export function regularIdentity({ actor, name, img }: Regular): Identity {
  return people.actor(actor ?? "") ?? { name, img: img ?? null };
}

/** A regular who has been cleaned out has left, and greets nobody. */
function describeGreeting(tavern: Tavern, memory: TavernMemory, holder: string): OwnRecordContext["greeting"] {
  const present = tavern.regulars
    .map((regular) => ({ ...regularIdentity(regular), holder: holderAt(tavern, regular) }))
    .filter((regular) => (balanceOf(regular.holder, tavern.money) ?? -1) >= tavern.stakes.min);
  const greeting = greetingFor(memory, { holder, isBarred: tavern.barred.includes(holder) }, present, calendar.now());
  if (!greeting) return undefined;
  const args = { seat: greeting.speaker.name, words: localize(greeting.key) };
  return { ...portrait(greeting.speaker), says: phrase({ key: "TAVERN.Log.Says", args }) };
}

export function describeOwnRecord(tavern: Tavern): OwnRecordContext {
  const memory = readMemory(store, calendar, tavern.id);
  const holder = holderOfUser(game.user);
  return {
    greeting: tavern.open ? describeGreeting(tavern, memory, holder) : undefined,
    record: memory.records.some((one) => one.holder === holder) && describeRecord(tavern, memory, holder),
    dues: memory.loans.filter((due) => due.holder === holder).map(describeDue),
    pledges: openPledges()
      .filter(({ id }) => memory.pledges.has(id))
      .map(describeOpenPledge),
  };
}
