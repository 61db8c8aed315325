/** The exact result of a duel of untimed hands, by working back from the last turn over every pair of stashes. */
import { memoize } from "../../../../src/util/memoize.js";
import {
  everyReach,
  expected,
  snatchesFrom,
  worthOfTurn,
  type Snatch,
  type Worth,
} from "../../../../src/games/cutpurses-hand/npc/snatch-odds.js";
import { seatOf, type CutpurseView } from "../../../../src/games/cutpurses-hand/rules.js";
import { at, sum } from "../../../../src/util/lists.js";
import type { Player } from "../../duel.js";

/** A player who leaves nothing to chance and goes by the stashes, the turn and the coins within reach; or perfect play. */
export type Duellist = Player | "perfect";

function noChance(): never {
  throw new Error("An exact duel needs players who leave nothing to chance.");
}

export function viewAt(rounds: number, turn: number, stashes: number[]): CutpurseView {
  const viewer = seatOf(turn, stashes.length);
  return {
    game: "cutpurses-hand",
    seats: stashes.length,
    stake: 0,
    options: { rounds },
    viewer,
    wait: { kind: "moves", seats: [viewer] },
    board: { turn, stashes, hand: null, haul: null },
    own: null,
    scores: stashes,
    purses: stashes.map(() => null),
    net: stashes.map(() => 0),
    pot: 0,
    house: 0,
    events: [],
  };
}

/** Each snatch that a player makes from this view, with the chance of the coins that lead to it. */
export function snatchesOf(player: Player, view: CutpurseView): { chance: number; snatch: Snatch }[] {
  return everyReach().map(({ looks, chance }) => {
    const board = { ...view.board, hand: { timed: false, looks, limit: looks.length } };
    const { coins } = player.choose({ ...view, board }, noChance);
    if (!Array.isArray(coins)) throw new TypeError("A player answered a handful with no snatch.");
    const snatches = snatchesFrom(looks.filter((_, coin) => coins.includes(coin)));
    return { chance, snatch: at(snatches, snatches.length - 1) };
  });
}

function worthAsPlayed(player: Player, view: CutpurseView, worth: Worth): number {
  const stash = at(view.board.stashes, view.viewer);
  return sum(snatchesOf(player, view).map(({ chance, snatch }) => chance * expected(snatch, stash, worth)));
}

/** Seat 0's share of the pot. */
export function firstSeatShare(rounds: number, players: Duellist[]): number {
  const known = new Map<string, number>();

  function work(turn: number, stashes: number[]): number {
    if (turn === 2 * rounds) return (1 + Math.sign(at(stashes, 0) - at(stashes, 1))) / 2;
    const seat = seatOf(turn, 2);
    const [player, sign] = [at(players, seat), seat === 0 ? 1 : -1];
    const worth = memoize((stash: number) => sign * shareFrom(turn + 1, stashes.with(seat, stash)));
    if (player === "perfect") return sign * worthOfTurn(at(stashes, seat), worth);
    return sign * worthAsPlayed(player, viewAt(rounds, turn, stashes), worth);
  }

  function shareFrom(turn: number, stashes: number[]): number {
    const key = [turn, ...stashes].join();
    const share = known.get(key) ?? work(turn, stashes);
    known.set(key, share);
    return share;
  }

  return shareFrom(0, [0, 0]);
}

/** The first player's share of the wins, each starting equally often. A shared win is split. */
export function exactWins(rounds: number, first: Duellist, second: Duellist): number {
  return (firstSeatShare(rounds, [first, second]) + 1 - firstSeatShare(rounds, [second, first])) / 2;
}
