import { describe, expect, it } from "vitest";
import { moves, net, scores, waitingFor } from "../../../src/core.js";
import { payLeaders } from "../../../src/engine/endings.js";
import { seatView, withPurses } from "../../../src/engine/match.js";
import { chooseMove } from "../../../src/npc/choose-move.js";
import { DEFAULT_PROFILE } from "../../../src/npc/profile.js";
import { winnersOf } from "../../support/play-out.js";
import { expectRefusal } from "../../support/results.js";
import { after, attempt, seatToMove, started } from "../../support/script.js";
import { BANK, raceOf, ROLL, startedRace } from "./recipes.js";

const LEAVE = { type: "leave" };
const bet = (amount: number) => ({ type: "bet", amount });
const TO_18 = [ROLL, [6, 6], ROLL, [3, 3], BANK];
const BUST = [ROLL, [6, 6], ROLL, [5, 5]];
const alone = (setup = {}) => started("twenty-one", { seats: 1, ...setup });

it.each([
  [
    "beats the dealer",
    TO_18,
    [
      [6, 6],
      [2, 2],
    ],
    30,
  ],
  [
    "ties",
    TO_18,
    [
      [6, 6],
      [3, 3],
    ],
    0,
  ],
  [
    "is beaten",
    TO_18,
    [
      [6, 6],
      [1, 2],
      [2, 2],
    ],
    -30,
  ],
  [
    "outlasts the dealer",
    [ROLL, [1, 1], BANK],
    [
      [6, 6],
      [5, 5],
    ],
    30,
  ],
  [
    "busts with the dealer",
    BUST,
    [
      [6, 6],
      [5, 5],
    ],
    -30,
  ],
])("a bet of 30 that %s is settled, and the next round begins", (_name, turn, dealers, won) => {
  const match = after(alone(), bet(30), ...turn, ...dealers);
  expect([net(match), scores(match), match.pot, match.house + won]).toEqual([[won], [won], 0, 0]);
  expect(moves(match, 0)).toContainEqual(LEAVE);
});

it("takes bets from all at once, then turns in order from those who bet, then the dealer's dice", () => {
  const match = started("twenty-one", { seats: 3 });
  expect(waitingFor(match)).toEqual({ kind: "moves", seats: [0, 1, 2] });
  const placed = after(match, { seat: 2, move: bet(10) }, LEAVE, bet(25));
  expect([seatToMove(placed), net(placed)]).toEqual([1, [0, -25, -10]]);
  for (const move of [LEAVE, bet(10), BANK]) expectRefusal(attempt(placed, move));
  const stood = after(placed, ...BUST, ...TO_18);
  expect(waitingFor(stood)).toEqual({ kind: "dice", sides: [6, 6], secret: false, seat: null });
  expect(waitingFor(after(stood, [6, 6], [2, 3]))).toEqual({ kind: "moves", seats: [1, 2] });
});

it("holds the dealer to the recipe's bust too", () => {
  const recipe = raceOf(1, 6, { goal: { nearest: 12, dealerStandsOn: 9 }, bust: { face: 1 } });
  expect(net(after(startedRace(recipe, { seats: 1 }), bet(10), ROLL, [2], BANK, [6], [1]))).toEqual([10]);
});

it.each([
  [{}, 100],
  [{ options: { highestBet: 35 } }, 35],
  [{ purses: [42] }, 42],
  [{ housePurse: 17 }, 17],
])("with %j takes any bet from the stake to %i", (setup, most) => {
  const match = alone(setup);
  expect(moves(match, 0)).toContainEqual(bet(most));
  expect([10, 11, most].map((amount) => after(match, bet(amount)).pot)).toEqual([10, 11, most]);
  for (const amount of [9, most + 1]) expectRefusal(attempt(match, bet(amount)), "TAVERN.race.Refused.Amount");
});

it("counts every open bet against the house's purse, and asks a seat that found no room again in the next round", () => {
  const match = after(started("twenty-one", { seats: 3, housePurse: 50 }), bet(30));
  expectRefusal(attempt(match, bet(21)), "TAVERN.race.Refused.Amount");
  const full = after(match, bet(15));
  expect(moves(full, 0)).toEqual([ROLL]);
  expect(waitingFor(after(full, ...BUST, ...BUST, [6, 6], [2, 2]))).toEqual({ kind: "moves", seats: [0, 1, 2] });
});

describe("a sitting ends", () => {
  const WIN = [bet(10), ...TO_18, [6, 6], [2, 2]];

  it.each([
    ["after its rounds", { options: { rounds: 2 } }, [...WIN, ...WIN], [0]],
    ["when all have left", {}, [...WIN, LEAVE], [0]],
    ["when the house cannot pay another bet", { housePurse: 19 }, WIN, [0]],
    ["when no seat can make one", { purses: [19] }, [bet(10), ...BUST, [6, 6], [2, 2]], []],
  ])("%s", (_name, setup, script, winners) => {
    expect(winnersOf(after(alone(setup), ...script))).toEqual(winners);
  });

  it("with the open bets returned and the winnings kept, if the GM cuts it short", () => {
    const ended = payLeaders(after(alone(), ...WIN, bet(50), ROLL, [1, 2]));
    expect([ended.net, ended.pot, ended.house]).toEqual([[10], 0, -10]);
  });
});

it("lets a seat leave whose coin was spent elsewhere while it was choosing", () => {
  expect(moves(withPurses(alone(), [3]), 0)).toEqual([LEAVE]);
});

it("has a stand-in finish the turn that was bet on, and leave at the next bet", () => {
  const choice = (match: any, standsIn: boolean) =>
    chooseMove(seatView(match, 0), { ...DEFAULT_PROFILE, standsIn }, () => 0);
  expect([choice(alone(), false), choice(alone(), true)]).toEqual([bet(10), LEAVE]);
  expect(choice(after(alone(), bet(10), ROLL, [2, 3]), true)).toEqual(ROLL);
});
