/** Whether the GM's window stays alive while it plays out the largest tournament. */
import { MAX_ENTRANTS, USUAL_PRIZES } from "../../../src/competition/tournament/tournament.js";
import { range } from "../../../src/util/lists.js";
import { order, postButton } from "../support/orders.js";
import { ms, type Benchmark } from "../support/report.js";
import { newId } from "../support/seed.js";

const MAX_TASK = 200;

function watchFrames() {
  const seen = { longestTask: 0, progressSteps: 0 };
  new PerformanceObserver((tasks) => {
    seen.longestTask = Math.max(seen.longestTask, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
  let shown = 0;
  requestAnimationFrame(function look() {
    const value = document.querySelector<HTMLProgressElement>(".tg-competitions progress")?.value ?? 0;
    if (value > shown) seen.progressSteps += 1;
    shown = value;
    requestAnimationFrame(look);
  });
  return seen;
}

export const tournament: Benchmark = async (stage, quick) => {
  const rounds = quick ? 2 : 6;
  await stage.open();
  const gm = await stage.join("Gamemaster");
  const id = newId();
  const people = range(MAX_ENTRANTS).map((index) => ({ kind: "stranger", id: newId(), name: `Gambler ${index}` }));
  const terms = {
    id,
    name: "The Great Cup",
    money: "chips",
    fee: 100,
    length: rounds,
    value: "silver",
    bonuses: [],
    ownBonuses: [],
    prizes: USUAL_PRIZES,
  };
  await order(gm, { type: "compete", id: newId(), competition: id, action: { do: "begin", terms, people } });
  await (await postButton(gm, "competition", id)).click();
  await gm.locator(".tg-competitions").waitFor();

  const clickAndConfirm = async (act: string): Promise<void> => {
    const dialog = gm.locator("dialog.dialog");
    await gm.locator(`[data-action="${act}"]`).click();
    await dialog.getByRole("button", { name: "Yes" }).click();
    await dialog.waitFor({ state: "detached" });
  };
  const watch = await gm.evaluateHandle(watchFrames);
  const began = Date.now();
  for (const round of range(rounds)) {
    if (round > 0) await clickAndConfirm("round");
    await clickAndConfirm("resolve");
    await gm.locator('[data-action="finish"]').waitFor();
  }
  const { longestTask, progressSteps } = await watch.jsonValue();
  // The browser reports only tasks of 50 ms and more.
  const longest = longestTask > 0 ? ms(longestTask) : "under 50 ms";
  return [
    {
      figure: `Resolving a tournament of ${MAX_ENTRANTS} NPCs`,
      measured: `longest task ${longest}; progress drawn ${progressSteps} times in ${ms(Date.now() - began)}`,
      samples: `${(rounds * MAX_ENTRANTS) / 2} matches`,
      target: `no task over ${MAX_TASK} ms; progress shown`,
      met: longestTask <= MAX_TASK && progressSteps >= rounds,
    },
  ];
};
