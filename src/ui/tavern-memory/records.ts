/** A character's record at a tavern, in words. */
import type { Portrait, Segment } from "../../engine/contracts/game-ui.js";
import { trendOf, type Trend } from "../../foundry/chat/standings.js";
import { people } from "../../foundry/ports/people.js";
import { gameDate } from "../../foundry/text/game-date.js";
import { localize } from "../../foundry/text/localize.js";
import { phrase } from "../../foundry/text/messages.js";
import { signedMoney } from "../../foundry/text/money.js";
import { formatCount } from "../../foundry/text/numbers.js";
import { portrait } from "../../foundry/text/table-terms.js";
import type { Identity } from "../../table/ports.js";
import { characterKey } from "../../table/tavern-memory/character-record.js";
import type { TavernMemory } from "../../table/tavern-memory/read-memory.js";
import type { Tavern } from "../../table/taverns/tavern.js";
import { sum } from "../../util/lists.js";

export interface RecordContext extends Portrait {
  holder: string;
  label: string;
  isBarred: boolean;
  summary: string;
  /** One for each kind of money that they have won or lost. */
  nets: { net: string; trend: Trend }[];
  /** Newest first. */
  incidents: { text: Segment[]; date: string }[];
}

/** The token's name as it is now, or for a character who has been deleted, as it last was. */
export function identityOf(holder: string, { records, loans }: TavernMemory): Identity {
  const name = [...records, ...loans].find((one) => one.holder === holder)?.name ?? "?";
  return people.actor(holder) ?? people.user(holder.replace(/^User\./, "")) ?? { name, img: null };
}

export function describeRecord(tavern: Tavern, memory: TavernMemory, holder: string): RecordContext {
  const record = memory.records.find((one) => one.holder === holder);
  const totals = memory.totals.filter((total) => characterKey(total) === holder);
  const identity = identityOf(holder, memory);
  const games = sum(totals.map((total) => total.games));
  const facts = record && [
    formatCount("TAVERN.Memory.Visits", record.visits),
    ...(games > 0 ? [formatCount("TAVERN.Ledger.Games", games)] : []),
    localize("TAVERN.Memory.LastVisit", { date: gameDate(record.last.gameTime) }),
  ];
  return {
    ...portrait(identity),
    holder,
    label: identity.name,
    isBarred: tavern.barred.includes(holder),
    summary: facts?.join(" · ") ?? localize("TAVERN.Memory.NoVisits"),
    nets: totals.flatMap((total) =>
      total.net === 0 ? [] : { net: signedMoney(total.net, total), trend: trendOf(total.net) },
    ),
    incidents: (record?.incidents ?? []).toReversed().map(({ kind, other, gameTime }) => ({
      text: phrase({ key: `TAVERN.Memory.Incident.${kind}`, args: { other: other ?? tavern.name } }),
      date: gameDate(gameTime),
    })),
  };
}
