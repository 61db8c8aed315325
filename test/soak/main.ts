/** npm run soak -- [--games N] [--from SEED] [--without FAULT,…] [--taverns], or --seed SEED for one night and its diary. */
import "../support/games.js";
import { parseArgs } from "node:util";
import { gameRegistered } from "../../src/engine/registry.js";
import { runSimulation } from "./simulation.js";
import { FAULTS } from "./fault-injector.js";

const text = { type: "string" } as const;
const options = { seed: text, from: text, games: text, without: text, taverns: { type: "boolean" } } as const;
const { values } = parseArgs({ options });
const first = Number(values.seed ?? values.from ?? 1);
const wanted = Number(values.games ?? (values.seed === undefined ? 10_000 : 1));
const without = values.without?.split(",") ?? [];
if (![first, wanted].every(Number.isSafeInteger) || without.some((name) => !FAULTS.some((fault) => fault === name))) {
  console.error(`--seed, --from and --games take whole numbers, and --without takes any of ${FAULTS.join(",")}.`);
  process.exit(2);
}
const faults = FAULTS.filter((fault) => !without.includes(fault));

// No game is registered from here on, and the tabs' listeners would keep every night's world in memory.
gameRegistered.on = () => () => {};

const tally: Record<string, number> = {};
const count = (name: string, more = 1) => (tally[name] = (tally[name] ?? 0) + more);
let [games, nights, wrong] = [0, 0, 0];

function progress(): string {
  const { user, system } = process.cpuUsage();
  return `${games} games in ${nights} nights, ${wrong} nights wrong, ${Math.round((user + system) / 1e6)} s of CPU`;
}

for (let seed = first; games < wanted; seed++) {
  const night = await runSimulation(seed, { faults, tavernOnly: values.taverns });
  if (values.seed !== undefined) console.log(night.diary.join("\n"));
  nights += 1;
  games += Math.max(1, night.games.length);
  for (const game of night.games) count(game);
  count(`${night.coin} nights`);
  for (const [name, more] of Object.entries({ ...night.counts, ...night.struck })) count(name, more);
  if (night.faults.length > 0) {
    wrong += 1;
    const flags = `${values.without ? ` --without ${values.without}` : ""}${values.taverns ? " --taverns" : ""}`;
    const replay = `npm run soak -- --seed ${seed}${flags}`;
    console.log([`\nSeed ${seed} went wrong. Replay it with: ${replay}`, ...night.faults].join("\n  "));
  }
  if (process.stdout.isTTY) process.stdout.write(`\r${progress()}`);
  else if (nights % 100 === 0) console.log(progress());
}
console.log(`\r${progress()}`);
console.log(
  Object.entries(tally)
    .sort()
    .map((entry) => entry.join(" "))
    .join(", "),
);
process.exitCode = wrong > 0 ? 1 : 0;
