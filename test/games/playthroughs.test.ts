/** A rule change shows up as a diff of these files. Accept one with `npx vitest run test/games/playthroughs --update`. */
import { expect, it } from "vitest";
import { view, waitingFor, type Match } from "../../src/core.js";
import type { Options } from "../../src/engine/options.js";
import { GAMES } from "../support/games.js";
import { inEnglish } from "../support/language.js";
import { allOptionsOn, quickOptions } from "../../tools/audit/option-sets.js";
import { transitions, winnersOf, type Transition } from "../support/play-out.js";
import { seeded } from "../support/random.js";
import { started } from "../support/script.js";

const TABLE = { seats: 3, stake: 25, purses: [100, 250, 1000] };

function details(fields: object): string[] {
  return Object.entries(fields).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
}

function action({ before, step }: Transition): string {
  if ("move" in step) {
    const { type, ...rest } = step.move;
    return [`seat ${step.seat}:`, type, ...details(rest)].join(" ");
  }
  const wait = waitingFor(before);
  if (wait.kind !== "dice") throw new Error("Dice were thrown without a request.");
  const dice = `${wait.sides.length}d${[...new Set(wait.sides)].join("/")}`;
  const thrower = wait.seat === null ? "dealer" : `seat ${wait.seat}`;
  return `${thrower}: ${wait.secret ? "secret " : ""}${dice} = ${step.faces.join(" ")}`;
}

function line(what: string, match: Match): string {
  const { scores, net, pot, house, events } = view(match, "onlooker");
  const standing = `scores ${scores.join(" ").padEnd(14)} | net ${net.join(" ")} pot ${pot} house ${house}`;
  return [what.padEnd(46), standing, ...(events.length > 0 ? [events.map(inEnglish).join(" ")] : [])].join(" | ");
}

function playthrough(game: string, options: Options, seed: number): string {
  const first = started(game, { ...TABLE, options });
  const steps = [...transitions(first, seeded(seed))];
  return [
    ["#", game, ...details({ ...TABLE, ...options, seed })].join(" "),
    line("start", first),
    ...steps.map((step) => line(action(step), step.match)),
    `winners: ${winnersOf(steps.at(-1)!.match).join(" ") || "none"}\n`,
  ].join("\n");
}

it.each(GAMES)("seeded random play of $id reads as it did", async (game) => {
  const text = [playthrough(game.id, quickOptions(game), 1), playthrough(game.id, allOptionsOn(game), 2)].join("\n");
  await expect(text).toMatchFileSnapshot(
    game.recipe ? `${game.recipe.family}/${game.id}.txt` : `${game.id}/playthrough.txt`,
  );
});
