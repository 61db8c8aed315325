import { describe, expect, it } from "vitest";
import { moves, net, play, scores, view, waitingFor, type Match } from "../../../src/core.js";
import { filled } from "../../../src/util/lists.js";
import { expectRefusal } from "../../support/results.js";
import { after, attempt, seatToMove } from "../../support/script.js";
import { boardOf, drakes, DRAW, PASS, refusedFor, STAND, told, totals, turns, wager } from "./table.js";

const MIXED = [
  { die: 4, mode: "add" },
  { die: 4, mode: "add" },
  { die: 8, mode: "subtract" },
  { die: 6, mode: "either" },
];
const DEAREST = filled(4, { die: 3, mode: "either" });

const declare = (wagers: object[]) => ({ type: "declare", wagers });
const sign = (mode: string) => ({ type: "sign", mode });
const blind = (setup: object = {}): Match => drakes({ blind: true }, setup);
const declared = (setup: object = {}): Match => after(blind(setup), declare(MIXED), declare(DEAREST));

describe("declaring", () => {
  it("is asked of every seat at once, before any card", () => {
    expect(waitingFor(blind({ seats: 3 }))).toEqual({ kind: "moves", seats: [0, 1, 2] });
    refusedFor(attempt(blind(), DRAW), "DeclareFirst");
  });

  it.each([0, 3, 5])("%i dice is refused", (count) => {
    refusedFor(attempt(blind(), declare(filled(count, MIXED[0]!))), "DeclareFour");
  });

  it("needs a mode for each die", () => {
    expectRefusal(attempt(blind(), declare(filled(4, { die: 6 }))), "TAVERN.Refused.MoveDetail");
  });

  it("costs nothing, and needs nothing in the purse", () => {
    expect(net(declared({ purses: [100, 100] }))).toEqual([-100, -100]);
  });

  it("is seen only by its own seat, in whatever order the seats come, and is final", () => {
    const sealed = after(blind({ seats: 3 }), { seat: 2, move: declare(MIXED) }, { seat: 0, move: declare(DEAREST) });
    expect(waitingFor(sealed)).toEqual({ kind: "moves", seats: [1] });
    expect([view(sealed, 2).own, view(sealed, 0).own]).toEqual([MIXED, DEAREST]);
    expect(JSON.stringify([view(sealed, 1), view(sealed, "onlooker")])).not.toMatch(/either|±/);
    expectRefusal(play(sealed, 2, declare(DEAREST)), "TAVERN.Refused.NotYourTurn");
  });

  it("is shown to everyone once all are in, and then seat 0 leads", () => {
    const match = declared();
    expect(view(match, "onlooker").board).toMatchObject({ declared: [MIXED, DEAREST] });
    expect(told(match)).toContain("Seat 0 chose +d4 +d4 −d8 ±d6.");
    expect([match.secrets, seatToMove(match)]).toEqual([null, 0]);
  });

  it("is done once for the whole match", () => {
    const secondHand = turns(declared(), 9, 2, "stand", "stand");
    expect(moves(secondHand, 1)).toEqual([DRAW]);
    refusedFor(attempt(secondHand, declare(MIXED)), "AlreadyDeclared");
  });
});

describe("buying in Blind Dice", () => {
  const drawn = after(declared(), DRAW, [7]);

  it("is limited to what was declared, in mode as well as die", () => {
    expect(moves(drawn, 0)).toEqual([wager(4, "add"), wager(8, "subtract"), wager(6, "either"), PASS]);
    for (const other of [wager(12, "add"), wager(4, "subtract"), wager(6, "add"), wager(3, "either")]) {
      refusedFor(attempt(drawn, other), "NotDeclared");
    }
  });

  it("uses each declared die once, in any order, and pays only for those rolled", () => {
    const third = after(turns(after(drawn, wager(8, "subtract"), [6]), 9), DRAW, [1]);
    refusedFor(attempt(third, wager(8, "subtract")), "NotDeclared");
    const twice = after(third, wager(4, "add"), [1], STAND, DRAW, [1], wager(4, "add"), [1], DRAW, [1]);
    expect(moves(twice, 0)).toEqual([wager(6, "either"), PASS]);
    expect(net(twice)).toEqual([-200, -100]);
  });

  it("is not asked for when the purse covers no declared die", () => {
    expect(seatToMove(after(declared({ purses: [129, 100] }), DRAW, [7]))).toBe(1);
  });
});

describe("an either die", () => {
  const rolled = after(turns(declared(), 10, 1), DRAW, [7], wager(6, "either"), [4]);

  it("is paid for and rolled before its sign is asked", () => {
    expect([net(rolled), totals(rolled)]).toEqual([
      [-175, -100],
      [17, 1],
    ]);
    expect(moves(rolled, 0)).toEqual([sign("add"), sign("subtract")]);
    refusedFor(attempt(rolled, PASS), "SignFirst");
    expectRefusal(attempt(rolled, sign("either")), "TAVERN.Refused.MoveDetail");
  });

  it("counts the way that the player picks, as one die rolled", () => {
    const subtracted = after(rolled, sign("subtract"));
    expect([totals(subtracted), seatToMove(subtracted), boardOf(subtracted).diceRolled]).toEqual([[13, 1], 1, [1, 0]]);
    expect(scores(after(rolled, sign("add")))).toEqual([0, 1]);
  });

  it("has no sign before it is rolled", () => {
    refusedFor(attempt(after(declared(), DRAW, [7]), sign("add")), "NothingToSign");
  });

  it("is no part of the open game, and nor is declaring", () => {
    refusedFor(attempt(after(drakes(), DRAW, [7]), wager(6, "either")), "BlindOff");
    refusedFor(attempt(drakes(), declare(MIXED)), "BlindOff");
    refusedFor(attempt(drakes(), sign("add")), "BlindOff");
  });
});
