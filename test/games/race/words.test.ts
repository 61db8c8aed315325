import { afterAll, beforeAll, expect, it, vi } from "vitest";
import { describeOdds, tutorFor, uiFor } from "../../../src/games/race/ui/index.js";
import { seatView } from "../../../src/engine/match.js";
import { uiFor as uiOfGame } from "../../../src/ui/board/game-uis.js";
import { englishText, inEnglish } from "../../support/language.js";
import { after } from "../../support/script.js";
import { BANK, raceOf, ROLL, startedRace, twoDicePig } from "./recipes.js";

beforeAll(() => {
  const i18n = {
    lang: "en",
    localize: englishText,
    has: (key: string) => englishText(key) !== undefined,
    format: (key: any, args: any) => inEnglish({ key, args }),
    getListFormatter: () => new Intl.ListFormat("en"),
  };
  vi.stubGlobal("game", { i18n });
});
afterAll(() => void vi.unstubAllGlobals());

const uiOf = (recipe: any) => uiFor(recipe, { game: recipe.id, recipe });

it("offers Pig to 50 in the lobby, and a GM's race as it was written", () => {
  expect([uiOfGame({ game: "pig" }).presets, uiOf(twoDicePig(100)).presets]).toEqual([{ short: { goal: 50 } }, {}]);
});

it("writes out every part of a recipe's tests", () => {
  const bust = { sum: [4, 9], parity: "odd", face: 2, count: [2, 3] };
  const recipe = raceOf(3, 3, { goal: { first: 40 }, bust, wipe: { alike: [3, 3] }, faces: ["Rat", "Cat", "Dog"] });
  expect(uiOf(recipe).steps!().slice(2)).toEqual([
    expect.stringMatching(/with a total of 4 or more, an odd total, and 2 or more of the dice showing Cat\.$/),
    expect.stringMatching(/banked.* with 3 of the dice in the largest group/),
    expect.stringMatching(/1 to 3.*Rat, Cat, Dog/),
  ]);
});

it.each([
  [twoDicePig(40), []],
  [raceOf(2, 6, { goal: { nearest: 21, dealerStandsOn: 16 } }), []],
  [raceOf(2, 6, { goal: { nearest: 21, dealerStandsOn: 10 } }), [/loses the house money/]],
  [raceOf(1, 6, { goal: { first: 20 } }), [/No roll can bust/, /wins 100%/]],
  [raceOf(3, 6, { goal: { nearest: 2 } }), [/busts: certain/]],
])("warns a GM only of what is wrong with $goal", (recipe, warnings) => {
  const warned = describeOdds(recipe).flatMap(({ text, warning }) => (warning ? text : []));
  expect(warned).toEqual(warnings.map((warning) => expect.stringMatching(warning)));
});

it("tells a learner the chance of a bust, by a test or by passing the goal, and of a wipe", () => {
  const percents = (match: any) =>
    tutorFor(match.recipe)
      .odds(seatView(match, 0) as any)
      .map(({ args }) => args!.likelihood);
  const nearest = startedRace(raceOf(1, 10, { goal: { nearest: 15 }, bust: { face: 1 } }));
  expect(percents(after(nearest, ROLL, [8]))).toEqual([40]);
  expect(percents(after(startedRace(twoDicePig(40)), ROLL, [2, 2], BANK, ROLL, [1, 2], ROLL, [3, 3]))).toEqual([31, 3]);
});
