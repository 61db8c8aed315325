import { expect, test } from "vitest";
import { kit, play, roll, start, waitingFor, type Match } from "../../src/core.js";
import { seatView } from "../../src/engine/match.js";
import { aimedMove, type Aim } from "../../src/npc/aim.js";
import { chooseMove } from "../../src/npc/choose-move.js";
import { quickOptions } from "../../tools/audit/option-sets.js";
import { GAMES } from "../support/games.js";
import { registerHighRoll } from "../support/high-roll.js";
import { seeded, throwDice } from "../support/random.js";
import { SHORT } from "../support/world/roleplay.js";

const NOVICE = { skill: "novice", temperament: "steady" } as const;
const REGULAR = { skill: "regular", temperament: "steady" } as const;
const STAKE = 100;

/** A novice's mean gain in stakes against a regular, taking each seat in turn. */
function meanGain(game: string, options: object, aims: (Aim | undefined)[], matches: number): number {
  let total = 0;
  for (let count = 0; count < matches; count++) {
    const [dice, random, own] = [seeded(count + 1), seeded(count + 50_000), count % 2];
    let match = start({ game, seats: 2, stake: STAKE, options, purses: [20 * STAKE, 20 * STAKE] }) as Match;
    for (let wait = waitingFor(match); wait.kind !== "over"; wait = waitingFor(match)) {
      if (wait.kind === "dice") {
        match = roll(match, throwDice(wait.sides, dice)) as Match;
        continue;
      }
      const seat = wait.seats[0]!;
      const [profile, aim] = seat === own ? [NOVICE, aims[0]] : [REGULAR, aims[1]];
      const move = aim
        ? aimedMove(match, seat, profile, aim, random)
        : chooseMove(seatView(match, seat), profile, random);
      match = play(match, seat, move) as Match;
      expect(match).not.toHaveProperty("refused");
    }
    total += match.net[own]! / STAKE;
  }
  return total / matches;
}

const withStrategy = GAMES.filter(({ strategy, seats }) => strategy && seats.min <= 2 && seats.max >= 2);
const shortOptions = (game: (typeof GAMES)[number]) => ({ ...quickOptions(game), ...SHORT[game.id] });

test.each(withStrategy)("at $id, NPCs with any aims make legal moves and finish", (game) => {
  for (const aims of [
    ["lose", "lose"],
    ["win", "lose"],
  ] as Aim[][])
    expect(meanGain(game.id, shortOptions(game), aims, 2)).toBeGreaterThanOrEqual(-20);
});

/** The games in which a seat's choices outweigh the dice over a few dozen matches. */
const SKILFUL = ["liars-dice", "fates-spiral", "dragons-gambit", "drakes-gambit", "cutpurses-hand"];

test.each(GAMES.filter(({ id }) => SKILFUL.includes(id)))("at $id, trying to lose costs coin", (game) => {
  const gain = (aim?: Aim) => meanGain(game.id, shortOptions(game), [aim], 60);
  expect(gain("lose")).toBeLessThan(gain() - 0.15);
});

test("a novice that tries to win does better", () => {
  const gain = (aim?: Aim) => meanGain("liars-dice", { dice: 2 }, [aim], 200);
  expect(gain("win")).toBeGreaterThan(gain() + 0.15);
});

test("in a game without a strategy, the aims are found by trying the moves out", () => {
  registerHighRoll({
    waitingFor: ({ board }: any) =>
      board.rolling
        ? { kind: "dice", sides: [board.rolling], secret: false, seat: board.totals.length }
        : { kind: "moves", seats: [board.totals.length] },
    moves: () => [4, 20].map((sides) => ({ type: "roll", sides })),
    play(match: any, _seat, { sides }) {
      match.board.rolling = sides;
    },
    roll(match, [face]) {
      match.board.rolling = false;
      if (match.board.totals.push(face!) === 2) kit.awardPot(match, kit.leaders(match.board.totals));
    },
  });
  const match = start({ game: "high-roll", seats: 2, stake: 10 }) as Match;
  const dieFor = (aim: Aim, seed: number) => aimedMove(match, 0, NOVICE, aim, seeded(seed)).sides;
  expect([1, 2, 3].map((seed) => dieFor("win", seed))).toEqual([20, 20, 20]);
  expect([1, 2, 3, 4, 5].filter((seed) => dieFor("lose", seed) === 4).length).toBeGreaterThanOrEqual(4);
});
