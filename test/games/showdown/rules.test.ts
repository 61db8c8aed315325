import { describe, expect, it } from "vitest";
import { moves, net, scores, view, waitingFor } from "../../../src/core.js";
import { payLeaders } from "../../../src/engine/endings.js";
import { strengthOf } from "../../../src/games/showdown/hands.js";
import { range } from "../../../src/util/lists.js";
import { winnersOf } from "../../support/play-out.js";
import { seeded, throwDice } from "../../support/random.js";
import { expectRefusal } from "../../support/results.js";
import { after, attempt, started } from "../../support/script.js";
import { shareOf } from "./brute-force.js";
import { CHECK, keep, recipeOf, ROLL, rolls, stand, startedWith, told } from "./support.js";

const refusal = (name: string) => `TAVERN.showdown.Refused.${name}`;

describe("hands", () => {
  it.each([
    [[5, 3, 1, 3, 5], "twoPairs", { firstWord: "Several.5", secondWord: "Several.3" }],
    [[2, 6, 2, 6, 2], "fullHouse", { firstWord: "Several.2", secondWord: "Several.6" }],
    [[2, 6, 3, 5, 4], "straight", { topWord: "6" }],
    [[1, 6, 3, 5, 4], "nothing", { topWord: "6" }],
    [[4, 4, 4, 4, 4, 4], "five", { firstWord: "Several.4" }],
    [[1, 2, 3, 4, 5, 5], "straight", { topWord: "5" }],
    [[1, 1, 1, 3, 3, 3], "fullHouse", { firstWord: "Several.3", secondWord: "Several.1" }],
    [[2, 2], "pair", { firstWord: "Several.2" }],
  ])("names %j as %s", (dice, pattern, args) => {
    const { events } = after(startedWith(recipeOf(dice.length, 6, { rank: "patterns" })), ROLL, dice);
    expect(events.at(-1)).toMatchObject({ key: `TAVERN.showdown.Event.Has.${pattern}`, args });
  });

  it("names them by a recipe's own faces", () => {
    const recipe = recipeOf(2, 2, { rank: "patterns", faces: ["Sun", "Moon"] });
    expect(after(startedWith(recipe), ROLL, [2, 2]).events.at(-1)!.args).toMatchObject({ firstWord: "Face.2" });
  });

  it.each([
    recipeOf(5, 6, { rank: "patterns" }),
    recipeOf(6, 6, { rank: "patterns" }),
    recipeOf(6, 3, { rank: "patterns" }),
    recipeOf(6, 7, { rank: "patterns", needs: [2] }),
    recipeOf(3, 4, { rank: "low", needs: [1, 1], worth: { 2: -3 } }),
    recipeOf(2, 3, { needs: [3], worth: { 1: 0 } }),
  ])("are ordered as a brute force orders them, with $dice.count d$dice.sides by $rank", (recipe) => {
    const random = seeded(1);
    const hands = range(300).map(() =>
      throwDice(
        range(recipe.dice.count).map(() => recipe.dice.sides),
        random,
      ),
    );
    hands.sort((a, b) => strengthOf(recipe, b) - strengthOf(recipe, a));
    const steps = hands.slice(1).map((hand, place) => [hands[place]!, hand] as const);
    expect(steps.map(([a, b]) => shareOf(recipe, a, b))).toEqual(
      steps.map(([a, b]) => (strengthOf(recipe, a) === strengthOf(recipe, b) ? 0.5 : 1)),
    );
  });
});

describe("keeping any dice", () => {
  const first = after(started("poker-dice"), ROLL, [5, 3, 5, 1, 2]);

  it("throws a die that was kept before, and stands after the last throw", () => {
    const second = after(first, keep(5, 5));
    expect(waitingFor(second)).toEqual({ kind: "dice", sides: [6, 6, 6], secret: false, seat: 0 });
    const last = after(second, [4, 4, 4], keep(4, 4, 4), [4, 1]);
    expect(last.events.at(-1)!.dice!.faces).toEqual([4, 4, 4, 4, 1]);
    expect(moves(last, 1)).toEqual([ROLL]);
  });

  it("stands on the whole hand, whichever dice the move names", () => {
    expect(scores(after(first, stand()))).toEqual(scores(after(first, stand(1, 2, 3, 5, 5))));
  });

  it.each([
    [keep(5, 5, 5), "NotRolled"],
    [keep(5, 3, 5, 1, 2), "NothingToRoll"],
    [ROLL, "roll"],
    [CHECK, "check"],
  ])("refuses %j", (move, reason) => void expectRefusal(attempt(first, move), refusal(reason)));

  it("shares the pot between equal hands, with the odd coin to the first", () => {
    const hands = [
      [1, 1, 2, 3, 4],
      [6, 6, 2, 3, 4],
      [4, 3, 2, 6, 6],
    ];
    const over = after(
      started("poker-dice", { seats: 3, stake: 5 }),
      ...hands.flatMap((hand) => [ROLL, hand, stand()]),
    );
    expect(net(over)).toEqual([-5, 3, 2]);
  });
});

describe("setting dice aside for good", () => {
  const first = after(started("threes"), ROLL, [3, 1, 6, 6, 5]);

  it("takes at least one die, and only from the latest throw", () => {
    expectRefusal(attempt(first, keep()), refusal("KeepOne"));
    expectRefusal(attempt(after(first, keep(3, 1), [2, 2, 4]), keep(3)), refusal("NotRolled"));
  });

  it("stands once the last die is thrown", () => {
    expect(told(after(first, keep(3, 1), [3, 2, 4], keep(3, 2), [6])).at(-1)).toBe(
      "Seat 0 has a total of 9: [3 1 3 2 6]",
    );
  });

  it("counts a hand that stands as ahead of a seat that has yet to throw", () => {
    expect(payLeaders(after(started("threes"), ROLL, [6, 6, 6, 6, 6], stand(6))).outcome!.winners).toEqual([0]);
  });
});

describe("needed faces", () => {
  const captainless = after(started("ship-captain-crew"), ROLL, [6, 4, 4, 6, 1]);

  it("lock only in order, and until all have there is nothing to choose", () => {
    expect(moves(captainless, 0)).toEqual([keep(6)]);
    for (const move of [keep(6, 4), keep(6, 6), stand(6)])
      expectRefusal(attempt(captainless, move), refusal("MustRoll"));
  });

  it("stay whether or not the move names them, and add nothing", () => {
    expect(after(captainless, keep())).toEqual(after(captainless, keep(6)));
    expect(scores(after(captainless, keep(), [5, 4, 6, 1], keep(6, 5, 4, 6), [3]))).toEqual([9, 0]);
  });

  it("leave the pot to all when nobody has them", () => {
    const failing = [ROLL, [1, 2, 2, 2, 2, 2], stand(1)];
    expect(winnersOf(after(started("midnight"), ...failing, ...failing))).toEqual([0, 1]);
  });

  it("make a hand of nothing else better than none", () => {
    expect(winnersOf(after(startedWith(recipeOf(1, 6, { needs: [2] })), ...rolls([6], [2])))).toEqual([1]);
  });

  it("stay whether a move names all, some or none of them", () => {
    const locked = after(started("ship-captain-crew"), ROLL, [6, 1, 1, 2, 2], keep(), [5, 4, 3, 1]);
    for (const move of [keep(), keep(5, 4), keep(6, 5, 4)]) {
      expect(after(locked, move).board).toMatchObject({ rolling: 2 });
    }
    expect(after(locked, keep(5, 4, 3)).board).toMatchObject({ rolling: 1 });
    expectRefusal(attempt(locked, keep(5, 5)), refusal("NotRolled"));
  });

  it("count as set aside when they lock", () => {
    const recipe = recipeOf(3, 6, { throws: 4, keep: "one-or-more", needs: [6], inOrder: true });
    const locked = after(startedWith(recipe), ROLL, [1, 2, 3], keep(), [6, 1, 1]);
    expectRefusal(attempt(after(locked, keep(6), [1, 2]), keep()), refusal("KeepOne"));
  });
});

it("hides every throw of a hidden hand until the end, but for how many dice it was", () => {
  const recipe = recipeOf(3, 6, { throws: 2, hidden: true });
  const [one, other] = [6, 4].map((face) => after(startedWith(recipe), ROLL, [face, 1, 2], keep(face), [face, 5]));
  expect(view(one!, 1)).toEqual(view(other!, 1));
  expect(view(one!, 0).own).toEqual({ held: [6], thrown: [6, 5] });
  expect(scores(after(one!, ROLL, [1, 1, 1], stand()))).toEqual([17, 3]);
});
