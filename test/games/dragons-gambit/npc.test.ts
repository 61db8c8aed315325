import { describe, expect, it } from "vitest";
import { exactCoin, exactLead } from "../../../tools/arena/games/dragons-gambit/exact-duel.js";
import { fixedPolicy } from "../../../tools/arena/games/dragons-gambit/fixed-policy.js";
import { moves, type Match } from "../../../src/core.js";
import { seatView } from "../../../src/engine/match.js";
import { dragonsGambitTutor } from "../../../src/games/dragons-gambit/npc/tutor.js";
import { chooseMove } from "../../../src/npc/choose-move.js";
import { SKILLS, type Skill, type Temperament } from "../../../src/npc/profile.js";
import { facesOf, range } from "../../../src/util/lists.js";
import { winRate } from "../../npc/duels.js";
import { inEnglish } from "../../support/language.js";
import { npcPlayer, randomPlayer } from "../../support/play-out.js";
import { seeded } from "../../support/random.js";
import { after, seatToMove } from "../../support/script.js";
import { ACCEPT, BET, DOUBLE, FOLD, opened, REROLL, table, thrown, type Throw } from "./script.js";

const viewOf = (match: Match): any => seatView(match, seatToMove(match));
const moveOf = (skill: Skill, match: Match, temperament: Temperament = "steady", seed = 1) =>
  chooseMove(viewOf(match), { skill, temperament }, seeded(seed));
const picks = (skill: Skill, match: Match, temperament?: Temperament) =>
  range(200).map((seed) => moveOf(skill, match, temperament, seed).die);
const against = (own: Throw, rival: number, setup = {}) => opened([own, [12, rival]], setup);

/** Two d12s that have both survived this many rounds. */
const survived = (rounds: number) =>
  range(rounds).reduce((match) => after(thrown(match, [12, 9], [12, 9]), BET, BET, [1]), table(2));

describe.each(SKILLS)("a %s at Dragon's Gambit", (skill) => {
  it("leaves the d20 alone when its purse is too light", () => {
    expect(picks(skill, table(2, { purses: [29, 99] }))).not.toContain(20);
  });

  it("bets when ahead, and folds when far behind or out of coin", () => {
    expect(moveOf(skill, against([12, 9], 4))).toEqual(BET);
    expect(moveOf(skill, against([12, 1], 12))).toEqual(FOLD);
    expect(moveOf(skill, against([12, 12], 1, { purses: [19, 99] }))).toEqual(FOLD);
  });

  it("never folds when betting is free", () => {
    expect(moveOf(skill, against([12, 1], 12, { stake: 0 }), "cautious")).toEqual(BET);
  });

  it("doubles down when it can pay", () => {
    expect(moveOf(skill, against([10, 10], 5))).toEqual(DOUBLE);
    expect(moveOf(skill, against([10, 10], 5, { purses: [29, 99] }))).toEqual(BET);
  });

  it.each([0, 10])(
    "rerolls a 12 that would put it out, and keeps one that only it survives, at a stake of %i",
    (stake) => {
      expect(moveOf(skill, after(against([8, 5], 12, { stake }), BET, BET, [12]))).toEqual(REROLL);
      expect(moveOf(skill, after(against([8, 8, 4], 5, { stake }), BET, BET, [12]))).toEqual(ACCEPT);
    },
  );

  it("folds more the more cautious it is", () => {
    const deals = facesOf(12).flatMap((own) => facesOf(12).map((rival) => against([12, own], rival)));
    const folds = (temperament: Temperament) =>
      deals.filter((deal) => moveOf(skill, deal, temperament).type === "fold").length;
    expect(folds("cautious")).toBeGreaterThan(folds("steady"));
    expect(folds("steady")).toBeGreaterThan(folds("reckless"));
  });
});

describe("a novice at Dragon's Gambit", () => {
  it("keeps the die that has just survived", () => {
    expect(new Set(picks("novice", table(2))).size).toBe(4);
    expect(new Set(picks("novice", survived(1)))).toEqual(new Set([12]));
  });

  it("goes by its own total alone", () => {
    const ahead = against([12, 4], 1);
    expect([moveOf("novice", ahead), moveOf("regular", ahead)]).toEqual([FOLD, BET]);
    const spared = after(against([8, 2], 11), BET, BET, [12]);
    expect([moveOf("novice", spared), moveOf("regular", spared)]).toEqual([REROLL, ACCEPT]);
  });

  it("will not fold once it has paid for two rounds", () => {
    const hopeless = thrown(survived(2), [12, 1], [12, 12]);
    expect([moveOf("novice", hopeless), moveOf("regular", hopeless)]).toEqual([BET, FOLD]);
  });
});

describe("a regular at Dragon's Gambit", () => {
  it("picks every die now and then, and the d20 most", () => {
    const picked = picks("regular", table(2));
    const counts = [8, 10, 12, 20].map((die) => picked.filter((pick) => pick === die).length);
    expect(Math.min(...counts)).toBeGreaterThan(0);
    expect(counts[3]).toBe(Math.max(...counts));
  });

  it.each(["novice", "regular"] as const)("picks the d20 more when reckless, as a %s", (skill) => {
    const gambles = (temperament: Temperament) =>
      picks(skill, table(2), temperament).filter((die) => die === 20).length;
    expect(gambles("reckless")).toBeGreaterThan(gambles("cautious"));
  });

  it("bets on a low roll that ties, unless the dragon would keep the pot", () => {
    expect(moveOf("regular", against([12, 2], 2))).toEqual(BET);
    expect(moveOf("regular", against([12, 2], 2, { options: { dragonKeepsPot: true } }))).toEqual(FOLD);
  });

  it("beats random play", () => {
    expect(winRate("dragons-gambit", {}, npcPlayer("regular"), randomPlayer)).toBeGreaterThan(0.6);
  });
});

describe("a master at Dragon's Gambit", () => {
  it("stays in for the house's coin where the pot alone would not pay", () => {
    const behind = against([12, 4], 11);
    expect([moveOf("master", behind), moveOf("regular", behind)]).toEqual([BET, FOLD]);
  });

  it("does not count on the house's coin where the table pays", () => {
    expect(moveOf("master", against([12, 4], 11, { options: { tablePays: true } }))).toEqual(FOLD);
  });

  it("bets on anything against a rival who cannot pay", () => {
    expect(moveOf("master", against([12, 1], 12, { purses: [99, 10] }))).toEqual(BET);
  });

  it("does not spend its last coin on reaching a round that it could not pay for", () => {
    expect(moveOf("master", against([12, 9], 9, { purses: [20, 99] }))).toEqual(FOLD);
    expect(moveOf("master", against([12, 9], 9, { purses: [30, 99] }))).toEqual(BET);
  });
});

describe("the exact duel at Dragon's Gambit", () => {
  const terms = { game: "dragons-gambit", stake: 100 };

  it("finds that two who never fold the d20 cost the house the 1.1 stakes that simulation gives", () => {
    const policy = fixedPolicy(20, 0);
    expect(exactCoin(terms, [policy, policy], [1, 1])).toBeCloseTo(1.1, 1);
  });

  it("finds that the seats only trade coin where the table pays", () => {
    const paying = { ...terms, options: { tablePays: true } };
    expect(exactCoin(paying, [fixedPolicy(20, 0), fixedPolicy(20, 3)], [1, 1])).toBeCloseTo(0, 3);
  });

  it("gives equal players no lead", () => {
    expect(exactLead(terms, fixedPolicy(8, 3), fixedPolicy(8, 3))).toBeCloseTo(0, 9);
  });
});

describe("the Dragon's Gambit tutor", () => {
  const oddsIn = (match: Match) => dragonsGambitTutor.odds(viewOf(match));
  const percentOf = (ends: Match[], holds: (end: any) => boolean) =>
    Math.round((100 * ends.filter(holds).length) / ends.length);
  const stays = (end: any) => end.board.hands[0].fate === "stays";
  const winsAlone = (end: Match) => end.outcome?.winners[0] === 0;
  const everyDragon = (match: Match) => facesOf(12).map((dragon) => after(match, [dragon]));
  const wing = against([8, 5], 3);
  const reversal = after(wing, BET, BET, [12]);

  it.each([2, 7, 11])("gives the odds of a %i as the rules play them out", (face) => {
    const match = opened([
      [20, face],
      [12, 6],
      [10, 4],
    ]);
    const ends = everyDragon(after(match, BET, BET, BET));
    expect(oddsIn(match).map(({ args }) => args!.likelihood)).toEqual([
      percentOf(ends, stays),
      percentOf(ends, winsAlone),
    ]);
  });

  it("counts a Wing's reroll", () => {
    const rerolled = everyDragon(after(reversal, REROLL));
    expect(oddsIn(reversal).map(({ args }) => args!.likelihood)).toEqual([
      percentOf(rerolled, stays),
      percentOf(rerolled, winsAlone),
    ]);
    const ends = everyDragon(after(wing, BET, BET)).flatMap((end, index) =>
      index === 11 ? rerolled : range(12).map(() => end),
    );
    expect(oddsIn(wing)[0]!.args!.likelihood).toBe(percentOf(ends, stays));
  });

  it("has English for every line and every move", () => {
    const matches = [table(2), wing, against([10, 10], 3), reversal];
    const advice = matches.flatMap((match) =>
      moves(match, 0).map((move: any) => dragonsGambitTutor.advise(viewOf(match), move)),
    );
    expect(new Set(advice.map(inEnglish)).size).toBe(9);
    expect(matches.flatMap(oddsIn).map(inEnglish)).toHaveLength(6);
  });

  it("gives no odds for a total that cannot fall", () => {
    expect(oddsIn(against([20, 19], 3))).toEqual([]);
  });
});
