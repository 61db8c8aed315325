import { expect, it, onTestFinished } from "vitest";
import { registerGame, unregisterGame } from "../../src/engine/registry.js";
import { BUILT_IN_GAMES } from "../../src/games/index.js";
import { sectionsOf } from "../../src/ui/lobby/game-sections.js";
import { GAMES } from "../support/games.js";

const BUILT_IN = BUILT_IN_GAMES.map(({ id }) => id);

const EXTRAS = {
  wheel: { pot: false, banked: true, ui: { minutes: () => 1 } },
  dash: { banked: true, ui: { minutes: () => 2 } },
  slog: { ui: { minutes: () => 20 } },
  // Its short form is what counts.
  trimmed: { ui: { presets: { short: { dice: 1 } }, minutes: ({ options }: any) => options.dice * 2 } },
  mystery: {},
};

function sections(ids: string[], recent: string[] = []) {
  for (const [id, extra] of Object.entries(EXTRAS)) {
    registerGame({ ...GAMES[0]!, id, ...extra });
    onTestFinished(() => unregisterGame(id));
  }
  const refs = ids.map((game) => ({ game }));
  return sectionsOf(refs, recent).map(([section, games]) => [section, games.map(({ game }) => game)]);
}

it("puts the built-in games on top, and sorts the others by their pot and their length", () => {
  expect(sections([...BUILT_IN, ...Object.keys(EXTRAS), "any-game"])).toEqual([
    ["top", BUILT_IN],
    ["house", ["wheel"]],
    ["quick", ["dash", "trimmed"]],
    ["longer", ["slog"]],
    ["other", ["mystery", "any-game"]],
  ]);
});

it("adds the two latest other games to the top, and has no section or place for a game that is not listed", () => {
  const recent = ["slog", "liars-dice", "wheel", "slog", "gone", "dash", "trimmed"];
  expect(sections(["fates-spiral", "dash", "trimmed", "slog"], recent)).toEqual([
    ["top", ["fates-spiral", "slog", "dash"]],
    ["quick", ["dash", "trimmed"]],
    ["longer", ["slog"]],
  ]);
});
