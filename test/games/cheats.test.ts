import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { moves, play, roll, seatView } from "../../src/engine/match.js";
import { isRefusal } from "../../src/engine/message.js";
import { cheatsOf } from "../../src/table/roleplay/game-cheats.js";
import { start } from "../../src/engine/start.js";
import type { Match } from "../../src/engine/state.js";
import { waitingFor } from "../../src/engine/view.js";
import { GAMES } from "../support/games.js";
import { englishText } from "../support/language.js";
import { optionSets } from "../../tools/audit/option-sets.js";
import { pick, seeded, throwDice } from "../support/random.js";

test.each(GAMES)("$id has a cheat, with words for it", ({ id, recipe }) => {
  expect(cheatsOf({ game: id })!.cheat.kind).toMatch(/^(loaded|glimpse)$/);
  expect(
    ["Name", "Hint", "Noticed"].filter((key) => !englishText(`TAVERN.${recipe?.family ?? id}.Cheat.${key}`)),
  ).toEqual([]);
});

test("no game's rules know of checks, cheats, accusations, side bets or pledges", () => {
  const folder = new URL("../../src/games/", import.meta.url);
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) =>
    /^[\w-]+[\\/](?!cheats|index)[\w-]+\.ts$/.test(file),
  );
  const roleplay = /roleplay|sleight|perception|insight|deception|cheat|accus|side.?bet|pledge/i;
  expect(files.length).toBeGreaterThan(GAMES.length);
  expect(files.filter((file) => roleplay.test(readFileSync(new URL(file, folder), "utf8")))).toEqual([]);
});

test.each(GAMES.filter(({ id }) => cheatsOf({ game: id })!.cheat.kind === "glimpse"))(
  "whatever is glimpsed at $id, and in any variant, the move that is made of it is legal",
  (game) => {
    const { cheat } = cheatsOf({ game: game.id })!;
    if (cheat.kind !== "glimpse") throw new Error("Not a glimpse.");
    const random = seeded(7);
    let changed = 0;
    // A game that is over in a few moves is played more often.
    for (const options of optionSets(game, "quick").flatMap((set) => Array(game.recipe ? 30 : 3).fill(set))) {
      let match = start({ game: game.id, seats: pick([2, 3, 4], random), stake: 1, options }) as Match;
      for (let wait = waitingFor(match); wait.kind !== "over"; wait = waitingFor(match)) {
        if (wait.kind === "dice") {
          match = roll(match, throwDice(wait.sides, random)) as Match;
          continue;
        }
        const seat = wait.seats[0]!;
        const honest = pick(moves(match, seat), random);
        const sight = cheat.look(match, seat, random, []);
        const crooked = sight ? cheat.exploit(seatView(match, seat), sight.seen, honest) : honest;
        changed += Number(JSON.stringify(crooked) !== JSON.stringify(honest));
        expect(isRefusal(play(match, seat, crooked)), JSON.stringify(crooked)).toBe(false);
        match = play(match, seat, honest) as Match;
      }
    }
    expect(changed).toBeGreaterThan(20);
  },
);

test.each([
  { total: 12, step: { kind: "card" }, better: 8, worse: 9 },
  { total: 18, step: { kind: "card" }, better: 3, worse: 9 },
  { total: 24, step: { kind: "die", wager: { die: 6, mode: "subtract" } }, better: 4, worse: 3 },
  { total: 22, step: { kind: "die", wager: { die: 6, mode: "either" } }, better: 2, worse: 6 },
])("a Drake's hand of $total would rather have $better than $worse", ({ total, step, better, worse }) => {
  const { cheat } = cheatsOf({ game: "drakes-gambit" })!;
  if (cheat.kind !== "loaded") throw new Error("Not a loaded throw.");
  const match = { board: { step, hands: [{ total, pieces: [] }] } } as unknown as Match;
  expect(cheat.worth(match, 0, [better])).toBeGreaterThan(cheat.worth(match, 0, [worse]));
});
