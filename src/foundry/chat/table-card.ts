/** A table's one chat card, which is rewritten in place from the invitation to the end of play. */
import * as v from "valibot";
import type { GameEvent } from "../../engine/message.js";
import { isRefereed } from "../../table/model/refereed.js";
import { eventSchema } from "../../table/model/schemas.js";
import { hasRoom, phaseOf, type Table } from "../../table/model/table.js";
import { MODULE_ID } from "../module.js";
import { withWriteTimeout } from "../ports/clock.js";
import { gameDescription, ownRules } from "../text/game-text.js";
import { gamePhrase, phrase } from "../text/messages.js";
import { portrait, terms } from "../text/table-terms.js";
import { tableNamePhrase } from "../text/tavern-text.js";
import { createMessage, findCard } from "./chat-messages.js";
import { renderCard, type TableCardContext } from "./render-card.js";

const HIGHLIGHTS_SHOWN = 3;

/** The table's own log is too short to hold the highlights, so they are a flag on the message. */
export const highlightsSchema = v.object({ match: v.string(), events: v.array(eventSchema) });

type Highlights = v.InferOutput<typeof highlightsSchema>;

/** By table, the highlights that came before its card did: a table that is dealt at once is announced afterwards. */
const early = new Map<string, Highlights>();
/** By table, what this tab last put on its card. Most moves change none of it, and cost no write. */
const written = new Map<string, string>();

const cardIdOf = ({ id }: Table): string => `table-${id}`;

function highlightsAt(table: Table, message: ChatMessage.Stored | undefined, added: GameEvent[]): Highlights {
  const kept = message ? message.getFlag(MODULE_ID, "highlights") : early.get(table.id);
  const earlier = v.is(highlightsSchema, kept) && kept.match === table.matchId ? kept.events : [];
  return { match: table.matchId, events: [...earlier, ...added].slice(-HIGHLIGHTS_SHOWN) };
}

/** For a button's `data-only-for`. */
export function playersAt({ seats }: Table): string {
  return seats.flatMap(({ user }) => user ?? []).join(" ");
}

function describeCard(table: Table, { events }: Highlights, isCleared: boolean): TableCardContext {
  const phase = phaseOf(table);
  const description = phase === "gathering" && !isCleared ? gameDescription(table) : "";
  const isLive = phase === "playing" && !isCleared;
  return {
    table: table.id,
    title: tableNamePhrase(table),
    description: description !== "" && gamePhrase(description, table),
    rules: isRefereed(table) && phase !== "over" && !isCleared ? ownRules(table.recipe) : [],
    state: `TAVERN.Card.${isCleared ? "cleared" : phase}`,
    terms: terms(table),
    // The result card lists them again.
    seats: phase === "over" ? [] : table.seats.map(portrait),
    isLive,
    highlights: isLive ? [] : events.map((event) => phrase(event, table)),
    buttons: phase !== "over" &&
      !isCleared && {
        players: playersAt(table),
        hasRoom: hasRoom(table),
      },
  };
}

interface CardChange {
  /** Posts the card if chat lacks it. Otherwise a card that the GM has deleted stays deleted. */
  post?: boolean;
  added?: GameEvent[];
  isCleared?: boolean;
}

export async function writeTableCard(table: Table, { post, added = [], isCleared = false }: CardChange): Promise<void> {
  const card = cardIdOf(table);
  const message = findCard(card);
  const highlights = highlightsAt(table, message, added);
  if (message || isCleared) early.delete(table.id);
  else early.set(table.id, highlights);
  if (isCleared) written.delete(table.id);
  if (!message && !post) return;
  const context = describeCard(table, highlights, isCleared);
  const shown = JSON.stringify(context);
  if (message && written.get(table.id) === shown) {
    if (added.length > 0) await withWriteTimeout<unknown>(message.setFlag(MODULE_ID, "highlights", highlights));
    return;
  }
  const { content, flags } = await renderCard("table", context, table);
  const data = { content, flags: { [MODULE_ID]: { ...flags[MODULE_ID], card, highlights } } };
  if (message) await withWriteTimeout<unknown>(message.update(data));
  else await createMessage(data);
  if (!isCleared) written.set(table.id, shown);
}
