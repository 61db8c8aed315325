import assert from "node:assert/strict";
import { seeded } from "../arena/random.js";
import { start, waitingFor, type Match, type Move, type Setup } from "../../src/core.js";
import { SKILLS } from "../../src/npc/profile.js";
import type { Allowances } from "./allowances.js";
import { accepted, claim, deepFreeze, type CheckContext } from "./claims.js";
import { checkJunk, checkNpcs, checkOffers, checkStaleMoves, checkWhoMayMove } from "./input-checks.js";
import { advanceTwin, checkNobodyPaid, checkTwin, forkTwin, type Twin } from "./secret-checks.js";
import { checkReplay, checkState } from "./state-checks.js";
import { MAX_STEPS, nextStep, npcPlayer, pick, sample, takeStep, type Step } from "./steps.js";
import { OUR_WORDS, type Words } from "./words.js";

/** The slower checks run on each of a match's first steps, and after that on this share of them. */
const OPENING_STEPS = 6;
export const PROBED_SHARE = 0.15;
const STALE_MOVES = 3;
const STEPS_SHOWN = 10;

const NPCS = SKILLS.map(npcPlayer);

export interface MatchAudit {
  setup: Setup;
  seed: number;
  allowances?: Allowances;
  words?: Words;
  maxSteps?: number;
  probedShare?: number;
}

function probeInput(match: Match, played: Move[], context: CheckContext): void {
  checkWhoMayMove(match);
  const wait = waitingFor(match);
  if (wait.kind !== "moves") return;
  const seat = pick(wait.seats, context.random);
  checkOffers(match, seat, context);
  checkStaleMoves(match, seat, sample(played, STALE_MOVES, context.random), context);
  checkNpcs(match, seat, NPCS, context);
}

/** Adds each step to `steps` before it is taken. */
function playChecked(setup: Setup, maxSteps: number, probedShare: number, steps: Step[], context: CheckContext): void {
  const { random, words } = context;
  const played: Move[] = [];
  let match: Match = deepFreeze(claim("the match starts", () => accepted(start(deepFreeze(setup)), words)));
  let twin: Twin | undefined;

  for (;;) {
    const isProbed = steps.length < OPENING_STEPS || waitingFor(match).kind === "over" || random() < probedShare;
    checkState(match, setup, words);
    if (isProbed) probeInput(match, played, context);

    const step = claim("a seat that is waited for has a move", () => nextStep(match, random));
    if (step && "move" in step) played.push(step.move);
    if (isProbed) checkJunk(match, played.at(-1) ?? { type: "junk" }, context);
    if (!step) return;
    claim("the game ends", () => assert.ok(steps.length < maxSteps, `It is still going after ${maxSteps} steps.`));

    const before = match;
    steps.push(step);
    match = deepFreeze(
      claim("an offered move or a fair roll is accepted", () => accepted(takeStep(before, step), words)),
    );
    checkNobodyPaid(before, match);
    if (isProbed) checkReplay(before, step, match);

    // One twin at a time keeps a full table quick; a probed step may replace it, so that every seat gets its turn.
    twin &&= advanceTwin(twin, step, match, words);
    if (twin) checkTwin(twin, match);
    const fork = isProbed ? forkTwin(before, step, context) : undefined;
    // A last secret roll may be shown at once, as the game ends.
    if (fork && !match.outcome) checkTwin(fork, match);
    if (fork && match.secrets !== null && (!twin || random() < 0.5)) twin = fork;
  }
}

/** Plays one match at random and returns how many steps it took. Throws at the first claim that does not hold. */
export function auditMatch({
  setup,
  seed,
  allowances = {},
  words = OUR_WORDS,
  maxSteps = MAX_STEPS,
  probedShare = PROBED_SHARE,
}: MatchAudit): number {
  const steps: Step[] = [];
  try {
    playChecked(setup, maxSteps, probedShare, steps, { random: seeded(seed), allowances, words });
    return steps.length;
  } catch (error) {
    const lines = [
      `This claim failed: ${error instanceof Error ? error.message : String(error)}`,
      `Setup: ${JSON.stringify(setup)}`,
      `Steps taken: ${steps.length}, ending with ${JSON.stringify(steps.slice(-STEPS_SHOWN))}`,
    ];
    throw new Error(lines.join("\n"), { cause: error });
  }
}
