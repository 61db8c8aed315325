import { users } from "../api/documents/user.js";
import { enrich } from "../api/enrich.js";
import type { Roll } from "../api/roll.js";
import { element } from "./dom.js";

/** What is drawn of a `ChatMessage`. */
interface ShownMessage {
  id: string;
  alias: string;
  author: { name: string } | null | undefined;
  timestamp: number;
  content: string;
  flavor: string;
  whisper: string[];
  blind: boolean;
  rolls: Roll[];
  isRoll: boolean;
  isContentVisible: boolean;
}

async function contentOf(message: ShownMessage): Promise<HTMLElement> {
  const isPrivate = !message.isContentVisible;
  const content = element("div", { class: "message-content" });
  if (!isPrivate) content.innerHTML = message.content;
  // Rolls are drawn only when the message brings no markup of its own.
  if (message.isRoll && content.childElementCount === 0) {
    content.innerHTML = (await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate })))).join("");
  } else await enrich(content);
  return content;
}

let timeFormat: Intl.DateTimeFormat | undefined;

async function headerOf(message: ShownMessage): Promise<HTMLElement> {
  const time = (timeFormat ??= new Intl.DateTimeFormat([], { hour: "2-digit", minute: "2-digit" })).format(
    message.timestamp,
  );
  const sender = message.isContentVisible ? message.alias : (message.author?.name ?? "");
  const header = element(
    "header",
    { class: "message-header" },
    element("h4", { class: "message-sender" }, sender),
    element("span", { class: "message-metadata" }, element("time", { class: "message-timestamp" }, time)),
  );
  if (message.whisper.length > 0 && message.isContentVisible) {
    const names = message.whisper.map((id) => users.get(id)?.name).join(", ");
    header.append(element("span", { class: "whisper-to" }, `To: ${names}`));
  }
  const flavor = element("span", { class: "flavor-text" });
  flavor.innerHTML = message.isContentVisible ? message.flavor : "A private roll";
  await enrich(flavor);
  if (flavor.hasChildNodes()) header.append(flavor);
  return header;
}

export async function messageElement(message: ShownMessage): Promise<HTMLElement> {
  const attributes = { class: "chat-message message flexcol", "data-message-id": message.id };
  const item = element("li", attributes, await headerOf(message), await contentOf(message));
  item.classList.toggle("whisper", message.whisper.length > 0);
  item.classList.toggle("blind", message.blind);
  return item;
}
