import { MODULE_ID } from "../../foundry/module.js";
import { localizePlainly } from "../../foundry/text/localize-plainly.js";
import { hideCardDuringReveal } from "./hide-during-reveal.js";
import type * as LiveHighlights from "./live-highlights.js";

/** Kept, so that a card that is drawn again has its highlights before the next frame. */
let liveHighlights: Promise<typeof LiveHighlights> | undefined;

function onClick(this: HTMLElement): void {
  void import("./card-actions.js").then((actions) => actions.onCardButton(this));
}

/** Whether this user is among those that a button names by id, or as "gm". */
function isListed(users: string | undefined): boolean | undefined {
  return users?.split(" ").some((id) => id === game.userId || (id === "gm" && game.user.isGM));
}

function markUndone(card: HTMLElement): void {
  const textContent = localizePlainly("TAVERN.Result.Undone");
  card
    .querySelector(".tg-card-title")
    ?.after(Object.assign(document.createElement("p"), { className: "tg-problem", textContent }));
}

/** Binds and translates our chat cards. The hook runs wherever a message is drawn, and again after each update to it. */
export function registerCardButtons(): void {
  Hooks.on("renderChatMessageHTML", (message, html) => {
    hideCardDuringReveal(html);
    if ((message.getFlag(MODULE_ID, "wording")?.lang ?? game.i18n.lang) !== game.i18n.lang)
      void import("./translate-card.js").then((cards) => cards.translateCard(message, html));
    const live = html.querySelector<HTMLElement>(".tg-card-highlights.is-live");
    if (live)
      void (liveHighlights ??= import("./live-highlights.js")).then((code) => code.drawHighlights(message, live));
    if (message.getFlag(MODULE_ID, "undone")) markUndone(html);
    for (const button of html.querySelectorAll<HTMLElement>("[data-tavern-card]")) {
      if (isListed(button.dataset.onlyFor) === false || isListed(button.dataset.notFor)) button.remove();
      else button.addEventListener("click", onClick);
    }
  });
}
