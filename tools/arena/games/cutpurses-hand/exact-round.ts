/**
 * The exact result of one round of untimed hands at any table. Its players leave nothing to chance, and go by their seat,
 * the coins within reach, the best stash, how many share it, and whether the last snatch was cursed.
 */
import { afterCurses } from "../../../../src/games/cutpurses-hand/coins.js";
import { addTo, type Distribution } from "../../../../src/games/cutpurses-hand/npc/snatch-odds.js";
import type { Haul } from "../../../../src/games/cutpurses-hand/rules.js";
import { at, filled, range, sum } from "../../../../src/util/lists.js";
import { memoize } from "../../../../src/util/memoize.js";
import type { Player } from "../../duel.js";
import { snatchesOf, viewAt } from "./exact-duel.js";

/** What the seat that is to play goes by. */
type Position = [seats: number, seat: number, top: number, sharers: number, sawCurse: boolean];

const CURSED_HAUL: Haul = { turn: 0, seat: 0, looks: ["dark"], taken: [{ coin: 0, nature: "cursed" }], stashBefore: 0 };
const BY_VALUE = { keyOf: String };

/** The stash that a player ends with: first after a clean snatch, then after a cursed one. */
const endingsOf = memoize((player: Player) =>
  memoize(([seats, seat, top, sharers, sawCurse]: Position): Distribution[] => {
    const stashes = range(seats).map((other) => (other < sharers ? top : 0));
    const view = viewAt(1, seat, stashes);
    const seen = { ...view, board: { ...view.board, haul: sawCurse ? CURSED_HAUL : null } };
    const endings: Distribution[] = [new Map(), new Map()];
    for (const { chance, snatch } of snatchesOf(player, seen)) {
      for (const haul of snatch.hauls)
        addTo(at(endings, Math.sign(haul.curses)), afterCurses(haul.gold, haul.curses), chance * haul.chance);
    }
    return endings;
  }, BY_VALUE),
);

/** One seat's share of the pot. */
export function exactShare(players: Player[], followed: number): number {
  const shareFrom: (state: [...Position, isOnTop: boolean]) => number = memoize((state) => {
    const [seats, seat, top, sharers, sawCurse, isOnTop] = state;
    if (seat > followed && !isOnTop) return 0;
    if (seat === seats) return 1 / sharers;
    const after = (stash: number, cursed: boolean): number => {
      const leads = seat === followed ? stash >= top : isOnTop && stash <= top;
      const level = stash > top ? 1 : sharers + Number(stash === top);
      return shareFrom([seats, seat + 1, Math.max(top, stash), level, cursed, leads]);
    };
    const endings = endingsOf(at(players, seat))([seats, seat, top, sharers, sawCurse]);
    return sum(
      endings.flatMap((ends, curses) => [...ends].map(([stash, chance]) => chance * after(stash, curses > 0))),
    );
  }, BY_VALUE);
  return shareFrom([players.length, 0, 0, 0, false, false]);
}

/** How many stakes one challenger ends ahead of the others' average, sitting in each seat equally often. */
export function exactLead(seats: number, challenger: Player, others: Player): number {
  const shares = range(seats).map((seat) => exactShare(filled(seats, others).with(seat, challenger), seat));
  return ((sum(shares) - 1) * seats) / (seats - 1);
}
