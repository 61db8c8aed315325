// npm run bench [-- NAME… --quick]
import "../../src/core.js";
import { availableParallelism, cpus } from "node:os";
import { chromium } from "@playwright/test";
import { bytes } from "./figures/bytes.js";
import { latency } from "./figures/latency.js";
import { league } from "./figures/league.js";
import { load } from "./figures/load.js";
import { memory } from "./figures/memory.js";
import { recipes } from "./figures/recipes.js";
import { size } from "./figures/size.js";
import { tavern } from "./figures/tavern.js";
import { tournament } from "./figures/tournament.js";
import { markdown, type Benchmark, type Row } from "./support/report.js";
import { Stage } from "./support/stage.js";

const BENCHMARKS: Record<string, Benchmark> = {
  latency,
  bytes,
  load,
  size,
  memory,
  league,
  tavern,
  tournament,
  recipes,
};

const asked = process.argv.slice(2).filter((word) => word !== "--quick");
if (asked.some((name) => !Object.hasOwn(BENCHMARKS, name))) {
  console.error(`Usage: npm run bench [-- ${Object.keys(BENCHMARKS).join(" ")} --quick]`);
  process.exit(2);
}

const rows: Row[] = [];
let version = "";
for (const [name, benchmark] of Object.entries(BENCHMARKS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  // A browser each, so that no benchmark runs in what another left behind.
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM_PATH,
    args: ["--disable-gpu", "--disable-background-networking", "--disable-component-update", "--no-proxy-server"],
  });
  version = browser.version();
  const stage = new Stage(browser);
  const began = Date.now();
  try {
    rows.push(...(await benchmark(stage, process.argv.includes("--quick"))));
  } catch (error) {
    console.error(error);
    rows.push({ figure: name, measured: "failed to run", samples: "0" });
    process.exitCode = 1;
  } finally {
    await stage.close();
    await browser.close();
  }
  console.error(`${name}: ${Math.round((Date.now() - began) / 1000)} s`);
}
console.log(markdown(rows));
console.log(`\nIn the sandbox, on Chromium ${version} and ${availableParallelism()} × ${cpus()[0]?.model}.`);
console.log("A light client is a socket with no page, which logs in as a player and speaks the module's protocol.");
