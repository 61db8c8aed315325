import { describe, expect, it } from "vitest";
import { moves, net, view, waitingFor, type Match } from "../../../src/core.js";
import { payAllBut, payLeaders } from "../../../src/engine/endings.js";
import { withPurses } from "../../../src/engine/match.js";
import { range } from "../../../src/util/lists.js";
import { transitions, winnersOf } from "../../support/play-out.js";
import { pick, seeded } from "../../support/random.js";
import { expectRefusal } from "../../support/results.js";
import { samples } from "../../support/samples.js";
import { after, attempt, started } from "../../support/script.js";
import { winningsOf } from "./brute-force.js";
import { CALL, CHECK, FOLD, RAISE, recipeOf, rolls, startedWith, told } from "./support.js";

const CUPS = [
  [6, 6, 6],
  [4, 4, 4],
  [1, 1, 2],
];
const dealt = (purses = [99, 99, 99], stake = 10) =>
  after(started("three-bones", { seats: 3, purses, stake }), ...rolls(...CUPS));
const offered = (match: Match, seat: number) => moves(match, seat).map(({ type }) => type);

describe("a round of betting", () => {
  it("ends when all have checked", () => {
    expect(net(after(dealt(), CHECK, CHECK, CHECK))).toEqual([20, -10, -10]);
  });

  it("comes round again after a raise, and has three at most", () => {
    const capped = after(dealt(), CHECK, RAISE, RAISE, RAISE);
    expect(offered(capped, 1)).toEqual(["call", "fold"]);
    for (const move of [RAISE, CHECK]) expectRefusal(attempt(capped, move), `TAVERN.showdown.Refused.${move.type}`);
    expect(net(after(capped, CALL, CALL))).toEqual([80, -40, -40]);
  });

  it("gives the pot to the last seat left, and shows no cup", () => {
    const over = after(dealt(), CHECK, CHECK, RAISE, FOLD, FOLD);
    expect([net(over), over.outcome, over.secrets]).toEqual([[-10, -10, 20], { winners: [2], shares: [30] }, null]);
    expect(JSON.stringify(over)).not.toMatch(/"(thrown|faces)":\[\d/);
  });

  it("never shows a folded cup, nor lets it win", () => {
    const over = after(dealt(), CHECK, RAISE, CALL, FOLD);
    expect(winnersOf(over)).toEqual([1]);
    expect(JSON.stringify(over)).not.toContain("6,6,6");
  });

  it("is left out when there is no stake, or only one seat has coin to bet", () => {
    for (const match of [dealt([5, 5, 5], 0), dealt([10, 99, 10])]) expect(winnersOf(match)).toEqual([0]);
  });

  it("is played on open dice too", () => {
    const open = after(startedWith(recipeOf(1, 6, { betting: true })), ...rolls([2], [5]));
    expect(net(after(open, RAISE, CALL))).toEqual([-20, 20]);
  });
});

describe("a short purse", () => {
  it("calls for what it has, and wins no more than that from each rival", () => {
    const facing = after(dealt([14, 99, 99]), CHECK, RAISE, RAISE);
    expect(offered(facing, 0)).toEqual(["call", "fold"]);
    const over = after(facing, CALL, CALL);
    expect(net(over)).toEqual([28, 2, -30]);
    expect(told(over).slice(-2)).toEqual(["Seat 1 takes 32 cp from a side pot.", "Seat 0 takes the pot of 42 cp."]);
  });

  it("gives back what nobody could match", () => {
    expect(net(after(dealt([99, 13, 12]), RAISE, CALL, CALL))).toEqual([25, -13, -12]);
  });

  it("gains nothing by coin that comes after the deal, even before the first move", () => {
    const enriched = withPurses(started("three-bones", { purses: [99, 14] }), [89, 500]);
    expect(net(after(enriched, ...rolls([6, 6, 6], [1, 1, 1]), RAISE, CALL))).toEqual([14, -14]);
  });

  it("is all in for what is left of coin that was spent elsewhere", () => {
    const robbed = withPurses(after(dealt(), CHECK, RAISE, CALL), [3, 79, 79]);
    expect(offered(robbed, 0)).toEqual(["call", "fold"]);
    expect(net(after(robbed, CALL))).toEqual([26, -6, -20]);
  });
});

describe("a game that is cut short", () => {
  const underWay = after(dealt([14, 99, 99]), CHECK, RAISE, RAISE, CALL);

  it("gives the bets back, and shares the stakes among those who have not folded", () => {
    expect(net(payLeaders(underWay))).toEqual([0, 0, 0]);
    expect(net(payLeaders(after(dealt(), RAISE, FOLD)))).toEqual([5, -10, 5]);
  });

  it("by a thrown-out cheat gives a short purse no more than it covered", () => {
    expect(net(payAllBut(underWay, 2))).toEqual([5, 5, -10]);
  });
});

it("pays every pot as a brute force does, over random purses and bets", () => {
  const recipe = recipeOf(1, 3, { hidden: true, betting: true });
  let sidePots = 0;
  for (const seed of range(samples(120, 10_000))) {
    const random = seeded(seed);
    const purses = range(2 + (seed % 6)).map(() => 3 + Math.floor(random() * 12));
    const first = startedWith(recipe, { seats: purses.length, stake: 3, purses });
    const player = (match: Match, seat: number) =>
      pick(
        moves(match, seat).filter(({ type }) => type !== "fold" || random() < 0.4),
        random,
      );
    const put = purses.map(() => 3);
    const sums: (number | undefined)[] = [];
    let [highest, last] = [3, first];
    for (const { step, match } of transitions(first, random, player)) {
      last = match;
      if ("faces" in step) sums.push(step.faces[0]);
      else if (step.move.type === "fold") sums[step.seat] = undefined;
      else if (step.move.type === "raise") put[step.seat] = highest += 3;
      else if (step.move.type === "call") put[step.seat] = Math.min(highest, purses[step.seat]!);
      if (waitingFor(match).kind !== "over") expect(view(match, "onlooker").net).toEqual(put.map((coin) => -coin));
    }
    const owing = put.filter((coin, seat) => sums[seat] !== undefined && coin < Math.min(highest, purses[seat]!));
    expect([owing, net(last)]).toEqual([[], winningsOf(put, sums).map((won, seat) => won - put[seat]!)]);
    sidePots += Number(last.events.some(({ key }) => key.endsWith("SidePot")));
  }
  expect(sidePots).toBeGreaterThan(20);
});
