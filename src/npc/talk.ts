/** Table talk. It follows from the scores alone, so it can never give away a secret. */
import type { Random } from "../engine/contracts/strategy.js";
import { uncheckedKey } from "../engine/language-key.js";
import type { GameEvent } from "../engine/message.js";
import { gameOf } from "../engine/registry.js";
import type { OpenMatch } from "../engine/state.js";
import { at, range, sum } from "../util/lists.js";
import type { NpcProfile } from "./profile.js";

export const LINES_PER_OCCASION = 3;

/** How likely each occasion is to get a remark. */
export const OCCASIONS = { greet: 0.8, win: 1, lose: 0.7, gain: 0.35, setback: 0.35, move: 0.07 };

type Occasion = keyof typeof OCCASIONS;

/** Without a pot a score is coin, and a bet that is still open has not been lost. */
function scoresOf(match: OpenMatch): number[] {
  const game = gameOf(match);
  const open = game.pot ? undefined : game.openBets?.(match);
  return game.scores(match).map((score, seat) => score + (open?.[seat] ?? 0));
}

/** The share of remarks that come from an NPC's own lines, if it has any. */
const OWN_LINE_CHANCE = 0.5;

export type Talker = NpcProfile & { lines?: string[] | undefined };

/** Talk in words that someone wrote, which are not in the language file. */
export function spokenWords(seat: number, words: string): GameEvent {
  return { key: "TAVERN.Log.Says", args: { seat, words }, talk: true };
}

/** How far a seat stands above the table's mean, times the number of seats. A lone seat has only its score. */
function lead(match: OpenMatch, seat: number): number {
  const scores = scoresOf(match);
  return match.seats === 1 ? at(scores, seat) : at(scores, seat) * match.seats - sum(scores);
}

function occasionFor(before: OpenMatch | null, after: OpenMatch, seat: number, moved: boolean): Occasion | undefined {
  if (!before) return "greet";
  if (after.outcome) return after.outcome.winners.includes(seat) ? "win" : "lose";
  const scoreChanged = scoresOf(before)[seat] !== scoresOf(after)[seat];
  if (scoreChanged) return lead(after, seat) > lead(before, seat) ? "gain" : "setback";
  return moved ? "move" : undefined;
}

/**
 * At most one remark on a step of a match.
 * @param talkers by seat, who may speak
 * @param before `null` for the deal
 */
export function tableTalk(
  talkers: (Talker | undefined)[],
  before: OpenMatch | null,
  after: OpenMatch,
  mover: number | undefined,
  random: Random,
): GameEvent[] {
  const remarks = range(after.seats).flatMap((seat) => {
    const temperament = talkers[seat]?.temperament;
    const occasion = temperament && occasionFor(before, after, seat, seat === mover);
    return occasion ? { seat, temperament, occasion } : [];
  });
  const gloats = remarks.filter(({ occasion }) => occasion === "win");
  const candidates = gloats.length > 0 ? gloats : remarks;
  const remark = candidates[Math.floor(random() * candidates.length)];
  if (!remark || random() >= OCCASIONS[remark.occasion]) return [];
  const own = talkers[remark.seat]?.lines ?? [];
  if (own.length > 0 && random() < OWN_LINE_CHANCE)
    return [spokenWords(remark.seat, at(own, Math.floor(random() * own.length)))];
  const line = 1 + Math.floor(random() * LINES_PER_OCCASION);
  const key = uncheckedKey(`TAVERN.Talk.${remark.temperament}.${remark.occasion}.${line}`);
  return [{ key, args: { seat: remark.seat }, talk: true }];
}
