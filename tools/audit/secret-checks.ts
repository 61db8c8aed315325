/** Checks that a game keeps its secrets. */
import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { moves, view, waitingFor, type Match } from "../../src/core.js";
import { isRefusal } from "../../src/engine/message.js";
import { at, range } from "../../src/util/lists.js";
import { accepted, claim, type CheckContext } from "./claims.js";
import { assertSame } from "./json.js";
import { pick, takeStep, type Step } from "./steps.js";
import type { Words } from "./words.js";

/** A match that differs from the one being played in a single secret. */
export interface Twin {
  match: Match;
  /** The one seat that may tell the two apart, if any may. */
  knownTo: number | null;
}

function otherFace(face: number, sides: number, { allowances, random }: CheckContext): number {
  const alike = allowances.alikeFaces?.find((group) => group.includes(face)) ?? range(sides).map((below) => below + 1);
  const others = alike.filter((other) => other !== face);
  return others.length > 0 ? pick(others, random) : face;
}

/** Replays a secret roll with other faces, or a sealed move with another move. Any other step has no twin. */
export function forkTwin(before: Match, step: Step, context: CheckContext): Twin | undefined {
  const { allowances, random, words } = context;
  const after = (other: Step): Match =>
    claim("an offered move or a fair roll is accepted", () => accepted(takeStep(before, other), words), other);
  const wait = waitingFor(before);
  if ("faces" in step) {
    if (wait.kind !== "dice" || !wait.secret) return undefined;
    const faces = step.faces.map((face, die) => otherFace(face, at(wait.sides, die), context));
    return { match: after({ faces }), knownTo: allowances.hiddenFromRoller ? null : wait.seat };
  }
  if (wait.kind !== "moves" || wait.seats.length < 2 || allowances.openMoves) return undefined;
  const { seat } = step;
  const others = moves(before, seat).filter((move) => !isDeepStrictEqual(move, step.move));
  if (others.length === 0) return undefined;
  return { match: after({ seat, move: pick(others, random) }), knownTo: seat };
}

/** Takes the twin through the step that led to `match`, for as long as the secret lasts. */
export function advanceTwin(twin: Twin, step: Step, match: Match, words: Words): Twin | undefined {
  if (match.secrets === null) return undefined;
  const result = takeStep(twin.match, step);
  const isChosenBySecret = isRefusal(result) && "seat" in step && step.seat === twin.knownTo;
  if (isChosenBySecret) return undefined;
  return { ...twin, match: claim("a changed secret changes nobody else's moves", () => accepted(result, words)) };
}

export function checkTwin(twin: Twin, match: Match): void {
  for (const viewer of ["onlooker" as const, ...range(match.seats)]) {
    if (viewer === twin.knownTo) continue;
    claim(`a changed secret changes no other view (${viewer})`, () =>
      assertSame(view(twin.match, viewer), view(match, viewer)),
    );
  }
}

/** A host that lacks the secrets deals the round again, and by then a seat may have spent what it was paid. */
export function checkNobodyPaid(before: Match, match: Match): void {
  if (match.secrets === null) return;
  const paid = range(match.seats).filter((seat) => at(match.net, seat) > at(before.net, seat));
  claim("no seat is paid while secrets stand", () =>
    assert.ok(paid.length === 0, `Seat ${paid.join(", ")} was paid, and match.secrets is not null.`),
  );
}
