import { describe, expect, it } from "vitest";
import { moves, net, scores, start, waitingFor } from "../../../src/core.js";
import { cheatsOf } from "../../../src/table/roleplay/game-cheats.js";
import { winnersOf } from "../../support/play-out.js";
import { expectRefusal } from "../../support/results.js";
import { after, attempt, seatToMove, started } from "../../support/script.js";
import { BANK, raceOf, ROLL, startedRace, twoDicePig } from "./recipes.js";

describe("a race to be first", () => {
  it("goes to the recipe's goal unless the option says otherwise", () => {
    expect(started("pig").options).toEqual({ goal: 100 });
    expect(started("pig", { options: { goal: 200 } }).options).toEqual({ goal: 200 });
    expectRefusal(start({ game: "pig", seats: 2, stake: 0, options: { goal: 1000 } }), "TAVERN.Refused.OptionRange");
  });

  it("asks for the seat's own dice, and takes no bank before a roll", () => {
    const match = after(started("pig"), ROLL, [4], BANK);
    expect(moves(match, 1)).toEqual([ROLL]);
    expectRefusal(attempt(match, BANK));
    expect(waitingFor(after(match, ROLL))).toEqual({ kind: "dice", sides: [6], secret: false, seat: 1 });
  });

  it("loses only the turn's points on a bust, and starts the next turn from nothing", () => {
    const bust = after(started("pig"), ROLL, [4], ROLL, [6], BANK, ROLL, [1], ROLL, [5], ROLL, [1]);
    expect([scores(bust), seatToMove(bust)]).toEqual([[10, 0], 1]);
    expect(scores(after(bust, ROLL, [2], BANK, ROLL, [3], BANK))).toEqual([13, 2]);
  });

  it("loses the banked score on a throw that meets both tests", () => {
    const match = after(startedRace(twoDicePig(100)), ROLL, [6, 5], BANK, ROLL, [2, 2], BANK);
    expect(scores(after(match, ROLL, [1, 2]))).toEqual([11, 4]);
    expect(scores(after(match, ROLL, [1, 1]))).toEqual([0, 4]);
  });

  it("is won by banking the goal, not by rolling it", () => {
    const reached = after(started("pig", { options: { goal: 10 } }), ROLL, [4], ROLL, [6]);
    expect(seatToMove(after(reached, ROLL, [1]))).toBe(1);
    expect([winnersOf(after(reached, BANK)), net(after(reached, BANK))]).toEqual([[0], [10, -10]]);
  });
});

describe("a race to be nearest", () => {
  const match = startedRace(raceOf(1, 10, { goal: { nearest: 12 }, bust: { face: 1 } }), { seats: 3 });
  const turn = (...faces: number[]) => faces.flatMap((face) => [ROLL, [face]]);

  it("gives each seat one turn, and the pot to the highest total that is not above the goal", () => {
    const over = after(match, ...turn(10, 3), ...turn(10, 2), BANK, ...turn(9), BANK);
    expect([scores(over), net(over)]).toEqual([
      [0, 12, 9],
      [-10, 20, -10],
    ]);
  });

  it("shares the pot among equals, and among all if all bust", () => {
    expect(net(after(match, ...turn(9), BANK, ...turn(1), ...turn(4, 5), BANK))).toEqual([5, -10, 5]);
    expect(winnersOf(after(match, ...turn(1), ...turn(7, 7), ...turn(5, 1)))).toEqual([0, 1, 2]);
  });
});

it.each([
  ["a bust to a wipe", startedRace(twoDicePig(100)), [1, 6], [1, 1]],
  ["a low throw to a bust", started("pig"), [2], [1]],
  ["20 to 22", after(started("twenty-one", { seats: 1 }), { type: "bet", amount: 10 }, ROLL, [6, 6]), [4, 4], [5, 5]],
  ["12 to 15", after(started("twenty-one", { seats: 1 }), { type: "bet", amount: 10 }, ROLL, [1, 2]), [4, 5], [6, 6]],
])("a cheat prefers %s", (_name, match, better, worse) => {
  const { cheat } = cheatsOf(match)! as any;
  expect(cheat.worth(match, 0, better)).toBeGreaterThan(cheat.worth(match, 0, worse));
});
