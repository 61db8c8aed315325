import * as v from "valibot";
import type { BoardProps, Controls, Presenter, Segment } from "../../../engine/contracts/game-ui.js";
import type { RaceRecipe } from "../../../engine/contracts/recipe.js";
import type { HouseOptions } from "../../../engine/recipes/house-rounds.js";
import { isSeatView } from "../../../engine/view.js";
import { trendOf } from "../../../foundry/chat/standings.js";
import { localize } from "../../../foundry/text/localize.js";
import { joinPhrases } from "../../../foundry/text/messages.js";
import { ascending, at } from "../../../util/lists.js";
import { countSchema } from "../../../util/schemas.js";
import { dealerTotalOf, goalOf } from "../chances.js";
import { mostBetOf, resultAgainst, type DealerBoard, type DealerMove } from "../dealer-rules.js";
import { turnPoints } from "../turns.js";
import type { ButtonContext, RaceContext, SeatContext, SignedAmount } from "./context.js";
import { presentHand, totalText, turnButtons, turnPrompt } from "./present-turn.js";

type DealerProps = BoardProps<HouseOptions, DealerBoard, unknown, DealerMove>;

const KEY_PREFIX = "TAVERN.race.Table";
const SIZES_IN_STAKES = [1, 2, 5, 10, 20, 50, 100, 500];

function signed({ money }: DealerProps, amount: number): SignedAmount {
  return { text: `${amount > 0 ? "+" : ""}${money(amount)}`, trend: trendOf(amount) };
}

/** Whether the dice on the table are those of a round that has been paid. */
function isSettled({ view: { board, seats, wait } }: DealerProps): boolean {
  return at(board.turns, seats).dice.length > 0 && wait.kind !== "dice";
}

/** A seat's net without its open bet. */
function totalOf(props: DealerProps, seat: number): SignedAmount {
  const { net, board, wait } = props.view;
  return signed(props, at(net, seat) + (wait.kind === "over" ? 0 : (board.bets[seat] ?? 0)));
}

function lastBetOf({ view: { board, viewer } }: DealerProps): number | undefined {
  return viewer === "onlooker" ? undefined : (board.lastBets[viewer] ?? undefined);
}

/** Once a round is paid, the viewer's own dice. Otherwise those of the last seat that rolled, or the first that will. */
function shownSeat(props: DealerProps): number | undefined {
  const { board, seats, viewer } = props.view;
  if (viewer !== "onlooker" && isSettled(props) && lastBetOf(props) !== undefined) return viewer;
  const last = board.turns.slice(0, seats).findLastIndex(({ dice }) => dice.length > 0);
  if (last >= 0) return last;
  return board.betting.length > 0 ? undefined : board.turn;
}

function presentSeats(props: DealerProps): SeatContext[] {
  const { board, wait } = props.view;
  return props.seats.map((card) => {
    const score = totalText(board, card.index);
    if (wait.kind === "over") return { ...card, score };
    const out = board.left.includes(card.index);
    const bet = at(board.bets, card.index);
    const idle = out ? "Left" : board.betting.includes(card.index) ? "Choosing" : "NoBet";
    const state = localize(`${KEY_PREFIX}.${bet === null ? idle : "Staked"}`, { coin: props.money(bet ?? 0) });
    return { ...card, score, out, house: { state, total: totalOf(props, card.index) } };
  });
}

export class DealerPresenter implements Presenter<HouseOptions, DealerBoard, unknown, DealerMove> {
  readonly #recipe: RaceRecipe;
  /** The amount that the viewer last chose. It outlasts the round. */
  #size: number | undefined;

  constructor(recipe: RaceRecipe, { savedDraft }: Controls<DealerMove>) {
    this.#recipe = recipe;
    if (v.is(countSchema, savedDraft)) this.#size = savedDraft;
  }

  present(props: DealerProps): RaceContext {
    const { board, seats, viewer, wait } = props.view;
    const settled = isSettled(props);
    const lastBet = lastBetOf(props);
    const hands = [shownSeat(props) ?? [], seats].flat();
    return {
      seats: presentSeats(props),
      hands: hands.map((seat) => presentHand(this.#recipe, props, seat, board.round - Number(settled))),
      caption: this.#caption(props),
      result:
        settled &&
        viewer !== "onlooker" &&
        lastBet !== undefined &&
        this.#result(props, lastBet, resultAgainst(at(board.banked, viewer), at(board.banked, seats))),
      ...(board.betting.length > 0 ? this.#presentBet(props) : { buttons: turnButtons(this.#recipe, props) }),
      againstDealer: true,
      seated: viewer !== "onlooker" && wait.kind !== "over",
    };
  }

  prompt(props: DealerProps): Segment[] | undefined {
    if (props.moves.length === 0) return undefined;
    if (props.view.board.betting.length === 0) return turnPrompt(this.#recipe, props);
    const canBet = props.moves.some(({ type }) => type === "bet");
    return props.phrase({ key: `TAVERN.race.Prompt.${canBet ? "Bet" : "CannotBet"}` });
  }

  summary(props: DealerProps): Segment[] {
    const { viewer } = props.view;
    const scoreOf = (seat: number): Segment[] =>
      props.phrase({
        key: `TAVERN.Table.${seat === viewer ? "OwnScore" : "SeatScore"}`,
        args: { seat, score: totalOf(props, seat).text },
      });
    if (viewer === "onlooker") return joinPhrases(props.seats.map(({ index }) => scoreOf(index)));
    const { purse } = at(props.seats, viewer);
    return joinPhrases([
      scoreOf(viewer),
      purse !== undefined && props.phrase({ key: `${KEY_PREFIX}.Purse`, args: { purse } }),
    ]);
  }

  draft(): number | undefined {
    return this.#size;
  }

  pick(_what: string, value: string): void {
    if (v.is(countSchema, Number(value))) this.#size = Number(value);
  }

  #result(props: DealerProps, bet: number, result: number): SignedAmount {
    const text = localize(`${KEY_PREFIX}.${result > 0 ? "Won" : result < 0 ? "Lost" : "Tied"}`, {
      coin: props.money(bet),
    });
    return { text, trend: trendOf(result) };
  }

  #caption(props: DealerProps): Segment[] {
    const { view, phrase } = props;
    const { board, options, wait } = view;
    if (wait.kind === "over") return [];
    const args = {
      round: board.round,
      rounds: options.rounds,
      goal: goalOf(this.#recipe),
      total: dealerTotalOf(this.#recipe),
    };
    const hint = board.betting.length > 0 ? "Pays" : turnPoints(board) > 0 ? "DealerStands" : "BeatDealer";
    return joinPhrases([
      phrase({ key: `${KEY_PREFIX}.${isSettled(props) ? "NextRound" : "Round"}`, args }),
      phrase({ key: `TAVERN.race.Caption.${hint}`, args }),
    ]);
  }

  #presentBet(props: DealerProps): Pick<RaceContext, "sizes" | "buttons"> {
    const { view, moves, money } = props;
    if (!isSeatView(view) || moves.length === 0) return { buttons: [] };
    const button = (label: "Leave" | "Again" | "Confirm", move: DealerMove): ButtonContext => ({
      id: move.type,
      label: localize(`${KEY_PREFIX}.${label}`),
      move: JSON.stringify(move),
      primary: move.type === "bet" || moves.length === 1,
    });
    const leave = button("Leave", { type: "leave" });
    const most = mostBetOf(view);
    if (most < view.stake) return { buttons: [leave] };
    const lastBet = lastBetOf(props);
    const amount = Math.min(most, Math.max(view.stake, this.#size ?? lastBet ?? 0));
    const sizes = new Set([amount, ...SIZES_IN_STAKES.map((stakes) => Math.min(most, stakes * view.stake)), most]);
    return {
      sizes: sizes.size > 1 && {
        options: ascending([...sizes]).map((size) => ({ value: String(size), label: money(size) })),
        selected: String(amount),
      },
      buttons: [
        leave,
        { ...button(amount === lastBet ? "Again" : "Confirm", { type: "bet", amount }), amount: money(amount) },
      ],
    };
  }
}
