/**
 * Puts a card that was written in another language into this user's. It changes only text, in place, so buttons keep
 * their listeners and nothing in a forged flag can become markup.
 */
import * as v from "valibot";
import type { Segment } from "../../engine/contracts/game-ui.js";
import { uncheckedKey } from "../../engine/language-key.js";
import { wordingSchema } from "../../foundry/chat/card-wording.js";
import { MODULE_ID } from "../../foundry/module.js";
import { scoreText } from "../../foundry/text/game-text.js";
import { localize } from "../../foundry/text/localize.js";
import { dieFace, phrase } from "../../foundry/text/messages.js";
import { signedMoney } from "../../foundry/text/money.js";

/** Keeps the place of a phrase's dice, which stay as they are drawn. */
const DRAWN_DICE = { sides: 0, faces: [] };
const FACE_PICTURE = /\/faces\/([^/]+)\/(\d+)\.svg$/;

function nodeFor(segment: Segment, dice: Element | null): Node | string {
  if ("dice" in segment) return dice ?? "";
  if ("text" in segment) return segment.text;
  return Object.assign(document.createElement("b"), { className: "tg-name", textContent: segment.name.join("") });
}

function translateDie(die: HTMLElement): void {
  const sides = Number(die.dataset.sides ?? /\btg-d(\d+)/.exec(die.className)?.[1]);
  const picture = die.querySelector("img");
  const [, game, face] = FACE_PICTURE.exec(picture?.getAttribute("src") ?? "") ?? [];
  if (picture && game) {
    const { label, word } = dieFace(sides, Number(face), { game });
    if (word) [die.ariaLabel, picture.alt] = [label, word];
  } else die.ariaLabel = localize("TAVERN.Die", { sides: String(sides), face: die.textContent });
}

/** A game system may have added to the sender, so only the text that is the speaker's name is replaced. */
function renameSpeaker(html: HTMLElement, from: string, to: string): void {
  for (const element of html.querySelectorAll(".message-sender, .message-sender *"))
    for (const node of element.childNodes)
      if (node.nodeType === Node.TEXT_NODE && node.nodeValue?.trim() === from) node.nodeValue = to;
}

export function translateCard(message: ChatMessage.Implementation, html: HTMLElement): void {
  const wording = v.safeParse(wordingSchema, message.getFlag(MODULE_ID, "wording"));
  if (!wording.success) return;
  const { money, coinage, scoresOf, byDealer, phrases } = wording.output;
  const unit = { money, coinage, seats: [] };
  const reword = (mark: string, nodesFor: (value: string, element: Element) => (Node | string)[] | undefined): void => {
    for (const element of html.querySelectorAll(`.tg-card [${mark}]`)) {
      const nodes = nodesFor(element.getAttribute(mark) ?? "", element);
      if (nodes) element.replaceChildren(...nodes);
    }
  };

  reword("data-text", (key) => (game.i18n.has(key) ? [localize(uncheckedKey(key))] : undefined));
  reword("data-net", (net) => [signedMoney(Number(net), unit)]);
  reword("data-score", (score) => [scoreText({ game: scoresOf }, Number(score))]);
  reword("data-phrase", (number, element) => {
    const [key, args] = phrases[Number(number) - 1] ?? [];
    // The text of a module that has been switched off stays as it was written.
    if (key === undefined || !game.i18n.has(key)) return undefined;
    const dice = element.querySelector(".tg-dice");
    return phrase({ key, args, dice: DRAWN_DICE }, unit).map((segment) => nodeFor(segment, dice));
  });
  html.querySelectorAll<HTMLElement>(".tg-card .tg-die").forEach(translateDie);
  if (byDealer) renameSpeaker(html, message.alias, localize("TAVERN.Dealer"));
}
