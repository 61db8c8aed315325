import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { describeOdds, uiFor } from "../../../src/games/showdown/ui/index.js";
import { englishText, inEnglish } from "../../support/language.js";
import { recipeOf, shipped } from "./support.js";

beforeEach(() => {
  vi.stubGlobal("game", {
    i18n: {
      lang: "en",
      has: (key: string) => englishText(key) !== undefined,
      localize: englishText,
      format: (key: any, args: any) => inEnglish({ key, args }),
      getListFormatter: () => new Intl.ListFormat("en-GB"),
    },
  });
});
afterEach(() => void vi.unstubAllGlobals());

const stepsOf = (recipe: any) => uiFor(recipe, { game: recipe.id, recipe }).steps!();

it("writes out the rules that a recipe has, and no others", () => {
  expect(stepsOf(recipeOf(1, 20))).toEqual([
    "On your turn, roll 1 die.",
    "The highest total takes the pot.",
    "Equal best hands share the pot.",
    "This game is played with 20-sided dice.",
  ]);
  const named = { faces: ["Sun", "Moon", "Star"], needs: [3, 1], inOrder: true, worth: { 2: -1 } };
  expect(stepsOf(recipeOf(4, 3, { ...named, throws: 2, rank: "low" })).slice(1, 7)).toEqual([
    "You have up to 2 throws. Keep what you like and roll the rest again, or stand.",
    "The lowest total takes the pot.",
    "A hand counts only if it holds Star and Sun. Only its other dice are added up.",
    "The needed faces lock by themselves, in this order: Star and Sun. Until all have, you keep nothing else and must roll again.",
    "Unless these rules say otherwise, the faces count from 1 to 3 in this order: Sun, Moon, Star.",
    "A die that shows Moon counts as −1.",
  ]);
});

it("puts the odds in round words", () => {
  const lines = (id: string) => describeOdds(shipped(id)).map(({ text }) => text);
  expect(lines("poker-dice")[0]).toBe("Five of a kind, in one throw: about 1 in 1,300.");
  expect(lines("threes")).toEqual([
    "With the best play, a hand adds up to about 6.",
    "A game for four takes about 2 minutes.",
  ]);
});

it.each([
  [recipeOf(3, 6, { needs: [6, 6, 6] }), "So few hands count"],
  [recipeOf(3, 6, { betting: true }), "With the dice in the open"],
  [recipeOf(1, 2, { worth: { 2: 1 } }), "Every face counts the same"],
])("warns of a dull game: %#", (recipe, warning) => {
  expect(describeOdds(recipe).filter((line) => line.warning)).toEqual([
    { text: expect.stringContaining(warning), warning: true },
  ]);
});
