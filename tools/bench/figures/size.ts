/** What the module costs a world where nobody is playing. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { sum } from "../../../src/util/lists.js";
import { dealTable, order } from "../support/orders.js";
import { kB, type Benchmark, type Row } from "../support/report.js";
import { BUILD_DIR } from "../support/stage.js";

const MODULE_DIR = process.env.MODULE_DIR || join(BUILD_DIR, "module");
const SETTLING_TIME = 2000;

/** Keeps, as `moduleTimers`, the timers and frames that the module's code has asked for and that are still to come. */
function trackTimers(): void {
  const pending = new Set<string>();
  const pairs = [
    ["setTimeout", "clearTimeout", "timer"],
    ["setInterval", "clearInterval", "timer"],
    ["requestAnimationFrame", "cancelAnimationFrame", "frame"],
  ] as const;
  for (const [start, stop, kind] of pairs) {
    const [realStart, realStop] = [window[start].bind(window), window[stop].bind(window)];
    const tracked = (action: (...args: unknown[]) => void, ...rest: unknown[]): number => {
      const run = (...args: unknown[]): void => {
        if (start !== "setInterval") pending.delete(kind + id);
        action(...args);
      };
      const id: number = Reflect.apply(realStart, window, [run, ...rest]);
      if (new Error().stack?.split("\n")[2]?.includes("/modules/tavern-gambit/")) pending.add(kind + id);
      return id;
    };
    const untracked = (id: number): void => {
      pending.delete(kind + id);
      realStop(id);
    };
    Object.assign(window, { [start]: tracked, [stop]: untracked, moduleTimers: pending });
  }
}

function weigh(figure: string, paths: string[], limit: number): Row {
  const files = paths.filter((path) => /\.(js|css)$/.test(path));
  const bytes = sum(files.map((file) => gzipSync(readFileSync(join(MODULE_DIR, file))).length));
  return {
    figure,
    measured: kB(bytes),
    samples: `${files.length} files`,
    target: `≤ ${kB(limit)}`,
    met: bytes <= limit,
  };
}

export const size: Benchmark = async (stage) => {
  await stage.open({ settings: { npcPace: 0 } });
  const fetched = new Set<string>();
  const enter = (name: string) =>
    stage.join(name, (page) => {
      page.on("request", (request) => fetched.add(request.url().split("/modules/tavern-gambit/")[1] ?? ""));
      return page.addInitScript(trackTimers);
    });
  const pages = [await enter("Gamemaster"), await enter("Alice")] as const;
  const countTimers = async (): Promise<number> => {
    await sleep(SETTLING_TIME);
    return sum(await Promise.all(pages.map((page) => page.evaluate<number>("moduleTimers.size"))));
  };
  const atStart = await countTimers();
  const startRow = weigh("Scripts and styles fetched at world start, gzipped", [...fetched], 42_000);

  const [gm] = pages;
  const table = await dealTable(gm, {
    game: "liars-dice",
    options: { dice: 1 },
    seats: [{ name: "Nan" }, { name: "Ned" }],
  });
  await gm.locator("#chat .tg-result").waitFor();
  await order(gm, { type: "remove", table });
  const afterGame = await countTimers();
  return [
    startRow,
    {
      figure: "Timers running with no table open",
      measured: `${atStart} at start; ${afterGame} after a game`,
      samples: "a GM and a player",
      target: "0",
      met: atStart + afterGame === 0,
    },
    weigh("All scripts and styles, gzipped", readdirSync(MODULE_DIR, { recursive: true, encoding: "utf8" }), 200_000),
  ];
};
