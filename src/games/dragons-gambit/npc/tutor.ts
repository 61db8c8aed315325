import type { Tutor } from "../../../engine/contracts/strategy.js";
import type { LanguageKey } from "../../../engine/language-key.js";
import type { GameEvent } from "../../../engine/message.js";
import {
  DRAGON_DIE,
  handOf,
  seatsIn,
  totalOf,
  WING,
  type Choice,
  type DragonsBoard,
  type DragonsOptions,
  type DragonsView,
} from "../board.js";
import { oddsOfTotal, probabilityOf } from "../odds.js";
import type { DragonsMove } from "../rules.js";

const ADVICE: Record<DragonsMove["type"], LanguageKey> = {
  choose: "TAVERN.dragons-gambit.Tutor.Choose",
  bet: "TAVERN.dragons-gambit.Tutor.Bet",
  double: "TAVERN.dragons-gambit.Tutor.Double",
  fold: "TAVERN.dragons-gambit.Tutor.Fold",
  reroll: "TAVERN.dragons-gambit.Tutor.Reroll",
  accept: "TAVERN.dragons-gambit.Tutor.Accept",
};

/** Plain rounding is safe: no uncertain chance in this game is close enough to show as 0 or 100. */
function percent(chance: number): number {
  return Math.round(100 * chance);
}

function facesMatched({ board }: DragonsView, seat: number): number {
  return Math.min(DRAGON_DIE, totalOf(handOf(board, seat)));
}

/** The chances on one roll of the Dragon Die, which no seat's choice can change. */
function oddsOfRoll(view: DragonsView): { holds: number; alone: number } {
  const own = facesMatched(view, view.viewer);
  const rivals = seatsIn(view.board).filter((seat) => seat !== view.viewer);
  const lead = own - Math.max(...rivals.map((seat) => facesMatched(view, seat)));
  return { holds: percent(own / DRAGON_DIE), alone: percent(Math.max(0, lead) / DRAGON_DIE) };
}

function oddsOfBet(view: DragonsView): GameEvent[] {
  const hand = handOf(view.board, view.viewer);
  const total = totalOf(hand);
  // Nobody folds a total that cannot fall.
  if (total >= DRAGON_DIE) return [];
  const holds = percent(probabilityOf(oddsOfTotal(hand.die, total)));
  return [
    { key: `TAVERN.dragons-gambit.Tutor.${hand.die === WING ? "WingHolds" : "Holds"}`, args: { likelihood: holds } },
    { key: "TAVERN.dragons-gambit.Tutor.Alone", args: { likelihood: oddsOfRoll(view).alone } },
  ];
}

function oddsOfReroll(view: DragonsView): GameEvent[] {
  if (totalOf(handOf(view.board, view.viewer)) >= DRAGON_DIE) return [];
  const { holds, alone } = oddsOfRoll(view);
  return [
    { key: "TAVERN.dragons-gambit.Tutor.RerollHolds", args: { likelihood: holds } },
    { key: "TAVERN.dragons-gambit.Tutor.RerollAlone", args: { likelihood: alone } },
  ];
}

export const dragonsGambitTutor: Tutor<DragonsOptions, DragonsBoard, Choice, DragonsMove> = {
  odds(view) {
    // Each die's chance is on its button.
    if (view.board.step === "choose") return [];
    return view.board.step === "bet" ? oddsOfBet(view) : oddsOfReroll(view);
  },
  advise(_view, move) {
    const key = ADVICE[move.type];
    return move.type === "choose" ? { key, args: { die: move.die } } : { key };
  },
};
