/** Creates and finds the module's chat messages. */
import { KeyedQueue } from "../../util/keyed-queue.js";
import { MODULE_ID } from "../module.js";
import { withWriteTimeout } from "../ports/clock.js";
import { localize } from "../text/localize.js";
import type { RenderedCard } from "./render-card.js";

const queue = new KeyedQueue();

/** Cards reach the chat log in the order in which they were asked for. */
export function inOrder(post: () => Promise<void>): Promise<void> {
  return queue.run("chat", post);
}

/** Sets `whisper` and `blind` explicitly, so that the GM's own roll mode does not hide the card. */
export async function createMessage(data: ChatMessage.CreateData): Promise<void> {
  const speaker = { alias: localize("TAVERN.Title") };
  await withWriteTimeout(ChatMessage.create({ speaker, whisper: [], blind: false, ...data }));
}

/** `card` is stored as a flag on the message, so that a retry or a new host does not post it again. */
export function findCard(card: string): ChatMessage.Stored | undefined {
  return game.messages.find((message) => message.getFlag(MODULE_ID, "card") === card);
}

export async function postOnce(card: string, render: () => Promise<RenderedCard>): Promise<void> {
  if (findCard(card)) return;
  const { content, flags } = await render();
  await createMessage({ content, flags: { [MODULE_ID]: { ...flags[MODULE_ID], card } } });
}
