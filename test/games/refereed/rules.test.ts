import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { moves, nameWinners, odds, play, recipes, start, view, waitingFor, type Move } from "../../../src/core.js";
import { SKILLS } from "../../../src/npc/profile.js";
import { sum } from "../../../src/util/lists.js";
import { npcPlayer, playOut, randomPlayer, winnersOf } from "../../support/play-out.js";
import { seeded } from "../../support/random.js";
import { accepted, expectRefusal } from "../../support/results.js";
import { after, attempt, started } from "../../support/script.js";

const ANY_GAME = recipes().find(({ id }) => id === "any-game")!;
const [CALL, FOLD, SHOW] = [{ type: "call" }, { type: "fold" }, { type: "show" }];

const by = (seat: number, move: Move) => ({ seat, move });
const bet = (amount: unknown) => ({ type: "bet", amount });
const underCup = (count: number) => ({ type: "roll", count, hidden: true });
const three = (setup = {}) => started("any-game", { seats: 3, ...setup });

describe("coin", () => {
  it("goes in in any order, and a call matches the highest total", () => {
    const match = after(three(), by(2, bet(5)), by(0, bet(2)), by(2, bet(20)), by(0, CALL));
    expect([match.net, match.pot]).toEqual([[-35, -10, -35], 80]);
    expect(waitingFor(match)).toEqual({ kind: "moves", seats: [0, 1, 2] });
    expectRefusal(play(match, 0, CALL), "TAVERN.refereed.Refused.call");
  });

  it("is limited by the purse, and a short seat calls with all that it has", () => {
    const match = after(three({ purses: [100, 14, 100] }), by(0, bet(90)), by(1, CALL));
    expect(match.net).toEqual([-100, -14, -10]);
    expect(moves(match, 1).filter(({ type }) => type === "bet" || type === "call")).toEqual([]);
    expectRefusal(play(match, 2, bet(91)), "TAVERN.refereed.Refused.bet");
  });

  it.each([0, -1, 1.5, "5", undefined])("is refused as a bet of %j", (amount) => {
    expect(expectRefusal(play(three(), 0, bet(amount))).args).toEqual({ detail: "amount" });
  });
});

describe("dice", () => {
  it("are all rolled in the open unless the move says otherwise, and are the seat's own", () => {
    const asked = (move: Move) => waitingFor(after(three(), by(1, move)));
    expect(asked({ type: "roll" })).toEqual({ kind: "dice", sides: [6, 6, 6, 6, 6], secret: false, seat: 1 });
    expect(asked(underCup(2))).toEqual({ kind: "dice", sides: [6, 6], secret: true, seat: 1 });
    for (const count of [0, 6]) expectRefusal(play(three(), 0, underCup(count)), "TAVERN.Refused.MoveDetail");
  });

  it("stay hidden while coin goes in, until their own seat shows them", () => {
    const open = after(three(), by(0, { type: "roll", count: 1 }), [3]);
    const down = after(open, by(0, underCup(2)), [6, 5], by(1, underCup(1)), [2], by(2, bet(5)));
    expect([0, 1, 2, "onlooker" as const].map((viewer) => view(down, viewer).own)).toEqual([[6, 5], [2], null, null]);

    const shown = after(down, by(0, SHOW));
    expect((shown.board as any).hands[0]).toMatchObject({ dice: [3], hidden: 0, shown: [6, 5] });
    expect([view(shown, 0).own, view(shown, 1).own]).toEqual([null, [2]]);
    expectRefusal(attempt(shown, by(0, SHOW)), "TAVERN.refereed.Refused.show");
    expect(after(shown, by(1, SHOW)).secrets).toBeNull();
  });
});

describe("folding", () => {
  it("takes a seat out, and the last seat in wins without showing", () => {
    const one = after(three(), by(2, underCup(1)), [4], by(0, FOLD));
    expectRefusal(play(one, 0, bet(1)), "TAVERN.Refused.NotYourTurn");
    const over = after(one, by(1, FOLD));
    expect([winnersOf(over), over.net, over.secrets]).toEqual([[2], [-10, -10, 20], null]);
  });

  it("gives a lone seat's pot to the house", () => {
    const over = after(started("any-game", { seats: 1 }), bet(5), FOLD);
    expect([winnersOf(over), over.net, over.house]).toEqual([[], [-15], 15]);
  });
});

describe("naming the winners", () => {
  const match = after(three(), by(0, bet(1)), by(1, underCup(1)), [4]);

  it.each([
    [[1], [-11, 21, -10], 0],
    [[2, 0], [5, -10, 5], 0],
    [[], [-11, -10, -10], 31],
  ])("%j leaves the nets at %j and the house at %i", (winners, net, house) => {
    expect(accepted(nameWinners(match, winners))).toMatchObject({ net, house, pot: 0, secrets: null });
    expect([match.pot, match.outcome]).toEqual([31, null]);
  });

  it.each([[[3]], [[0, 0]], [["0"]], [[0.5]], [0], [undefined]])("is refused for %j", (winners) => {
    expectRefusal(nameWinners(match, winners as any), "TAVERN.Refused.Winners");
  });

  it("is no seat's move, happens once, and only at a refereed game", () => {
    expectRefusal(play(match, 0, { type: "nameWinners", winners: [0] }), "TAVERN.Refused.UnknownMove");
    expectRefusal(nameWinners(accepted(nameWinners(match, [0])), [1]), "TAVERN.Refused.GameOver");
    expectRefusal(nameWinners(started("fates-spiral"), [0]), "TAVERN.Refused.NotRefereed");
    expectRefusal(nameWinners(null as any, [0]), "TAVERN.Refused.NotAMatch");
  });
});

describe("a recipe", () => {
  it("has no odds, and no field of another family", () => {
    expectRefusal(odds(ANY_GAME), "TAVERN.refereed.NoOdds");
    const refusal = expectRefusal(start({ recipe: { ...ANY_GAME, throws: 3 }, seats: 2, stake: 1 }));
    expect(refusal).toMatchObject({ key: "TAVERN.Refused.Recipe.Unknown", args: { field: "throws" } });
  });

  it("plays to an end at random and under every skill, whatever its dice", () => {
    const dice = fc.record({ count: fc.integer({ min: 1, max: 6 }), sides: fc.integer({ min: 2, max: 20 }) });
    const player = fc.constantFrom(randomPlayer, ...SKILLS.map(npcPlayer));
    fc.assert(
      fc.property(dice, fc.integer({ min: 1, max: 12 }), player, fc.nat(), (dice, seats, player, seed) => {
        const first = accepted(start({ recipe: { ...ANY_GAME, id: "ours", dice }, seats, stake: 3 }));
        const { net, house, pot, secrets } = playOut(first, seeded(seed), player);
        expect([sum(net) + house, pot, secrets]).toEqual([0, 0, null]);
      }),
      { numRuns: 40 },
    );
  });
});
