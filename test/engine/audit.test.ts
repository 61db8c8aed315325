import * as v from "valibot";
import { describe, expect, it, onTestFinished } from "vitest";
import { higherOrLower } from "../../examples/higher-or-lower/game.mjs";
import language from "../../examples/higher-or-lower/lang/en.json";
import { kit, registerGame, roll, start } from "../../src/core.js";
import { refuse } from "../../src/engine/message.js";
import { moveParser } from "../../src/engine/validation/parse-move.js";
import { findGame, unregisterGame } from "../../src/engine/registry.js";
import { auditGame, type AuditOptions } from "../../tools/audit/index.js";
import { assertSame, assertSurvivesJson } from "../../tools/audit/json.js";
import { checkState } from "../../tools/audit/state-checks.js";
import { OUR_WORDS } from "../../tools/audit/words.js";
import { guessingGame, type GuessingGame } from "../support/random-play/guessing-game.js";
import { accepted } from "../support/results.js";

type Fault = Partial<GuessingGame>;
type GuessingMatch = Parameters<GuessingGame["play"]>[0];

function audit(fault: Fault, options: AuditOptions = {}) {
  return auditGame({ ...guessingGame, seats: { min: 4, max: 4 }, ...fault }, { repeats: 1, maxSteps: 50, ...options });
}

function register(game: GuessingGame): void {
  accepted(registerGame(game));
  onTestFinished(() => unregisterGame(game.id));
}

function afterRoll(meddle: (match: GuessingMatch, die: number) => unknown): Fault {
  return {
    roll(match, faces) {
      guessingGame.roll!(match, faces);
      meddle(match, faces[0]!);
    },
  };
}

function afterGuess(meddle: (match: GuessingMatch, face: number) => unknown): Fault {
  return {
    play(match, seat, move) {
      guessingGame.play(match, seat, move);
      meddle(match, move.face);
    },
  };
}

function shift(match: GuessingMatch, fromFirstSeatToPot: number): void {
  match.net[0]! -= fromFirstSeatToPot;
  match.pot += fromFirstSeatToPot;
}

let rollsEverMade = 0;

/** The engine refuses these steps, so each has the engine's reason and then the claim that the state would break. */
const GUARDED_FAULTS: [string, (match: GuessingMatch) => unknown, string, string][] = [
  ["mints a coin", (match) => (match.pot += 1), "coin is not conserved", "coin is conserved"],
  ["cuts a coin in half", (match) => shift(match, -0.5), "coin is not whole", "coin is whole"],
  ["overdraws a purse", (match) => shift(match, 1), "overdrawn", "no purse or pot is negative"],
  ["overdraws the pot", (match) => shift(match, -29), "overdrawn", "no purse or pot is negative"],
  ["tops up a purse", (match) => (match.brought[0] = 99), "a purse was changed", "a purse is what was brought"],
  [
    "ends without paying",
    (match) => (match.outcome = { winners: [0], shares: [0] }),
    "the pot is not empty",
    "the pot is empty",
  ],
  [
    "lists seats backwards",
    (match) => match.board.toGuess.reverse(),
    "a wait must name real seats",
    "a wait names real seats",
  ],
];

const FAULTS: [string, Fault, string | RegExp][] = [
  ["never ends", { play: () => undefined }, "the game ends"],
  ["forgets a score", { scores: () => [0] }, "every seat has a score"],
  ["stores undefined", afterRoll((match) => (match.board.note = undefined)), "state survives JSON"],
  ["stores minus zero", afterRoll((match) => (match.board.note = -0)), "state survives JSON"],
  ["keeps state outside the match", afterRoll((match) => (match.board.note = ++rollsEverMade)), "from a copy"],
  ["changes the match while scoring", { scores: ({ board }) => board.toGuess.fill(0) }, "does not change it"],
  ["offers no move", { moves: () => [] }, "exactly when it is waited for"],
  [
    "refuses what it offers",
    { validateMove: () => refuse("TAVERN.Refused.UnknownMove") },
    "an offered move is accepted",
  ],
  [
    "accepts what it does not offer",
    { moves: ({ viewer }) => [{ type: "guess", face: viewer + 1 }] },
    "an accepted move is offered",
  ],
  [
    "accepts junk",
    { parseMove: moveParser(v.object({ type: v.literal("guess"), face: v.any() })) },
    "a junk move is refused",
  ],
  [
    "throws on junk",
    { parseMove: (move: any) => (move.type === "guess" ? guessingGame.parseMove!(move) : refuse("No such move.")) },
    /a junk move is refused .*Cannot read/,
  ],
  ["publishes a secret roll", afterRoll((match, die) => (match.board.note = die)), "changes no other view"],
  ["publishes a sealed move", afterGuess((match, face) => (match.board.note = face)), "changes no other view"],
  [
    "publishes a secret some moves later",
    afterGuess(({ board, secrets }) => board.toGuess.length === 1 && (board.note = secrets!.die)),
    "changes no other view",
  ],
  ["shows one seat another's secret", { playerView: ({ guesses }) => guesses[0] ?? null }, "changes no other view"],
  [
    "pays a seat before the secrets are shown",
    afterRoll((match) => kit.transfer(match, "pot", 1, match.stake)),
    "no seat is paid while secrets stand",
  ],
  ["has a bad definition", { version: 0 }, "“version” is missing or wrong"],
  ["has a name with no text", { name: "TAVERN.guessing.Name" }, "has no text for TAVERN.guessing.Name"],
  ["has an unknown event", afterRoll(({ events }) => events.push({ key: "TAVERN.Event.Nonesuch" })), "has no text"],
  [
    "leaves out an event's argument",
    afterRoll(({ events }) => events.push({ key: "TAVERN.Event.TakesPot", args: { seat: 0 } })),
    "no argument for {coin}",
  ],
  [
    "leaves out an event's dice",
    afterRoll(({ events }) => events.push({ key: "TAVERN.fates-spiral.Event.Rolls", args: { seat: 0 } })),
    "no argument for {dice}",
  ],
  [
    "has an unknown refusal",
    {
      moves: ({ viewer }) => [{ type: "guess", face: viewer + 1 }],
      validateMove: ({ viewer }, { face }) => (face === viewer + 1 ? undefined : refuse("TAVERN.Refused.Nonesuch")),
    },
    "every refusal can be put into words",
  ],
];

describe("the random-play audit", () => {
  it("passes a sound game", () => {
    expect(audit({})).toEqual({ matches: 18, steps: 90 });
    expect(findGame({ game: guessingGame.id })).toBeUndefined();
  });

  it("audits a game that is registered already and leaves it so, but no other game with its id", () => {
    register(guessingGame);
    expect(auditGame(guessingGame, { repeats: 1 }).matches).toBe(18);
    expect(() => audit({})).toThrow("There is already a game");
    expect(findGame({ game: guessingGame.id })).toBeDefined();
  });

  it("passes the example module's game, given its language file", () => {
    expect(auditGame(higherOrLower(kit), { language }).matches).toBeGreaterThan(100);
    expect(() => auditGame(higherOrLower(kit))).toThrow('the option "language"');
  });

  it("names the match and its last steps", () => {
    expect(() => audit(afterRoll((match) => (match.pot += 1)))).toThrow(/Setup: .*"seats":4.*\n.* 1, .*"faces"/);
  });

  it.each(GUARDED_FAULTS)("fails a game that %s, with or without the engine's guard", (_, meddle, reason, claim) => {
    expect(() => audit(afterRoll(meddle))).toThrow(reason);

    register(guessingGame);
    const setup = { game: guessingGame.id, seats: 4, stake: 7, purses: [7, 8, 9, 7] };
    const match = accepted(roll(accepted(start(setup)), [3])) as GuessingMatch;
    meddle(match);
    expect(() => checkState(match, setup, OUR_WORDS)).toThrow(claim);
  });

  it("takes plain text for an event, and a move's detail that would be junk in another game", () => {
    const announces = afterRoll(({ events }) => events.push({ key: "The die is cast." }));
    const offersMinusOne: Fault = { parseMove: undefined, moves: () => [{ type: "guess", face: -1 }] };
    expect(() => audit({ ...announces, ...offersMinusOne })).not.toThrow();
  });

  it("lets seats move at the same time in the open, if the game says so", () => {
    const showsGuesses = afterGuess((match, face) => (match.board.note = face));
    expect(() => audit(showsGuesses, { openMoves: true })).not.toThrow();
  });

  it.each(FAULTS)("fails a game that %s", (_, fault, complaint) => {
    expect(() => audit(fault)).toThrow(complaint);
  });

  it("fails an NPC that moves illegally", () => {
    expect(() => audit({ strategy: { choose: () => ({ type: "guess", face: 7 }) } })).toThrow("an NPC's move is legal");
  });

  it("lets a game publish what faces that look alike have in common, and no more", () => {
    const alikeFaces = [
      [1, 2, 3],
      [4, 5, 6],
    ];
    const showsHighOrLow = afterRoll((match, die) => (match.board.note = die > 3));
    const showsOddOrEven = afterRoll((match, die) => (match.board.note = die % 2));
    expect(() => audit(showsHighOrLow, { alikeFaces })).not.toThrow();
    expect(() => audit(showsHighOrLow)).toThrow("changes no other view");
    expect(() => audit(showsOddOrEven, { alikeFaces })).toThrow("changes no other view");
  });

  it("lets a seat see its own secret roll, unless the game hides it from the roller too", () => {
    const rolledBySeatZero: Fault = {
      waitingFor: (match) => ({ ...guessingGame.waitingFor(match), seat: 0 }),
      playerView: ({ die }, seat) => (seat === 0 ? die : null),
    };
    expect(() => audit(rolledBySeatZero)).not.toThrow();
    expect(() => audit(rolledBySeatZero, { hiddenFromRoller: true })).toThrow("no other view (0)");
  });
});

describe("the audit's quick comparisons", () => {
  it.each([
    ["undefined", undefined],
    ["NaN", NaN],
    ["-0", -0],
    ["a hole", new Array(1)],
    ["a list with a field", Object.assign([1], { extra: 1 })],
    ["a symbol as a key", { [Symbol()]: 1 }],
    ["a Set", new Set()],
    ["a function", () => 1],
  ])("find that %s does not survive JSON", (_, value) => {
    expect(() => assertSurvivesJson({ board: [{ value }] })).toThrow("deep-equal");
  });

  it.each([
    [0, -0],
    ["1", 1],
    [null, {}],
    [[], {}],
    [[1], [1, 2]],
    [{ a: 1 }, { a: 1, b: 2 }],
    [{ a: 1 }, { b: 1 }],
    [{ a: [true] }, { a: [false] }],
  ])("tell %j from %j", (one, other) => {
    expect(() => assertSame([one], [other])).toThrow("deep-equal");
    expect(() => assertSame([other], [one])).toThrow("deep-equal");
  });
});
