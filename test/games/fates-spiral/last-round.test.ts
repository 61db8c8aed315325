import { describe, expect, it } from "vitest";
import { waitingFor, type Match } from "../../../src/core.js";
import { seatView } from "../../../src/engine/match.js";
import { fatesSpiralTutor } from "../../../src/games/fates-spiral/npc/tutor.js";
import type { SpiralView } from "../../../src/games/fates-spiral/rules.js";
import { chooseMove } from "../../../src/npc/choose-move.js";
import { SKILLS, TEMPERAMENTS, type Skill, type Temperament } from "../../../src/npc/profile.js";
import { seeded } from "../../support/random.js";
import { after, seatToMove, started, type ScriptLine } from "../../support/script.js";

const ROLL = { type: "roll" };
const BUST: ScriptLine[] = [ROLL, [2, 2, 3, 3, 4, 6]];
/** Three alike and nothing else that scores. */
const rolls = (face: number): ScriptLine[] => [ROLL, [face, face, face, 2, 3, 4]];
const bank = (face: number) => ({ type: "keep" as const, faces: [face, face, face], then: "bank" as const });
const banks = (face: number): ScriptLine[] => [...rolls(face), bank(face)];

const race = (seats: number, ...turns: ScriptLine[][]): Match =>
  after(started("fates-spiral", { seats, options: { target: 500, lastRound: true } }), ...turns.flat());
const viewOf = (match: Match) => seatView(match, seatToMove(match)) as SpiralView;
const moveOf = (skill: Skill, match: Match, temperament: Temperament = "steady") =>
  chooseMove(viewOf(match), { skill, temperament }, seeded(1));

describe("with lastRound", () => {
  it("only the later seats play on, and the game ends on the last seat's bust", () => {
    const reached = race(3, BUST, banks(5));
    expect(waitingFor(reached)).toEqual({ kind: "moves", seats: [2] });
    expect(after(reached, ...BUST).net).toEqual([-10, 20, -10]);
  });

  it("the highest score wins, and equals share", () => {
    expect(race(3, banks(5), banks(6), banks(5)).outcome?.winners).toEqual([1]);
    expect(race(3, banks(6), banks(5), banks(6)).net).toEqual([5, -10, 5]);
  });

  it("the last round is announced once, and only if it has a turn left", () => {
    const announces = (match: Match) => match.events.some(({ key }) => key.endsWith("LastRound"));
    const matches = [race(3, banks(5)), race(3, banks(5), banks(6)), race(2, BUST, banks(5))];
    expect(matches.map(announces)).toEqual([true, false, false]);
  });

  it("the tutor promises a win only to the last seat, above the best score", () => {
    const promises = (match: Match, face: number) => fatesSpiralTutor.advise(viewOf(match), bank(face)).key;
    expect(promises(race(2, rolls(6)), 6)).toMatch(/Bank$/);
    expect(promises(race(2, banks(6), rolls(6)), 6)).toMatch(/Bank$/);
    expect(promises(race(2, banks(5), rolls(6)), 6)).toMatch(/BankAndWin$/);
  });

  it.each(SKILLS)("a %s of any temperament rolls on while behind in a last turn, and banks a win", (skill) => {
    for (const temperament of TEMPERAMENTS) {
      expect(moveOf(skill, race(2, banks(1), rolls(6)), temperament).then).toBe("roll");
      expect(moveOf(skill, race(2, banks(5), rolls(6)), temperament)).toEqual(bank(6));
    }
  });

  it("a master builds a lead past the target when many are still to play", () => {
    expect(moveOf("master", race(6, rolls(5))).then).toBe("roll");
    expect(moveOf("master", race(6, BUST, BUST, BUST, BUST, BUST, rolls(5))).then).toBe("bank");
  });
});

it("a stored match that lacks the option is won at once", () => {
  const stored = { ...race(3), options: { target: 500, kingsGambit: false, cursedRoll: false } };
  expect(after(stored, ...banks(5)).outcome?.winners).toEqual([0]);
});
