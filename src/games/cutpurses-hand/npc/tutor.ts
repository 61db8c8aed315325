import type { Tutor } from "../../../engine/contracts/strategy.js";
import type { GameEvent } from "../../../engine/message.js";
import { at } from "../../../util/lists.js";
import { afterCurses, chanceOf, LOOKS, safestFirst, type Look } from "../coins.js";
import type { CutpurseBoard, CutpurseMove, CutpurseOptions, Hand } from "../rules.js";

/** Never 100, since no handful is sure to hold a curse. */
function percentCursed(looks: Look[]): number {
  const clean = looks.reduce((chance, look) => chance * (1 - chanceOf(look, "cursed")), 1);
  return Math.min(99, Math.round(100 * (1 - clean)));
}

/** The chance of a curse in every coin that the hand can hold, short of the dark ones that nobody would take. */
function oddsOfFullHand({ looks, limit }: Hand): GameEvent[] {
  const taken = safestFirst(looks)
    .slice(0, limit ?? 0)
    .map((coin) => at(looks, coin))
    .filter((look) => look !== "dark");
  const worn = taken.filter((look) => look === "worn").length;
  const args = { bright: taken.length - worn, worn, likelihood: percentCursed(taken) };
  return worn > 0 ? [{ key: "TAVERN.cutpurses-hand.Tutor.FullHand", args }] : [];
}

export const cutpursesHandTutor: Tutor<CutpurseOptions, CutpurseBoard, never, CutpurseMove> = {
  odds({ board: { hand, stashes }, viewer }) {
    const stash = at(stashes, viewer);
    const lines = hand ? oddsOfFullHand(hand) : [];
    if (stash > 0 && lines.length > 0)
      lines.push({ key: "TAVERN.cutpurses-hand.Tutor.AtRisk", args: { stash, left: afterCurses(stash, 1) } });
    return lines;
  },
  advise({ board: { hand } }, move) {
    if (move.type === "reach") {
      return { key: move.timed ? "TAVERN.cutpurses-hand.Tutor.Timed" : "TAVERN.cutpurses-hand.Tutor.Untimed" };
    }
    if (move.coins.length === 0) return { key: "TAVERN.cutpurses-hand.Tutor.TakeNothing" };
    const countOf = (look: Look): number => move.coins.filter((coin) => hand?.looks[coin] === look).length;
    const args = Object.fromEntries(LOOKS.map((look) => [look, countOf(look)]));
    if (countOf("dark") > 0) return { key: "TAVERN.cutpurses-hand.Tutor.TakeDark", args };
    return {
      key: countOf("worn") > 0 ? "TAVERN.cutpurses-hand.Tutor.TakeWorn" : "TAVERN.cutpurses-hand.Tutor.TakeBright",
      args,
    };
  },
};
