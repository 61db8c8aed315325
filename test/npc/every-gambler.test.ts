import { describe, expect, it } from "vitest";
import { roll, waitingFor } from "../../src/core.js";
import { seatView } from "../../src/engine/match.js";
import type { Match } from "../../src/engine/state.js";
import { chooseMove } from "../../src/npc/choose-move.js";
import { SKILLS, TEMPERAMENTS, type NpcProfile } from "../../src/npc/profile.js";
import { clockwise, range } from "../../src/util/lists.js";
import { GAMES } from "../support/games.js";
import { allOptionsOn, optionSets } from "../../tools/audit/option-sets.js";
import { playOut, winnersOf, type Player } from "../support/play-out.js";
import { seeded } from "../support/random.js";
import { accepted } from "../support/results.js";
import { after, started } from "../support/script.js";
import { samples } from "../support/samples.js";

const GAMBLERS: NpcProfile[] = SKILLS.flatMap((skill) => TEMPERAMENTS.map((temperament) => ({ skill, temperament })));

const moveOf = (gambler: NpcProfile, match: Match, seat: number, seed: number) =>
  chooseMove(seatView(match, seat), gambler, seeded(seed));

describe.each(GAMES)("every skill and temperament at $id", (game) => {
  const seating =
    (first: number): Player =>
    (match, seat, random) =>
      chooseMove(seatView(match, seat), GAMBLERS[(first + seat) % GAMBLERS.length]!, random);

  const sets = optionSets(game, "quick");

  it.each(sets.map((options, index) => [options, index] as const))(
    "plays legally to the end under %j",
    (options, index) => {
      // Six tables of two seat all twelve. So do three tables of four with next to nothing in their purses, and the
      // sets of options take these in turn.
      const duels = range(6).map((table) => [2 * table, { seats: 2, stake: 100, options }] as const);
      const paupers = clockwise(3, index)
        .slice(0, samples(Math.ceil(3 / sets.length), 3))
        .map((table) => [4 * table, { seats: 4, stake: table, purses: [2, 3, 12, 40], options }] as const);
      for (const [first, setup] of [...duels, ...paupers]) {
        const finished = playOut(started(game.id, setup as any), seeded(first), seating(first));
        expect(finished.pot).toBe(0);
      }
    },
    60_000,
  );

  it("plays legally to the end at a full table with every option on", () => {
    const match = started(game.id, { seats: game.seats.max, stake: 100, options: allOptionsOn(game) });
    expect(winnersOf(playOut(match, seeded(1), seating(0))).length).toBeLessThanOrEqual(game.seats.max);
  }, 60_000);
});

/** Pairs of matches that differ only in what is hidden from the seat that is to move. */
const TWINS: Record<string, () => Match[]> = {
  "a rival's cup": () =>
    [
      [6, 6, 6, 6, 6],
      [1, 2, 2, 3, 4],
    ].map((cup) => after(started("liars-dice"), cup, [2, 3, 3, 5, 6], { type: "bid", quantity: 3, face: 6 })),
  "a rival's sealed die": () =>
    [8, 20].map((die) => after(started("dragons-gambit"), { seat: 0, move: { type: "choose", die } })),
  "a rival's sealed wagers": () =>
    ["add", "either"].map((mode) => {
      const move = { type: "declare", wagers: range(4).map(() => ({ die: 4, mode })) };
      return after(started("drakes-gambit", { stake: 100, options: { blind: true } }), { seat: 0, move });
    }),
  "what the coins really are": () =>
    [
      [1, 6, 14],
      [5, 12, 18],
    ].map((faces) => {
      const reached = after(started("cutpurses-hand"), { type: "reach", timed: false });
      return after(
        accepted(
          roll(
            reached,
            range(4).flatMap(() => faces),
          ),
        ),
        [4],
      );
    }),
};

it.each(Object.entries(TWINS))("no NPC's move depends on %s", (_secret, makeTwins) => {
  const [one, other] = makeTwins() as [Match, Match];
  const [seat] = (waitingFor(one) as any).seats;
  expect(one.secrets).not.toEqual(other.secrets);
  for (const gambler of GAMBLERS) {
    for (const seed of range(5)) expect(moveOf(gambler, one, seat, seed)).toEqual(moveOf(gambler, other, seat, seed));
  }
});
