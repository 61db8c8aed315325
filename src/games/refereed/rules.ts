/**
 * A pot and dice, for a game whose rules only the GM knows. Every seat that has not folded may move at any time. The
 * match ends when the GM names the winners, or when a fold leaves one seat in. A lone seat folds to the house.
 */
import * as v from "valibot";
import type { GameDefinition } from "../../engine/contracts/game.js";
import type { RefereedRecipe } from "../../engine/contracts/recipe.js";
import { refuse } from "../../engine/message.js";
import { awardPot, canPay, MAX_STAKE, transfer } from "../../engine/money.js";
import type { Options } from "../../engine/options.js";
import type { FamilyRules } from "../../engine/recipes/families.js";
import type { DiceWait } from "../../engine/state.js";
import { moveParser } from "../../engine/validation/parse-move.js";
import { at, facesOf, filled, range } from "../../util/lists.js";
import { wholeUpTo } from "../../util/schemas.js";

export interface Hand {
  /** All that the seat has put in, with its stake. */
  paid: number;
  folded: boolean;
  /** Its last open throw. */
  dice: number[];
  /** How many dice are hidden under its cup. */
  hidden: number;
  /** What was under its cup, once it has shown that. */
  shown: number[];
}

export interface RefereedBoard {
  hands: Hand[];
  /** The throw that a seat has asked for. */
  rolling: (DiceWait & { seat: number }) | null;
}

export type RefereedMove =
  | { type: "bet"; amount: number }
  | { type: "roll"; count: number; hidden: boolean }
  | { type: "call" | "fold" | "show" };

/** By seat, the dice under each cup that is down. */
type Cups = Record<number, number[]>;

type Rules = FamilyRules<GameDefinition<Options, RefereedBoard, RefereedMove, Cups, number[]>>;

export function amountToCall({ hands }: RefereedBoard, seat: number): number {
  return Math.max(...hands.map(({ paid }) => paid)) - at(hands, seat).paid;
}

export function seatsIn({ hands }: RefereedBoard): number[] {
  return hands.flatMap(({ folded }, seat) => (folded ? [] : seat));
}

export function refereedRules({ dice: { count, sides } }: RefereedRecipe): Rules {
  const parseMove = moveParser(
    v.variant("type", [
      v.object({ type: v.literal("bet"), amount: wholeUpTo(MAX_STAKE, 1) }),
      v.object({ type: v.literal("roll"), count: wholeUpTo(count, 1), hidden: v.boolean() }),
      v.object({ type: v.picklist(["call", "fold", "show"]) }),
    ]),
  );

  /** Of the bets, only the smallest is listed. */
  const moves: Rules["moves"] = (view) => {
    const offered = facesOf(count).flatMap((count): RefereedMove[] =>
      [false, true].map((hidden) => ({ type: "roll", count, hidden })),
    );
    if (at(view.board.hands, view.viewer).hidden) offered.push({ type: "show" });
    if (canPay(view, 1)) {
      offered.push({ type: "bet", amount: 1 });
      if (amountToCall(view.board, view.viewer)) offered.push({ type: "call" });
    }
    return [...offered, { type: "fold" }];
  };

  return {
    seats: { min: 1, max: 12 },
    refereed: true,
    chargesForMoves: true,
    // A bare roll is of all the dice, in the open.
    parseMove: (move) => parseMove({ count, hidden: false, ...Object(move) }),
    setup: ({ seats, stake }) => ({
      hands: range(seats).map(() => ({ paid: stake, folded: false, dice: [], hidden: 0, shown: [] })),
      rolling: null,
    }),
    waitingFor: ({ board }) => board.rolling ?? { kind: "moves", seats: seatsIn(board) },
    // Only the GM knows what the dice are worth, so the seats that are still in are level.
    scores: ({ board }) => board.hands.map(({ folded }) => Number(!folded)),
    isOut: ({ board }, seat) => at(board.hands, seat).folded,
    playerView: (cups, seat) => cups[seat] ?? null,
    moves,
    validateMove(view, move) {
      if (move.type === "roll" || move.type === "fold") return undefined;
      const isAllowed =
        move.type === "bet" ? canPay(view, move.amount) : moves(view).some(({ type }) => type === move.type);
      return isAllowed ? undefined : refuse(`TAVERN.refereed.Refused.${move.type}`);
    },

    play(match, seat, move) {
      const { board, events } = match;
      const hand = at(board.hands, seat);
      if (move.type === "roll") {
        board.rolling = { kind: "dice", seat, sides: filled(move.count, sides), secret: move.hidden };
      } else if (move.type === "fold") {
        hand.folded = true;
        events.push({ key: "TAVERN.refereed.Event.fold", args: { seat } });
        if (seatsIn(board).length < 2) {
          match.secrets = null;
          awardPot(match, seatsIn(board));
        }
      } else if (move.type === "show") {
        const { [seat]: faces = [], ...others } = match.secrets ?? {};
        hand.hidden = 0;
        hand.shown = faces;
        match.secrets = board.hands.some(({ hidden }) => hidden) ? others : null;
        events.push({ key: "TAVERN.refereed.Event.show", args: { seat }, dice: { sides, faces } });
      } else {
        // A seat that cannot match the whole amount puts in what it has.
        const coin = transfer(match, seat, "pot", move.type === "bet" ? move.amount : amountToCall(board, seat));
        hand.paid += coin;
        events.push({ key: "TAVERN.refereed.Event.bet", args: { seat, coin } });
      }
    },

    // The table itself logs an open throw.
    roll(match, faces) {
      const { board } = match;
      if (!board.rolling) return;
      const { seat, secret } = board.rolling;
      const hand = at(board.hands, seat);
      board.rolling = null;
      if (secret) {
        hand.hidden = faces.length;
        hand.shown = [];
        match.secrets = { ...match.secrets, [seat]: faces };
        match.events.push({ key: "TAVERN.refereed.Event.roll", args: { seat, count: hand.hidden, sides } });
      } else {
        hand.dice = faces;
      }
    },

    loseSecrets({ board }) {
      for (const hand of board.hands) hand.hidden = 0;
    },

    // No NPC knows the GM's rules. A table never asks one, and a program that does still reaches an end.
    strategy: { choose: () => ({ type: "fold" }) },
  };
}
