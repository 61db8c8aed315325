/** How a round comes out: the criticals, who falls to the Dragon Die, and who is left. */
import { awardPot, split, transfer } from "../../engine/money.js";
import { at, range, sum } from "../../util/lists.js";
import {
  DRAGON,
  failsCritically,
  GAMBLE,
  handOf,
  highRiskCost,
  seatsIn,
  totalOf,
  type DragonsMatch,
  type Fate,
} from "./board.js";

export function putOut({ board }: DragonsMatch, seats: number[], fate: Fate): void {
  for (const seat of seats) {
    board.isIn[seat] = false;
    handOf(board, seat).fate = fate;
  }
}

/** Ends the game if only one seat is left, or none, and says whether it did. */
export function endIfDecided(match: DragonsMatch): boolean {
  const left = seatsIn(match.board);
  if (left.length <= 1) awardPot(match, left);
  return left.length <= 1;
}

function nextRound({ board, events }: DragonsMatch): void {
  board.round += 1;
  board.step = "choose";
  board.queue = seatsIn(board);
  events.push({
    key: "TAVERN.dragons-gambit.Event.Round",
    args: { round: board.round + 1, count: board.queue.length },
  });
}

/** Puts the fallen out, unless that would leave nobody. Says whether the round is still open. */
function eliminate(match: DragonsMatch, fallen: number[]): boolean {
  const { board, events, options } = match;
  if (fallen.length === seatsIn(board).length) {
    if (!options.dragonKeepsPot) {
      for (const seat of fallen) handOf(board, seat).fate = "spared";
      events.push({ key: "TAVERN.dragons-gambit.Event.AllSpared", highlight: true, linger: true });
      nextRound(match);
      return false;
    }
    events.push({ key: "TAVERN.dragons-gambit.Event.AllLost", highlight: true });
  }
  putOut(match, fallen, "falls");
  return !endIfDecided(match);
}

/** Takes a penalty, and returns the change to the seat's purse. */
function payPenalty(match: DragonsMatch, seat: number, amount: number): number {
  // Not a bare minus, which would turn 0 into the -0 that JSON cannot hold.
  return 0 - transfer(match, seat, "pot", amount);
}

/**
 * Pays one of the `winners` what a power wins beyond the pot, and returns what it got. With `tablePays` the other seats
 * that began the round pay even parts, each as far as its purse goes.
 */
function payWinnings(match: DragonsMatch, seat: number, amount: number, winners: number[]): number {
  if (!match.options.tablePays) return transfer(match, "house", seat, amount);
  const payers = range(match.seats).filter((other) => match.board.hands[other] && !winners.includes(other));
  return sum(split(amount, payers.length).map((part, place) => transfer(match, at(payers, place), seat, part)));
}

function winCritically(match: DragonsMatch, seats: number[]): void {
  const { board, events } = match;
  const others = seatsIn(board).filter((seat) => !seats.includes(seat));
  putOut(match, others, "beaten");
  for (const seat of seats) {
    events.push({ key: "TAVERN.dragons-gambit.Event.CriticalWin", args: { seat }, highlight: true });
  }
  const { winners, shares } = awardPot(match, seats);
  for (const place of range(winners.length)) {
    const seat = at(winners, place);
    const coin = payWinnings(match, seat, at(shares, place), winners);
    handOf(board, seat).powers.criticalWin = coin;
    const key = `TAVERN.dragons-gambit.Event.${match.options.tablePays ? "TableMatches" : "HouseMatches"}` as const;
    if (coin > 0) events.push({ key, args: { seat, coin }, highlight: true });
  }
}

/** Deals with every d20 that shows 1 or 20, and says whether the round goes on to the betting. */
export function settleCriticals(match: DragonsMatch): boolean {
  const { board, events, stake } = match;
  const gambles = seatsIn(board).filter((seat) => handOf(board, seat).die === GAMBLE);
  const failures = gambles.filter((seat) => failsCritically(GAMBLE, handOf(board, seat).face));
  for (const seat of failures) {
    const change = payPenalty(match, seat, 2 * stake);
    handOf(board, seat).powers.criticalFailure = change;
    const args = { seat, coin: Math.abs(change) };
    events.push({ key: "TAVERN.dragons-gambit.Event.CriticalFailure", args, highlight: true, linger: true });
  }
  const criticalWins = gambles.filter((seat) => handOf(board, seat).face === GAMBLE);
  if (criticalWins.length === 0) return eliminate(match, failures);
  putOut(match, failures, "falls");
  winCritically(match, criticalWins);
  return false;
}

function settleSurvivor(match: DragonsMatch, seat: number, dragon: number, survivors: number[]): void {
  const { board, events, stake } = match;
  const hand = handOf(board, seat);
  hand.fate = "stays";
  events.push({ key: "TAVERN.dragons-gambit.Event.Stays", args: { seat, total: totalOf(hand), dragon } });
  if (hand.wager !== "double") return;
  transfer(match, "pot", seat, stake);
  const doublers = survivors.filter((other) => handOf(board, other).wager === "double");
  const coin = payWinnings(match, seat, stake, doublers);
  hand.powers.doubleDown = coin;
  events.push({
    ...(match.options.tablePays
      ? { key: "TAVERN.dragons-gambit.Event.TablePaysDouble", args: { seat, coin, backCoin: stake } }
      : { key: "TAVERN.dragons-gambit.Event.DoublePays", args: { seat, coin } }),
    highlight: true,
  });
}

function settleFallen(match: DragonsMatch, seat: number, dragon: number): void {
  const { board, events, stake } = match;
  const hand = handOf(board, seat);
  const total = totalOf(hand);
  events.push({ key: "TAVERN.dragons-gambit.Event.Falls", args: { seat, total, dragon }, highlight: true });
  if (hand.die === GAMBLE) {
    const change = payPenalty(match, seat, highRiskCost(stake));
    hand.powers.highRisk = change;
    events.push({ key: "TAVERN.dragons-gambit.Event.HighRisk", args: { seat, coin: Math.abs(change) } });
  }
  if (hand.die === DRAGON && total === dragon - 1) {
    const coin = transfer(match, "pot", seat, hand.wager === "double" ? stake : Math.floor(stake / 2));
    hand.powers.lucksFavor = coin;
    events.push({ key: "TAVERN.dragons-gambit.Event.LucksFavor", args: { seat, coin }, highlight: true });
  }
}

/** Measures every seat against the Dragon Die as it now stands, and ends the round. */
export function settleDragon(match: DragonsMatch): void {
  const { board } = match;
  const dragon = at(board.dragon, board.dragon.length - 1);
  const fallen = seatsIn(board).filter((seat) => totalOf(handOf(board, seat)) < dragon);
  const survivors = seatsIn(board).filter((seat) => !fallen.includes(seat));
  // A short purse pays a Double Down before its own penalty, wherever the two seats sit.
  for (const seat of match.options.tablePays ? [...survivors, ...fallen] : seatsIn(board)) {
    if (fallen.includes(seat)) settleFallen(match, seat, dragon);
    else settleSurvivor(match, seat, dragon, survivors);
  }
  if (eliminate(match, fallen)) nextRound(match);
}
