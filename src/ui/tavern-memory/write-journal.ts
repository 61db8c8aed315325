import { withoutEnrichment } from "../../foundry/chat/render-card.js";
import { calendar } from "../../foundry/ports/calendar.js";
import { gameDate } from "../../foundry/text/game-date.js";
import { localize } from "../../foundry/text/localize.js";
import { notify, sentence } from "../../foundry/text/messages.js";
import { renderTemplate } from "../../foundry/text/templates.js";
import type { Tavern } from "../../table/taverns/tavern.js";
import { describeMemory } from "./memory-context.js";

/** Writes the plot hooks to a new journal entry that only GMs can open. A page is enriched just as a chat card is. */
export async function writeJournal(tavern: Tavern): Promise<void> {
  const name = sentence({
    key: "TAVERN.Memory.Journal.Name",
    args: { tavern: tavern.name, date: gameDate(calendar.now()) },
  });
  const content = withoutEnrichment(await renderTemplate("tavern-memory/journal", describeMemory(tavern)));
  const made = await JournalEntry.create({
    name,
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE },
    pages: [{ name: localize("TAVERN.Memory.Open"), type: "text", text: { content } }],
  });
  if (made) notify("info", { key: "TAVERN.Memory.Journal.Written", args: { name } });
}
