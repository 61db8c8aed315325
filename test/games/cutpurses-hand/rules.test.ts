import { describe, expect, it } from "vitest";
import { moves, net, play, scores, start, view, waitingFor, type Match } from "../../../src/core.js";
import { chanceOf } from "../../../src/games/cutpurses-hand/coins.js";
import type { CutpurseBoard } from "../../../src/games/cutpurses-hand/rules.js";
import { filled, range } from "../../../src/util/lists.js";
import { inEnglish } from "../../support/language.js";
import { playOut, winnersOf, type Player } from "../../support/play-out.js";
import { seeded } from "../../support/random.js";
import { expectRefusal } from "../../support/results.js";
import { after, attempt, seatToMove, started } from "../../support/script.js";
import { samples } from "../../support/samples.js";

const GAME = "cutpurses-hand";
const [GOLD, FAKE, CURSED] = [1, 5, 20];
const TIMED = { type: "reach", timed: true };
const UNTIMED = { type: "reach", timed: false };
const snatch = (...coins: number[]) => ({ type: "snatch", coins });

const table = (seats = 2, rounds?: number, stake = 10) => started(GAME, { seats, stake, options: { rounds } });
const boardOf = (match: Match) => view(match, "onlooker").board as CutpurseBoard;
const refusedFor = (result: unknown, reason: string) => expectRefusal(result, `TAVERN.${GAME}.Refused.${reason}`);
/** These faces first, and fakes for the rest. */
const handful = (...faces: number[]) => [...faces, ...filled(12 - faces.length, FAKE)];
/** A timed turn that takes exactly these coins. */
const takes = (match: Match, ...faces: number[]) =>
  after(match, TIMED, handful(...faces), snatch(...range(faces.length)));
/** One turn for each amount of gold. */
const turns = (first: Match, ...golds: number[]) =>
  golds.reduce((match, gold) => takes(match, ...filled(gold, GOLD)), first);

describe("the table", () => {
  it("seats 2 to 6", () => {
    for (const seats of [1, 7]) expectRefusal(start({ game: GAME, seats, stake: 0 }), "TAVERN.Refused.SeatCount");
    expect(scores(table(6))).toEqual([0, 0, 0, 0, 0, 0]);
  });

  it("takes every stake into the pot, and no coin after that", () => {
    const match = takes(turns(table(3, 3, 7), 4), GOLD, CURSED);
    expect([net(match), match.pot, match.house]).toEqual([[-7, -7, -7], 21, 0]);
  });

  it("plays 3 rounds, or from 1 to 10", () => {
    expect(started(GAME).options).toEqual({ rounds: 3 });
    for (const rounds of [0, 11]) {
      expectRefusal(start({ game: GAME, seats: 2, stake: 0, options: { rounds } }), "TAVERN.Refused.OptionRange");
    }
  });

  it.each([
    [2, 1, [0, 1]],
    [3, 4, [0, 1, 2, 1, 2, 0, 2, 0, 1, 0, 1, 2]],
    [2, 10, range(5).flatMap(() => [0, 1, 1, 0])],
  ])("gives each of %i seats one turn in each of %i rounds, led by seat r mod n", (seats, rounds, order) => {
    const played = [];
    for (let match = table(seats, rounds); waitingFor(match).kind !== "over"; match = takes(match)) {
      played.push(seatToMove(match));
    }
    expect(played).toEqual(order);
  });
});

describe("reaching", () => {
  it("opens the turn, timed or not", () => {
    expect(moves(table(), 0)).toEqual([TIMED, UNTIMED]);
    refusedFor(attempt(table(), snatch()), "ReachFirst");
    expectRefusal(play(table(), 0, { type: "reach" }), "TAVERN.Refused.MoveDetail");
    expectRefusal(play(table(), 1, TIMED), "TAVERN.Refused.NotYourTurn");
  });

  it.each([TIMED, UNTIMED])("asks in secret for twelve fresh d20 on every turn (timed: $timed)", (reach) => {
    const request = { kind: "dice", sides: filled(12, 20), secret: true };
    expect(waitingFor(after(table(), reach))).toEqual({ ...request, seat: 0 });
    expect(waitingFor(after(turns(table(), 1), reach))).toEqual({ ...request, seat: 1 });
  });

  it("cannot be done twice for a better handful", () => {
    refusedFor(attempt(after(table(), TIMED, handful()), TIMED), "AlreadyReached");
  });

  it("lets a timed hand take all twelve, with no d4", () => {
    expect(scores(after(table(), TIMED, filled(12, GOLD), snatch(...range(12))))).toEqual([12, 0]);
  });

  it.each([
    [1, 3],
    [2, 4],
    [3, 5],
    [4, 6],
  ])("lets an untimed hand that rolls an open %i take up to %i", (face, limit) => {
    const thrown = after(table(), UNTIMED, filled(12, GOLD));
    expect(waitingFor(thrown)).toEqual({ kind: "dice", sides: [4], secret: false, seat: 0 });
    const match = after(thrown, [face]);
    expect(scores(after(match, snatch(...range(limit))))).toEqual([limit, 0]);
    expect(scores(after(match, snatch(11)))).toEqual([1, 0]);
    expect(refusedFor(attempt(match, snatch(...range(limit + 1))), "TooMany").args).toEqual({ limit });
  });

  it("falls back on an empty snatch, with a time limit only when timed", () => {
    const wait = { kind: "moves", seats: [0] };
    const move = snatch();
    expect(waitingFor(table())).toStrictEqual(wait);
    expect(waitingFor(after(table(), TIMED, handful()))).toEqual({ ...wait, fallback: { move, milliseconds: 15_000 } });
    expect(waitingFor(after(table(), UNTIMED, handful(), [1]))).toStrictEqual({ ...wait, fallback: { move } });
  });
});

describe("the coins", () => {
  it.each([
    ["bright", "gold", [1, 2, 3, 4], 5, 5],
    ["bright", "fake", [5], 5, 4],
    ["bright", "cursed", [], 5, 2],
    ["worn", "gold", [6, 7, 8, 9], 8, 5],
    ["worn", "fake", [10, 11], 8, 4],
    ["worn", "cursed", [12, 13], 8, 2],
    ["dark", "gold", [14, 15, 16], 7, 5],
    ["dark", "fake", [17], 7, 4],
    ["dark", "cursed", [18, 19, 20], 7, 2],
  ] as const)("look %s and are %s on %j", (look, nature, faces, facesOfLook, stash) => {
    expect(chanceOf(look, nature)).toBe(faces.length / facesOfLook);
    for (const face of faces) {
      const thrown = after(turns(table(), 0, 4), TIMED, handful().with(7, face));
      expect(boardOf(thrown).hand!.looks[7]).toBe(look);
      const taken = after(thrown, snatch(7));
      expect(boardOf(taken).haul!.taken).toEqual([{ coin: 7, nature }]);
      expect(scores(taken)).toEqual([0, stash]);
    }
  });

  it.each([0, 1, "onlooker"] as const)("show viewer %s only their looks, and later only what was taken", (viewer) => {
    const [rich, poor] = [handful(GOLD, 1, 6, 14), handful(GOLD, 5, 13, 20)].map((faces) =>
      after(table(), TIMED, faces),
    ) as [Match, Match];
    expect(view(rich, viewer)).toEqual(view(poor, viewer));
    expect(after(rich, snatch(0))).toEqual(after(poor, snatch(0)));
    expect(after(rich, snatch(0)).secrets).toBeNull();
    expect(view(after(rich, snatch(2)), viewer)).not.toEqual(view(after(poor, snatch(2)), viewer));
  });
});

describe("snatching", () => {
  const thrown = after(table(), TIMED, handful(GOLD, CURSED, GOLD));

  it("names each of the coins 0 to 11 at most once", () => {
    refusedFor(attempt(thrown, snatch(0, 2, 0)), "SameCoin");
    for (const coin of [-1, 12, 0.5]) expectRefusal(attempt(thrown, snatch(coin)), "TAVERN.Refused.MoveDetail");
  });

  it("may take nothing", () => {
    const match = after(thrown, snatch());
    expect([scores(match), seatToMove(match)]).toEqual([[0, 0], 1]);
  });

  it("keeps the order in which the coins were taken, as plain JSON", () => {
    expect(after(thrown, snatch(2, -0)).board).toMatchObject({ haul: { taken: [{ coin: 2 }, { coin: 0 }] } });
  });

  it.each([
    ["adds gold and ignores fakes", 4, [GOLD, FAKE, GOLD], 6],
    ["halves an even stash", 8, [CURSED], 4],
    ["rounds what is left down", 7, [CURSED], 3],
    ["loses a last coin", 1, [CURSED], 0],
    ["leaves an empty stash empty", 0, [CURSED], 0],
    ["adds the gold before the curse, whichever was taken first", 4, [CURSED, GOLD, GOLD, GOLD], 3],
    ["halves once for each curse", 11, [CURSED, CURSED], 2],
    ["halves three times for three", 12, [CURSED, GOLD, CURSED, GOLD, CURSED, GOLD], 1],
  ])("%s", (_, before, faces, left) => {
    expect(scores(takes(turns(table(), 9, before), ...faces))).toEqual([9, left]);
  });

  it("tells chat of a curse or a fine haul, and not of an ordinary one", () => {
    const cheers = (...faces: number[]) =>
      takes(table(), ...faces)
        .events.filter(({ highlight }) => highlight)
        .map(inEnglish);
    expect(cheers(GOLD, GOLD, FAKE)).toEqual([]);
    expect(cheers(...filled(5, GOLD))).toEqual(["Seat 0 snatches 5 gold, for a stash of 5."]);
    expect(cheers(GOLD, GOLD, GOLD, CURSED)).toEqual(["A cursed coin! Seat 0 loses half a stash of 3, and keeps 1."]);
  });
});

describe("the end", () => {
  it.each([
    [[3, 2, 1], [0], [20, -10, -10]],
    [[1, 3, 2], [1], [-10, 20, -10]],
    [[1, 2, 3], [2], [-10, -10, 20]],
    [
      [0, 0, 0],
      [0, 1, 2],
      [0, 0, 0],
    ],
  ])("pays stashes of %j to %j", (golds, winners, won) => {
    const match = turns(table(3, 1), ...golds);
    expect([winnersOf(match), net(match), match.pot]).toEqual([winners, won, 0]);
  });

  it("gives the odd coin of a shared pot to the lower seat", () => {
    expect(net(turns(table(3, 1, 7), 1, 2, 2))).toEqual([-7, 4, 3]);
  });

  it("counts a curse on the very last turn", () => {
    const match = takes(turns(table(2, 2), 6, 2, 2), CURSED);
    expect([scores(match), winnersOf(match)]).toEqual([[3, 4], [1]]);
  });

  it.each([0, 1, 2])("keeps seat %i in the game after it loses its whole stash", (victim) => {
    let match = table(3, 2);
    for (const seat of [0, 1, 2]) match = seat === victim ? takes(match, GOLD, CURSED) : takes(match, GOLD);
    expect(scores(match)[victim]).toBe(0);
    expect(winnersOf(turns(match, ...[1, 2, 0].map((seat) => (seat === victim ? 2 : 0))))).toEqual([victim]);
  });

  it("lets each of six seats win from 15% to 18% of games when all take just the bright coins", () => {
    const cautious: Player = (match) => {
      const { hand } = match.board as CutpurseBoard;
      return hand ? snatch(...range(12).filter((coin) => hand.looks[coin] === "bright")) : TIMED;
    };
    const games = samples(2000, 4000);
    const wins = filled(6, 0);
    for (const seed of range(games)) {
      const winners = winnersOf(playOut(table(6), seeded(seed), cautious));
      for (const seat of winners) wins[seat]! += 1 / winners.length;
    }
    const percents = wins.map((won) => Math.round((100 * won) / games));
    expect(percents.filter((percent) => percent < 15 || percent > 18)).toEqual([]);
  });
});
