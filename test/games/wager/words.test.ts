import { existsSync } from "node:fs";
import { beforeEach, expect, it, onTestFinished, vi } from "vitest";
import { recipes } from "../../../src/core.js";
import { dieFace, sentence } from "../../../src/foundry/text/messages.js";
import { optionTerms } from "../../../src/foundry/text/table-terms.js";
import { describeOdds, uiFor } from "../../../src/games/wager/ui/index.js";
import { facesOf } from "../../../src/util/lists.js";
import { englishText, inEnglish } from "../../support/language.js";
import { betsOf, ownRecipe, row } from "./support.js";

beforeEach(() => {
  onTestFinished(() => void vi.unstubAllGlobals());
  const format = (key: any, args: any) => inEnglish({ key, args });
  vi.stubGlobal("game", {
    i18n: { lang: "en", localize: englishText, format, has: (key: string) => !!englishText(key) },
  });
});

it("every named face of a shipped recipe has its picture", () => {
  const named = recipes().filter(({ faces }) => faces);
  const dice = named.flatMap(({ id, dice: { sides } }) =>
    facesOf(sides).map((face) => dieFace(sides, face, { game: id })),
  );
  expect(dice[1]!.label).toBe("d6 showing Anchor");
  expect(dice.filter(({ picture }) => !existsSync(picture!.replace("modules/tavern-gambit/", "")))).toEqual([]);
});

it("a GM's named faces are words, on that recipe's dice only", () => {
  const recipe = ownRecipe({ id: "crown-and-anchor", dice: { count: 2, sides: 2 }, faces: ["Sun", "Moon"] });
  const ref = { game: recipe.id, recipe };
  expect([dieFace(2, 2, ref), dieFace(20, 2, ref).word]).toEqual([
    { sides: 2, face: 2, label: "d2 showing Moon", word: "Moon" },
    undefined,
  ]);
  const thrown = { key: "TAVERN.Event.DealerRolls", dice: { sides: 2, faces: [2, 1] } } as const;
  expect(sentence(thrown, { ...ref, seats: [], money: "chips" })).toBe("The dealer rolls Moon-Sun");
});

it.each([
  [{ stake: 5 }, 0, "50 chips"],
  [{ stake: 5 }, 30, "30 chips"],
  [{ stake: 5 }, 3, "5 chips"],
  [{}, 0, "10 stakes"],
])("with %j, a highest bet of %i reads as %s", (stake, highestBet, text) => {
  const terms = { game: "cho-han", money: "chips", options: { rounds: 5, highestBet }, ...stake } as const;
  expect(optionTerms(terms)).toEqual(["Rounds: 5", `Highest bet: ${text}`]);
});

it("a GM is warned of a bet that loses the house money, or can never win", () => {
  const doubles = [4, 5, 6].map((win) => [row({ alike: [2, 2] }, win)]);
  expect(describeOdds(ownRecipe({ bets: betsOf(...doubles, [row({ sum: [13, 20] })]) }))).toEqual([
    { text: "Bet 0: the chance to win is 17%. In the long run the house keeps 16.7% of what is bet.", warning: false },
    { text: expect.stringContaining("neither gains nor loses"), warning: false },
    { text: expect.stringContaining("loses the house money: 16.7%"), warning: true },
    { text: "Bet 3: no roll wins anything on this bet.", warning: true },
  ]);
});

it("a GM's recipe has its rules written out", () => {
  const recipe = ownRecipe({ bets: betsOf([row({ sum: [12, 12] }, 30), row({ face: 6, parity: "odd" }, 3, 2)]) });
  const ui = uiFor(recipe, { game: recipe.id, recipe });
  expect(ui.steps!()[1]).toBe("When everyone has bet, the dealer rolls 2d6.");
  expect(ui.chart!(String).rows.map(({ cells }) => cells)).toEqual([
    ["Bet 0", "19%", "Total: 12", "30\u00a0to\u00a01"],
    ["", "", "Total: odd · Any die shows 6", "3\u00a0to\u00a02"],
  ]);
});
