import { expect, test } from "vitest";
import { kit, net, npcMove, play, registerGame, roll, start, waitingFor } from "../../src/core.js";
import { findGame, unregisterGame } from "../../src/engine/registry.js";
import { deepFreeze } from "../support/freeze.js";
import { highRoll, registerHighRoll } from "../support/high-roll.js";
import { inEnglish } from "../support/language.js";
import { accepted, expectRefusal } from "../support/results.js";

const ROLL = { type: "roll" };
const begin = (changes = {}) =>
  accepted(start({ game: "high-roll", seats: 2, stake: 10, purses: [50, 50], ...changes }));

test("the smallest definition is a whole game, with an NPC", () => {
  registerHighRoll();
  let match = begin();
  for (const [seat, face] of [7, 19].entries()) {
    match = accepted(
      roll(
        accepted(
          play(
            match,
            seat,
            npcMove(match, seat, "master", () => 0.5),
          ),
        ),
        [face],
      ),
    );
  }
  expect([waitingFor(match), net(match)]).toEqual([{ kind: "over", winners: [1] }, [-10, 10]]);
});

test.each([null, "roll", {}, { type: "stand" }, { type: "roll", extra: 1 }])("%j is not one of its moves", (move) => {
  registerHighRoll();
  expectRefusal(play(begin(), 0, move), "TAVERN.Refused.UnknownMove");
});

test.each([
  ["id", { id: "High Roll" }],
  ["id", { id: "liars-dice" }],
  ["version", { version: undefined }],
  ["name", { name: " " }],
  ["seats.min", { seats: { min: 0, max: 2 } }],
  ["seats.max", { seats: { min: 1, max: 13 } }],
  ["seats", { seats: { min: 3, max: 2 } }],
  ["play", { play: undefined }],
  ["roll", { roll: 7 }],
  ["banked", { pot: false }],
  ["options.rounds.initial", { options: { rounds: kit.wholeNumber(9, 1, 5) } }],
  ["strategy.choose", { strategy: {} }],
  ["ui.presenter", { ui: { template: "board.hbs" } }],
])("a definition with a bad %s is refused by that name", (member, changes) => {
  expect(expectRefusal(registerGame({ ...highRoll, ...changes } as any)).args).toMatchObject({ member });
  expect(findGame({ game: "high-roll" })).toBeUndefined();
});

test.each<[string, (match: any) => unknown]>([
  ["-5 is not a whole amount", (match) => kit.transfer(match, 0, 1, -5)],
  ["0.5 is not a whole amount", (match) => kit.transfer(match, 0, 1, 0.5)],
  ["more than the pot holds", (match) => kit.transfer(match, "pot", 0, 21)],
  ["no seat", (match) => kit.transfer(match, 0, "stake" as any, 1)],
  ["not banked", (match) => kit.transfer(match, "house", 0, 1)],
  ["not conserved", (match) => (match.net[0] += 1)],
  ["not whole", (match) => (match.net = [-10.5, -9.5])],
  ["overdrawn", (match) => (match.net = [-51, 31])],
  ["a purse was changed", (match) => (match.brought[0] = null)],
  ["terms were changed", (match) => (match.stake = 0)],
  ["pot is not empty", (match) => kit.finish(match, [0])],
  ["real seats", (match) => (match.board.totals = [1, 2, 3])],
  ["null", (match) => match.secrets.die],
])("a move is refused when its game's code goes wrong: %s", (problem, fault) => {
  registerHighRoll({ play: fault });
  const match = deepFreeze(begin());
  expect(inEnglish(expectRefusal(play(match, 0, ROLL), "TAVERN.Refused.GameFault"))).toContain(problem);
});

test("a setup or a roll that throws is refused too", () => {
  const fail = () => JSON.parse("");
  registerHighRoll({ roll: fail, setup: ({ stake }) => (stake > 0 ? { totals: [], rolling: true } : fail()) });
  expectRefusal(start({ game: "high-roll", seats: 2, stake: 0 }), "TAVERN.Refused.GameFault");
  expectRefusal(roll(begin(), [1]), "TAVERN.Refused.GameFault");
});

test("a match belongs to the version that began it", () => {
  registerHighRoll();
  const match = begin();
  unregisterGame("high-roll");
  registerHighRoll({ version: 2 });
  expectRefusal(play(match, 0, ROLL), "TAVERN.Refused.NotAMatch");
  accepted(play(begin(), 0, ROLL));
});
