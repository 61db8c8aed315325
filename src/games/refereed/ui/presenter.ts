import * as v from "valibot";
import type { BoardProps, Controls, DieFace, Presenter, Segment } from "../../../engine/contracts/game-ui.js";
import type { RefereedRecipe } from "../../../engine/contracts/recipe.js";
import { isRefusal, refuse, type Refusal } from "../../../engine/message.js";
import { MAX_STAKE } from "../../../engine/money.js";
import type { Options } from "../../../engine/options.js";
import { gameDescription, ownRules } from "../../../foundry/text/game-text.js";
import { localize } from "../../../foundry/text/localize.js";
import { dieFace } from "../../../foundry/text/messages.js";
import { formatCount } from "../../../foundry/text/numbers.js";
import { offer } from "../../../ui/board/standard-board.js";
import { at, facesOf } from "../../../util/lists.js";
import { wholeUpTo } from "../../../util/schemas.js";
import { amountToCall, type RefereedBoard, type RefereedMove } from "../rules.js";
import type { ControlsContext, HandContext, RefereedContext } from "./context.js";

type Props = BoardProps<Options, RefereedBoard, number[], RefereedMove>;

interface Draft {
  /** As it was typed. */
  amount: string;
  count: number;
}

const asData = (move: RefereedMove): string => JSON.stringify(move);

export class RefereedPresenter implements Presenter<Options, RefereedBoard, number[], RefereedMove> {
  readonly #recipe: RefereedRecipe;
  readonly #controls: Controls<RefereedMove>;
  readonly #draft: Draft;
  /** The viewer's hidden dice as they were last drawn; `undefined` until they are known. */
  #lastCup: string | undefined;

  constructor(recipe: RefereedRecipe, controls: Controls<RefereedMove>) {
    const { count } = recipe.dice;
    const draftSchema = v.object({ amount: v.string(), count: wholeUpTo(count, 1) });
    this.#recipe = recipe;
    this.#controls = controls;
    this.#draft = v.parse(v.fallback(draftSchema, { amount: "", count }), controls.savedDraft);
  }

  present(props: Props): RefereedContext {
    const { view, seats } = props;
    const { viewer } = view;
    const rules = ownRules(this.#recipe);
    const own = viewer !== "onlooker" && this.#describeHand(props, viewer);
    return {
      seats: seats.map((seat) => {
        const { folded, paid } = at(view.board.hands, seat.index);
        return {
          ...seat,
          ...this.#describeHand(props, seat.index),
          // Every seat may move, so the mark is kept for the one that the viewer plays.
          active: seat.active && seat.index === viewer,
          out: folded && !seat.won,
          paid: localize(`TAVERN.refereed.Table.${folded ? "Folded" : "Paid"}`, { coin: props.money(paid) }),
        };
      }),
      rules: rules.length > 0 ? rules : [gameDescription(view)],
      own: own && own.dice.length + own.cup.length > 0 && own,
      controls: viewer !== "onlooker" && props.moves.length > 0 && this.#describeControls(props, viewer),
    };
  }

  pick(what: string, value: string): void {
    if (what === "amount") this.#draft.amount = value;
    if (what === "count") this.#draft.count = Number(value);
  }

  draft(): Draft {
    return this.#draft;
  }

  prompt(props: Props): Segment[] | undefined {
    const { view, moves, phrase } = props;
    if (view.viewer === "onlooker" || moves.length === 0) return undefined;
    const amount = this.#typedAmount(props, view.viewer);
    if (isRefusal(amount)) return phrase(amount.refused);
    const isBehind = moves.some(({ type }) => type === "call");
    return phrase({ key: `TAVERN.refereed.Prompt.${isBehind ? "Behind" : "Free"}` });
  }

  /** The compact window has no seats, and the others' moves are all that there is to follow. */
  summary({ log, phrase }: Props): Segment[] {
    const latest = log.findLast(({ talk }) => !talk);
    return latest ? phrase(latest) : [];
  }

  drawn(element: HTMLElement, { view }: Props): void {
    const field = element.querySelector<HTMLElement>('[data-pick="amount"]');
    if (field) {
      field.onkeydown = ({ key, repeat }) => {
        if (key === "Enter" && !repeat) element.querySelector<HTMLElement>("[data-puts-in]")?.click();
      };
    }
    // A cup that was already down when the window opened is not rolled across the screen again.
    if (view.viewer === "onlooker" || (at(view.board.hands, view.viewer).hidden > 0 && !view.own)) return;
    const cup = String(view.own);
    const isNew = this.#lastCup !== undefined && this.#lastCup !== cup;
    if (view.own && isNew && this.#recipe.dice.sides === 6) this.#controls.showCup(view.own);
    this.#lastCup = cup;
  }

  #describeHand({ view, secrets }: Props, seat: number): HandContext {
    const { dice, hidden, shown } = at(view.board.hands, seat);
    const draw = (faces: number[]): DieFace[] => faces.map((face) => dieFace(this.#recipe.dice.sides, face, view));
    // A secret follows its table by a moment, so the one in hand may be of the throw before.
    const seen = secrets[seat]?.length === hidden ? secrets[seat] : undefined;
    return {
      dice: draw(dice),
      cup: draw(hidden > 0 ? (seen ?? []) : shown),
      cupLabel: hidden > 0 && formatCount("TAVERN.refereed.Table.Hidden", hidden),
      unseen: hidden > 0 && !seen && hidden,
    };
  }

  /** An empty field stands for one stake, or for all that the seat has if that is less. */
  #typedAmount({ view, readAmount }: Props, seat: number): number | Refusal {
    const purseCoin = view.purses[seat] ?? Infinity;
    if (this.#draft.amount.trim() === "" || purseCoin === 0) return Math.min(view.stake, purseCoin);
    const amount = readAmount(this.#draft.amount);
    const maxCoin = Math.min(purseCoin, MAX_STAKE);
    return isRefusal(amount) || amount <= maxCoin ? amount : refuse("TAVERN.refereed.Prompt.TooMuch", { maxCoin });
  }

  #describeControls(props: Props, seat: number): ControlsContext {
    const { view, moves, money } = props;
    const { count } = this.#draft;
    const typed = this.#typedAmount(props, seat);
    const amount = isRefusal(typed) ? 0 : typed;
    const [toCall, purse] = [amountToCall(view.board, seat), view.purses[seat] ?? Infinity];
    const call = offer(moves, ({ type }) => type === "call");
    const counts = facesOf(this.#recipe.dice.count).map((one) => ({
      value: String(one),
      label: formatCount("TAVERN.refereed.Table.Count", one),
    }));
    return {
      amount: { typed: this.#draft.amount, placeholder: localize("TAVERN.refereed.Table.Amount") },
      bet: purse > 0 && {
        label: localize(`TAVERN.refereed.Table.${amount > 0 ? "BetAmount" : "Bet"}`, { coin: money(amount) }),
        move: amount > 0 ? asData({ type: "bet", amount }) : undefined,
      },
      call: call !== undefined && {
        label: localize(`TAVERN.refereed.Table.${toCall > purse ? "AllIn" : "Call"}`, {
          coin: money(Math.min(toCall, purse)),
        }),
        move: call,
      },
      count: counts.length > 1 && { options: counts, selected: String(count) },
      roll: asData({ type: "roll", count, hidden: false }),
      rollHidden: asData({ type: "roll", count, hidden: true }),
      canShow: moves.some(({ type }) => type === "show"),
    };
  }
}
