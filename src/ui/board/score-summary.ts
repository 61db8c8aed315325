import type { BoardProps, Segment } from "../../engine/contracts/game-ui.js";
import type { View } from "../../engine/state.js";
import { scoreText } from "../../foundry/text/game-text.js";
import { joinPhrases } from "../../foundry/text/messages.js";
import { at, best, range } from "../../util/lists.js";

/** A line for the compact window: the viewer's score, and the best of the others'. */
export function scoreSummary(
  {
    view,
    phrase,
  }: { view: Pick<View, "game" | "recipe" | "seats" | "scores" | "viewer"> } & Pick<BoardProps, "phrase">,
  inWords = (score: number): string => scoreText(view, score),
): Segment[] {
  const score = (seat: number): string => inWords(at(view.scores, seat));
  const rivals = range(view.seats).filter((seat) => seat !== view.viewer);
  const leader = rivals.length > 0 ? best(rivals, (seat) => at(view.scores, seat)) : undefined;
  return joinPhrases([
    view.viewer !== "onlooker" && phrase({ key: "TAVERN.Table.OwnScore", args: { score: score(view.viewer) } }),
    leader !== undefined && phrase({ key: "TAVERN.Table.SeatScore", args: { seat: leader, score: score(leader) } }),
  ]);
}
