import type { Segment } from "../../../engine/contracts/game-ui.js";
import type { GameEvent } from "../../../engine/message.js";
import { session } from "../../../foundry/session.js";
import { localize } from "../../../foundry/text/localize.js";
import { phrase, plainText } from "../../../foundry/text/messages.js";
import { excludePledges } from "../../../table/roleplay/exclude-pledges.js";
import { latestEvents, type Table } from "../../../table/model/table.js";

/** What has happened in a match, in words. */
export interface LogLine {
  /** Counts from the start of the match, so that a line keeps its element across redraws. */
  number: number;
  phrase: Segment[];
  talk: GameEvent["talk"];
  highlight: GameEvent["highlight"];
  /** It came with the last move. */
  latest: boolean;
}

export function eventPhrase(event: GameEvent, table: Table): Segment[] {
  if (!event.talk) return phrase(excludePledges(event, table), table);
  return phrase({ key: "TAVERN.Log.Says", args: { words: localize(event.key), ...event.args } }, table);
}

/** Newest first. */
export function describeLog(table: Table): LogLine[] {
  return session()
    .logs.eventsAt(table)
    .map(({ number, event }) => ({
      number,
      phrase: eventPhrase(event, table),
      talk: event.talk,
      highlight: event.highlight,
      latest: number >= table.logged - table.latest,
    }))
    .reverse();
}

/** The last move's events, for screen readers. */
export function announcementOf(table: Table): string {
  return latestEvents(table)
    .flatMap((event) => (event.talk ? [] : plainText(eventPhrase(event, table))))
    .join(" ");
}
