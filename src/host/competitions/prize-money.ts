/** A tournament's ledger entries, and the chat card with its final places. */
import { PODIUM, standingsOf } from "../../competition/tournament/standings.js";
import { prizePot, type Tournament } from "../../competition/tournament/tournament.js";
import type { LanguageKey } from "../../engine/language-key.js";
import type { Message } from "../../engine/message.js";
import { readEntries, type Line, type NewEntry } from "../../table/ledger/ledger.js";
import { at, sum } from "../../util/lists.js";
import type { HostContext } from "../context.js";
import { dueFor, reversalOf } from "../money/dues.js";
import type { LedgerUpdate } from "../money/ledger-writer.js";

/** An entry that moves these amounts, by entrant, between their purses and the prize pot. None if nothing moves. */
export function entryFor(tournament: Tournament, id: string, kind: NewEntry["kind"], amounts: number[]): NewEntry[] {
  const { name: competition, id: competitionId, money, coinage, entrants } = tournament;
  const lines = entrants
    .map(({ name, user, holder }, index): Line => ({
      name,
      user,
      holder,
      receipt: `${id}-${index}`,
      net: at(amounts, index),
    }))
    .filter(({ net }) => net !== 0);
  const pot: Line = {
    name: competition,
    user: null,
    holder: null,
    receipt: `${id}-pot`,
    net: 0 - sum(amounts),
    role: "house",
  };
  return lines.length === 0
    ? []
    : [{ id, kind, money, coinage, competition, competitionId, lines: pot.net === 0 ? lines : [...lines, pot] }];
}

/** Prizes, refunds, and what a correction changes in either. */
export function payouts(before: Tournament, after: Tournament, id: string): NewEntry[] {
  const amounts = after.entrants.map(({ paidOut }, index) => paidOut - at(before.entrants, index).paidOut);
  return entryFor(after, id, after.state === "cancelled" ? "refund" : "prize", amounts);
}

export function podium(tournament: Tournament, heading: LanguageKey): Message[] {
  const standings = standingsOf(tournament).filter(({ entrant }) => !at(tournament.entrants, entrant).withdrawn);
  const nameOf = (entrant: number): string => at(tournament.entrants, entrant).name;
  const places = standings
    .filter(({ place, prize }) => place <= PODIUM || prize > 0)
    .map(({ entrant, place, points, prize }): Message => ({
      key: "TAVERN.Tournament.News.Place",
      args: { place, seat: nameOf(entrant), points, coin: prize },
    }));
  const sports = standings.filter(({ goodSport }) => goodSport).map(({ entrant }) => nameOf(entrant));
  const accolade: Message = { key: "TAVERN.Tournament.News.GoodSport", args: { seatList: sports.join("\n") } };
  return [{ key: heading, args: { coin: prizePot(tournament) } }, ...places, ...(sports.length > 0 ? [accolade] : [])];
}

/** A format 1 entry names its tournament and has no id for it, so it counts only if no other has that name. */
function feesOf(ctx: HostContext, { competition, competitionId }: NewEntry): Line[] {
  const fees = readEntries(ctx.store).filter(({ kind }) => kind === "fee");
  const namesakes = fees.filter((entry) => entry.competitionId === undefined && entry.competition === competition);
  const own = fees.find((entry) => competitionId !== undefined && entry.competitionId === competitionId);
  return (own ?? (namesakes.length === 1 ? namesakes[0] : undefined))?.lines ?? [];
}

/** What an entry changes in the ledger. A cancellation takes each fee back as far as it was paid, and pays the rest. */
export function ledgerUpdateFor(ctx: HostContext, entry: NewEntry): LedgerUpdate {
  // A late match's refund is of its wagers alone.
  const fees = entry.kind === "refund" && !entry.id.startsWith("late-") ? feesOf(ctx, entry) : [];
  const parts = entry.lines.map((line) => {
    const fee = fees.find(({ holder }) => holder !== null && holder === line.holder);
    if (!fee) return { line, dues: dueFor(ctx, entry, line, "pending"), drop: [] };
    const reversal = reversalOf(ctx, entry, fee, `${line.receipt}-fee`);
    const wagers = { ...line, net: line.net + fee.net };
    const dues = [...reversal.dues, ...dueFor(ctx, entry, wagers, "pending")];
    return { line: { ...line, net: wagers.net + reversal.line.net }, dues, drop: [fee.receipt] };
  });
  return {
    entry: { ...entry, lines: parts.map(({ line }) => line) },
    add: parts.flatMap(({ dues }) => dues),
    drop: parts.flatMap(({ drop }) => drop),
  };
}
