/**
 * Values each move by the better of two models: `solveHand`, which ignores the count of pieces, and `solveTenPieces`,
 * which ignores the totals of rivals who are still playing. The master discounts both by the rivals' own race.
 */
import { at, filled } from "../../../util/lists.js";
import type { DrakesView } from "../board.js";
import { TARGET } from "../hands.js";
import { wagersLeft } from "../moves.js";
import { priceOf } from "../wagers.js";
import { chanceToHold } from "./chance-to-hold.js";
import { chancesToLast } from "./rivals-race.js";
import { solveDuel, solveHand, tabulated, type Offer } from "./solve-hand.js";
import { PER_DIE, solveTenPieces } from "./solve-ten-pieces.js";
import { affordable, offersOf, handImportance } from "./hand-importance.js";

/**
 * A regular does not play for a tie that is worth less than this, in hands, unless losing would end the match.
 * Otherwise everyone at a big table chases 20, and few hands are decided.
 */
const SLIGHT_TIE = 0.15;
/** A rival is expected to rescue a bust with a die that costs less, in hands. */
const LIKELY_BUY = 0.2;
/** Dice that lie further ahead are costed in steps, so that most hands share a solution that is already known. */
const COST_STEP = 0.08;
/** The chances of another turn are rounded for the same reason. */
const CHANCE_STEPS = 20;
const LEAST_RATE = 1e-5;

/** What each of the viewer's moves is worth, where 1 is a hand won. */
export interface MoveValues {
  offers: Offer[];
  ifStanding(): number;
  ifDrawing(): number;
  /** The worth of a turn that ends on this total, after buying 0 or 1 dice. */
  ifEnding(total: number, bought: number): number;
}

const stepped = (cost: number): number => Math.round(cost / COST_STEP) * COST_STEP;

function roughOffers(view: DrakesView, seat: number): Offer[] {
  const { rate, kept } = handImportance(view, seat, true);
  const roughRate = 2 ** Math.round(Math.log2(rate + LEAST_RATE));
  return offersOf(view, affordable(view, seat), roughRate, stepped(kept(wagersLeft(view.board, seat), 0)));
}

/**
 * The master plans with dice, and solves a two-seat hand turn by turn. The regular thinks of a die only once it is
 * over 20, and forgets that rivals have them.
 */
export function moveValues(view: DrakesView, isMaster: boolean): MoveValues {
  const { board, options, seats, viewer } = view;
  const { total, pieces } = at(board.hands, viewer);
  const { tie, lost, rate, kept } = handImportance(view, viewer, isMaster);
  // A die that waits for its sign has been counted already.
  const wagers = wagersLeft(board, viewer) + Number(board.step.kind === "sign");
  const offers = offersOf(view, isMaster || total > TARGET ? affordable(view, viewer) : [], rate, kept(wagers, 0));
  const planned = isMaster ? offers : [];
  const rescue = planned.find(({ mode }) => mode !== "add");

  // The master takes a rival to value dice as it does.
  const fearsDice = rescue && rescue.cost < LIKELY_BUY;
  const rivals = board.hands.flatMap((hand, seat) =>
    seat === viewer ? [] : { ...hand, spare: fearsDice && wagersLeft(board, seat) > 0 ? 1 : 0 },
  );
  const rival = at(rivals, 0);
  const hasStood = rival.state === "stood";
  const tieSought = isMaster || tie > SLIGHT_TIE || lost === 0 ? tie : 0;
  const handValues =
    isMaster && seats === 2
      ? solveDuel([roughOffers(view, viewer), hasStood ? [] : roughOffers(view, 1 - viewer)])(
          0,
          rival.total,
          1,
          hasStood,
        )
      : solveHand(
          planned,
          tabulated((reached) => chanceToHold(reached, rivals, tieSought)),
        );

  const lasts = isMaster ? chancesToLast(view) : [1];
  const unbeaten = at(lasts, lasts.length - 1);
  const goesOn = [
    ...filled(pieces.length + Number(board.step.kind === "drawOrStand"), 1),
    ...lasts
      .slice(1)
      .map((later, turn) => later && Math.round((CHANCE_STEPS * later) / at(lasts, turn)) / CHANCE_STEPS),
  ];
  let purse = view.purses[viewer] ?? Infinity;
  const tenPieceDice = (rescue ? (board.declared?.[viewer] ?? filled(wagers, rescue)) : [])
    .filter((wager) => wager.mode !== "add" && (purse -= priceOf(wager, options.value)) >= 0)
    .map((wager, spent) => ({
      ...wager,
      cost: stepped(priceOf(wager, options.value) * rate + kept(wagers - spent, 0)),
    }));
  const tenPieces = solveTenPieces([seats > 2 ? TARGET + 1 : hasStood ? rival.total : TARGET, tenPieceDice, goesOn]);

  // `solveHand` assumes a spare die even after this one is bought, so the cost of having one fewer is charged here.
  const haste = total > TARGET ? 0 : kept(wagers, 1) - kept(wagers, 0);
  return {
    offers,
    ifStanding: () => unbeaten * handValues.ifStanding(total, 1),
    ifDrawing: () => Math.max(unbeaten * handValues.ifDrawing(total, 1), tenPieces.ifDrawing(total, pieces.length)),
    ifEnding: (reached, bought) =>
      Math.max(
        unbeaten * handValues.ifEnding(reached, Number(wagers > bought)) - bought * haste,
        tenPieces.ifEnding(reached, pieces.length + bought * (1 + PER_DIE)),
      ),
  };
}
