/** Hides a table's chat cards while its window is still animating the result that they would give away. */

/** By table, the `performance.now()` at which its reveal ends. */
const revealEndsAtMs = new Map<string, number>();

export function markRevealing(table: string, durationMs: number): void {
  revealEndsAtMs.set(table, performance.now() + durationMs);
}

/** A card that is all news is hidden with its message. A table's own card stays, without its news. */
export function hideCardDuringReveal(message: HTMLElement): void {
  for (const news of message.querySelectorAll<HTMLElement>("[data-tells-of]")) {
    const remainingMs = (revealEndsAtMs.get(news.dataset.tellsOf ?? "") ?? 0) - performance.now();
    if (remainingMs <= 0) return;
    const { style } = news.matches(".tg-card") ? message : news;
    style.visibility = "hidden";
    setTimeout(() => style.removeProperty("visibility"), remainingMs);
  }
}
