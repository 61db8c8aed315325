/** Turns the ledger into what its window shows. */
import type { PledgeLine } from "../../foundry/chat/side-stake-results.js";
import { trendOf, type Trend } from "../../foundry/chat/standings.js";
import { sheetCoinage } from "../../foundry/coins/sheet-currency.js";
import { store } from "../../foundry/ports/store.js";
import { gameDate } from "../../foundry/text/game-date.js";
import { localize } from "../../foundry/text/localize.js";
import { signedMoney } from "../../foundry/text/money.js";
import { formatCount } from "../../foundry/text/numbers.js";
import { coinageConflict } from "../../table/ledger/coinages.js";
import { readHead, undoId, type Due, type Entry } from "../../table/ledger/ledger.js";
import type { MoneyUnit } from "../../table/model/table.js";
import { findTavern } from "../../table/taverns/tavern-slots.js";
import type { SelectContext } from "../framework/forms.js";
import { describeDue, type DueContext } from "./dues.js";
import { filterChoices, filterLedger, isChosen, type LedgerFilter } from "./filter.js";
import { openQuestions, type Question } from "./open-questions.js";
import { describeOpenPledge, describePledgesIn, type OpenPledge } from "./pledges.js";
import { totals } from "./totals.js";
import { nameOf, noteOn, titleOf, visibleLedger } from "./visible-entries.js";

interface NetContext {
  net: string;
  trend: Trend;
}

interface EntryContext {
  id: string;
  title: string;
  when: string;
  tavern: string | undefined;
  gameDate: string | false;
  ending: string | null | undefined;
  undone: boolean;
  canUndo: boolean;
  lines: (NetContext & { name: string; note: string | undefined; isBet: boolean })[];
  pledges: PledgeLine[];
}

export interface LedgerContext {
  isGM: boolean;
  unreadable: boolean;
  /** Each is `false` while there is nothing to choose from. */
  taverns: SelectContext | false;
  characters: SelectContext | false;
  /** The chosen tavern's id, if it still exists. */
  tavern: string | undefined;
  questions: Question[];
  dues: DueContext[];
  pledges: OpenPledge[];
  totals: (NetContext & { name: string; games: string })[];
  entries: EntryContext[];
  hasMore: boolean;
}

function shownNet(net: number, unit: MoneyUnit): NetContext {
  return { net: signedMoney(net, unit), trend: trendOf(net) };
}

export function describeLedger(shown: number, filter: LedgerFilter): LedgerContext {
  const { isGM } = game.user;
  const ledger = visibleLedger();
  const { carried, entries, dues, pledges } = filterLedger(ledger, filter);
  const { taverns, characters } = filterChoices(ledger);
  const present = sheetCoinage();
  const unitKey = (unit: MoneyUnit): string => (coinageConflict(store, unit, present) ? `${unit.coinage}` : unit.money);
  const ids = new Set(entries.map(({ id }) => id));
  const when = new Intl.DateTimeFormat(game.i18n.lang, { dateStyle: "medium", timeStyle: "short" });
  const describeEntry = (entry: Entry): EntryContext => ({
    id: entry.id,
    title: titleOf(entry),
    when: when.format(entry.time),
    tavern: entry.tavern?.name,
    gameDate: entry.gameTime !== undefined && gameDate(entry.gameTime),
    ending: entry.ending && `TAVERN.Ledger.Ending.${entry.ending}`,
    undone: ids.has(undoId(entry.id)),
    canUndo:
      isGM &&
      (entry.kind === "game" || entry.kind === "downtime") &&
      entry.competition === undefined &&
      !ids.has(undoId(entry.id)) &&
      (entry.pledges !== undefined || entry.complication !== undefined || entry.lines.some(({ net }) => net !== 0)),
    lines: entry.lines.map((line) => ({
      name: nameOf(line),
      note: noteOn(entry, line),
      isBet: line.role === "backer",
      ...shownNet(line.net, entry),
    })),
    pledges: describePledgesIn(entry),
  });
  const questions = isGM ? openQuestions() : [];
  // While the GM has yet to say whether a payment was made, its due is hidden, so that it cannot be paid twice.
  const isCertain = (due: Due): boolean =>
    due.state === "loan" || !questions.some(({ holder }) => due.money === "coin" && holder === due.holder);
  return {
    isGM,
    unreadable: readHead(store) === undefined,
    taverns: taverns.length > 0 && { options: taverns, selected: filter.tavern },
    characters: characters.length > 1 && { options: characters, selected: filter.character },
    tavern: findTavern(store, filter.tavern)?.id,
    questions,
    dues: dues.filter(isCertain).map(describeDue),
    pledges: pledges.map(describeOpenPledge),
    totals: totals(carried, entries, unitKey)
      .filter((total) => isChosen(total, filter))
      .map((total) => ({
        name: nameOf(total),
        games: total.games > 0 ? formatCount("TAVERN.Ledger.Games", total.games) : localize("TAVERN.Ledger.NoGames"),
        ...shownNet(total.net, total),
      })),
    entries: entries.slice(-shown).reverse().map(describeEntry),
    hasMore: entries.length > shown,
  };
}
