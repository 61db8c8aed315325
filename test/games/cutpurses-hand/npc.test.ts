import { describe, expect, it } from "vitest";
import { duel, npc } from "../../../tools/arena/duel.js";
import { exactWins, firstSeatShare } from "../../../tools/arena/games/cutpurses-hand/exact-duel.js";
import { exactShare } from "../../../tools/arena/games/cutpurses-hand/exact-round.js";
import { fullHand } from "../../../tools/arena/games/cutpurses-hand/policies.js";
import { moves, type Match } from "../../../src/core.js";
import { chooseMove } from "../../../src/npc/choose-move.js";
import { SKILLS, type Skill, type Temperament } from "../../../src/npc/profile.js";
import { chanceOfPot } from "../../../src/games/cutpurses-hand/npc/chance-of-pot.js";
import { everyReach } from "../../../src/games/cutpurses-hand/npc/snatch-odds.js";
import { cutpursesHandTutor } from "../../../src/games/cutpurses-hand/npc/tutor.js";
import { coinFor } from "../../../src/games/cutpurses-hand/coins.js";
import { filled, range, sum } from "../../../src/util/lists.js";
import { seatView } from "../../../src/engine/match.js";
import { inEnglish } from "../../support/language.js";
import { npcPlayer, randomPlayer } from "../../support/play-out.js";
import { seeded, throwDice } from "../../support/random.js";
import { after, seatToMove, started } from "../../support/script.js";
import { winRate } from "../../npc/duels.js";

const [BRIGHT, WORN, DARK, CURSED] = [1, 6, 14, 20];
const UNTIMED = { type: "reach", timed: false };
const TIMED = { type: "reach", timed: true };

const viewOf = (match: Match): any => seatView(match, seatToMove(match));
const moveOf = (skill: Skill, match: Match, temperament: Temperament = "steady"): any =>
  chooseMove(viewOf(match), { skill, temperament }, seeded(1));

/** A match after turns that won this much gold. */
function played(rounds: number, golds: number[], seats = 2) {
  const script = golds.flatMap((gold) => [TIMED, filled(12, BRIGHT), { type: "snatch", coins: range(gold) }]);
  return after(started("cutpurses-hand", { seats, options: { rounds } }), ...script);
}

/** The next seat reaches for these faces, and dark coins for the rest. */
const facing = (match: Match, faces: number[], d4 = 4) =>
  after(match, UNTIMED, [...faces, ...filled(12 - faces.length, DARK)], [d4]);

describe.each(SKILLS)("a %s at Cutpurse's Hand", (skill) => {
  it("reaches untimed", () => {
    expect(moveOf(skill, played(3, []))).toEqual(UNTIMED);
  });

  it("fills its hand with bright coins first", () => {
    expect(moveOf(skill, facing(played(3, []), [DARK, WORN, BRIGHT, BRIGHT, BRIGHT, BRIGHT], 1)).coins).toEqual([
      2, 3, 4,
    ]);
  });

  it("can finish a timed snatch that a player left", () => {
    expect(moveOf(skill, after(played(3, []), TIMED, filled(12, BRIGHT))).coins).toEqual(range(12));
  });

  it("takes more coins the more daring it is", () => {
    const random = seeded(1);
    const deals = range(40).map((deal) => facing(played(3, [2, deal % 4]), throwDice(filled(12, 20), random)));
    const taken = (temperament: Temperament) => sum(deals.map((deal) => moveOf(skill, deal, temperament).coins.length));
    expect(taken("reckless")).toBeGreaterThan(taken("steady"));
    expect(taken("steady")).toBeGreaterThan(taken("cautious"));
  });
});

describe("a novice at Cutpurse's Hand", () => {
  it("is as greedy with a large stash as with none", () => {
    const rich = facing(played(3, [0, 10]), [WORN, WORN, BRIGHT]);
    expect([moveOf("novice", rich).coins, moveOf("regular", rich).coins]).toEqual([[2, 0, 1], [2]]);
  });

  it("takes fright at a rival's curse", () => {
    const cursed = after(facing(played(3, []), [CURSED]), { type: "snatch", coins: [0] });
    expect(moveOf("novice", facing(cursed, [WORN, WORN, WORN])).coins).toEqual([0]);
    expect(moveOf("novice", facing(played(3, [0]), [WORN, WORN, WORN])).coins).toEqual([0, 1, 2]);
  });

  it("risks a game that it has already won", () => {
    expect(moveOf("novice", facing(played(2, [1, 0, 0]), [WORN, WORN, BRIGHT])).coins).toEqual([2, 0, 1]);
  });
});

describe("a regular at Cutpurse's Hand", () => {
  it("risks worn coins with nothing to lose", () => {
    expect(moveOf("regular", facing(played(3, []), [WORN, WORN])).coins).toEqual(expect.arrayContaining([0, 1]));
  });

  it("on the game's last turn, gambles when behind and takes no risk when ahead", () => {
    expect(moveOf("regular", facing(played(2, [10, 6, 5]), [WORN, WORN])).coins).toEqual([0, 1]);
    expect(moveOf("regular", facing(played(2, [1, 0, 0]), [WORN, WORN, BRIGHT])).coins).toEqual([2]);
  });

  it("gambles to catch up only on its own last turn", () => {
    const behind = (rounds: number) => moveOf("regular", facing(played(rounds, [9, 6]), filled(6, WORN))).coins.length;
    expect([behind(3), behind(2)]).toEqual([0, 5]);
  });

  it("beats random play", () => {
    expect(winRate("cutpurses-hand", {}, npcPlayer("regular"), randomPlayer)).toBeGreaterThan(0.75);
  });
});

describe("a master at Cutpurse's Hand", () => {
  it.each([
    [2, [9, 6]],
    [3, [9, 6, 0]],
  ])("gambles on its own last turn when a rival is ahead, at %i seats", (seats, golds) => {
    const behind = facing(played(2, golds, seats), filled(6, WORN));
    expect(moveOf("master", behind).coins.length).toBeGreaterThan(3);
  });

  it("splits a pot that it would share", () => {
    const share = chanceOfPot(viewOf(played(1, [3, 3, 1], 4)));
    expect([2, 3, 4].map(share)).toEqual([0, 1 / 3, 1]);
  });

  it("plays a one-round duel perfectly", () => {
    const perfect = firstSeatShare(1, ["perfect", "perfect"]);
    expect(firstSeatShare(1, [npc("master"), "perfect"])).toBeCloseTo(perfect, 6);
    expect(firstSeatShare(1, ["perfect", npc("master")])).toBeCloseTo(perfect, 6);
  });
});

describe("the exact duel at Cutpurse's Hand", () => {
  it("covers every handful once", () => {
    expect(sum(everyReach().map(({ chance }) => chance))).toBeCloseTo(1, 12);
    expect(everyReach().find(({ looks }) => looks.join() === "dark,dark,dark")!.chance / 0.35 ** 12).toBeCloseTo(
      1 / 4,
      9,
    );
  });

  it("shares out one whole pot over a round at three seats, and agrees with the duel at two", () => {
    const players = [npc("novice"), npc("master"), npc("regular")];
    expect(sum(range(3).map((seat) => exactShare(players, seat)))).toBeCloseTo(1, 9);
    expect(exactShare(players.slice(1), 0)).toBeCloseTo(firstSeatShare(1, players.slice(1)), 9);
  });

  it("agrees with matches on the real rules", () => {
    const terms = { game: "cutpurses-hand", stake: 10, options: { rounds: 1 } };
    const { mean, margin } = duel(terms, npc("regular"), fullHand, 1000).wins;
    expect(Math.abs(exactWins(1, npc("regular"), fullHand) - mean)).toBeLessThan(1.5 * margin);
  });
});

describe("the Cutpurse's Hand tutor", () => {
  const oddsIn = (match: Match) => cutpursesHandTutor.odds(viewOf(match));
  const mixed = facing(played(3, [0, 5]), [DARK, WORN, BRIGHT], 1);

  it("gives the chance of a curse that the dice bear out, without the dark coins that nobody would take", () => {
    const worn = range(20)
      .map((face) => coinFor(face + 1))
      .filter(({ look }) => look === "worn");
    const likelihood = Math.round((100 * worn.filter(({ nature }) => nature === "cursed").length) / worn.length);
    expect(oddsIn(mixed).map(({ args }) => args)).toEqual([
      { bright: 1, worn: 1, likelihood },
      { stash: 5, left: 2 },
    ]);
  });

  it("gives no odds before the coins are out, or where there is nothing to weigh", () => {
    const reached = (face: number) => after(played(3, []), TIMED, filled(12, face));
    expect([played(3, []), reached(DARK), reached(BRIGHT)].flatMap(oddsIn)).toEqual([]);
  });

  it("has English for every line and every move", () => {
    const advice = [played(3, []), mixed].flatMap((match) =>
      moves(match, seatToMove(match)).map((move: any) => inEnglish(cutpursesHandTutor.advise(viewOf(match), move))),
    );
    expect(new Set(advice).size).toBe(6);
    expect(advice.at(-1)).toBe("Take 1 bright, 1 worn and 1 dark.");
    expect(oddsIn(mixed).map(inEnglish)).toHaveLength(2);
  });
});
