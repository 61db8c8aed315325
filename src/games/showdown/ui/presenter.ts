import * as v from "valibot";
import type { Controls, Presenter, Segment } from "../../../engine/contracts/game-ui.js";
import type { KeyUnder } from "../../../engine/language-key.js";
import type { Options } from "../../../engine/options.js";
import { isSeatView } from "../../../engine/view.js";
import { joinPhrases } from "../../../foundry/text/messages.js";
import { at, range } from "../../../util/lists.js";
import { contains, diceOf, without, type Hand } from "../hands.js";
import { choiceIn } from "../keeps.js";
import type { ShowdownBoard, ShowdownMove } from "../rules.js";
import type { ButtonContext, ShowdownContext, StageDie } from "./context.js";
import { betButtons, keepButtons, rollButton } from "./present-controls.js";
import { goalLine, handInSight, leadingSeats, presentSeats, tablePhrase, type ShowdownProps } from "./present-seats.js";
import { dieOf, handText, type Shown } from "./text.js";
import { usualKeep } from "./usual-keep.js";

const draftSchema = v.object({ throwId: v.string(), positions: v.array(v.number()) });

type Draft = v.InferOutput<typeof draftSchema>;

const isPicking = ({ moves }: ShowdownProps): boolean => moves.some(({ type }) => type === "keep");

/** Where among the dice these faces lie, leaving out the places that are taken. */
function positionsOf(dice: number[], faces: number[], taken: number[] = []): number[] {
  const found: number[] = [];
  for (const face of faces)
    found.push(dice.findIndex((die, place) => die === face && ![...taken, ...found].includes(place)));
  return found;
}

export class ShowdownPresenter implements Presenter<Options, ShowdownBoard, Hand, ShowdownMove> {
  readonly #shown: Shown;
  readonly #controls: Controls<ShowdownMove>;
  #picked: Draft | undefined;
  /** The viewer's last hidden throw that has rolled across their screen, or that lay there when the window opened. */
  #cupShown: string | undefined;

  constructor(shown: Shown, controls: Controls<ShowdownMove>) {
    this.#shown = shown;
    this.#controls = controls;
    if (v.is(draftSchema, controls.savedDraft)) this.#picked = controls.savedDraft;
  }

  present(props: ShowdownProps): ShowdownContext {
    const { viewer, wait, board } = props.view;
    const seat = this.#seatOnStage(props);
    this.#showCup(props);
    return {
      seats: presentSeats(this.#shown, props),
      throwId: this.#throwId(props),
      dice: this.#presentDice(props, seat),
      count: this.#shown.recipe.dice.count,
      caption: this.#caption(props, seat),
      goal: goalLine(this.#shown, props),
      buttons: this.#buttons(props),
      seated: viewer !== "onlooker" && wait.kind !== "over" && !board.folded.includes(viewer),
    };
  }

  prompt(props: ShowdownProps): Segment[] | undefined {
    const { view, phrase } = props;
    const say = (key: KeyUnder<"TAVERN.showdown.Prompt">): Segment[] =>
      phrase({ key: `TAVERN.showdown.Prompt.${key}` });
    const offered = this.#buttons(props).map(({ id }) => id);
    if (offered.length === 0) return undefined;
    if (offered.includes("roll")) return say("Roll");
    if (offered.includes("check")) return say(offered.includes("raise") ? "CheckOrRaise" : "Check");
    if (offered.includes("call")) return say(offered.includes("raise") ? "CallOrRaise" : "Call");
    if (!offered.includes("stand")) return say("MustRoll");
    if (offered.includes("roll-on")) return say("Pick");
    return say(this.#pickedFaces(props, handInSight(props, view.board.turn)).length > 0 ? "AllKept" : "KeepOne");
  }

  summary(props: ShowdownProps): Segment[] {
    const goal = goalLine(this.#shown, props);
    if (props.view.wait.kind !== "over") return goal;
    // The result takes the place of the caption, and the dice that stay in sight need not be the winner's.
    const seat = this.#seatOnStage(props);
    const caption = this.#caption(props, seat);
    return joinPhrases([caption.length > 0 && caption, !leadingSeats(this.#shown, props).includes(seat) && goal]);
  }

  draft(): Draft | undefined {
    return this.#picked;
  }

  pick(what: string, value: string, props: ShowdownProps): void {
    if (what !== "die" || !isPicking(props)) return;
    const picked = this.#positions(props, handInSight(props, props.view.board.turn));
    const position = Number(value);
    const positions = picked.includes(position) ? without(picked, [position]) : [...picked, position];
    this.#picked = { throwId: this.#throwId(props), positions };
  }

  /** The viewer's own hidden dice, or else the last that were thrown in the open. Lifted cups show the best hand. */
  #seatOnStage(props: ShowdownProps): number {
    const { board, viewer } = props.view;
    const latest = Math.max(0, board.throws + board.rolling > 0 ? board.turn : board.turn - 1);
    if (!this.#shown.recipe.hidden) return latest;
    return leadingSeats(this.#shown, props)[0] ?? (viewer === "onlooker" ? latest : viewer);
  }

  #throwId(props: ShowdownProps): string {
    const seat = this.#seatOnStage(props);
    const { held, thrown } = handInSight(props, seat);
    const { turn, throws } = props.view.board;
    return [seat, seat === turn ? throws : 0, ...held, "and", ...thrown].join("-");
  }

  #showCup({ view: { own }, awaitsSecret }: ShowdownProps): void {
    if (awaitsSecret) return;
    const cup = JSON.stringify(own);
    const isNew = this.#cupShown !== undefined && cup !== this.#cupShown;
    this.#cupShown = cup;
    if (own?.thrown.length && isNew && this.#shown.recipe.dice.sides === 6) this.#controls.showCup(own.thrown);
  }

  #fixedPositions(hand: Hand): number[] {
    return positionsOf(diceOf(hand), choiceIn(this.#shown.recipe, hand).fixed);
  }

  #positions(props: ShowdownProps, hand: Hand): number[] {
    if (this.#picked?.throwId === this.#throwId(props)) return this.#picked.positions;
    const { recipe } = this.#shown;
    return positionsOf(diceOf(hand), usualKeep(recipe, choiceIn(recipe, hand)), this.#fixedPositions(hand));
  }

  #pickedFaces(props: ShowdownProps, hand: Hand): number[] {
    const positions = this.#positions(props, hand);
    return diceOf(hand).filter((_, position) => positions.includes(position));
  }

  #presentDice(props: ShowdownProps, seat: number): StageDie[] {
    const hand = handInSight(props, seat);
    const dice = diceOf(hand);
    const fixed = seat === props.view.board.turn ? this.#fixedPositions(hand) : [];
    const picking = isPicking(props) && !choiceIn(this.#shown.recipe, hand).mustRoll;
    const picked = picking ? this.#positions(props, hand) : [];
    return range(dice.length).map((position) => ({
      ...dieOf(this.#shown, at(dice, position)),
      position,
      fresh: position >= hand.held.length,
      counts: fixed.includes(position),
      pickable: picking && !fixed.includes(position),
      picked: picked.includes(position),
    }));
  }

  #caption(props: ShowdownProps, seat: number): Segment[] {
    const { needs = [], throws, inOrder } = this.#shown.recipe;
    const { board, viewer } = props.view;
    const hand = handInSight(props, seat);
    const dice = diceOf(hand);
    if (hand.thrown.length === 0) return props.awaitsSecret ? tablePhrase(props, "Fetching") : [];
    const isUnderWay = seat === board.turn;
    const missing = without(needs, inOrder ? choiceIn(this.#shown.recipe, hand).fixed : dice);
    const whose = seat === viewer ? "Own" : "Other";
    const args = { seat, hand: handText(this.#shown, dice) };
    const needed = { sides: this.#shown.recipe.dice.sides, faces: missing };
    return joinPhrases([
      tablePhrase(props, isUnderWay && !contains(dice, needs) ? `${whose}Needs` : `${whose}Hand`, {
        args,
        dice: needed,
      }),
      isUnderWay && tablePhrase(props, "Throw", { args: { made: board.throws, throws } }),
    ]);
  }

  #buttons(props: ShowdownProps): ButtonContext[] {
    const { view, moves } = props;
    if (moves.length === 0 || !isSeatView(view)) return [];
    if (view.board.toAct.length > 0) return betButtons(props, view);
    if (!isPicking(props)) return [rollButton(this.#shown)];
    const hand = handInSight(props, view.viewer);
    return keepButtons(this.#shown, view, hand, this.#pickedFaces(props, hand));
  }
}
