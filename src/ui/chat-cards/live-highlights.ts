/** The highlights on the card of a table in play, which the message holds only as a flag. */
import * as v from "valibot";
import { highlightsSchema } from "../../foundry/chat/table-card.js";
import { MODULE_ID } from "../../foundry/module.js";
import { session } from "../../foundry/session.js";
import { phrase } from "../../foundry/text/messages.js";
import { renderTemplate } from "../../foundry/text/templates.js";

export async function drawHighlights(message: ChatMessage.Implementation, place: HTMLElement): Promise<void> {
  // Foundry draws the chat log before the game is ready.
  if (!game.ready) await new Promise((ready) => Hooks.once("ready", () => ready(undefined)));
  const table = session().client.find(place.dataset.tellsOf ?? "");
  const stored = message.getFlag(MODULE_ID, "highlights");
  if (!table || !v.is(highlightsSchema, stored) || stored.match !== table.matchId) return;
  const highlights = stored.events.map((event) => phrase(event, table));
  place.innerHTML = await renderTemplate("chat/highlights", { highlights });
}
