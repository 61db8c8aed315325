/** The share of the pot that a stash can expect: exact on the last turn and on a duel's last but one, and else a forecast. */
import { at, best, range, sum } from "../../../util/lists.js";
import { memoize } from "../../../util/memoize.js";
import { afterCurses } from "../coins.js";
import { seatOf, type CutpurseView } from "../rules.js";
import {
  addTo,
  everyReach,
  expected,
  chain,
  certain,
  worthOfTurn,
  type Snatch,
  type Distribution,
  type Worth,
} from "./snatch-odds.js";

/** The seat of each turn after this one. */
export function turnsToCome({ board, options, seats }: CutpurseView): number[] {
  return range(options.rounds * seats)
    .slice(board.turn + 1)
    .map((turn) => seatOf(turn, seats));
}

/** A seat's share against one rival, by the rival's stash and then its own, when the rival plays a last turn to pass it. */
const beforeRivalsTurn = memoize((rival: number) =>
  memoize((own: number) => 1 - worthOfTurn(rival, (stash) => (1 + Math.sign(stash - own)) / 2)),
);

/** Where one turn takes a stash that is played for the most gold on average. */
const afterTurn = memoize((stash: number) => {
  const goldFrom = memoize((snatch: Snatch) => expected(snatch, stash, (kept) => kept));
  const distribution: Distribution = new Map();
  for (const reach of everyReach()) {
    for (const { gold, curses, chance } of best(reach.snatches, goldFrom).hauls) {
      addTo(distribution, afterCurses(stash + gold, curses), reach.chance * chance);
    }
  }
  return [...distribution];
});

function shareAgainst([rival, ...others]: Distribution[], stash: number, sharers: number): number {
  if (!rival) return 1 / sharers;
  const below = sum(range(stash).map((less) => rival.get(less) ?? 0));
  const level = rival.get(stash);
  return below * shareAgainst(others, stash, sharers) + (level ? level * shareAgainst(others, stash, sharers + 1) : 0);
}

/** Supposes that every later turn is played for gold, which makes the stashes independent of each other. */
function forecastShare({ board, viewer }: CutpurseView, turns: number[]): Worth {
  const turnsOf = (seat: number): number[] => turns.filter((mover) => mover === seat);
  const rivals = board.stashes
    .map((stash, seat) => turnsOf(seat).reduce((distribution) => chain(distribution, afterTurn), certain(stash)))
    .filter((_, seat) => seat !== viewer);
  return turnsOf(viewer).reduce(
    (later: Worth) => memoize((stash: number) => sum(afterTurn(stash).map(([next, chance]) => chance * later(next)))),
    memoize((stash: number) => shareAgainst(rivals, stash, 1)),
  );
}

/** By the stash with which the viewer ends this turn. */
export function chanceOfPot(view: CutpurseView): Worth {
  const { board, viewer } = view;
  const turns = turnsToCome(view);
  // Solving further back costs some fifteen times as much a turn, and gains next to nothing over the forecast.
  if (board.turn < (view.options.rounds - 1) * view.seats) return forecastShare(view, turns);
  // In the last round, each rival who has yet to play is taken to play to pass this stash.
  const finished = board.stashes.filter((_, seat) => seat !== viewer && !turns.includes(seat)).map(certain);
  return memoize((stash: number) =>
    turns.reduce(
      (share, rival) => share && share * beforeRivalsTurn(at(board.stashes, rival))(stash),
      shareAgainst(finished, stash, 1),
    ),
  );
}
