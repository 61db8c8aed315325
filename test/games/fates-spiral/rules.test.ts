import { describe, expect, it } from "vitest";
import { moves, net, scores, start, view, waitingFor, type Match } from "../../../src/core.js";
import { winnersOf } from "../../support/play-out.js";
import { expectRefusal } from "../../support/results.js";
import { after, attempt, seatToMove, started } from "../../support/script.js";

const ROLL = { type: "roll" };
const GAMBIT = { type: "kingsGambit" };
const keep = (...faces: number[]) => ({ type: "keep", faces, then: "roll" });
const bank = (...faces: number[]) => ({ type: "keep", faces, then: "bank" });

const BUST = [2, 2, 3, 3, 4, 6];
const STRAIGHT = [3, 1, 4, 6, 5, 2];
const ONE_AND_FIVE = [1, 5, 2, 3, 4, 4];
const THREE_PAIRS = [2, 2, 3, 3, 6, 6];
const BUSTED_TURN = [ROLL, BUST];
const TURN_OF_1000 = [ROLL, [1, 1, 1, 2, 3, 4], bank(1, 1, 1)];

const spiral = (options: object = {}, seats = 2): Match => started("fates-spiral", { seats, options });
const eventNames = (match: Match) => match.events.map(({ key }) => key.split(".").at(-1));
const refusedFor = (result: unknown, reason: string) => expectRefusal(result, `TAVERN.fates-spiral.Refused.${reason}`);

function expectOpenThrow(match: Match, count: number): void {
  expect(waitingFor(match)).toMatchObject({ kind: "dice", sides: new Array(count).fill(6), secret: false });
}

describe("a turn", () => {
  it("is seat 0's first, and is asked for though rolling is the only move", () => {
    expect(waitingFor(spiral())).toMatchObject({ kind: "moves", seats: [0] });
    expect(moves(spiral(), 0)).toEqual([ROLL]);
    expect(scores(spiral())).toEqual([0, 0]);
  });

  it("opens with a request for six d6, and with nothing else", () => {
    expectOpenThrow(after(spiral(), ROLL), 6);
    refusedFor(attempt(spiral(), bank(1)), "RollFirst");
    refusedFor(attempt(spiral({ kingsGambit: true }), GAMBIT), "RollFirst");
  });

  it("passes clockwise, and from the last seat to the first", () => {
    const seats = [0, 1, 2, 3].map((turns) =>
      seatToMove(after(spiral({}, 3), ...new Array(turns).fill(BUSTED_TURN).flat())),
    );
    expect(seats).toEqual([0, 1, 2, 0]);
  });

  it("loses its points in a bust, but not those banked before", () => {
    const match = after(spiral(), ...TURN_OF_1000, ...BUSTED_TURN, ROLL, ONE_AND_FIVE, keep(1, 5), [2, 3, 4, 6]);
    expect(scores(match)).toEqual([1000, 0]);
    expect(seatToMove(match)).toBe(1);
    expect(match.events).toMatchObject([{ args: { seat: 0, points: 150 }, dice: { faces: [2, 3, 4, 6] } }]);
  });

  it("starts from nothing and six dice, whatever the last one left", () => {
    const match = after(spiral(), ROLL, ONE_AND_FIVE, keep(1, 5), [2, 3, 4, 6], ROLL, ONE_AND_FIVE, bank(5));
    expect(scores(match)).toEqual([0, 50]);
  });

  it("adds up its keeps, and scores them only when banked", () => {
    const midTurn = after(spiral(), ROLL, ONE_AND_FIVE, keep(1), [4, 4, 4, 2, 3], keep(4, 4, 4), [5, 6]);
    expect(scores(midTurn)).toEqual([0, 0]);
    const banked = after(midTurn, bank(5));
    expect(scores(banked)).toEqual([550, 0]);
    expect(seatToMove(banked)).toBe(1);
  });
});

describe("keeping dice", () => {
  const rolled = after(spiral(), ROLL, ONE_AND_FIVE);

  it("is offered for every scoring pick, to roll on or to bank", () => {
    const expected = [[1], [5], [1, 5]].flatMap((faces) => [keep(...faces), bank(...faces)]);
    expect(moves(rolled, 0)).toHaveLength(6);
    expect(moves(rolled, 0)).toEqual(expect.arrayContaining(expected));
  });

  it("takes the faces in any order", () => {
    expect(after(rolled, keep(5, 1))).toStrictEqual(after(rolled, keep(1, 5)));
  });

  it("leaves the rest to be thrown", () => {
    expectOpenThrow(after(rolled, keep(5)), 5);
    expectOpenThrow(after(rolled, keep(1, 5)), 4);
  });

  it("brings back all six once all have scored, in one roll or in several", () => {
    expectOpenThrow(after(spiral(), ROLL, STRAIGHT, keep(...STRAIGHT)), 6);
    const allScored = after(rolled, keep(1, 5), [3, 3, 3, 4], keep(3, 3, 3), [5], keep(5));
    expectOpenThrow(allScored, 6);
    expect(scores(after(allScored, ONE_AND_FIVE, bank(1)))).toEqual([600, 0]);
  });

  it("may be banked when all six have scored", () => {
    expect(scores(after(spiral(), ROLL, THREE_PAIRS, bank(...THREE_PAIRS)))).toEqual([750, 0]);
  });

  it("needs at least one die", () => {
    for (const move of [keep(), bank(), ROLL]) refusedFor(attempt(rolled, move), "KeepOne");
  });

  it("is refused with a die that scores nothing, and the reason names that die", () => {
    expect(refusedFor(attempt(rolled, keep(1, 3)), "IdleDice").args).toEqual({ faces: "3" });
    expect(refusedFor(attempt(rolled, bank(4, 5, 4)), "IdleDice").args).toEqual({ faces: "4, 4" });
  });

  it("is refused for dice that were not rolled", () => {
    refusedFor(attempt(rolled, keep(1, 1)), "NotRolled");
    refusedFor(attempt(rolled, keep(4, 4, 4)), "NotRolled");
  });

  it("never joins dice from different rolls", () => {
    expect(scores(after(spiral(), ROLL, [1, 1, 2, 3, 4, 6], keep(1, 1), [1, 2, 3, 4], bank(1)))).toEqual([300, 0]);
    const fourthTwo = after(spiral(), ROLL, [2, 2, 2, 3, 4, 6], keep(2, 2, 2), [2, 3, 4]);
    expect(eventNames(fourthTwo)).toEqual(["BustsAndLoses"]);
  });

  it("scores what was kept, even when fewer dice would score more", () => {
    const sixes = after(spiral(), ROLL, [6, 6, 6, 2, 2, 3]);
    expect(scores(after(sixes, bank(6, 6, 6)))).toEqual([600, 0]);
    expect(scores(after(sixes, bank(6, 6, 6, 2, 2)))).toEqual([500, 0]);
  });

  it("cannot take four alike and an idle pair whole", () => {
    refusedFor(attempt(after(spiral(), ROLL, [2, 2, 2, 2, 3, 3]), keep(2, 2, 2, 2, 3, 3)), "IdleDice");
  });
});

describe("the race", () => {
  it("has no opening minimum", () => {
    expect(scores(after(spiral(), ROLL, ONE_AND_FIVE, bank(5)))).toEqual([50, 0]);
  });

  it("ends at once when the target is banked, with no last round, and the winner takes the pot", () => {
    const table = started("fates-spiral", { seats: 3, stake: 7, purses: [7, 10, 20], options: { target: 1000 } });
    const match = after(table, ...BUSTED_TURN, ...TURN_OF_1000);
    expect(winnersOf(match)).toEqual([1]);
    expect(net(match)).toEqual([-7, 14, -7]);
    expect(view(match, "onlooker")).toMatchObject({ pot: 0, house: 0, purses: [0, 24, 13] });
  });

  it("goes on 50 short of the target, and ends past it", () => {
    expect(seatToMove(after(spiral({ target: 1050 }), ...TURN_OF_1000))).toBe(1);
    expect(winnersOf(after(spiral({ target: 950 }), ...TURN_OF_1000))).toEqual([0]);
  });

  it("is not won by points that are not banked", () => {
    const match = after(spiral({ target: 500 }), ROLL, [1, 1, 1, 2, 3, 4], keep(1, 1, 1), [2, 3, 4]);
    expect(scores(match)).toEqual([0, 0]);
    expect(seatToMove(match)).toBe(1);
  });

  it("runs to 6,000 with no variants unless told otherwise", () => {
    expect(view(spiral(), 0).options).toEqual({
      target: 6000,
      kingsGambit: false,
      cursedRoll: false,
      lastRound: false,
    });
  });

  it("runs on past 6,000 for High Stakes", () => {
    const sixes = [6, 6, 6, 6, 6, 6];
    const turnOf6000 = [ROLL, sixes, keep(...sixes), sixes, bank(...sixes)];
    expect(winnersOf(after(spiral(), ...turnOf6000))).toEqual([0]);
    const highStakes = after(spiral({ target: 7500 }), ...turnOf6000, ...BUSTED_TURN);
    expect(winnersOf(after(highStakes, ROLL, STRAIGHT, bank(...STRAIGHT)))).toEqual([0]);
  });

  it.each([500, 550, 20_000])("may run to %i", (target) => {
    expect(view(spiral({ target }), 0).options.target).toBe(target);
  });

  it.each([450, 525, 20_050, 0, "6000"])("may not run to %j", (target) => {
    const result = start({ game: "fates-spiral", seats: 2, stake: 0, options: { target } });
    expectRefusal(result, "TAVERN.Refused.OptionStep");
  });
});

describe("King's Gambit", () => {
  const table = spiral({ kingsGambit: true }, 3);
  const straight = after(table, ROLL, STRAIGHT);

  it("banks 3,000 on a straight and ends that player's turn, nobody else's", () => {
    expect(moves(straight, 0)).toContainEqual(GAMBIT);
    const match = after(straight, GAMBIT);
    expect(scores(match)).toEqual([3000, 0, 0]);
    expect(seatToMove(match)).toBe(1);
  });

  it("banks the turn's points too", () => {
    expect(scores(after(table, ROLL, THREE_PAIRS, keep(...THREE_PAIRS), STRAIGHT, GAMBIT))).toEqual([3750, 0, 0]);
  });

  it("can win the game", () => {
    const match = after(spiral({ kingsGambit: true, target: 3000 }), ROLL, STRAIGHT, GAMBIT);
    expect(winnersOf(match)).toEqual([0]);
    expect(net(match)).toEqual([10, -10]);
  });

  it("may be passed up for the plain straight", () => {
    expect(scores(after(straight, keep(...STRAIGHT), ONE_AND_FIVE, bank(1)))).toEqual([1600, 0, 0]);
  });

  it("needs a straight from one roll", () => {
    const acrossRolls = after(table, ROLL, ONE_AND_FIVE, keep(1), [2, 3, 4, 5, 6]);
    expect(moves(acrossRolls, 0)).not.toContainEqual(GAMBIT);
    refusedFor(attempt(acrossRolls, GAMBIT), "GambitNeedsStraight");
  });

  it("is neither offered nor accepted when off", () => {
    const plain = after(spiral(), ROLL, STRAIGHT);
    expect(moves(plain, 0)).not.toContainEqual(GAMBIT);
    refusedFor(attempt(plain, GAMBIT), "GambitOff");
  });
});

describe("Cursed Roll", () => {
  const table = spiral({ cursedRoll: true });

  it("takes 500 once for a bust on six dice, even below zero, and no coin", () => {
    const match = after(table, ROLL, BUST);
    expect(scores(match)).toEqual([-500, 0]);
    expect(eventNames(match)).toEqual(["Busts", "Cursed"]);
    expect(net(match)).toEqual([-10, -10]);
    expect(scores(after(match, ...TURN_OF_1000))).toEqual([-500, 1000]);
  });

  it("takes it from the banked score after all six have scored, on top of the turn's points", () => {
    const match = after(table, ...TURN_OF_1000, ...TURN_OF_1000, ROLL, STRAIGHT, keep(...STRAIGHT), BUST);
    expect(scores(match)).toEqual([500, 1000]);
  });

  it("spares three pairs with no 1 or 5, which score 750", () => {
    expect(scores(after(table, ROLL, THREE_PAIRS, bank(...THREE_PAIRS)))).toEqual([750, 0]);
  });

  it("takes nothing extra for a bust on five dice", () => {
    const match = after(table, ROLL, ONE_AND_FIVE, keep(1), [2, 2, 3, 4, 6]);
    expect(scores(match)).toEqual([0, 0]);
    expect(seatToMove(match)).toBe(1);
  });

  it("takes nothing when off", () => {
    expect(scores(after(spiral(), ROLL, BUST))).toEqual([0, 0]);
  });
});
