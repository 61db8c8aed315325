/** The three lines and the example that a player is shown on their first time at a game. */
import * as v from "valibot";
import type { GameRef } from "../../engine/contracts/recipe.js";
import { recall, remember } from "../../foundry/ports/local-storage.js";
import { gameText, gameTexts } from "../../foundry/text/game-text.js";
import { exampleTemplateFor } from "../board/game-uis.js";
import { stepsOf } from "../rules/rules-text.js";

const STORAGE_KEY = "introduced";
const LINES = 3;

export interface IntroductionContext {
  lines: string[];
  /** The path of a template that pictures `caption`. Only the built-in games have one. */
  example: string | undefined;
  caption: string;
}

function gamesIntroduced(): string[] {
  return v.parse(v.fallback(v.array(v.string()), []), recall(STORAGE_KEY));
}

export function isFirstTimeAt(gameId: string): boolean {
  return !gamesIntroduced().includes(gameId);
}

export function markIntroduced(gameId: string): void {
  if (isFirstTimeAt(gameId)) remember(STORAGE_KEY, [...gamesIntroduced(), gameId]);
}

/** A game without lines of its own is introduced by the first steps of its rules, if it has any. */
export function describeIntroduction(ref: GameRef): IntroductionContext | undefined {
  const own = gameTexts(ref, "Intro");
  const lines = (own.length > 0 ? own : stepsOf(ref)).slice(0, LINES);
  if (lines.length === 0) return undefined;
  return { lines, example: exampleTemplateFor(ref), caption: gameText(ref, "Intro.Example", "") };
}
