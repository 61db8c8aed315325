/**
 * `npm run arena [-- game… part…]`: plays seeded matches on the real rules and prints a Markdown table of the figures.
 * The parts are the sizes of table, 2, 4 and 6, and `duels`.
 */
import "../../src/core.js";
import { at } from "../../src/util/lists.js";
import { commonFigures } from "./common-figures.js";
import { SIZES, type Contest, type Figure } from "./contest.js";
import type { Estimate } from "./estimate.js";
import { beginTask, clearProgress } from "./progress.js";

/** A family has one contest for each of its games. */
const contests = Object.values(
  import.meta.glob<Contest | Contest[]>("./games/*/contest.ts", { eager: true, import: "contest" }),
).flat();

const UNITS: Record<Figure["unit"], { scale: number; digits: number; suffix: string }> = {
  share: { scale: 100, digits: 2, suffix: "%" },
  stakes: { scale: 1, digits: 3, suffix: " stakes" },
  copper: { scale: 1, digits: 1, suffix: " copper" },
  ms: { scale: 1, digits: 2, suffix: " ms" },
};

function shown({ mean, margin }: Estimate, unit: Figure["unit"]): string {
  const { scale, digits, suffix } = UNITS[unit];
  return `${(mean * scale).toFixed(digits)}${margin > 0 ? ` ± ${(margin * scale).toFixed(digits)}` : ""}${suffix}`;
}

function judge({ target, unit }: Figure, { mean, margin }: Estimate): { text: string; met: boolean } {
  if (!target) return { text: "", met: true };
  const bound = (value: number): string => `${Number((value * UNITS[unit].scale).toFixed(3))}${UNITS[unit].suffix}`;
  if ("atLeast" in target) return { text: `≥ ${bound(target.atLeast)}`, met: mean - margin >= target.atLeast };
  if ("atMost" in target) return { text: `≤ ${bound(target.atMost)}`, met: mean + margin <= target.atMost };
  return { text: `not below ${bound(target.levelWith)}`, met: mean + margin >= target.levelWith };
}

function figuresIn(contest: Contest, part: string): Figure[] {
  const seats = SIZES.find((size) => String(size) === part);
  return seats ? [...commonFigures(contest, seats), ...(contest.figuresAt?.(seats) ?? [])] : contest.duels;
}

function report(game: string, part: string, figure: Figure): void {
  beginTask(`${game}, ${part}: ${figure.title}`);
  const measured = [figure.measure()].flat();
  const { text, met } = judge(figure, at(measured, 0));
  if (!met) process.exitCode = 1;
  clearProgress();
  const values = measured.map((value) => shown(value, figure.unit)).join(", ");
  const samples = at(measured, 0).samples || "exact";
  console.log(`| ${[game, part, figure.title, values, samples, met ? text : `${text}: **missed**`].join(" | ")} |`);
}

const games = contests.map(({ terms }) => terms.game);
const parts = [...SIZES.map(String), "duels"];
const asked = process.argv.slice(2);
const stranger = asked.find((word) => ![...games, ...parts].includes(word));
if (stranger !== undefined) {
  console.error(`There is no "${stranger}". The games are ${games.join(", ")}, and the parts ${parts.join(", ")}.`);
  process.exit(2);
}
const isWanted = (word: string, among: string[]): boolean =>
  asked.includes(word) || !among.some((other) => asked.includes(other));

console.log("| Game | Seats | Figure | Measured | Samples | Target |\n| --- | --- | --- | --- | --- | --- |");
for (const contest of contests.filter(({ terms }) => isWanted(terms.game, games))) {
  for (const part of parts.filter((name) => isWanted(name, parts))) {
    for (const figure of figuresIn(contest, part)) report(contest.terms.game, part, figure);
  }
}
