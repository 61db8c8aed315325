/** The ledger as a spreadsheet. */
import type { KeyUnder } from "../../engine/language-key.js";
import { gameTimestamp } from "../../foundry/text/game-date.js";
import { localize } from "../../foundry/text/localize.js";
import { plainMoney } from "../../foundry/text/money.js";
import type { Due, Entry, Line } from "../../table/ledger/ledger.js";
import type { MoneyUnit } from "../../table/model/table.js";
import type { Cell } from "../framework/csv.js";
import { filterLedger, tavernOfDue, type LedgerFilter } from "./filter.js";
import { pledgeRows, type LedgerRow } from "./pledges.js";
import { dueKind, nameOf, noteOn, titleOf, visibleLedger } from "./visible-entries.js";

/** A new column goes last, because people's spreadsheets refer to these by place. */
const COLUMNS = ["Time", "What", "Who", "Money", "Amount", "InWords", "Tavern", "GameDate"] as const;

const ledgerText = (key: KeyUnder<"TAVERN.Ledger">): string => localize(`TAVERN.Ledger.${key}`);

function lineTitle(entry: Entry, line: Line): string {
  const title = [titleOf(entry), noteOn(entry, line) ?? []].flat().join(" · ");
  return line.role === "backer" ? localize("TAVERN.Roleplay.Export.Bet", { title }) : title;
}

/**
 * One row for each line, each open due and each total from dropped pages. `Amount` is in the smallest coin, and one
 * person's amounts add up to all that was done to their purse, so an unpaid due's row takes its amount back out.
 */
export function ledgerRows(filter: LedgerFilter): Cell[][] {
  const { carried, entries, dues, pledges } = filterLedger(visibleLedger(), filter);
  const row = (
    what: string,
    party: { name: string | null },
    origin: MoneyUnit & LedgerRow["origin"],
    amount: number,
  ): LedgerRow => ({
    cells: [what, nameOf(party), ledgerText(`Money.${origin.money}`), amount, plainMoney(amount, origin)],
    origin,
  });
  const dueRow = (due: Due): LedgerRow => {
    const what = localize(`TAVERN.Ledger.Open.${dueKind(due)}`, {
      coin: plainMoney(Math.abs(due.amount), due),
    });
    return row(what, due, { ...due, tavern: tavernOfDue(due, entries) }, due.state === "loan" ? 0 : -due.amount);
  };
  const rows = [
    ...carried.map((total) => row(ledgerText("Earlier"), total, total, total.net + total.loans)),
    ...entries.flatMap((entry) => entry.lines.map((line) => row(lineTitle(entry, line), line, entry, line.net))),
    ...dues.map(dueRow),
    ...pledgeRows(entries, pledges),
  ];
  return [
    COLUMNS.map((column) => ledgerText(`Column.${column}`)),
    ...rows.map(({ cells, origin: { time, tavern, gameTime } }) => [
      time === undefined ? "" : new Date(time).toISOString(),
      ...cells,
      tavern?.name ?? "",
      gameTime === undefined ? "" : gameTimestamp(gameTime),
    ]),
  ];
}
