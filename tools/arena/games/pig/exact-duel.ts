/** A duel at Pig between two players who make no random choices, worked out over every fall of the die. */
import { seatView } from "../../../../src/engine/match.js";
import { start } from "../../../../src/engine/start.js";
import { emptyBoard } from "../../../../src/games/race/turns.js";
import { at, range } from "../../../../src/util/lists.js";
import { accepted, type Player, type Terms } from "../../duel.js";

const SCORING_FACES = [2, 3, 4, 5, 6];

/** How many stakes a match `player` ends ahead of `rival`, starting half of the matches. */
export function exactLead(terms: Terms, goal: number, player: Player, rival: Player): number {
  const view = seatView(accepted(start({ ...terms, seats: 2 })), 0);
  // By who has the die, then its score and the other's: its chance of winning.
  const wins = range(2).map(() => range(goal).map(() => new Float64Array(goal)));
  const chanceOf = (who: number, own: number, other: number): number => at(at(wins, who), own)[other] ?? 0;

  /** The chance that a turn banks anything, and that it does so on the way to a win. */
  function turn(who: number, own: number, other: number): { banks: number; wins: number } {
    const reach = new Map([[0, 1]]);
    const result = { banks: 0, wins: 0 };
    for (const points of range(goal - own + 6)) {
      const chance = reach.get(points);
      if (!chance) continue;
      const board = { ...emptyBoard(2), banked: [own, other], turns: [{ dice: [points] }, { dice: [] }] };
      if (at([player, rival], who).choose({ ...view, board }, () => 0).type === "roll") {
        for (const face of SCORING_FACES) reach.set(points + face, (reach.get(points + face) ?? 0) + chance / 6);
      } else {
        result.banks += chance;
        result.wins += chance * (own + points >= goal ? 1 : 1 - chanceOf(1 - who, other, own + points));
      }
    }
    return result;
  }

  for (const own of range(goal).reverse()) {
    for (const other of range(goal).reverse()) {
      const [mine, theirs] = [turn(0, own, other), turn(1, other, own)];
      const [bust, theirBust] = [1 - mine.banks, 1 - theirs.banks];
      const chance = (mine.wins + bust * (1 - theirs.wins - theirBust)) / (1 - bust * theirBust);
      at(at(wins, 0), own)[other] = chance;
      at(at(wins, 1), other)[own] = theirs.wins + theirBust * (1 - chance);
    }
  }
  return 2 * (chanceOf(0, 0, 0) - chanceOf(1, 0, 0));
}
