import type { Tutor } from "../../../engine/contracts/strategy.js";
import type { LanguageKey } from "../../../engine/language-key.js";
import type { GameEvent } from "../../../engine/message.js";
import { sum } from "../../../util/lists.js";
import type { Bid, LiarsOptions } from "../bids.js";
import type { Cup, LiarsBoard, LiarsMove, LiarsView } from "../rules.js";
import { atLeast, neededFor, unseenDistribution } from "./distributions.js";

/** Nobody would call a bid exact on a smaller chance than this. */
const WORTH_A_THOUGHT = 0.1;
/** The nearest number below 1, for a chance so high that adding it up rounds it to certainty. */
const ALL_BUT_SURE = 1 - 2 ** -53;

/**
 * The chances that a bid is true and that it is exact, from the viewer's cup alone: rivals' bids are not evidence.
 * Only a certainty gives 0 or 1. The face must be one that can be bid, so not a wild 1.
 */
export function chanceOfBid(view: LiarsView, bid: Bid): { atLeast: number; exactly: number } {
  const distribution = unseenDistribution(sum(view.board.diceLeft) - (view.own?.length ?? 0), view.options);
  const needed = neededFor(bid, view);
  return {
    atLeast: needed > 0 ? Math.min(atLeast(distribution, needed), ALL_BUT_SURE) : 1,
    exactly: distribution[needed] ?? 0,
  };
}

/** A whole percentage that is 0 or 100 only for a certainty. */
export function wholePercent(chance: number): number {
  return chance > 0 && chance < 1 ? Math.min(99, Math.max(1, Math.round(100 * chance))) : 100 * chance;
}

function about({ quantity, face }: Bid, key: LanguageKey, args?: { likelihood: number }): GameEvent {
  return { key, args: { quantity, ...args }, dice: { sides: 6, faces: [face] } };
}

export const liarsDiceTutor: Tutor<LiarsOptions, LiarsBoard, Cup, LiarsMove> = {
  odds(view) {
    const last = view.board.bids.at(-1);
    if (!last) return [];
    const chance = chanceOfBid(view, last);
    const lines = [about(last, "TAVERN.liars-dice.Tutor.True", { likelihood: wholePercent(chance.atLeast) })];
    if (view.options.spotOn && chance.exactly >= WORTH_A_THOUGHT) {
      lines.push(about(last, "TAVERN.liars-dice.Tutor.Exact", { likelihood: wholePercent(chance.exactly) }));
    }
    return lines;
  },
  advise(view, move) {
    if (move.type === "call") return { key: "TAVERN.liars-dice.Tutor.Call" };
    if (move.type === "spotOn") return { key: "TAVERN.liars-dice.Tutor.SpotOn" };
    const holdsNone = neededFor(move, view) === move.quantity;
    return about(move, holdsNone ? "TAVERN.liars-dice.Tutor.Bluff" : "TAVERN.liars-dice.Tutor.Bid");
  },
};
