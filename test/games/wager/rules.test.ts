import { describe, expect, it } from "vitest";
import { moves, net, npcMove, play, scores, start, view, waitingFor, type Match } from "../../../src/core.js";
import { payAllBut, payLeaders } from "../../../src/engine/endings.js";
import { seatView } from "../../../src/engine/match.js";
import { chooseMove } from "../../../src/npc/choose-move.js";
import { DEFAULT_PROFILE, SKILLS } from "../../../src/npc/profile.js";
import { range } from "../../../src/util/lists.js";
import { npcPlayer, playOut, winnersOf } from "../../support/play-out.js";
import { seeded } from "../../support/random.js";
import { accepted, expectRefusal } from "../../support/results.js";
import { after, attempt, started } from "../../support/script.js";
import { bet, betsOf, DONE, LEAVE, ownRecipe, row } from "./support.js";

const alone = (game: string, setup = {}) => started(game, { seats: 1, ...setup });
const refused = (match: Match, move: any, key: string) =>
  expectRefusal(attempt(match, move), `TAVERN.wager.Refused.${key}`);

it.each([
  ["crown-and-anchor", "crown", 10, [2, 3, 4], -10],
  ["crown-and-anchor", "crown", 10, [1, 3, 4], 10],
  ["crown-and-anchor", "anchor", 10, [2, 3, 2], 20],
  ["crown-and-anchor", "club", 10, [6, 6, 6], 30],
  ["cho-han", "odd", 10, [3, 4], 9],
  ["cho-han", "even", 15, [4, 4], 13],
  ["cho-han", "even", 15, [3, 4], -15],
  ["under-over-seven", "under", 10, [2, 4], 10],
  ["under-over-seven", "over", 10, [3, 4], -10],
  ["under-over-seven", "seven", 10, [3, 4], 40],
])("at %s, %s for %i on %j comes to %i", (game, on, amount, faces, gain) => {
  const placed = after(alone(game), bet(on, amount));
  expect(net(placed)).toEqual([-amount]);
  const thrown = after(placed, DONE, faces);
  expect([net(thrown), scores(thrown), thrown.house, thrown.pot]).toEqual([[gain], [gain], -gain, 0]);
});

it("pays the first row that holds, and returns the bet for a win of 0", () => {
  const recipe = ownRecipe({ bets: betsOf([row({ sum: [12, 12] }, 0), row({ alike: [2, 2] }, 5), row({}, 1, 2)]) });
  const placed = after(accepted(start({ recipe, seats: 1, stake: 10 })), bet("b0", 10), DONE);
  expect([6, 5].flatMap((face) => [net(after(placed, [face, face])), net(after(placed, [face, 1]))]).flat()).toEqual([
    0, 5, 50, 5,
  ]);
});

it("rounds a seat's amounts on one bet down once", () => {
  expect(net(after(alone("cho-han", { stake: 5 }), bet("odd", 5), bet("odd", 5), DONE, [1, 2]))).toEqual([9]);
});

it("waits for every seat at once, and then for the dealer's open throw", () => {
  const match = after(started("cho-han", { seats: 3 }), { seat: 2, move: bet("odd", 10) }, { seat: 1, move: DONE });
  expect(waitingFor(match)).toEqual({ kind: "moves", seats: [0, 2] });
  expect(waitingFor(after(match, LEAVE, DONE))).toEqual({ kind: "dice", sides: [6, 6], secret: false, seat: null });
  expect(waitingFor(after(match, LEAVE, DONE, [1, 2]))).toEqual({ kind: "moves", seats: [1, 2] });
});

it("holds bets to the stake, the highest bet and the purse", () => {
  const match = alone("cho-han");
  refused(match, bet("odd", 9), "TooLow");
  refused(after(match, bet("odd", 60)), bet("even", 41), "TooHigh");
  refused(alone("cho-han", { options: { highestBet: 25 } }), bet("odd", 26), "TooHigh");
  refused(alone("cho-han", { purses: [30] }), bet("odd", 31), "CannotPay");
  refused(after(match, bet("odd", 10)), LEAVE, "BetIsOpen");
  expectRefusal(attempt(match, bet("constructor", 10)), "TAVERN.Refused.MoveDetail");
  expect(net(after(match, bet("odd", 60), bet("even", 40), DONE, [1, 1], bet("odd", 100)))).toEqual([-124]);
});

it("takes or refuses the bets that come with `done` as a whole", () => {
  const match = alone("under-over-seven");
  const turn = (amount: number) => ({ ...DONE, bets: ["under", "seven"].map((on) => ({ on, amount })) });
  refused(match, turn(51), "TooHigh");
  expect(after(match, turn(50), [1, 2])).toEqual(after(match, bet("under", 50), bet("seven", 50), DONE, [1, 2]));
});

it("moves no coin at a stake of 0, unless a highest bet is set", () => {
  refused(alone("cho-han", { stake: 0 }), bet("odd", 1), "TooHigh");
  expect(net(playOut(alone("cho-han", { stake: 0 }), seeded(1), npcPlayer("novice")))).toEqual([0]);
  expect(net(after(alone("cho-han", { stake: 0, options: { highestBet: 5 } }), bet("odd", 5)))).toEqual([-5]);
});

describe("the end", () => {
  it("comes after the last round, and whoever is ahead has won", () => {
    const match = started("cho-han", { options: { rounds: 1 } });
    expect(winnersOf(after(match, bet("odd", 10), DONE, bet("even", 10), DONE, [2, 2]))).toEqual([1]);
  });

  it("comes without a throw when everyone has left", () => {
    expect(winnersOf(after(started("cho-han"), LEAVE, LEAVE))).toEqual([]);
  });

  it("comes when no seat can make the smallest bet", () => {
    const lost = after(started("cho-han", { purses: [15, 20] }), bet("odd", 10), DONE, bet("odd", 10), DONE, [2, 2]);
    expect(waitingFor(lost)).toEqual({ kind: "moves", seats: [1] });
    expect(winnersOf(after(lost, bet("odd", 10), DONE, [2, 2]))).toEqual([]);
  });

  it("comes when the house could pay no bet", () => {
    const won = (housePurse: number) => after(alone("cho-han", { housePurse }), bet("odd", 10), DONE, [1, 2]);
    expect([waitingFor(won(17)).kind, waitingFor(won(18)).kind]).toEqual(["over", "moves"]);
  });

  it("returns open bets when it is cut short, and a cheat's winnings go back to the house", () => {
    const round = [bet("seven", 10), DONE, bet("seven", 20), DONE, [3, 4]];
    const match = after(started("under-over-seven"), ...round, bet("over", 30));
    expect([payLeaders(match).net, payAllBut(match, 1).net]).toEqual([
      [40, 80],
      [40, 0],
    ]);
    expect(winnersOf(payAllBut(match, 1))).toEqual([0]);
  });
});

describe("a house with a purse", () => {
  it("counts every seat's open bets", () => {
    const match = after(started("crown-and-anchor", { housePurse: 90 }), bet("crown", 20), DONE);
    refused(match, bet("crown", 11), "HouseCannotPay");
    expect(view(after(match, bet("crown", 10), DONE, [1, 1, 1]), 0).housePurse).toBe(0);
  });

  it("pays winners from the bets that lose on the same throw", () => {
    const match = after(started("cho-han", { housePurse: 18 }), bet("odd", 20), DONE);
    expect(net(after(match, bet("even", 43)))).toEqual([-20, -43]);
    refused(match, bet("even", 44), "HouseCannotPay");
  });

  it("is offered only the bets that it could pay", () => {
    const offered = moves(alone("under-over-seven", { housePurse: 39 }), 0);
    expect(offered).toEqual([bet("under", 10), bet("over", 10), DONE, LEAVE]);
  });
});

describe("an NPC", () => {
  const table = (...pays: any[]) =>
    accepted(start({ recipe: ownRecipe({ bets: betsOf(...pays) }), seats: 1, stake: 10 }));
  const [POOR, FAIR, RICH] = [3, 5, 6].map((win) => [row({ alike: [2, 2] }, win)]);

  function turnOf(first: Match, skill: any, seed: number): number[] {
    let match = first;
    const random = seeded(seed);
    while (waitingFor(match).kind === "moves") match = accepted(play(match, 0, npcMove(match, 0, skill, random)));
    return (match.board as any).placed[0];
  }

  it("bets less the more it knows, and only a novice takes a worse bet", () => {
    const turns = (skill: string) => new Set(range(12).map((seed) => turnOf(table(POOR, FAIR), skill, seed).join()));
    expect(SKILLS.map(turns)).toEqual([new Set(["30,0", "0,30"]), new Set(["0,20"]), new Set(["0,10"])]);
  });

  it("presses a bet that favours the player, if it is a master", () => {
    expect(turnOf(table(FAIR, RICH), "master", 1)).toEqual([0, 100]);
  });

  it("bets nothing for an absent player", () => {
    expect(chooseMove(seatView(table(RICH), 0), { ...DEFAULT_PROFILE, standsIn: true }, seeded(1))).toEqual(DONE);
  });
});
