import { describe, expect, it } from "vitest";
import { npcMove, type Match, type Move, type ShowdownRecipe } from "../../../src/core.js";
import { seatView } from "../../../src/engine/match.js";
import { cheatsFor } from "../../../src/games/showdown/cheats.js";
import { strengthOf } from "../../../src/games/showdown/hands.js";
import { shareAgainst, solverFor } from "../../../src/games/showdown/npc/solver.js";
import { STYLES } from "../../../src/games/showdown/npc/strategy.js";
import { tutorFor } from "../../../src/games/showdown/npc/tutor.js";
import { chooseMove } from "../../../src/npc/choose-move.js";
import { SKILLS, TEMPERAMENTS } from "../../../src/npc/profile.js";
import { range } from "../../../src/util/lists.js";
import { memoize } from "../../../src/util/memoize.js";
import { exactLeads } from "../../../tools/arena/games/showdown/exact-betting.js";
import { inEnglish } from "../../support/language.js";
import { npcPlayer, transitions } from "../../support/play-out.js";
import { seeded } from "../../support/random.js";
import { samples } from "../../support/samples.js";
import { after, started } from "../../support/script.js";
import { bestPlay, shareOf } from "./brute-force.js";
import { CALL, CHECK, FOLD, keep, RAISE, recipeOf, ROLL, rolls, shipped, stand, startedWith } from "./support.js";

const masterMove = (match: Match, seat: number) => npcMove(match, seat, "master", seeded(1));
const GAMBLERS = SKILLS.flatMap((skill) => TEMPERAMENTS.map((temperament) => ({ skill, temperament })));
const bones = (...cups: number[][]) => after(started("three-bones", { seats: cups.length }), ...rolls(...cups));

it.each([8, 10])("with five d%i, the estimate of a hand's share is within a hundredth of the exact one", (sides) => {
  const recipe = recipeOf(5, sides, { throws: 3, rank: "patterns" });
  const { solve, shareAgainstReply } = solverFor(recipe);
  const random = seeded(sides);
  const errors = range(100).map(() => {
    // Few different faces make the high patterns as common as the low ones.
    const kinds = 2 + Math.floor(random() * (sides - 1));
    const strength = strengthOf(
      recipe,
      range(5).map(() => sides - Math.floor(random() * kinds)),
    );
    return Math.abs(shareAgainstReply(strength) - 1 + solve(shareAgainst(strength, 1))([]));
  });
  expect(Math.max(...errors)).toBeLessThan(0.01);
});

it.each([
  recipeOf(3, 4, { throws: 3, rank: "patterns" }),
  recipeOf(3, 4, { throws: 3, keep: "one-or-more", rank: "low", worth: { 3: 0 } }),
  recipeOf(4, 3, { throws: 4, keep: "one-or-more", needs: [1, 2] }),
  recipeOf(3, 4, { throws: 3, needs: [4, 3], inOrder: true }),
])("each move of a master at two seats is a brute force's best, keeping $keep by $rank", (recipe: ShowdownRecipe) => {
  const byDice = <T>(work: (dice: number[]) => T) => memoize(work, { keyOf: (dice) => dice.toSorted().join() });
  const replyTo = byDice((target) =>
    bestPlay(
      recipe,
      byDice((dice) => shareOf(recipe, dice, target)),
    ),
  );
  const opening = bestPlay(recipe, (dice) => 1 - replyTo(dice).value);
  let checked = 0;
  for (const seed of range(samples(30, 500))) {
    for (const { before, step, match } of transitions(startedWith(recipe), seeded(seed), npcPlayer("master"))) {
      if (!("move" in step) || step.move.type !== "keep") continue;
      const { hands, throws } = before.board as any;
      const { held, thrown } = hands[step.seat];
      const best = step.seat === 0 ? opening : replyTo([...hands[0].held, ...hands[0].thrown]);
      const left = recipe.throws - throws;
      const worth =
        step.move.then === "stand"
          ? best.deciding(held, thrown, 0)
          : best.throwing((match.board as any).hands[step.seat].held, left);
      expect(worth).toBeCloseTo(best.deciding(held, thrown, left), 12);
      checked += 1;
    }
  }
  expect(checked).toBeGreaterThan(60);
});

describe("with open dice", () => {
  const lastSeatWith = (target: number[], dice: number[]) =>
    after(started("poker-dice"), ROLL, target, stand(), ROLL, dice);

  it("nobody throws away a sure win", () => {
    const view = seatView(lastSeatWith([1, 2, 3, 4, 6], [2, 2, 3, 4, 6]), 1);
    for (const gambler of GAMBLERS) expect(chooseMove(view, gambler, seeded(1)).then).toBe("stand");
  });

  it("a master breaks up a full house that would lose, and a hint says so", () => {
    const match = lastSeatWith([2, 2, 2, 2, 6], [5, 5, 5, 1, 1]);
    const [tutor, view] = [tutorFor(shipped("poker-dice")), seatView(match, 1) as any];
    expect(inEnglish(tutor.advise(view, masterMove(match, 1) as any))).toBe("Keep [5 5 5] and roll again.");
    // It takes a five among the four dice that are still to be thrown.
    expect(tutor.odds(view).map(({ args }) => args!.likelihood)).toEqual([0, expect.closeTo(100 * (1 - (5 / 6) ** 4))]);
  });

  it("a master bets only the winning hand", () => {
    const open = after(startedWith(recipeOf(1, 6, { betting: true })), ...rolls([5], [6]));
    expect([masterMove(open, 0), masterMove(after(open, CHECK), 1), masterMove(after(open, CHECK, RAISE), 0)]).toEqual([
      CHECK,
      RAISE,
      FOLD,
    ]);
  });

  it("a loaded throw prefers what helps the hand", () => {
    const { cheat } = cheatsFor(shipped("midnight")) as any;
    const match = after(started("midnight"), ROLL, [1, 6, 6, 6, 2, 2], keep(1, 6, 6, 6));
    expect(cheat.worth(match, 0, [4, 5])).toBeGreaterThan(cheat.worth(match, 0, [6, 6]));
  });
});

describe("at Three Bones", () => {
  it("a master raises with its best hands and its worst, and checks between", () => {
    expect(
      [
        [6, 6, 5],
        [3, 3, 4],
        [1, 1, 2],
      ].map((cup) => masterMove(bones(cup, [3, 3, 3]), 0)),
    ).toEqual([RAISE, CHECK, RAISE]);
  });

  it.each([2, 4])("no thresholds for raising and calling get ahead of masters at %d seats", (seats) => {
    expect(exactLeads(seats, STYLES.master).threshold).toBeLessThan(0);
  });

  it("a stand-in never raises", () => {
    const moveOf = (match: Match, gambler: any): Move =>
      chooseMove(seatView(match, 1), { ...gambler, standsIn: true }, seeded(1));
    for (const gambler of GAMBLERS) {
      const moves = [
        [[6, 6, 6], CHECK],
        [[1, 1, 1], CHECK],
        [[6, 6, 6], RAISE],
      ].map(([cup, first]: any) => moveOf(after(bones([2, 2, 2], cup), first), gambler));
      expect(moves).toEqual([CHECK, CHECK, CALL]);
    }
  });

  it("a raise on a poor hand reads as a bluff", () => {
    const { tell } = cheatsFor(shipped("three-bones")) as any;
    const [poor, good] = [
      [1, 2, 3],
      [6, 5, 4],
    ].map((cup) => after(bones(cup, [3, 3, 3]), RAISE));
    expect([tell.isBluff(poor), tell.isBluff(good)]).toEqual([true, false]);
    expect([0, 1].map((reader) => tell.subject(poor!.board, reader)?.seat)).toEqual([undefined, 0]);
  });

  it("a glimpse is of the raiser's cup, never of a folded one, and is acted on", () => {
    const { cheat } = cheatsFor(shipped("three-bones")) as any;
    const match = after(bones([1, 1, 1], [5, 5, 5], [4, 4, 4]), RAISE, FOLD);
    const seen: any[] = [];
    for (let sight; (sight = cheat.look(match, 2, seeded(1), seen));) seen.push(sight.seen);
    expect(seen.map(({ owner, face }) => [owner, face])).toEqual(range(3).map(() => [0, 1]));
    expect(cheat.exploit(seatView(match, 2), seen[0], FOLD)).toEqual(RAISE);
  });
});
