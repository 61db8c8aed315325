/** Sends temporary messages through the server, which cleans their HTML and stores their rolls as text. */
import { createMessage, findCard } from "../../foundry/chat/chat-messages.js";
import { renderCard } from "../../foundry/chat/render-card.js";
import { MODULE_ID } from "../../foundry/module.js";
import { newId } from "../../foundry/session.js";
import { localize } from "../../foundry/text/localize.js";
import type { Dice } from "../../table/ports.js";
import { temporaryFlags } from "../leftovers.js";
import { Fault, type Line } from "../line.js";

/** Every kind of die that the built-in games roll. */
const SIDES = [3, 4, 6, 6, 8, 10, 12, 20];

async function whisperToSelf(data: ChatMessage.CreateData): Promise<ChatMessage.Stored> {
  const card = newId();
  const flags = { [MODULE_ID]: { ...temporaryFlags()[MODULE_ID], card } };
  await createMessage({ ...data, whisper: [game.user.id], sound: null, flags });
  const message = findCard(card);
  if (!message) throw new Fault("Cancelled");
  return message;
}

export const roll = (port: Dice): Line => ({
  id: "roll",
  async run() {
    const { faces, record } = await port.roll(SIDES);
    const isPossible = (sides: number, die: number): boolean => (faces[die] ?? 0) >= 1 && (faces[die] ?? 0) <= sides;
    if (faces.length !== SIDES.length || !SIDES.every(isPossible)) throw new Fault("Faces");
    const { rolls } = await whisperToSelf({ content: localize("TAVERN.SelfCheck.Temporary"), rolls: [record] });
    const rebuilt = rolls.flatMap(({ dice }) => dice.flatMap(({ results }) => results.map(({ result }) => result)));
    if (rebuilt.join() !== faces.join()) throw new Fault("NotRebuilt");
  },
});

/** What each button's click depends on. */
function buttonsIn(root: ParentNode): string[] {
  return [...root.querySelectorAll<HTMLElement>("button[data-tavern-card]")].map(({ dataset }) =>
    [dataset.tavernCard, dataset.table, dataset.onlyFor, dataset.notFor].join(),
  );
}

const parsed = (html: string): Document => new DOMParser().parseFromString(html, "text/html");

export const card: Line = {
  id: "card",
  needs: "templates",
  async run() {
    const { content } = await renderCard("table", {
      table: newId(),
      title: [{ text: localize("TAVERN.SelfCheck.Temporary") }],
      description: false,
      state: "TAVERN.Card.gathering",
      terms: [],
      seats: [],
      highlights: [],
      buttons: { players: game.user.id, hasRoom: true },
    });
    const message = await whisperToSelf({ content });
    const sent = buttonsIn(parsed(content));
    if (buttonsIn(parsed(message.content)).join() !== sent.join()) throw new Fault("ButtonsRemoved");
    // The hook that binds the buttons also removes those that are not for a seated user, which leaves the first.
    if (buttonsIn(await message.renderHTML()).join() !== sent[0]) throw new Fault("ButtonsNotBound");
  },
};
