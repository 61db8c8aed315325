/** Checks a match's state. The claims about coin and waits repeat the engine's guard, and so also test that. */
import assert from "node:assert/strict";
import { net, scores, view, waitingFor, type Match, type Setup } from "../../src/core.js";
import { ascending, range, sum } from "../../src/util/lists.js";
import { claim } from "./claims.js";
import { assertSame, assertSurvivesJson, throughJson } from "./json.js";
import { takeStep, type Step } from "./steps.js";
import { inWords, type Words } from "./words.js";

function checkCoin(match: Match, setup: Setup): void {
  const { pot, house, purses } = view(match, "onlooker");
  const nets = net(match);
  claim("coin is whole", () => assert.ok([...nets, pot, house].every(Number.isInteger)));
  claim("coin is conserved", () => assert.equal(sum(nets) + pot + house, 0));
  claim("a purse is what was brought plus the net", () =>
    assertSame(
      purses,
      nets.map((won, seat) => {
        const brought = setup.purses?.[seat] ?? null;
        return brought === null ? null : brought + won;
      }),
    ),
  );
  claim("no purse or pot is negative", () => assert.ok([...purses, pot].every((coin) => coin === null || coin >= 0)));
  if (waitingFor(match).kind === "over") claim("the pot is empty at the end", () => assert.equal(pot, 0));
}

function checkWait(match: Match): void {
  const wait = waitingFor(match);
  if (wait.kind === "dice") {
    assert.ok(wait.sides.length > 0 && wait.sides.every((sides) => Number.isInteger(sides) && sides > 1));
    return;
  }
  const listed = wait.kind === "moves" ? wait.seats : wait.winners;
  assert.ok(wait.kind === "over" || listed.length > 0, "nobody is waited for");
  assertSame(listed, ascending(range(match.seats).filter((seat) => listed.includes(seat))));
}

/** What must be true of a match at any moment. */
export function checkState(match: Match, setup: Setup, words: Words): void {
  claim("reading a match does not change it", () => view(match, 0));
  checkCoin(match, setup);
  claim("a wait names real seats or dice, in order", () => checkWait(match));
  claim("every seat has a score", () => assert.equal(scores(match).filter(Number.isFinite).length, match.seats));
  claim("state survives JSON", () => assertSurvivesJson(match));
  claim("every event can be put into words", () => match.events.forEach((event) => inWords(event, words)));
}

export function checkReplay(before: Match, step: Step, match: Match): void {
  claim("play goes on the same from a copy", () => assertSame(takeStep(throughJson(before), step), match));
}
