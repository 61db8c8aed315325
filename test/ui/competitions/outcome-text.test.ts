import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { BONUSES } from "../../../src/competition/tournament/points.js";
import { setOutcome } from "../../../src/competition/tournament/running.js";
import { standingsOf } from "../../../src/competition/tournament/standings.js";
import type { Outcome } from "../../../src/competition/tournament/tournament.js";
import { outcomeText, withdrawalText } from "../../../src/ui/competitions/tournament/outcome-text.js";
import { range } from "../../../src/util/lists.js";
import { cupOf, score } from "../../competition/support.js";
import { englishText } from "../../support/language.js";
import { accepted } from "../../support/results.js";

beforeAll(() => void vi.stubGlobal("game", { i18n: { lang: "en", localize: englishText } }));
afterAll(() => void vi.unstubAllGlobals());

const FIRST = { round: 0, match: 0 };
const cup = cupOf(2, { bonuses: [...BONUSES] });
const forfeit = (...gaveUp: boolean[]): Outcome => ({ kind: "forfeit", gaveUp });

test("3–0 with no dice names each bonus, the loser's too", () => {
  expect(outcomeText(cup, FIRST, score(3, 0, [0, 0]))).toEqual([
    "Hands won: e0 3, e1 0. Dice rolled: e0 0, e1 0.",
    "Points for e0: 9 (hands won +3, match won +2, Clean Slate +1, Luck of the Draw +2, All or Nothing +1).",
    "Points for e1: 1 (All or Nothing +1).",
  ]);
});

test("a forfeit that corrects a result names its points and those that it takes away", () => {
  expect(outcomeText(accepted(setOutcome(cup, FIRST, score(3, 1))), FIRST, forfeit(true, false))).toEqual([
    "e0 forfeits.",
    "Points for e0: none.",
    "Points for e1: 5 (won by forfeit +5).",
    "These replace the points that the match gave before: e0 5, e1 1.",
  ]);
});

test("the points that are named are those that the standings then have, for every result", () => {
  const dice = range(25).map((both) => [both % 5, Math.floor(both / 5)]);
  const results = range(3).flatMap((lost) =>
    dice.flatMap((rolled) => [score(3, lost, rolled), score(lost, 3, rolled)]),
  );
  for (const bonuses of [cup.bonuses, cup.bonuses.slice(1, 2)]) {
    const before = { ...cup, bonuses };
    const wrong = [...results, forfeit(true, true), forfeit(false, true)].filter((outcome) =>
      standingsOf(accepted(setOutcome(before, FIRST, outcome))).some(({ entrant, points }) => {
        const line = outcomeText(before, FIRST, outcome).find((one) => one.startsWith(`Points for e${entrant}`))!;
        return [...line.matchAll(/\+(\d)/g)].reduce((total, [, part]) => total + Number(part), 0) !== points;
      }),
    );
    expect(wrong).toEqual([]);
  }
});

test("a withdrawal names the opponent's points only if their match is unfinished", () => {
  expect(withdrawalText(cup, 0)).toEqual(["Points for e1: 5 (won by forfeit +5)."]);
  expect(withdrawalText(accepted(setOutcome(cup, FIRST, score(3, 1))), 0)).toEqual([]);
});
