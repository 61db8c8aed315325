/** What a seat can expect in coin from the rest of the game, once the round's dice are on the table. */
import { canPay } from "../../../engine/money.js";
import { at, facesOf, sum } from "../../../util/lists.js";
import { DRAGON_DIE, GAMBLE, handOf, highRiskCost, seatsIn, totalOf, WING, type DragonsView } from "../board.js";

/** What it is worth to be one of the seats that are left with this pot. */
type Worth = (view: DragonsView, seat: number, left: number[], pot: number) => number;

/**
 * What the house pays out from the start of a round among n seats, less what it takes: a part of the pot, and stakes a
 * seat for the pot's growth. Each is a + b ln n. From tools/arena/games/dragons-gambit/fit-house.ts.
 */
const HOUSE = {
  spares: { ofPot: [-0.07, 0.35], growth: [0.13, 0.19] },
  keeps: { ofPot: [-0.18, 0.37], growth: [-0.2, 0.25] },
} as const;

function stillToPay({ board, stake }: DragonsView, seat: number): number {
  return board.step === "bet" && board.queue.includes(seat) ? stake : 0;
}

function affords({ purses }: DragonsView, seat: number, coin: number): boolean {
  return canPay({ purses, viewer: seat }, coin);
}

export const evenShare: Worth = (_view, _seat, left, pot) => pot / left.length;

/** Later bets only move coin between equals, so what counts is the house's part, and who can afford to go on. */
export const fullWorth: Worth = (view, seat, left, pot) => {
  const solvent = left.filter((other) => affords(view, other, stillToPay(view, other) + view.stake));
  if (solvent.length === 0) return pot / left.length;
  if (!solvent.includes(seat)) return 0;
  if (solvent.length === 1) return pot;
  // The little that the dragon keeps is left out: folding to save it would put a seat that never folds ahead.
  if (view.options.tablePays) return pot / solvent.length;
  const { ofPot, growth } = view.options.dragonKeepsPot ? HOUSE.keeps : HOUSE.spares;
  const fitted = ([a, b]: readonly [number, number]): number => a + b * Math.log(solvent.length);
  return (pot * (1 + fitted(ofPot))) / solvent.length + view.stake * fitted(growth);
};

/** The seat's expected coin after each face of the Dragon Die, if these seats all bet. */
function payoffsByDragon(view: DragonsView, seat: number, bettors: number[], worth: Worth): number[] {
  const { board, stake, options } = view;
  // A game for no coin is still played to win.
  const pot = (view.pot || 1) + sum(bettors.map((bettor) => stillToPay(view, bettor)));
  return facesOf(DRAGON_DIE).map((dragon) => {
    const survivors = bettors.filter((bettor) => totalOf(handOf(board, bettor)) >= dragon);
    const penalty = (bettor: number): number =>
      handOf(board, bettor).die === GAMBLE && !survivors.includes(bettor) ? highRiskCost(stake) : 0;
    const left = survivors.length > 0 || options.dragonKeepsPot ? survivors : bettors;
    return (left.includes(seat) ? worth(view, seat, left, pot + sum(bettors.map(penalty))) : 0) - penalty(seat);
  });
}

/** How much a reroll of the Dragon Die's 12 would improve these payoffs. */
function gainOverTwelve(payoffs: number[]): number {
  return sum(payoffs.map((payoff) => payoff - at(payoffs, DRAGON_DIE - 1))) / DRAGON_DIE;
}

export function gainOfReroll(view: DragonsView, worth: Worth): number {
  return gainOverTwelve(payoffsByDragon(view, view.viewer, seatsIn(view.board), worth));
}

/** How much better a bet is than a fold, for one of the bettors. */
export function gainOfBet(view: DragonsView, seat: number, bettors: number[], worth: Worth): number {
  if (bettors.length === 1) return view.pot;
  const payoffs = payoffsByDragon(view, seat, bettors, worth);
  const hands = bettors.map((bettor) => handOf(view.board, bettor));
  const expectsReroll = hands.some((hand) => hand.die === WING && totalOf(hand) < DRAGON_DIE);
  return (sum(payoffs) + (expectsReroll ? gainOverTwelve(payoffs) : 0)) / DRAGON_DIE - view.stake;
}

/** Who faces the Dragon Die if the viewer bets, and each later seat folds when it must or should. */
export function likelyBettors(view: DragonsView): number[] {
  const folds = (seat: number, bettors: number[]): boolean =>
    !affords(view, seat, view.stake) || gainOfBet(view, seat, bettors, fullWorth) < 0;
  return view.board.queue
    .slice(1)
    .reduce(
      (bettors, seat) => (folds(seat, bettors) ? bettors.filter((other) => other !== seat) : bettors),
      seatsIn(view.board),
    );
}
