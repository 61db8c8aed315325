import { describe, expect, it } from "vitest";
import { moves, type Match } from "../../../src/core.js";
import { seatView } from "../../../src/engine/match.js";
import { legalBids } from "../../../src/games/liars-dice/bids.js";
import { chanceOfBid, liarsDiceTutor } from "../../../src/games/liars-dice/npc/tutor.js";
import type { LiarsMove, LiarsView } from "../../../src/games/liars-dice/rules.js";
import { D6_FACES, filled } from "../../../src/util/lists.js";
import { inEnglish } from "../../support/language.js";
import { after, seatToMove, started, type ScriptLine } from "../../support/script.js";

const bid = (quantity: number, face: number) => ({ type: "bid", quantity, face });
const table = (seats: number, options: object, ...script: ScriptLine[]): Match =>
  after(started("liars-dice", { seats, options }), ...script);
const viewOf = (match: Match) => seatView(match, seatToMove(match)) as LiarsView;
const percents = (match: Match) => liarsDiceTutor.odds(viewOf(match)).map(({ args }) => args?.likelihood);

describe("the Liar's Dice tutor", () => {
  it.each([false, true])("agrees with a count over every way the other cups can lie, with wild ones %s", (wildOnes) => {
    const view = viewOf(table(3, { dice: 2, wildOnes }, [1, 4], [2, 2], [3, 3]));
    const deals = filled(4, 0).reduce(
      (all) => all.flatMap((dice) => D6_FACES.map((face) => [...dice, face])),
      [[1, 4]],
    );
    for (const offer of legalBids(undefined, 6, view.options)) {
      const counts = deals.map((dice) => dice.filter((die) => die === offer.face || (wildOnes && die === 1)).length);
      const { atLeast, exactly } = chanceOfBid(view, offer);
      expect(atLeast).toBeCloseTo(counts.filter((count) => count >= offer.quantity).length / deals.length, 12);
      expect(exactly).toBeCloseTo(counts.filter((count) => count === offer.quantity).length / deals.length, 12);
    }
  });

  it("gives the odds of the standing bid, and of its being exact only under Spot on", () => {
    const round = [[1, 1], [4, 5], bid(2, 4)];
    expect(percents(table(2, { dice: 2 }, [1, 1], [4, 5]))).toEqual([]);
    expect(percents(table(2, { dice: 2 }, ...round))).toEqual([31]);
    const withSpotOn = table(2, { dice: 2, spotOn: true }, [1, 1], [4, 5]);
    expect(percents(after(withSpotOn, bid(2, 4)))).toEqual([31, 28]);
    // Nobody would call a bid exact that needs both hidden dice to match.
    expect(percents(after(withSpotOn, bid(3, 4)))).toEqual([3]);
  });

  it("says 0 or 100 only of a certainty", () => {
    const full = table(12, { dice: 6, wildOnes: true }, ...filled(12, filled(6, 2)));
    expect([bid(1, 3), bid(6, 2), bid(66, 3), bid(67, 3)].flatMap((move) => percents(after(full, move)))).toEqual([
      99, 100, 1, 0,
    ]);
  });

  it("words every legal move, and owns up to a bluff", () => {
    const match = table(2, { dice: 1, spotOn: true }, [1], [6], bid(2, 4));
    expect(moves(match, 1).map((move) => inEnglish(liarsDiceTutor.advise(viewOf(match), move as LiarsMove)))).toEqual([
      "Bid 2 × [5], though you hold none.",
      "Bid 2 × [6].",
      "Call “Liar!”",
      "Call “Exact!”",
    ]);
  });
});
