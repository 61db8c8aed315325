import { describe, expect, it } from "vitest";
import { moves, net, play, scores, start, view, waitingFor, type Match } from "../../../src/core.js";
import { withPurses } from "../../../src/engine/match.js";
import { inEnglish } from "../../support/language.js";
import { playOut, winnersOf, type Player } from "../../support/play-out.js";
import { seeded } from "../../support/random.js";
import { expectRefusal } from "../../support/results.js";
import { after, attempt, seatToMove } from "../../support/script.js";
import { ACCEPT, BET, choose, DOUBLE, FOLD, opened, REROLL, table, thrown, type Throw } from "./script.js";

const KEEPS = { options: { dragonKeepsPot: true } };

const coin = (match: Match) => ({ net: net(match), pot: match.pot, house: match.house });
const told = (match: Match) => match.events.map(inEnglish);
const plain = (...faces: number[]) => faces.map((face): Throw => [12, face]);
const choosing = (...seats: number[]) => ({ kind: "moves", seats });
const openDie = (sides: number, seat: number | null) => ({ kind: "dice", sides: [sides], secret: false, seat });
const refusedFor = (result: unknown, reason: string) =>
  expectRefusal(result, `TAVERN.dragons-gambit.Refused.${reason}`);

describe("choosing", () => {
  it("begins with everyone in, the stakes in the pot and all seats asked at once", () => {
    const match = table(3);
    expect(waitingFor(match)).toEqual(choosing(0, 1, 2));
    expect(scores(match)).toEqual([1, 1, 1]);
    expect(coin(match)).toEqual({ net: [-10, -10, -10], pot: 30, house: 0 });
    expect(match.options).toEqual({ dragonKeepsPot: false, tablePays: false });
    expect(moves(match, 1)).toEqual([8, 10, 12, 20].map(choose));
  });

  it.each([1, 13])("has no table of %i", (seats) => {
    expectRefusal(start({ game: "dragons-gambit", seats, stake: 1 }), "TAVERN.Refused.SeatCount");
  });

  it("takes choices in any order, once each, and shows each only to its seat", () => {
    const sealed = (die: number) => after(table(3), { seat: 2, move: choose(die) });
    expect(waitingFor(sealed(20))).toEqual(choosing(0, 1));
    expectRefusal(play(sealed(20), 2, choose(8)), "TAVERN.Refused.NotYourTurn");
    expect(view(sealed(20), 2).own).toEqual({ die: 20 });
    for (const viewer of [0, 1, "onlooker"] as const) expect(view(sealed(20), viewer)).toEqual(view(sealed(8), viewer));
    expect(after(sealed(20), choose(8), choose(10)).secrets).toBeNull();
  });

  it("refuses other dice and other moves", () => {
    expectRefusal(attempt(table(2), choose(6)), "TAVERN.Refused.MoveDetail");
    refusedFor(attempt(table(2), BET), "ChooseFirst");
  });

  it("offers the d20 only to a purse that holds two stakes", () => {
    const match = table(2, { purses: [29, 30] });
    expect(moves(match, 0)).toEqual([8, 10, 12].map(choose));
    expect(refusedFor(play(match, 0, choose(20)), "CannotGamble").args).toEqual({ coin: 20 });
    expect(moves(match, 1)).toContainEqual(choose(20));
  });
});

describe("rolling", () => {
  it("asks for each seat's die in the open in seat order, with a d4 straight after a d8's 7", () => {
    let match = after(table(3), choose(20), choose(8), choose(10));
    const waits = [5, 7, 2, 9].map((face) => {
      const wait = waitingFor(match);
      match = after(match, [face]);
      return wait;
    });
    expect(waits).toEqual([openDie(20, 0), openDie(8, 1), openDie(4, 1), openDie(10, 2)]);
  });

  it("keeps to seat order when another seat leads the round", () => {
    const second = after(opened(plain(5, 5)), BET, BET, [1], choose(10), choose(20));
    expect(waitingFor(second)).toEqual(openDie(10, 0));
  });

  it.each([
    [8, 6],
    [10, 7],
    [12, 8],
    [20, 8],
  ])("adds no d4 to a d%i showing %i", (die, face) => {
    expect(waitingFor(after(table(2), choose(die), choose(12), [face]))).toEqual(openDie(12, 1));
  });

  it.each([
    [7, 3, 10, 1],
    [7, 3, 11, 0],
    [8, 1, 9, 1],
    [8, 1, 10, 0],
  ])("counts a Precision Bonus: %i + %i against %i scores %i", (face, bonus, dragon, score) => {
    expect(scores(after(opened([[8, face, bonus], ...plain(12)]), BET, BET, [dragon]))[0]).toBe(score);
  });
});

describe("criticals", () => {
  it("take two stakes from a d20 showing 1, which falls before the betting and pays no High Risk", () => {
    const match = opened([[20, 1], ...plain(6, 7)]);
    expect(scores(match)).toEqual([0, 1, 1]);
    expect(coin(match)).toEqual({ net: [-30, -10, -10], pot: 50, house: 0 });
    expect(seatToMove(match)).toBe(1);
    expect(net(after(match, BET, BET, [7]))).toEqual([-30, -20, 50]);
  });

  it("hand the pot to the one seat that failures leave, with nothing from the house", () => {
    const match = opened([[20, 1], ...plain(1), [20, 1]]);
    expect(winnersOf(match)).toEqual([1]);
    expect(coin(match)).toEqual({ net: [-30, 60, -30], pot: 0, house: 0 });
  });

  it("end the game on a 20, and the house pays the pot again", () => {
    const match = opened([...plain(12), [20, 20], [20, 19]]);
    expect(winnersOf(match)).toEqual([1]);
    expect(scores(match)).toEqual([0, 1, 0]);
    expect(coin(match)).toEqual({ net: [-10, 50, -10], pot: 0, house: -30 });
    expect(told(match)).toContain("The house pays Seat 1 another 30 cp.");
  });

  it("collect a failure first, even from a later seat, and still double the pot for a lone survivor", () => {
    const match = opened([
      [20, 20],
      [20, 1],
    ]);
    expect(coin(match)).toEqual({ net: [70, -30], pot: 0, house: -40 });
  });

  it("split the pot among 20s, odd coin first, and pay each its own share again", () => {
    const match = opened([...plain(3), [20, 20], [20, 20]], { stake: 7 });
    expect(winnersOf(match)).toEqual([1, 2]);
    expect(coin(match)).toEqual({ net: [-7, 15, 13], pot: 0, house: -21 });
  });
});

describe("betting", () => {
  it("goes clockwise at one stake each, and then the dealer rolls a d12", () => {
    const first = opened(plain(5, 6, 7));
    expect(moves(first, 0)).toEqual([BET, FOLD]);
    expect([first, after(first, BET), after(first, BET, BET)].map(seatToMove)).toEqual([0, 1, 2]);
    expect(coin(after(first, BET))).toEqual({ net: [-20, -10, -10], pot: 40, house: 0 });
    expect(waitingFor(after(first, BET, BET, BET))).toEqual(openDie(12, null));
    for (const move of [choose(8), REROLL, ACCEPT]) refusedFor(attempt(first, move), "BetOrFold");
  });

  it("is led by the next seat in each round", () => {
    let match = table(3);
    const leaders = [0, 1, 2, 3].map(() => {
      const betting = thrown(match, ...plain(5, 5, 5));
      match = after(betting, BET, BET, BET, [5]);
      return seatToMove(betting);
    });
    expect(leaders).toEqual([0, 1, 2, 0]);
  });

  it("lets a d20 fold for nothing, and a seat that folded never wins", () => {
    const match = after(opened([[20, 19], ...plain(2, 3)]), FOLD, BET, BET, [3]);
    expect(winnersOf(match)).toEqual([2]);
    expect(net(match)).toEqual([-10, -20, 30]);
  });

  it("ends when a fold leaves one seat, whether or not that seat has bet", () => {
    expect(coin(after(opened(plain(9, 1)), FOLD))).toEqual({ net: [-10, 10], pot: 0, house: 0 });
    expect(coin(after(opened([[10, 10], ...plain(1)]), DOUBLE, FOLD))).toEqual({ net: [10, -10], pot: 0, house: 0 });
  });

  it("offers a Double Down only on a d10 showing 10", () => {
    expect(moves(opened([[10, 10], ...plain(1)]), 0)).toEqual([BET, DOUBLE, FOLD]);
    refusedFor(attempt(opened([[10, 9], ...plain(1)]), DOUBLE), "DoubleNeedsTen");
    refusedFor(attempt(opened(plain(10, 1)), DOUBLE), "DoubleNeedsTen");
  });

  it("offers only what the purse can pay, and still asks a seat that can only fold", () => {
    const holding = (purse: number) => opened([[10, 10], ...plain(1)], { purses: [purse, 99] });
    expect(moves(holding(30), 0)).toEqual([BET, DOUBLE, FOLD]);
    expect(moves(holding(29), 0)).toEqual([BET, FOLD]);
    expect(moves(holding(20), 0)).toEqual([BET, FOLD]);
    expect(moves(holding(19), 0)).toEqual([FOLD]);
    refusedFor(attempt(holding(29), DOUBLE), "CannotDouble");
    refusedFor(attempt(holding(19), BET), "CannotBet");
  });
});

describe("the Reversal Chance", () => {
  /** Round 1, which seat 1 leads: seats 0 and 2 hold Wings, and the Dragon Die shows 12. */
  function twelve(): Match {
    const second = after(opened(plain(5, 5, 5)), BET, BET, BET, [1]);
    return after(thrown(second, [8, 3], [12, 12], [8, 6]), BET, BET, BET, [12]);
  }

  it("is put to each Wing in betting order, and the 12 stands if all accept", () => {
    expect(waitingFor(twelve())).toEqual(choosing(2));
    expect(moves(twelve(), 2)).toEqual([REROLL, ACCEPT]);
    refusedFor(attempt(twelve(), FOLD), "RerollOrAccept");
    expect(waitingFor(after(twelve(), ACCEPT))).toEqual(choosing(0));
    expect(winnersOf(after(twelve(), ACCEPT, ACCEPT))).toEqual([1]);
  });

  it("replaces the die for the whole table, and asks nobody else", () => {
    expect(waitingFor(after(twelve(), REROLL))).toEqual(openDie(12, null));
    expect(waitingFor(after(twelve(), REROLL, [3]))).toEqual(choosing(0, 1, 2));
    expect(scores(after(twelve(), ACCEPT, REROLL, [4]))).toEqual([0, 1, 1]);
  });

  it("lets a second 12 stand", () => {
    expect(winnersOf(after(twelve(), REROLL, [12]))).toEqual([1]);
  });

  it("is put to a Wing that made 12, but not on an 11 or to a Wing that folded", () => {
    expect(moves(after(opened([[8, 8, 4], ...plain(1)]), BET, BET, [12]), 0)).toEqual([REROLL, ACCEPT]);
    expect(winnersOf(after(opened([[8, 2], ...plain(12)]), BET, BET, [11]))).toEqual([1]);
    expect(winnersOf(after(opened([[8, 2], ...plain(12, 3)]), FOLD, BET, BET, [12]))).toEqual([1]);
  });
});

describe("settling", () => {
  /** Seat 0 meets the Dragon Die beside two seats that cannot fall. */
  const met = (hand: Throw, wager: typeof BET, dragon: number, stake = 10) =>
    after(opened([hand, ...plain(12, 12)], { stake }), wager, BET, BET, [dragon]);

  it("keeps those who match or beat the Dragon Die, and a d12 that falls by one gets nothing", () => {
    const match = after(opened(plain(6, 7, 8)), BET, BET, BET, [7]);
    expect(scores(match)).toEqual([0, 1, 1]);
    expect(coin(match)).toEqual({ net: [-20, -20, -20], pot: 60, house: 0 });
  });

  it("returns a Double Down's extra stake and pays one from the house", () => {
    expect(coin(after(opened([[10, 10], ...plain(1)]), DOUBLE))).toEqual({ net: [-30, -10], pot: 40, house: 0 });
    expect(coin(met([10, 10], DOUBLE, 10))).toEqual({ net: [-10, -20, -20], pot: 60, house: -10 });
    expect(coin(met([10, 10], BET, 10))).toEqual({ net: [-20, -20, -20], pot: 60, house: 0 });
  });

  it.each([
    ["High Risk rounds half a stake up", [20, 4], BET, 5, -18],
    ["a d20 that stays pays no High Risk", [20, 5], BET, 5, -14],
    ["Luck's Favor rounds half a stake down", [10, 4], BET, 5, -11],
    ["a d10 that is 2 short has no luck", [10, 3], BET, 5, -14],
    ["Luck's Favor returns a whole stake of a Double Down", [10, 10], DOUBLE, 11, -14],
    ["a Double Down that is 2 short loses both stakes", [10, 10], DOUBLE, 12, -21],
    ["a d8 that is 1 short has no luck", [8, 4], BET, 5, -14],
  ] as [string, Throw, typeof BET, number, number][])("at a stake of 7, %s", (_, hand, wager, dragon, paid) => {
    expect(coin(met(hand, wager, dragon, 7))).toEqual({ net: [paid, -14, -14], pot: 28 - paid, house: 0 });
  });

  it("settles every seat before the last one in takes the pot", () => {
    const hands: Throw[] = [
      [10, 10],
      [20, 2],
      [10, 8],
    ];
    const match = after(opened(hands), DOUBLE, BET, BET, [9]);
    expect(coin(match)).toEqual({ net: [50, -25, -15], pot: 0, house: -10 });
  });

  it.each([
    { seat: 0, left: [1, 2, 3], order: [1, 2, 3] },
    { seat: 1, left: [0, 2, 3], order: [2, 3, 0] },
    { seat: 3, left: [0, 1, 2], order: [1, 2, 0] },
  ])("passes over seat $seat once it is out", ({ seat, left, order }) => {
    const second = after(opened(plain(...[9, 9, 9, 9].with(seat, 1))), BET, BET, BET, BET, [5]);
    expect(waitingFor(second)).toEqual(choosing(...left));
    const betting = thrown(second, ...plain(9, 9, 9));
    expect([betting, after(betting, BET), after(betting, BET, BET)].map(seatToMove)).toEqual(order);
  });

  it("leaves the round on the board until the next choices are all in", () => {
    const settled = after(opened(plain(6, 7, 8)), BET, BET, BET, [7], choose(8));
    const fates = [{ fate: "falls" }, { fate: "stays" }, { fate: "stays" }];
    expect(settled.board).toMatchObject({ dragon: [7], hands: fates });
    expect(after(settled, choose(8)).board).toMatchObject({ dragon: [], hands: [null, { die: 8 }, { die: 8 }] });
  });
});

describe("when all fall together", () => {
  const ONES: Throw[] = [
    [20, 1],
    [20, 1],
  ];
  const toDragon = (setup = {}) => after(opened([[20, 3], [10, 8], ...plain(12)], setup), BET, BET, FOLD, [9]);

  it("to the Dragon Die, they pay, are refunded and play on without the seat that folded", () => {
    expect(coin(toDragon())).toEqual({ net: [-25, -15, -10], pot: 50, house: 0 });
    expect(waitingFor(toDragon())).toEqual(choosing(0, 1));
    expect(seatToMove(thrown(toDragon(), ...plain(5, 5)))).toBe(1);
  });

  it("to Critical Failures, they pay and a new round starts", () => {
    expect(coin(opened(ONES))).toEqual({ net: [-30, -30], pot: 60, house: 0 });
    expect(scores(opened(ONES))).toEqual([1, 1]);
    expect(seatToMove(thrown(opened(ONES), ...plain(5, 5)))).toBe(1);
  });

  it("an earlier Critical Failure of that round is not spared with them", () => {
    expect(scores(after(opened([[20, 1], ...plain(2, 3)]), BET, BET, [9]))).toEqual([0, 1, 1]);
  });

  it("the house takes the pot if the dragon keeps it", () => {
    expect(winnersOf(toDragon(KEEPS))).toEqual([]);
    expect(scores(toDragon(KEEPS))).toEqual([0, 0, 0]);
    expect(coin(toDragon(KEEPS))).toEqual({ net: [-25, -15, -10], pot: 0, house: 50 });
    expect(winnersOf(opened(ONES, KEEPS))).toEqual([]);
    expect(coin(opened(ONES, KEEPS))).toEqual({ net: [-30, -30], pot: 0, house: 60 });
  });

  it("and it empties every purse, the next round ends in folds", () => {
    const broke = opened(ONES, { purses: [30, 30] });
    expect(moves(broke, 0)).toEqual([8, 10, 12].map(choose));
    const betting = thrown(broke, ...plain(5, 5));
    expect(moves(betting, 1)).toEqual([FOLD]);
    expect(coin(after(betting, FOLD))).toEqual({ net: [30, -30], pot: 0, house: 0 });
  });

  it("round after round, the game ends once the purses run dry", () => {
    let match = table(2, { purses: [45, 45] });
    for (let round = 0; round < 3; round++) match = after(thrown(match, ...plain(1, 1)), BET, BET, [12]);
    expect(net(after(thrown(match, ...plain(1, 1)), FOLD))).toEqual([40, -40]);
  });
});

describe("a purse that shrinks away from the table", () => {
  it("pays what it has of a Critical Failure", () => {
    const sealed = withPurses(after(table(3), choose(20)), [3, 50, 50]);
    const match = after(sealed, choose(12), choose(12), [1], [5], [5]);
    expect(coin(match)).toEqual({ net: [-13, -10, -10], pot: 33, house: 0 });
    expect(told(match).join()).toContain("pays 3 cp");
  });

  it("pays what it has of a High Risk", () => {
    const emptied = withPurses(after(opened([[20, 2], ...plain(12)]), BET), [0, 50]);
    expect(net(after(emptied, BET, [9]))).toEqual([-20, 20]);
  });
});

it("ends for players who never fold by choice, whatever their purses hold", () => {
  const stubborn: Player = (match, seat) => moves(match, seat).findLast(({ type }) => type !== "fold") ?? FOLD;
  for (let seed = 0; seed < 300; seed++) {
    const stake = seed % 4;
    const purses = [0, 1, 2].map((seat) => stake + ((seed + 5 * seat) % 11));
    expect(playOut(table(3, { stake, purses }), seeded(seed), stubborn).pot).toBe(0);
  }
});
