/** An NPC that tries to win or to lose. This needs nothing from a game but its rules and its strategy. */
import type { Random } from "../engine/contracts/strategy.js";
import { play, roll, seatView } from "../engine/match.js";
import { isRefusal, type Refusal } from "../engine/message.js";
import { gameOf } from "../engine/registry.js";
import type { Match, Move } from "../engine/state.js";
import { movesIn, waitingFor } from "../engine/view.js";
import { at, best, range, sum } from "../util/lists.js";
import { chooseMove, randomMove } from "./choose-move.js";
import { MASTER_PROFILE, type NpcProfile } from "./profile.js";

export type Aim = "win" | "lose";

/** The share of good moves that an NPC makes while it tries to lose. Without them, two such NPCs might never finish. */
const GOOD_MOVES = 0.15;
/** For a game without a strategy: how many moves are compared, and how many steps of play are tried for them all. */
const MOVES_COMPARED = 12;
const TRIAL_STEPS = 4000;
const STEPS_PER_TRIAL = 100;

/** Games list their moves from the smallest up, and a small mistake is less obvious than a wild one. */
function earlyMove(moves: Move[], random: Random): Move {
  const { type } = randomMove(moves, random);
  const alike = moves.filter((move) => move.type === type);
  return at(alike, Math.floor(random() ** 3 * alike.length));
}

function costsCoin(match: Match, seat: number, move: Move): boolean {
  const after = play(match, seat, move);
  return !isRefusal(after) && at(after.net, seat) < at(match.net, seat);
}

/** Another kind of move than the good one, if there is any. Against a house, losing takes a bet. */
function badMove(match: Match, seat: number, good: Move, random: Random): Move {
  const legal = movesIn(seatView(match, seat));
  const bets = gameOf(match).pot ? [] : legal.filter((move) => costsCoin(match, seat, move));
  const others = legal.filter((move) => JSON.stringify(move) !== JSON.stringify(good));
  const staying = gameOf(match).pot ? others : others.filter(({ type }) => type !== "leave");
  const choices = [bets, staying.filter(({ type }) => type !== good.type), staying].find(({ length }) => length > 0);
  return choices ? earlyMove(choices, random) : good;
}

function randomStep(match: Match, random: Random): Match | Refusal {
  const wait = waitingFor(match);
  const face = (sides: number): number => 1 + Math.floor(random() * sides);
  if (wait.kind !== "moves") return roll(match, wait.kind === "dice" ? wait.sides.map(face) : []);
  const seat = at(wait.seats, 0);
  return play(match, seat, randomMove(movesIn(seatView(match, seat)), random));
}

/** The seat's coin, and whether it has won. The lead stands in for both in a match that is not over. */
function standing(match: Match, seat: number): number {
  if (match.outcome)
    return at(match.net, seat) / Math.max(1, match.stake) + Number(match.outcome.winners.includes(seat));
  const scores = gameOf(match).scores(match);
  return Math.sign(at(scores, seat) * match.seats - sum(scores));
}

/** How well the seat does on average after this move, when everyone then plays at random. */
function worthOf(match: Match, seat: number, move: Move, steps: number, random: Random): number {
  const start = play(match, seat, move);
  if (isRefusal(start)) return 0;
  const results: number[] = [];
  for (let left = steps; left > 0; left--) {
    let trial = start;
    for (let step = 0; step < STEPS_PER_TRIAL && !trial.outcome; step++, left--) {
      const next = randomStep(trial, random);
      if (isRefusal(next)) break;
      trial = next;
    }
    results.push(standing(trial, seat));
  }
  return sum(results) / results.length;
}

function moveByTrials(match: Match, seat: number, aim: Aim, random: Random): Move {
  const legal = movesIn(seatView(match, seat));
  // Trials would play with other seats' secrets.
  if (legal.length === 1 || match.secrets !== null) return randomMove(legal, random);
  if (aim === "lose" && random() < GOOD_MOVES) return randomMove(legal, random);
  const count = Math.min(MOVES_COMPARED, legal.length);
  const compared = range(count).map((place) => at(legal, Math.round((place * (legal.length - 1)) / (count - 1))));
  return best(compared, (move) => (aim === "win" ? 1 : -1) * worthOf(match, seat, move, TRIAL_STEPS / count, random));
}

/** To win, an NPC plays as a steady master. To lose, it mostly avoids what that master would do. */
export function aimedMove(match: Match, seat: number, profile: NpcProfile, aim: Aim, random: Random): Move {
  if (!gameOf(match).strategy) return moveByTrials(match, seat, aim, random);
  const good = chooseMove(seatView(match, seat), { ...profile, ...MASTER_PROFILE }, random);
  return aim === "win" || random() < GOOD_MOVES ? good : badMove(match, seat, good, random);
}
