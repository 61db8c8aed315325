/** Hides a table's chat cards while its window has yet to show the result that they would give away. */

/** The tables whose news is held back, each with what has been hidden so far. `RevealQueue` fills and empties it. */
export const heldNews = new Map<string | undefined, CSSStyleDeclaration[]>();

/** A card that is all news is hidden with its message. A table's own card stays, without its news. */
export function hideCardDuringReveal(message: HTMLElement): void {
  for (const news of message.querySelectorAll<HTMLElement>("[data-tells-of]")) {
    const { style } = news.matches(".tg-card") ? message : news;
    if (heldNews.get(news.dataset.tellsOf)?.push(style)) style.visibility = "hidden";
  }
}
