/**
 * Fits HOUSE in src/games/dragons-gambit/npc/expected-gain.ts:
 * `node tools/scripts/run-typescript.mjs tools/arena/games/dragons-gambit/fit-house.ts`
 *
 * Every seat takes the d20 as a master does, but bets as a regular, which does not depend on the fitted numbers.
 */
import "../../../../src/core.js";
import type { Match } from "../../../../src/engine/state.js";
import { GAMBLE, type DragonsView } from "../../../../src/games/dragons-gambit/board.js";
import { at, filled, range, sum } from "../../../../src/util/lists.js";
import { npc, playMatch, type Player } from "../../duel.js";

const SEATS = [2, 3, 4, 6, 9, 12];
const STAKE = 100;
/** Shared out so that small tables, which are quick and matter most, get the most matches. */
const SEATS_PLAYED = 16_000;
/** Far from the seeds that the arena reports on. */
const FIRST_SEED = 500_000_000;

const gambler: Player = {
  choose: (view: DragonsView, random) =>
    view.board.step === "choose" ? { type: "choose", die: GAMBLE } : npc("regular").choose(view, random),
};

function mean(values: number[]): number {
  return sum(values) / values.length;
}

/** Nobody doubles, so the house either matches the pot, takes it, or has no part in it. */
function houseAt(seats: number, dragonKeepsPot: boolean): { ofPot: number; growth: number } {
  const terms = { game: "dragons-gambit", stake: STAKE, options: { dragonKeepsPot } };
  const ends = range(Math.floor(SEATS_PLAYED / seats)).map((seed): Match =>
    playMatch(terms, filled(seats, gambler), FIRST_SEED + seed),
  );
  const ofPot = mean(ends.map(({ house }) => -Math.sign(house)));
  return { ofPot, growth: mean(ends.map(({ house }) => -house / STAKE / seats)) - ofPot };
}

/** Least squares for a + b ln(seats). */
function line(values: number[]): number[] {
  const logs = SEATS.map(Math.log);
  const centred = logs.map((log) => log - mean(logs));
  const slope = sum(centred.map((log, index) => log * at(values, index))) / sum(centred.map((log) => log ** 2));
  return [mean(values) - slope * mean(logs), slope].map((number) => Number(number.toFixed(2)));
}

for (const dragonKeepsPot of [false, true]) {
  const measured = SEATS.map((seats) => houseAt(seats, dragonKeepsPot));
  console.table(measured.map((row, index) => ({ seats: at(SEATS, index), ...row })));
  const fit = { ofPot: line(measured.map(({ ofPot }) => ofPot)), growth: line(measured.map(({ growth }) => growth)) };
  console.log(dragonKeepsPot ? "keeps:" : "spares:", fit);
}
