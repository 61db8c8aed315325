import { describe, expect, it } from "vitest";
import type { Match } from "../../../src/core.js";
import { checkStep } from "../../../src/engine/validation/guard.js";
import { inEnglish } from "../../support/language.js";
import { after } from "../../support/script.js";
import { BET, DOUBLE, FOLD, opened, table, thrown, type Throw } from "./script.js";

const options = { tablePays: true };
const TWENTY: Throw = [20, 20];
const TEN: Throw = [10, 10];
const SIX: Throw = [12, 6];
const told = (match: Match) => match.events.map(inEnglish).join(" ");

describe("with tablePays, a Critical Win", () => {
  it("is paid evenly by the others, with odd coins from the lowest seats", () => {
    const won = opened([SIX, TWENTY, SIX, SIX], { options });
    expect(won).toMatchObject({ net: [-24, 70, -23, -23], house: 0 });
    expect(told(won)).not.toContain("house");
  });

  it("is paid by a seat that fell in this round, and not by one that left in an earlier round", () => {
    const second = after(opened([SIX, SIX, SIX, SIX], { options }), FOLD, BET, BET, BET, [1]);
    expect(thrown(second, TWENTY, [20, 1], SIX).net).toEqual([-10, 160, -85, -65]);
  });

  it("is not paid by another 20", () => {
    expect(opened([TWENTY, SIX, TWENTY], { options }).net).toEqual([20, -40, 20]);
    expect(opened([TWENTY, TWENTY], { options })).toMatchObject({ net: [0, 0], house: 0 });
  });

  it("takes no more than a purse holds, and leaves the rest unpaid", () => {
    expect(opened([TWENTY, SIX, SIX], { options, purses: [99, 14, 99] }).net).toEqual([39, -14, -25]);
  });
});

describe("with tablePays, a Double Down", () => {
  it("is paid by the others, one who has just folded among them", () => {
    const paid = after(opened([TEN, SIX, SIX], { options }), DOUBLE, FOLD, BET, [1]);
    expect(paid).toMatchObject({ net: [-10, -15, -25], pot: 50, house: 0 });
    expect(told(paid)).not.toContain("house");
  });

  it("is not paid by another that stays in", () => {
    expect(after(opened([TEN, SIX, TEN], { options }), DOUBLE, BET, DOUBLE, [1]).net).toEqual([-10, -40, -10]);
  });

  it("comes before the payer's own penalty, from either seat", () => {
    const falls: Throw = [20, 2];
    const first = after(opened([TEN, falls], { options, purses: [99, 30] }), DOUBLE, BET, [5]);
    const second = after(opened([falls, TEN], { options, purses: [30, 99] }), BET, DOUBLE, [5]);
    expect([first.board, second.board]).toMatchObject([
      { hands: [{ powers: { doubleDown: 10 } }, {}] },
      { hands: [{}, { powers: { doubleDown: 10 } }] },
    ]);
  });
});

it("refuses a step that costs the house only with tablePays", () => {
  const costsHouse = (match: Match) => () => checkStep(match, { ...match, pot: match.pot + 1, house: -1 });
  expect(costsHouse(table(2, { options }))).toThrow("the house pays");
  expect(costsHouse(table(2))).not.toThrow();
});

it("has the house pay in a stored match that lacks the option", () => {
  const stored = { ...table(2), options: { dragonKeepsPot: false } };
  expect(thrown(stored, TWENTY, SIX)).toMatchObject({ net: [30, -10], house: -20 });
});
