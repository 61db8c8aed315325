/** Sorts games into the sections of the lobby's list. */
import type { Game } from "../../engine/contracts/game.js";
import type { GameRef } from "../../engine/contracts/recipe.js";
import { isRefusal } from "../../engine/message.js";
import { readOptions, type Options } from "../../engine/options.js";
import { gameOf } from "../../engine/registry.js";
import { BUILT_IN_GAMES } from "../../games/index.js";
import { uiFor } from "../board/game-uis.js";

/** `other` has the games that do not say how long they take. */
export const SECTIONS = ["top", "house", "quick", "longer", "other"] as const;
export type Section = (typeof SECTIONS)[number];

/** With the built-in games, as many as the list has room for. */
const RECENT_ON_TOP = 2;
/** A game is judged by its short form at this many seats, so that it keeps its section whoever is online. */
const USUAL_SEATS = 3;
const QUICK_MINUTES = 3;

export function likelyMinutes(ref: GameRef, seats: number, given: Partial<Options>): number | undefined {
  const game = gameOf(ref);
  const read = readOptions(game.options, given);
  if (isRefusal(read)) return undefined;
  const { min, max } = game.seats;
  return uiFor(ref).minutes?.({ seats: Math.min(max, Math.max(min, seats)), stake: 0, options: read.options });
}

function findSection(ref: GameRef): Section {
  if (!gameOf(ref).pot) return "house";
  const minutes = likelyMinutes(ref, USUAL_SEATS, uiFor(ref).presets.short ?? {});
  if (minutes === undefined) return "other";
  return Math.round(minutes) <= QUICK_MINUTES ? "quick" : "longer";
}

/** A length can take some working out, and the lobby is redrawn with each key. An edited recipe is another game. */
const knownSections = new WeakMap<Game, Section>();

function sectionOf(ref: GameRef): Section {
  const section = knownSections.get(gameOf(ref)) ?? findSection(ref);
  knownSections.set(gameOf(ref), section);
  return section;
}

/**
 * The sections that have any games. The built-in games are only on top. A recent game is on top and in its own section.
 * @param recent game ids, newest first
 */
export function sectionsOf(games: GameRef[], recent: string[]): [Section, GameRef[]][] {
  const builtIn = games.filter(({ game }) => BUILT_IN_GAMES.some(({ id }) => id === game));
  const others = games.filter((ref) => !builtIn.includes(ref));
  const latest = [...new Set(recent)].flatMap((id) => others.find(({ game }) => game === id) ?? []);
  const top = [...builtIn, ...latest.slice(0, RECENT_ON_TOP)];
  return SECTIONS.flatMap((section) => {
    const refs = section === "top" ? top : others.filter((ref) => sectionOf(ref) === section);
    return refs.length > 0 ? [[section, refs]] : [];
  });
}
