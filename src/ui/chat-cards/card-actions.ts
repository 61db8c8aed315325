/** What the buttons on chat cards do. */
import { notify } from "../../foundry/text/messages.js";
import { showCompetition, showTable, showTavern } from "../framework/navigation.js";
import { proposalAt } from "../../table/model/proposal.js";
import { inMatch, request } from "../framework/requests.js";
import { joinTable, tableOrWarn } from "../shared/table-requests.js";

async function rematch(id: string, match: string | undefined): Promise<void> {
  const table = tableOrWarn(id);
  if (!table) return;
  if (table.matchId !== match) notify("info", { key: "TAVERN.Notice.RematchBegun" });
  // The card does not show proposed terms, so a player answers those at the table.
  else if ((game.user.isGM || !proposalAt(table)) && !(await request({ type: "rematch", ...inMatch(table) }))) return;
  await showTable(id);
}

export function onCardButton(button: HTMLElement): void {
  const { tavernCard, table = "", match, competition = "", tavern = "" } = button.dataset;
  if (tavernCard === "join") void joinTable(table);
  if (tavernCard === "watch") void showTable(table);
  if (tavernCard === "rematch") void rematch(table, match);
  if (tavernCard === "tavern") void showTavern(tavern);
  if (tavernCard === "competition") void showCompetition(competition);
}
