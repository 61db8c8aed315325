/**
 * A race against a dealer, in rounds. Every seat bets or leaves, those who bet take a turn each, and then the dealer
 * throws until it has its total. The dealer busts as a seat does. Beating it pays 1 to 1 and a tie returns the bet, but
 * a bust always loses.
 */
import * as v from "valibot";
import type { GameDefinition } from "../../engine/contracts/game.js";
import type { RaceRecipe } from "../../engine/contracts/recipe.js";
import { refuse } from "../../engine/message.js";
import { finish, purseOf, transfer } from "../../engine/money.js";
import type { FamilyRules } from "../../engine/recipes/families.js";
import { highestBetOf, houseRounds, type HouseOptions } from "../../engine/recipes/house-rounds.js";
import type { Match, SeatView } from "../../engine/state.js";
import { moveParser } from "../../engine/validation/parse-move.js";
import { at, filled, range, sum } from "../../util/lists.js";
import { countSchema } from "../../util/schemas.js";
import { dealerTotalOf } from "./chances.js";
import { addThrow, emptyBoard, playTurn, rollTurn, turnMoves, turnWait, type RaceBoard } from "./turns.js";

/** `banked` and `turns` have the dealer's last. They show the last round until the next one's bets are in. */
export interface DealerBoard extends RaceBoard {
  round: number;
  /** By seat, its bet on this round, if it has one. */
  bets: (number | null)[];
  lastBets: (number | null)[];
  /** The seats that have yet to bet or leave. */
  betting: number[];
  left: number[];
}

const moveSchema = v.variant("type", [
  v.object({ type: v.literal("bet"), amount: countSchema }),
  v.object({ type: v.picklist(["roll", "bank", "leave"]) }),
]);

export type DealerMove = v.InferOutput<typeof moveSchema>;
export type DealerView = SeatView<HouseOptions, DealerBoard>;
type DealerMatch = Match<HouseOptions, DealerBoard>;

/** The most that the viewer may bet. The house must be able to match it, and all the bets that are in the pot. */
export function mostBetOf(view: DealerView): number {
  return Math.min(highestBetOf(view), view.purses[view.viewer] ?? Infinity, (view.housePurse ?? Infinity) - view.pot);
}

/** Of the bets, only up to ten whole stakes and the most are listed. */
function moves(view: DealerView): DealerMove[] {
  const { board, stake } = view;
  if (board.betting.length === 0) return turnMoves(board);
  const most = mostBetOf(view);
  const amounts = new Set(range(11).map((step) => (step < 10 ? Math.min(stake * (step + 1), most) : most)));
  return [
    ...[...amounts].flatMap((amount): DealerMove[] => (amount < stake ? [] : [{ type: "bet", amount }])),
    { type: "leave" },
  ];
}

/** 1 if a seat's total beats the dealer's, 0 for a tie and −1 for a loss. A bust is a total of 0. */
export function resultAgainst(total: number, dealers: number): number {
  return total ? Math.sign(total - dealers) : -1;
}

/** To the next seat that has a bet, or else to the dealer. */
function passOn({ board, seats }: DealerMatch, from = board.turn + 1): void {
  board.turn = from;
  while (board.bets[board.turn] === null) board.turn++;
  board.rolling = board.turn === seats;
}

/** Waits for those of these seats that can bet. With none, the turns begin, or with no bets the match ends. */
function askForBets(match: DealerMatch, asked: number[]): void {
  const { board, events, seats, stake } = match;
  const houseIsFull = (match.houseBrought ?? Infinity) + match.house - match.pot < stake;
  board.betting = [];
  for (const seat of asked.filter((one) => !board.left.includes(one))) {
    if (purseOf(match, seat) < stake) {
      board.left.push(seat);
      events.push({ key: "TAVERN.Event.Broke", args: { seat } });
    } else if (houseIsFull) {
      events.push({ key: "TAVERN.race.Event.houseFull", args: { seat } });
    } else {
      board.betting.push(seat);
    }
  }
  if (board.betting.length > 0) return;
  if (board.bets.every((bet) => bet === null)) return finish(match);
  Object.assign(board, emptyBoard(seats + 1));
  passOn(match, 0);
}

function settle(match: DealerMatch): void {
  const { board, seats } = match;
  transfer(match, "pot", "house", match.pot);
  board.bets.forEach((coin, seat) => {
    if (coin === null) return;
    const result = resultAgainst(at(board.banked, seat), at(board.banked, seats));
    transfer(match, "house", seat, coin * (1 + result));
    match.events.push({
      key: `TAVERN.race.Event.${result ? (result > 0 ? "won" : "lost") : "tied"}`,
      args: { seat, coin },
    });
  });
  board.lastBets = board.bets;
  board.bets = filled(seats, null);
  askForBets(match, board.round++ < match.options.rounds ? range(seats) : []);
}

export function dealerRules(recipe: RaceRecipe): FamilyRules<GameDefinition<HouseOptions, DealerBoard, DealerMove>> {
  const { count, sides } = recipe.dice;
  return {
    ...houseRounds,
    setup: ({ seats }) => ({
      ...emptyBoard(seats + 1),
      round: 1,
      bets: filled(seats, null),
      lastBets: [],
      betting: range(seats),
      left: [],
    }),
    waitingFor({ board, seats }) {
      if (board.betting.length > 0) return { kind: "moves", seats: [...board.betting] };
      return board.turn < seats ? turnWait(recipe, board) : { kind: "dice", sides: filled(count, sides) };
    },
    isOut: ({ board }, seat) => board.left.includes(seat),
    openBets: ({ board }) => board.bets.map((bet) => bet ?? 0),
    parseMove: moveParser(moveSchema),
    moves,
    validateMove(view, move) {
      if (!moves(view).some(({ type }) => type === move.type)) return refuse("TAVERN.race.Refused.NotNow");
      const limits = { leastCoin: view.stake, mostCoin: mostBetOf(view) };
      const isOutOfRange = move.type === "bet" && (move.amount < limits.leastCoin || move.amount > limits.mostCoin);
      return isOutOfRange ? refuse("TAVERN.race.Refused.Amount", limits) : undefined;
    },
    play(match, seat, move) {
      const { board, events } = match;
      if (move.type === "roll" || move.type === "bank") {
        if (playTurn(recipe, match, { type: move.type })) passOn(match);
        return;
      }
      if (move.type === "bet") {
        const coin = (board.bets[seat] = transfer(match, seat, "pot", move.amount));
        events.push({ key: "TAVERN.race.Event.bet", args: { seat, coin } });
      } else {
        board.left.push(seat);
        events.push({ key: "TAVERN.race.Event.leave", args: { seat } });
      }
      askForBets(
        match,
        board.betting.filter((other) => other !== seat),
      );
    },
    roll(match, faces) {
      const { board, seats } = match;
      if (board.turn < seats) {
        if (rollTurn(recipe, match, faces)) passOn(match);
        return;
      }
      const { dice, end } = addThrow(recipe, board, faces);
      const points = sum(dice);
      if (!end && points < dealerTotalOf(recipe)) return;
      board.banked[seats] = end ? 0 : points;
      const key = `TAVERN.race.Event.${end ? "dealerBusts" : "dealerStands"}` as const;
      match.events.push({ key, args: { points }, dice: { sides, faces }, linger: true });
      settle(match);
    },
  };
}
