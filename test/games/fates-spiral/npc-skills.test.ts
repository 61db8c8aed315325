import { describe, expect, it } from "vitest";
import { shareOfWins } from "../../../tools/arena/games/fates-spiral/exact.js";
import { bankingAt, HORIZON, master, turnValuesForPoints } from "../../../tools/arena/games/fates-spiral/policies.js";
import { shareAgainstBestReply, solve } from "../../../tools/arena/games/fates-spiral/solver.js";
import { seatView } from "../../../src/engine/match.js";
import { fatesSpiral } from "../../../src/games/fates-spiral/index.js";
import { fatesSpiralStrategy } from "../../../src/games/fates-spiral/npc/strategy.js";
import { placeOf, STEP, throwsWith } from "../../../src/games/fates-spiral/npc/throws.js";
import { fatesSpiralTutor } from "../../../src/games/fates-spiral/npc/tutor.js";
import type { SpiralView } from "../../../src/games/fates-spiral/rules.js";
import { diceAfter, keepsOf, scoreKeep } from "../../../src/games/fates-spiral/scoring.js";
import { SKILLS, type Skill, type Temperament } from "../../../src/npc/profile.js";
import { D6_FACES, filled, range, sum } from "../../../src/util/lists.js";
import { inEnglish } from "../../support/language.js";
import { seeded } from "../../support/random.js";
import { started } from "../../support/script.js";

type Position = { held?: number; banked?: number[]; options?: object };

const OPENING = seatView(started("fates-spiral"), 0) as SpiralView;

/** Seat 0's view of this roll; with no dice, of a turn that is yet to open. */
function viewOf(rolled: number[], { held = 0, banked = [0, 0], options = {} }: Position = {}): SpiralView {
  const phase = rolled.length > 0 ? "keeping" : "open";
  const board = { ...OPENING.board, phase, rolled, turnPoints: held, banked } as const;
  return { ...OPENING, seats: banked.length, options: { ...OPENING.options, ...options }, board };
}

function choice(skill: Skill, rolled: number[], position?: Position, temperament: Temperament = "steady"): any {
  return fatesSpiralStrategy.choose(viewOf(rolled, position), { skill, temperament }, seeded(1));
}

/** The fewest points in hand at which this roll is banked. */
function banksFrom(skill: Skill, rolled: number[], position: Position, temperament?: Temperament): number {
  const helds = range(400).map((steps) => steps * STEP);
  return helds.find((held) => choice(skill, rolled, { ...position, held }, temperament).then === "bank")!;
}

/** By the number of dice: every set of faces with its chance, counted without the strategy's own tables. */
const ROLLS = range(7).map((dice) => {
  const factorial = (n: number): number => (n > 1 ? n * factorial(n - 1) : 1);
  const sets = range(dice).reduce<number[][]>(
    (shorter) => shorter.flatMap((set) => D6_FACES.filter((f) => f >= (set.at(-1) ?? 1)).map((f) => [...set, f])),
    [[]],
  );
  const orders = (set: number[]) =>
    D6_FACES.reduce((ways, face) => ways / factorial(set.filter((f) => f === face).length), factorial(dice));
  return sets.map((faces) => ({ faces, chance: orders(faces) / 6 ** dice }));
});

const ONE_OF_FOUR = [1, 2, 3, 4];

describe("a novice at Fate's Spiral", () => {
  it("grabs a lone 5 that the others throw again", () => {
    expect(SKILLS.map((skill) => choice(skill, [1, 5, 2, 3, 3, 6]).faces)).toEqual([[1, 5], [1], [1]]);
  });

  it("banks with six fresh dice to throw", () => {
    expect(SKILLS.map((skill) => choice(skill, [2, 2, 3, 3, 4, 4]).then)).toEqual(["bank", "roll", "roll"]);
  });

  it("chases a rival's lead, even on one die", () => {
    expect(choice("novice", [1, 2], { held: 500, banked: [0, 1450] }).then).toBe("bank");
    expect(choice("novice", [1, 2], { held: 500, banked: [0, 1500] }).then).toBe("roll");
    expect(choice("master", [1, 2], { held: 500, banked: [0, 1500] }).then).toBe("bank");
  });
});

describe.each(SKILLS)("a %s at Fate's Spiral", (skill) => {
  it("banks sooner when cautious and later when reckless", () => {
    const from = (temperament: Temperament) => banksFrom(skill, ONE_OF_FOUR, {}, temperament);
    expect(from("cautious")).toBeLessThan(from("steady"));
    expect(from("reckless")).toBeGreaterThan(from("steady"));
    expect(from("bluffer")).toBe(from("steady"));
  });

  it.each(["cautious", "steady", "reckless"] as const)("never passes up a win when %s", (temperament) => {
    for (const rival of [-2000, 19_950]) {
      const near = (need: number) => ({
        banked: [20_000 - need, rival],
        options: { target: 20_000, kingsGambit: true },
      });
      expect(choice(skill, [5, 2, 3, 4, 6, 6], near(50), temperament).then).toBe("bank");
      expect(choice(skill, [1, 5, 3, 4, 6, 6], near(150), temperament)).toMatchObject({ faces: [1, 5], then: "bank" });
      expect(choice(skill, D6_FACES, near(3000), temperament)).toEqual({ type: "kingsGambit" });
    }
  });
});

describe("a master at Fate's Spiral", () => {
  it("presses on when any rival is about to win, and banks sooner when well ahead", () => {
    const from = (...banked: number[]) => banksFrom("master", ONE_OF_FOUR, { banked });
    expect(from(4000, 0)).toBeLessThan(from(4000, 4000));
    expect(from(4000, 5800)).toBeGreaterThan(from(4000, 4000));
    expect(from(4000, 0, 5800, 0)).toBeGreaterThan(from(4000, 0, 0, 0));
  });

  it("risks more against a crowd", () => {
    const from = (seats: number) => banksFrom("master", ONE_OF_FOUR, { banked: filled(seats, 4000) });
    expect(from(12)).toBeGreaterThan(from(2));
  });

  it("is warier of six dice under Cursed Roll", () => {
    const from = (cursedRoll: boolean) =>
      banksFrom("master", [1], { banked: [8000, 0], options: { target: 20_000, cursedRoll } });
    expect(from(true)).toBeLessThan(from(false));
  });

  it("has the best keep for each number of dice among its choices, for every roll", () => {
    for (const { faces } of ROLLS.slice(1).flat()) {
      const keeps = keepsOf(faces);
      const richest = keeps.filter((keep) => keep === keeps.find((k) => k.faces.length === keep.faces.length));
      const expected = [
        ...keeps.slice(0, 1).map(({ points }) => placeOf(points, 0)),
        ...richest.map((keep) => placeOf(keep.points, diceAfter(faces.length, keep.faces.length))),
      ];
      expect(new Set(throwsWith(false).byFaces.get(faces.join(""))!.choices)).toEqual(new Set(expected));
    }
  });
});

describe("the exact figures for Fate's Spiral", () => {
  it("find the best average turn that is known from separate solvers", () => {
    expect(turnValuesForPoints()[placeOf(0, 6)]! * HORIZON * STEP).toBeCloseTo(628.044, 3);
  });

  it("leave no reply that beats the solution, and punish a weak policy", () => {
    const { policy } = solve(12);
    expect(shareAgainstBestReply(policy, 12)).toBeCloseTo(0.5, 6);
    const timid = bankingAt(300);
    expect(shareOfWins(timid, policy, 12)).toBeLessThan(0.49);
    expect(shareAgainstBestReply(timid, 12)).toBeLessThanOrEqual(shareOfWins(timid, policy, 12));
  });

  it.each([
    [24, 100],
    [30, 8],
  ])("end a turn just as the master's real moves do, needing %d steps against %d", (need, rivalNeed) => {
    const banked = [6000 - need * STEP, 6000 - rivalNeed * STEP];
    const endings = filled(need + 1, 0);
    const reached = range(need).map(() => filled(7, 0));
    reached[0]![6] = 1;
    for (const [held, byDice] of reached.entries()) {
      for (const [dice, reach] of byDice.entries()) {
        for (const { faces, chance } of reach > 0 ? ROLLS[dice]! : []) {
          const move = keepsOf(faces).length > 0 && choice("master", faces, { held: held * STEP, banked });
          const steps = move ? held + scoreKeep(move.faces)!.points / STEP : 0;
          if (move.then === "roll") reached[steps]![diceAfter(dice, move.faces.length)]! += reach * chance;
          else endings[Math.min(steps, need)]! += reach * chance;
        }
      }
    }
    master(need, rivalNeed).forEach((chance, steps) => expect(chance).toBeCloseTo(endings[steps]!, 12));
  });
});

describe("the tutor at Fate's Spiral", () => {
  const odds = (rolled: number[], options = {}) => fatesSpiralTutor.odds(viewOf(rolled, { options })).map(inEnglish);

  it("gives the counted chance of a bust for up to two legal keeps of every roll", () => {
    const busts = ROLLS.map((rolls) => sum(rolls.filter(({ faces }) => !keepsOf(faces).length).map((r) => r.chance)));
    for (const { faces } of ROLLS.flat().filter((roll) => keepsOf(roll.faces).length > 0)) {
      const lines = fatesSpiralTutor.odds(viewOf(faces));
      expect(lines.length).toBeOneOf(keepsOf(faces)[0]!.points < 6000 ? [1, 2] : [0]);
      for (const { args, dice } of lines) {
        expect(keepsOf(faces)).toContain(scoreKeep(dice!.faces));
        expect(args!.likelihood).toBe(Math.round(100 * busts[diceAfter(faces.length, dice!.faces.length)]!));
      }
    }
  });

  it("starts with the richest keep, and names a safer one only if it gives up little", () => {
    const keeps = (rolled: number[]) => odds(rolled).map((line) => line.match(/\[.*\]/)![0]);
    expect(keeps([4, 4, 4, 1, 5, 2])).toEqual(["[1 4 4 4 5]", "[4 4 4]"]);
    expect(keeps([1, 1, 1, 2, 3, 4])).toEqual(["[1 1 1]"]);
  });

  it("gives no odds for the opening roll, or for rolling on when banking wins", () => {
    expect([viewOf([]), viewOf([1, 2], { banked: [5900, 0] })].flatMap(fatesSpiralTutor.odds)).toEqual([]);
  });

  it("warns of the curse only where six dice would be thrown under it", () => {
    const cursed = (rolled: number[], cursedRoll: boolean) =>
      odds(rolled, { cursedRoll }).map((l) => /also costs/.test(l));
    expect(cursed([1, 5], true)).toEqual([true]);
    expect(cursed([1, 5], false)).toEqual([false]);
  });

  it("words every legal move differently, with the whole turn's points", () => {
    const position = { held: 200, banked: [5000, 0], options: { kingsGambit: true } };
    const advice = [viewOf([]), viewOf(D6_FACES, position)].flatMap((view) =>
      fatesSpiral.moves(view).map((move) => inEnglish(fatesSpiralTutor.advise(view, move))),
    );
    expect(new Set(advice).size).toBe(advice.length);
    expect(advice).toContain("Keep [1] and bank 300.");
    expect(advice).toContain("Keep [1 2 3 4 5 6] and bank 1700 to win.");
    expect(advice).toContain("Play King's Gambit and bank 3200.");
  });
});
