import { describe, expect, it } from "vitest";
import { equilibriumChance } from "../../../tools/arena/games/drakes-gambit/equilibrium.js";
import type { Match } from "../../../src/core.js";
import { chooseMove } from "../../../src/npc/choose-move.js";
import { SKILLS, TEMPERAMENTS, type Skill, type Temperament } from "../../../src/npc/profile.js";
import { solveDuel } from "../../../src/games/drakes-gambit/npc/solve-hand.js";
import { filled, range } from "../../../src/util/lists.js";
import { seatView } from "../../../src/engine/match.js";
import { drakes, DRAW, PASS, STAND, turns, wager } from "./table.js";
import { seeded } from "../../support/random.js";
import { after, seatToMove } from "../../support/script.js";

const choice = (match: Match, skill: Skill, temperament: Temperament = "steady") =>
  chooseMove(seatView(match, seatToMove(match)), { skill, temperament }, seeded(1));

/** Seat 0 has just drawn to this total, of 19 or more, against a rival on 10. */
const drawnTo = (total: number, table = drakes()) => after(turns(table, 10, 5, 8, 5), DRAW, [total - 18]);

describe("a Drake's Gambit novice", () => {
  it("stands on 15 below a rival who is still playing", () => {
    const match = turns(drakes(), 10, 10, 5, 8);
    expect([choice(match, "novice"), choice(match, "regular")]).toEqual([STAND, DRAW]);
  });

  it("gives up against a 20", () => {
    const match = turns(drakes(), 10, 10, 6, 10);
    expect([choice(match, "novice"), choice(match, "regular")]).toEqual([STAND, DRAW]);
  });

  it("throws good money after a hopeless bust", () => {
    const match = after(turns(drakes(), 10, 10, 9, 10), DRAW, [10]);
    expect([choice(match, "novice"), choice(match, "regular")]).toEqual([wager(12, "subtract"), PASS]);
  });

  it("buys the die whose top face makes 20", () => {
    const match = after(turns(drakes(), 10, 5), DRAW, [2]);
    expect([choice(match, "novice"), choice(match, "master")]).toEqual([wager(8, "add"), PASS]);
  });

  it("declares dice that cannot undo a bust", () => {
    const adding = (skill: Skill) => JSON.stringify(choice(drakes({ blind: true }), skill)).includes('"add"');
    expect(SKILLS.filter(adding)).toEqual(["novice"]);
  });
});

describe("a Drake's Gambit regular", () => {
  it("lets a 20 go at a big table, unless it would take the match", () => {
    const facingTwenty = (hands: number) =>
      turns(drakes({ hands }, { seats: 12 }), ...filled(12, 10), 6, 10, ...filled(10, 9));
    expect([choice(facingTwenty(3), "regular"), choice(facingTwenty(1), "regular")]).toEqual([STAND, DRAW]);
  });
});

describe("a Drake's Gambit master", () => {
  it("values one die against none about as the solved match does", () => {
    // The solver weighs only the plausible ones, so it falls a little short.
    const dice = [12, 10, 8, 6, 4, 3].flatMap((die) => ["add", "subtract"].map((mode) => ({ die, mode, cost: 0 })));
    const duel = solveDuel([dice as any, []]);
    const outlook = (duel(0, 0, 0, false).ifChoosing(0, 1) + 1 - duel(1, 0, 1, false).ifChoosing(0, 0)) / 2;
    expect(Math.abs(outlook - equilibriumChance([1, 1], [1, 0]))).toBeLessThan(0.02);
  });

  it("keeps a wager from a long shot while there are hands to come", () => {
    const longShot = (hands: number) => drawnTo(28, drakes({ hands }, { stake: 1_000_000 }));
    expect(choice(longShot(5), "master")).toEqual(PASS);
    expect(choice(longShot(1), "master")).toEqual(wager(12, "subtract"));
  });

  it("buys a die to be the tenth piece", () => {
    const match = after(turns(drakes(), 10, 10, 1, 10, ...filled(6, 1)), DRAW, [1]);
    expect(choice(match, "master")).toEqual(wager(12, "subtract"));
  });

  it("buys a die on its third card, to reach ten pieces before the rival can", () => {
    const match = after(turns(drakes({ hands: 1 }), 3, 3, 3, 3), DRAW, [3]);
    expect(choice(match, "master")).toEqual(wager(12, "subtract"));
  });

  it("buys no rescue while a rival is about to have ten pieces", () => {
    const bustAgainst = (rivalsTurn: unknown[]) => {
      const rounds = [10, 5, 1, 1].flatMap((card) => [DRAW, [card], PASS, DRAW, [1], ...rivalsTurn]);
      return after(drakes({ hands: 1 }), ...rounds, DRAW, [6]);
    };
    expect(choice(bustAgainst([wager(12, "subtract"), [1]]), "master")).toEqual(PASS);
    expect(choice(bustAgainst([wager(12, "add"), [3]]), "master").type).toBe("wager");
  });

  it("declares ± dice only for a pot that can pay for them", () => {
    const declared = (stake: number) => choice(drakes({ blind: true }, { stake }), "master").wagers;
    expect(declared(100)).toEqual(filled(4, { die: 12, mode: "subtract" }));
    expect(declared(10_000)).toEqual(filled(4, expect.objectContaining({ mode: "either" })));
  });
});

describe.each(SKILLS)("a Drake's Gambit %s", (skill) => {
  it("draws more often the more daring it is", () => {
    const tables = range(8).flatMap((own) => range(9).map((rival) => turns(drakes(), 10, 10, own + 2, rival + 1)));
    const draws = (temperament: Temperament) =>
      tables.filter((match) => choice(match, skill, temperament).type === "draw").length;
    expect(draws("cautious")).toBeLessThan(draws("steady"));
    expect(draws("steady")).toBeLessThan(draws("reckless"));
  });

  it.each([0, 1, 5])("buys no rescue that costs more than the pot, at a stake of %i", (stake) => {
    const bust = drawnTo(21, drakes({ hands: 1 }, { stake }));
    expect(TEMPERAMENTS.map((temperament) => choice(bust, skill, temperament))).toEqual(filled(4, PASS));
  });

  it("plays for a pot that only dice have paid for", () => {
    const bust = drawnTo(21, drakes({ hands: 1 }, { stake: 0 }));
    expect(choice({ ...bust, pot: 200 }, skill).type).toBe("wager");
  });

  it("plays for a competition's points as it would for the customary stake", () => {
    const view = seatView(drawnTo(21, drakes({ hands: 1 }, { stake: 0 })), 0);
    const rescue = chooseMove(view, { skill, temperament: "steady", playsForPoints: true }, seeded(1));
    expect(rescue.type).toBe("wager");
    expect(rescue).toEqual(choice(drawnTo(21, drakes({ hands: 1 })), skill));
  });

  it("takes a bust when its purse reaches only to a + die", () => {
    expect(choice(drawnTo(21, drakes({}, { purses: [115, null] })), skill)).toEqual(PASS);
  });
});
