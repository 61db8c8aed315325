import { describe, expect, it } from "vitest";
import { moves, net, play, scores, start, view, waitingFor, type Match } from "../../../src/core.js";
import { filled, range, sum } from "../../../src/util/lists.js";
import { playOut, winnersOf, type Player } from "../../support/play-out.js";
import { seeded } from "../../support/random.js";
import { expectRefusal } from "../../support/results.js";
import { after, attempt, seatToMove } from "../../support/script.js";
import { boardOf, drakes, DRAW, PASS, refusedFor, STAND, told, totals, turns, wager } from "./table.js";

const threeSeats = (options: object = {}): Match => drakes(options, { seats: 3 });
const leaderWins = (match: Match): Match => turns(match, 9, 2, "stand", "stand");

describe("the terms", () => {
  it("are a silver game to three hands, with open dice, unless told otherwise", () => {
    expect(view(drakes(), 0).options).toEqual({ value: "silver", hands: 3, blind: false });
  });

  it("put each buy-in into the pot", () => {
    expect([net(threeSeats()), threeSeats().pot]).toEqual([[-100, -100, -100], 300]);
  });

  it.each([
    [{ options: { hands: 0 } }, "OptionRange"],
    [{ options: { hands: 6 } }, "OptionRange"],
    [{ options: { value: "platinum" } }, "OptionChoice"],
    [{ seats: 1 }, "SeatCount"],
    [{ seats: 13 }, "SeatCount"],
  ])("may not be %j", (setup, reason) => {
    expectRefusal(start({ game: "drakes-gambit", seats: 2, stake: 0, ...setup }), `TAVERN.Refused.${reason}`);
  });
});

describe("a turn", () => {
  it("opens with a draw, since nobody stands on nothing", () => {
    expect(moves(drakes(), 0)).toEqual([DRAW]);
    refusedFor(attempt(drakes(), STAND), "NoCard");
  });

  it("draws a card as one open d10", () => {
    expect(waitingFor(after(drakes(), DRAW))).toEqual({ kind: "dice", sides: [10], secret: false, seat: 0 });
    expect(told(after(drakes(), DRAW, [7]))).toEqual(["Seat 0 draws 7 and holds 7."]);
  });

  it("may be a stand once there is a card in hand", () => {
    expect(moves(turns(drakes(), 4, 5), 0)).toEqual([DRAW, STAND]);
  });

  it("offers twelve dice and a pass after the draw, and neither a second card nor a stand", () => {
    const drawn = after(drakes(), DRAW, [7]);
    const dice = ["add", "subtract"].flatMap((mode) => [12, 10, 8, 6, 4, 3].map((die) => wager(die, mode)));
    expect(moves(drawn, 0)).toEqual([...dice, PASS]);
    refusedFor(attempt(drawn, DRAW), "WagerOrPass");
    refusedFor(attempt(drawn, STAND), "WagerOrPass");
    expectRefusal(attempt(drawn, wager(20, "add")), "TAVERN.Refused.MoveDetail");
  });

  it("offers no die before the draw", () => {
    refusedFor(attempt(drakes(), wager(6, "add")), "DrawFirst");
    refusedFor(attempt(drakes(), PASS), "DrawFirst");
  });

  it("passes clockwise over the seats that have stood", () => {
    const match = turns(threeSeats(), 1, 2, 3, 1, "stand", 1, 1);
    expect([seatToMove(match), totals(match)]).toEqual([2, [3, 2, 4]]);
  });

  it("comes straight back to the only seat that is still playing", () => {
    expect(seatToMove(turns(drakes(), 9, 2, "stand", 3))).toBe(1);
  });

  it.each([
    { seat: 0, script: [10, 1, 1, 9, 1, 1, 2], order: [1, 2, 1, 2] },
    { seat: 1, script: [1, 10, 1, 1, 9, 1, 1, 2], order: [2, 0, 2, 0] },
    { seat: 2, script: [1, 1, 10, 1, 1, 9, 1, 1, 2], order: [0, 1, 0, 1] },
  ])("never comes again to seat $seat after its bust", ({ seat, script, order }) => {
    const bust = turns(threeSeats(), ...script);
    expect(range(4).map((count) => seatToMove(turns(bust, ...filled(count, 1))))).toEqual(order);
    expect(scores(turns(bust, 1, "stand", "stand"))[seat]).toBe(0);
    expect(sum(scores(turns(bust, 5, "stand", "stand")))).toBe(1);
  });
});

describe("a wager", () => {
  it("is paid into the pot, and then its die is rolled in the open", () => {
    const bought = after(drakes(), DRAW, [7], wager(8, "add"));
    expect([net(bought), bought.pot]).toEqual([[-120, -100], 220]);
    expect(waitingFor(bought)).toEqual({ kind: "dice", sides: [8], secret: false, seat: 0 });
    expect(told(bought)).toEqual(["Seat 0 buys +d8 for 20 cp."]);
  });

  it.each([
    ["add", 5, 12],
    ["subtract", 5, 2],
    ["subtract", 8, 0],
  ])("to %s a %i leaves a 7 at %i, and ends the turn", (mode, face, total) => {
    const match = after(drakes(), DRAW, [7], wager(8, mode), [face]);
    expect([totals(match), seatToMove(match)]).toEqual([[total, 0], 1]);
  });

  it("leaves no debt below 0, and a seat may stand on 0", () => {
    const match = turns(after(drakes(), DRAW, [1], wager(12, "subtract"), [12]), 5);
    expect(moves(match, 0)).toContainEqual(STAND);
    expect(totals(turns(match, 4))).toEqual([4, 5]);
  });

  it("can be made four times in the whole match, after which a draw ends the turn", () => {
    const buy = [DRAW, [1], wager(12, "add"), [1]];
    const firstHand = turns(after(turns(after(drakes(), ...buy), 9), ...buy), "stand", "stand");
    const spent = after(turns(firstHand, 9), ...buy, STAND, ...buy);
    const drawn = after(spent, DRAW, [1]);
    expect(moves(drawn, 0)).toEqual([DRAW, STAND]);
    expect(net(drawn)).toEqual([-140, -100]);
    refusedFor(attempt(drawn, wager(12, "add")), "NoWagersLeft");
  });

  it("is offered only if the purse can pay for it", () => {
    const drawn = after(drakes({}, { purses: [115, 100] }), DRAW, [7]);
    expect(moves(drawn, 0)).toEqual([wager(12, "add"), wager(10, "add"), PASS]);
    expect(refusedFor(attempt(drawn, wager(8, "add")), "CannotAfford").args).toMatchObject({ coin: 20, purseCoin: 15 });
  });

  it("is not asked for when the purse covers none", () => {
    expect(seatToMove(after(drakes({}, { purses: [109, 100] }), DRAW, [7]))).toBe(1);
  });

  it("can still be passed over when the purse has emptied since the draw", () => {
    const drawn = after(drakes({}, { purses: [500, 100] }), DRAW, [7]);
    expect(moves({ ...drawn, brought: [100, 100] }, 0)).toEqual([PASS]);
  });
});

describe("the end of a turn", () => {
  const onNineteen = turns(threeSeats(), 10, 1, 1, 9, 1, 1);
  const stateOf = (match: Match) => boardOf(match).hands[0]!.state;

  it("stands a card that makes 20, without offering a die", () => {
    const match = after(onNineteen, DRAW, [1]);
    expect([stateOf(match), seatToMove(match), scores(match)]).toEqual(["stood", 1, [0, 0, 0]]);
  });

  it.each([
    [PASS, "bust"],
    [wager(4, "subtract"), "bust", 2],
    [wager(4, "subtract"), "stood", 3],
    [wager(4, "subtract"), "playing", 4],
  ])("after a card to 23 and %j leaves the seat %s", (move, state, face?: number) => {
    const over = after(onNineteen, DRAW, [4]);
    expect(seatToMove(over)).toBe(0);
    expect(stateOf(face ? after(over, move, [face]) : after(over, move))).toBe(state);
  });

  it("cheers a rescue, but not a routine die", () => {
    expect(after(onNineteen, DRAW, [4], wager(4, "subtract"), [4]).events[0]!.highlight).toBe(true);
    expect(after(drakes(), DRAW, [4], wager(4, "subtract"), [1]).events[0]!.highlight).toBe(false);
  });

  it("busts a seat on a die that it added", () => {
    expect(stateOf(after(turns(threeSeats(), 10, 1, 1), DRAW, [5], wager(6, "add"), [6]))).toBe("bust");
  });

  it("busts at once a seat that can buy nothing", () => {
    const poor = turns(drakes({}, { seats: 3, purses: [100, 100, 100] }), 10, 1, 1, 9, 1, 1);
    expect(stateOf(after(poor, DRAW, [2]))).toBe("bust");
  });
});

describe("ten pieces", () => {
  /** Seat 1 stands on 20, and seat 0 holds this many 1s. */
  const ones = (count: number): Match => turns(drakes(), 1, 10, 1, 10, ...filled(count - 2, 1));

  it("win outright under 20, against a 20, without a die being offered", () => {
    expect(scores(ones(9))).toEqual([0, 0]);
    const won = after(ones(9), DRAW, [10]);
    expect([scores(won), told(won)[1]]).toEqual([[1, 0], "Ten cards and dice under 20! Seat 0 wins hand 1 at once."]);
  });

  it("count dice as well as cards", () => {
    expect(scores(after(ones(8), DRAW, [1], wager(3, "add"), [1]))).toEqual([1, 0]);
  });

  it("only stand on exactly 20", () => {
    expect(boardOf(turns(ones(8), 2, 10)).lastHand).toMatchObject({ reason: "tie" });
  });

  it("win nothing over 20, unless an eleventh brings the total back", () => {
    const over = after(turns(ones(8), 5), DRAW, [10]);
    expect(scores(after(over, PASS))).toEqual([0, 1]);
    expect(scores(after(over, wager(6, "subtract"), [4]))).toEqual([1, 0]);
  });
});

describe("a hand", () => {
  it("goes at once to the only seat that has not bust, though it has not stood", () => {
    const match = turns(threeSeats(), 10, 10, 1, 9, 9, 1, 5, 5);
    expect([scores(match), told(match)[1]]).toEqual([[0, 0, 1], "Seat 2 wins hand 1: everyone else is bust."]);
  });

  it("goes to the highest total that is not bust when nobody is left to play", () => {
    expect(scores(turns(threeSeats(), 10, 10, 10, 9, 8, 7, 5, "stand", "stand"))).toEqual([0, 1, 0]);
  });

  it("goes to nobody on a tie for highest, and to the highest on a tie for second", () => {
    const tied = turns(threeSeats(), 9, 9, 3, "stand", "stand", "stand");
    expect(scores(tied)).toEqual([0, 0, 0]);
    expect(told(tied)).toContain("Hand 1 is tied on 9, and goes to nobody.");
    expect(scores(turns(threeSeats(), 3, 3, 9, "stand", "stand", "stand"))).toEqual([0, 0, 1]);
  });

  it("is led by each seat in turn, tied hands included", () => {
    const tie = (match: Match) => turns(match, 5, 5, 5, "stand", "stand", "stand");
    const second = turns(threeSeats(), 9, 5, 5, "stand", "stand", "stand");
    expect([threeSeats(), second, tie(second), tie(tie(second))].map(seatToMove)).toEqual([0, 1, 2, 0]);
  });

  it("stays on the board while the next is played", () => {
    const match = turns(after(drakes(), DRAW, [9], wager(4, "add"), [3]), 2, "stand", "stand", 6);
    expect(totals(match)).toEqual([0, 6]);
    expect(boardOf(match).lastHand).toMatchObject({
      winner: 0,
      hands: [{ pieces: [9, { die: 4, face: 3, mode: "add" }], total: 12 }, { pieces: [2] }],
    });
  });
});

describe("the match", () => {
  it.each([1, 3, 5])("ends when a seat has won %i hands, and no sooner", (hands) => {
    const level = range(2 * hands - 2).reduce(leaderWins, drakes({ hands }));
    expect([scores(level), waitingFor(level).kind]).toEqual([[hands - 1, hands - 1], "moves"]);
    expect(winnersOf(leaderWins(level))).toEqual([0]);
  });

  it("pays the winner the buy-ins and the wagers, and keeps the figures that a tournament needs", () => {
    const dice = [DRAW, [9], wager(10, "add"), [9], DRAW, [5], wager(6, "subtract"), [1]];
    const over = after(drakes({ hands: 1 }), ...dice, STAND, DRAW, [2], wager(3, "add"), [1], STAND);
    expect([net(over), over.pot, over.house]).toEqual([[185, -185], 0, 0]);
    expect(boardOf(over)).toMatchObject({ handsWon: [1, 0], diceRolled: [1, 2], coinWagered: 100 });
    expectRefusal(play(over, 0, DRAW), "TAVERN.Refused.GameOver");
  });

  // The figure depends on how the seats play, so the margin is wide.
  it("lasts about 31 hands at twelve seats that stand on 17 and buy their way out of a bust", () => {
    const steady: Player = (match, seat) => {
      const { step, hands } = boardOf(match);
      const { total } = hands[seat]!;
      if (step.kind === "wagerOrPass") return total > 20 ? wager(6, "subtract") : PASS;
      return total >= 17 ? STAND : DRAW;
    };
    const lengths = range(20).map((seed) => boardOf(playOut(drakes({}, { seats: 12 }), seeded(seed), steady)).hand + 1);
    expect(Math.abs(sum(lengths) / lengths.length - 31)).toBeLessThan(6);
  }, 60_000);
});
