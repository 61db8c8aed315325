/** The cloth. A player's coins stay in their own browser until they confirm them, so that they can be taken back. */
import * as v from "valibot";
import type { BoardProps, Controls, Presenter, Segment } from "../../../engine/contracts/game-ui.js";
import type { GameRef, WagerRecipe } from "../../../engine/contracts/recipe.js";
import type { Message } from "../../../engine/message.js";
import { highestBetOf, type HouseOptions } from "../../../engine/recipes/house-rounds.js";
import { isSeatView } from "../../../engine/view.js";
import { trendOf } from "../../../foundry/chat/standings.js";
import { localize } from "../../../foundry/text/localize.js";
import { dieFace, joinPhrases } from "../../../foundry/text/messages.js";
import { offer } from "../../../ui/board/standard-board.js";
import { at, sum } from "../../../util/lists.js";
import { countSchema } from "../../../util/schemas.js";
import { gainOf, gainOnThrow, rowFor } from "../payouts.js";
import { wagerRefusal, type WagerBoard, type WagerMove } from "../rules.js";
import { betName, faceOf, paysText } from "./bet-text.js";
import type { SeatContext, SignedAmount, SpotContext, TurnContext, WagerContext } from "./context.js";

/** As many characters as fit on one line of a narrow spot. */
const SHORT_AMOUNT_LENGTH = 10;

type WagerProps = BoardProps<HouseOptions, WagerBoard, never, WagerMove>;

const KEY_PREFIX = "TAVERN.wager.Table";
const SIZES_IN_STAKES = [1, 2, 5, 10, 20, 50, 100, 500];
const SPOTS_IN_A_ROW = 6;

/** `size` is 0 until one is chosen. It outlasts the round, and `amounts` do not. */
const draftSchema = v.object({ round: countSchema, amounts: v.array(countSchema), size: countSchema });

type Draft = v.InferOutput<typeof draftSchema>;

function signed({ money }: WagerProps, amount: number): SignedAmount {
  return { text: `${amount > 0 ? "+" : ""}${money(amount)}`, trend: trendOf(amount) };
}

/** By bet, the viewer's part of `placed`. */
function ownIn({ view: { viewer } }: WagerProps, placed: number[][] | undefined): number[] {
  return viewer === "onlooker" ? [] : (placed?.[viewer] ?? []);
}

/** A seat's net without its open bets. */
function totalOf({ view }: WagerProps, seat: number): number {
  return at(view.net, seat) + (view.wait.kind === "over" ? 0 : sum(at(view.board.placed, seat)));
}

function roundText({ view: { board, options, wait }, phrase }: WagerProps): Segment[] {
  const isNext = board.round > 0 && wait.kind !== "over";
  const round = Math.max(1, board.round + Number(isNext));
  return phrase({ key: `${KEY_PREFIX}.${isNext ? "NextRound" : "Round"}`, args: { round, rounds: options.rounds } });
}

function presentSeats(props: WagerProps): SeatContext[] {
  const { board, wait } = props.view;
  const isOver = wait.kind === "over";
  return props.seats.map((card) => {
    const out = !isOver && !board.playing.includes(card.index);
    const staked = sum(at(board.placed, card.index));
    const idle = board.betting.includes(card.index) ? "Choosing" : "NoBet";
    const state = localize(`${KEY_PREFIX}.${out ? "Left" : staked > 0 ? "Staked" : idle}`, {
      coin: props.money(staked),
    });
    return {
      ...card,
      out,
      state: isOver ? "" : state,
      total: !isOver && board.round > 0 && signed(props, totalOf(props, card.index)),
    };
  });
}

export class WagerPresenter implements Presenter<HouseOptions, WagerBoard, never, WagerMove> {
  readonly #recipe: WagerRecipe;
  readonly #ref: GameRef;
  #draft: Draft = { round: 0, amounts: [], size: 0 };
  /** Why the last click put nothing on the cloth. */
  #problem: Message | undefined;

  constructor(recipe: WagerRecipe, ref: GameRef, { savedDraft }: Controls<WagerMove>) {
    this.#recipe = recipe;
    this.#ref = ref;
    if (v.is(draftSchema, savedDraft)) this.#draft = savedDraft;
  }

  present(props: WagerProps): WagerContext {
    const { board, viewer, wait } = props.view;
    const { last } = board;
    const lastAmounts = ownIn(props, last?.placed);
    const canMove = props.moves.length > 0;
    if (!canMove || this.#draft.round !== board.round) this.#problem = undefined;
    return {
      seats: presentSeats(props),
      round: board.round,
      dice: last?.faces.map((face) => dieFace(this.#recipe.dice.sides, face, this.#ref)) ?? [],
      caption: roundText(props),
      result:
        last !== null && sum(lastAmounts) > 0 && signed(props, gainOnThrow(this.#recipe, lastAmounts, last.faces)),
      problem: this.#problem && props.phrase(this.#problem),
      spots: this.#presentSpots(props),
      crowded: this.#recipe.bets.length > SPOTS_IN_A_ROW,
      seated: viewer !== "onlooker" && wait.kind !== "over",
      turn: canMove && this.#presentTurn(props),
    };
  }

  prompt(props: WagerProps): Segment[] | undefined {
    if (props.moves.length === 0) return undefined;
    const canBet = props.moves.some(({ type }) => type === "bet");
    const opening = this.#repeatable(props) ? "BetOrRepeat" : "Bet";
    const key = sum(this.#piles(props)) > 0 ? "Confirm" : canBet ? opening : "CannotBet";
    return props.phrase({ key: `TAVERN.wager.Prompt.${key}` });
  }

  summary(props: WagerProps): Segment[] {
    const { viewer, purses } = props.view;
    if (viewer === "onlooker") {
      return joinPhrases(
        props.seats.map(({ index: seat }) =>
          props.phrase({
            key: "TAVERN.Table.SeatScore",
            args: { seat, score: signed(props, totalOf(props, seat)).text },
          }),
        ),
      );
    }
    const score = signed(props, totalOf(props, viewer)).text;
    const purse = purses[viewer] === null ? undefined : at(props.seats, viewer).purse;
    return joinPhrases([
      props.phrase({ key: "TAVERN.Table.OwnScore", args: { score } }),
      purse !== undefined && props.phrase({ key: `${KEY_PREFIX}.Purse`, args: { purse } }),
    ]);
  }

  draft(): Draft {
    return this.#draft;
  }

  pick(what: string, value: string, props: WagerProps): void {
    const { board, stake } = props.view;
    const size = what === "size" ? Number(value) : this.#draft.size;
    const amounts = what === "takeBack" ? [] : this.#unconfirmed(props);
    this.#draft = { round: board.round, amounts, size };
    this.#problem = undefined;
    if (what !== "spot" || props.moves.length === 0) return;
    const raised = amounts.with(Number(value), at(amounts, Number(value)) + (size || stake));
    this.#problem = this.#refusalOf(props, raised);
    if (!this.#problem) this.#draft.amounts = raised;
  }

  /** By bet, what the viewer has put on the cloth and not yet sent. */
  #unconfirmed({ view: { board, viewer } }: WagerProps): number[] {
    const isCurrent = this.#draft.round === board.round && board.betting.some((seat) => seat === viewer);
    return this.#recipe.bets.map((_, index) => (isCurrent ? (this.#draft.amounts[index] ?? 0) : 0));
  }

  #piles(props: WagerProps): number[] {
    const sent = props.view.wait.kind === "over" ? [] : ownIn(props, props.view.board.placed);
    return this.#unconfirmed(props).map((amount, index) => amount + (sent[index] ?? 0));
  }

  #moveFor(amounts: number[]): WagerMove {
    const bets = this.#recipe.bets.map(({ id }, index) => ({ on: id, amount: amounts[index] ?? 0 }));
    return { type: "done", bets: bets.filter(({ amount }) => amount > 0) };
  }

  #refusalOf({ view }: WagerProps, amounts: number[]): Message | undefined {
    return isSeatView(view) ? wagerRefusal(this.#recipe, view, this.#moveFor(amounts))?.refused : undefined;
  }

  /** The viewer's bets of the last round, if they can be made again. */
  #repeatable(props: WagerProps): number[] | undefined {
    const amounts = ownIn(props, props.view.board.last?.placed);
    return sum(amounts) > 0 && !this.#refusalOf(props, amounts) ? amounts : undefined;
  }

  #presentSpots(props: WagerProps): SpotContext[] {
    const { board, wait } = props.view;
    const piles = this.#piles(props);
    const last = sum(piles) === 0 ? board.last : null;
    const shown = wait.kind === "over" ? last?.placed : board.placed;
    return this.#recipe.bets.map((bet, index) => {
      const face = faceOf(bet);
      const die = face === undefined ? undefined : dieFace(this.#recipe.dice.sides, face, this.#ref);
      const row = last ? rowFor(bet, last.faces) : 0;
      const lastAmount = ownIn(props, last?.placed)[index] ?? 0;
      const result = lastAmount > 0 && signed(props, gainOf(bet, row, lastAmount));
      const pile = at(piles, index) > 0 && props.money(at(piles, index));
      return {
        index,
        name: betName(this.#ref, bet),
        // A face that is only a word would say the bet's name twice.
        die: die?.word && !die.picture ? undefined : die,
        odds: paysText(bet),
        paid: row > 0,
        result,
        pile,
        hasLongAmount: (pile || (result ? result.text : "")).length > SHORT_AMOUNT_LENGTH,
        others: props.seats.filter((card) => card.index !== props.view.viewer && shown?.[card.index]?.[index]),
      };
    });
  }

  #presentTurn(props: WagerProps): TurnContext {
    const { view, moves, money } = props;
    const unconfirmed = this.#unconfirmed(props);
    const staked = sum(this.#piles(props));
    const amounts = staked > 0 ? unconfirmed : this.#repeatable(props);
    const highest = highestBetOf(view);
    const sizes = [...SIZES_IN_STAKES.map((stakes) => stakes * view.stake).filter((size) => size < highest), highest];
    const id = staked > 0 ? "Confirm" : "Again";
    const offerIfEmpty = (wanted: string): string | undefined =>
      staked > 0 ? undefined : offer(moves, ({ type }) => type === wanted);
    return {
      sizes: sizes.length > 1 && {
        options: sizes.map((size) => ({ value: String(size), label: money(size) })),
        selected: String(this.#draft.size || view.stake),
      },
      canTakeBack: sum(unconfirmed) > 0,
      leave: offerIfEmpty("leave"),
      pass: view.board.playing.length > 1 ? offerIfEmpty("done") : undefined,
      confirm: amounts && {
        id,
        label: localize(`${KEY_PREFIX}.${id}`),
        amount: money(staked || sum(amounts)),
        move: JSON.stringify(this.#moveFor(amounts)),
      },
    };
  }
}
