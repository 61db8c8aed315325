/** Two players who leave nothing to whim, over every fall of open dice. It is quick only where choices are few. */
import type { ShowdownRecipe } from "../../../../src/engine/contracts/recipe.js";
import { play, roll, seatView } from "../../../../src/engine/match.js";
import { eachThrow } from "../../../../src/engine/recipes/throws.js";
import { start } from "../../../../src/engine/start.js";
import type { Match } from "../../../../src/engine/state.js";
import { waitingFor } from "../../../../src/engine/view.js";
import { ownHand, type ShowdownView } from "../../../../src/games/showdown/rules.js";
import { ascending, at } from "../../../../src/util/lists.js";
import { memoize } from "../../../../src/util/memoize.js";
import { accepted, type Player } from "../../duel.js";

/** Declared as a method, so that it may take the game's own view. */
const position: { keyOf(view: ReturnType<typeof seatView>): string } = {
  keyOf: (view: ShowdownView) => [view.viewer, view.board.throws, view.scores, ascending(ownHand(view).held)].join(" "),
};

/** The first seat's net, in stakes. */
function firstSeatNet(recipe: ShowdownRecipe, players: Player[]): number {
  const { sides } = recipe.dice;
  const afterThrow = memoize(
    ({ match, count }: { match: Match; seat: number; count: number }): number => {
      let total = 0;
      eachThrow({ count, sides }, (faces, ways) => (total += ways * netOf(accepted(roll(match, faces)))));
      return total / sides ** count;
    },
    { keyOf: ({ match, seat }) => position.keyOf(seatView(match, seat)) },
  );
  function netOf(match: Match): number {
    const wait = waitingFor(match);
    if (wait.kind === "over") return at(match.net, 0);
    if (wait.kind === "dice") return afterThrow({ match, seat: wait.seat ?? 0, count: wait.sides.length });
    const seat = at(wait.seats, 0);
    return netOf(
      accepted(
        play(
          match,
          seat,
          at(players, seat).choose(seatView(match, seat), () => 0),
        ),
      ),
    );
  }
  return netOf(accepted(start({ game: recipe.id, seats: 2, stake: 1 })));
}

/** How many stakes a match the first player ends ahead of the second, from either seat. */
export function exactLead(recipe: ShowdownRecipe, first: Player, second: Player): number {
  return firstSeatNet(recipe, [first, second]) - firstSeatNet(recipe, [second, first]);
}
