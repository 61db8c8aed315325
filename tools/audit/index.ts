/** `tavern-gambit/audit`: plays a game at random in Node, and checks what a table relies on. */
import { registerGame, type GameDefinition, type Move } from "../../src/core.js";
import { findGame, gameOf, unregisterGame } from "../../src/engine/registry.js";
import { range } from "../../src/util/lists.js";
import type { Allowances } from "./allowances.js";
import { auditMatch } from "./audit-match.js";
import { accepted, claim } from "./claims.js";
import { setupsOf } from "./setups.js";
import { textOf, wordsWith } from "./words.js";

export interface AuditOptions extends Allowances {
  /** The game's parsed English language file. It is needed if the game uses language keys of its own. */
  language?: object;
  /** How many matches to play for each mix of seats, stake, purses and options. The default is 5. */
  repeats?: number;
  /** Another seed plays other matches. The default is 0. */
  seed?: number;
  /** A match that takes more moves and rolls than this is taken never to end. The default is 20,000. */
  maxSteps?: number;
}

export interface AuditReport {
  matches: number;
  /** Moves and rolls, over all the matches. */
  steps: number;
}

function isRegistered(definition: GameDefinition): boolean {
  const game: Record<string, unknown> = { ...findGame({ game: definition?.id }) };
  return (
    "id" in game && Object.entries(definition).every(([name, value]) => value === undefined || game[name] === value)
  );
}

/**
 * Throws at the first claim that does not hold, naming the claim and the match. The game may be registered already.
 * If it is not, it is registered only while the audit runs.
 */
export function auditGame<O, Board, M extends Move, Secrets, Own>(
  definition: GameDefinition<O, Board, M, Secrets, Own>,
  options?: AuditOptions,
): AuditReport;
export function auditGame(definition: GameDefinition, options: AuditOptions = {}): AuditReport {
  const { language, repeats = 5, seed = 0, maxSteps, ...allowances } = options;
  if (!Number.isInteger(repeats) || repeats < 1) throw new RangeError("repeats must be a whole number of 1 or more.");
  if (!Number.isInteger(seed)) throw new RangeError("seed must be a whole number.");
  if (language !== undefined && typeof language !== "object")
    throw new TypeError("language must be the parsed language file, not its path or text.");
  const words = wordsWith(language);
  const wasRegistered = isRegistered(definition);
  if (!wasRegistered) claim("the game can be registered", () => accepted(registerGame(definition), words));
  try {
    const game = gameOf({ game: definition.id });
    for (const key of [game.name, game.description ?? [], game.instructions ?? []].flat()) {
      claim("the game's name, description and instructions have words", () => textOf(key, words));
    }
    const setups = range(repeats).flatMap(() => setupsOf(game));
    let steps = 0;
    for (const [index, setup] of setups.entries()) {
      steps += auditMatch({ setup, seed: seed * setups.length + index, allowances, words, maxSteps });
    }
    return { matches: setups.length, steps };
  } finally {
    if (!wasRegistered) unregisterGame(definition.id);
  }
}
