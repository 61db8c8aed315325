import { describe, expect, it } from "vitest";
import { moves, waitingFor, type Match } from "../../../src/core.js";
import { drakesGambitTutor as tutor } from "../../../src/games/drakes-gambit/npc/tutor.js";
import { notation } from "../../../src/games/drakes-gambit/wagers.js";
import { filled, range } from "../../../src/util/lists.js";
import { seatView } from "../../../src/engine/match.js";
import { boardOf, drakes, DRAW, turns } from "./table.js";
import { inEnglish } from "../../support/language.js";
import { transitions } from "../../support/play-out.js";
import { seeded } from "../../support/random.js";
import { after, seatToMove } from "../../support/script.js";

const viewOf = (match: Match) => seatView(match, seatToMove(match)) as any;
const odds = (match: Match) => tutor.odds(viewOf(match));
const argsOf = (match: Match, name: string) => odds(match).find(({ key }) => key.endsWith(`.${name}`))?.args;

/** Seat 0's total after each face, by the rules themselves. */
const outcomes = (match: Match, sides: number) =>
  range(sides).map((below) => {
    const board = boardOf(after(match, [below + 1]));
    return (board.lastHand ?? board).hands[0]!.total;
  });
const percent = (totals: number[], test: (total: number) => boolean) =>
  Math.round((100 * totals.filter(test).length) / totals.length);

describe("the Drake's Gambit tutor", () => {
  it.each([11, 14, 17])("gives the odds of the next card on %i against 17", (total) => {
    const match = turns(drakes(), 9, 10, total - 10, 7, 1, "stand");
    const totals = outcomes(after(match, DRAW), 10);
    expect(odds(match).map(({ args }) => args!.likelihood)).toEqual([
      percent(totals, (reached) => reached > 20),
      percent(totals, (reached) => reached > 17 && reached <= 20),
    ]);
  });

  it.each([21, 24, 28])("names the likeliest rescue from %i", (total) => {
    const match = after(turns(drakes(), 10, 5, 8, 5), DRAW, [total - 18]);
    const rescues = moves(match, 0)
      .filter(({ type }) => type === "wager")
      .map((move: any) => ({
        wager: notation(move),
        likelihood: percent(outcomes(after(match, move), move.die), (reached) => reached <= 20),
      }));
    expect(rescues).toContainEqual(argsOf(match, "Rescue"));
    expect(argsOf(match, "Rescue")!.likelihood).toBe(Math.max(...rescues.map((rescue) => rescue.likelihood)));
  });

  it("names only dice that the purse can pay for", () => {
    const match = after(turns(drakes({}, { purses: [115, null] }), 10, 5, 8, 5), DRAW, [3]);
    expect(odds(match).map(inEnglish)).toEqual(["No die that you can buy brings you back to 20."]);
  });

  it("names the likeliest die to make 20", () => {
    expect(argsOf(after(turns(drakes(), 10, 5), DRAW, [7]), "DieTwenty")).toEqual({ wager: "+d3", likelihood: 33 });
  });

  it("gives the chance of a tenth piece", () => {
    const match = turns(drakes(), 7, 10, 1, 10, ...filled(7, 1));
    expect(argsOf(match, "TenPieces")).toEqual({ likelihood: 40 });
  });

  it("gives no odds while the next card is safe, nor for a die that nobody would buy", () => {
    expect([drakes(), turns(drakes(), 10, 5), after(drakes(), DRAW, [9])].flatMap(odds)).toEqual([]);
  });

  it("has English for all its odds and for every legal move", () => {
    const keys = new Set<string>();
    for (const seed of range(4)) {
      const table = drakes({ blind: true }, { seats: 3 });
      for (const { before } of transitions(table, seeded(seed))) {
        if (waitingFor(before).kind !== "moves") continue;
        const advice = moves(before, seatToMove(before)).map((move) => tutor.advise(viewOf(before), move as any));
        expect(odds(before).length).toBeLessThanOrEqual(3);
        [...odds(before), ...advice].forEach(inEnglish);
        advice.forEach(({ key }) => keys.add(key));
      }
    }
    expect(keys.size).toBe(8);
  });
});
