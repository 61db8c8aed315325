import type { Locator } from "@playwright/test";
import { ms, percentile, type Row } from "./report.js";
import { timeClick } from "./stopwatch.js";

const MAX_MS = 100;

/** Times a button's click until the window that holds `selector` is painted, closing it again after each time. */
export async function timeOpenings(what: string, button: Locator, selector: string, quick: boolean): Promise<Row[]> {
  const page = button.page();
  const times: number[] = [];
  while (times.length < (quick ? 4 : 12)) {
    times.push((await timeClick(button, [page], selector)).time);
    await page.locator(`.tavern-gambit:has(${selector}) .window-header [data-action="close"]`).click();
    await page.locator(selector).waitFor({ state: "detached" });
  }
  const [first = NaN, ...later] = times;
  const median = percentile(later, 50);
  return [
    {
      figure: `Opening ${what}, median`,
      measured: ms(median),
      samples: String(later.length),
      target: `< ${MAX_MS} ms`,
      met: median < MAX_MS,
    },
    { figure: "Its first opening, which also loads the windows' code", measured: ms(first), samples: "1" },
  ];
}
