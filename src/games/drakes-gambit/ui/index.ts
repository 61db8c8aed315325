import * as v from "valibot";
import type { Chart, Controls, GameUi, Presenter, Segment } from "../../../engine/contracts/game-ui.js";
import type { Terms } from "../../../engine/state.js";
import { formatCount } from "../../../foundry/text/numbers.js";
import { at } from "../../../util/lists.js";
import type { DrakesBoard, DrakesOptions } from "../board.js";
import type { DrakesMove } from "../moves.js";
import {
  customaryBuyIn,
  DICE,
  MODES,
  notation,
  priceOf,
  SIGNS,
  VALUES,
  WAGERS_EACH,
  wagersIn,
  type Wager,
} from "../wagers.js";
import type { ControlsContext, DrakesContext } from "./context.js";
import { presentControls, presentDeclaration, promptOf, usefulDice } from "./present-controls.js";
import { presentLastHand, presentSeats, summaryOf } from "./present-seats.js";
import { drakesText, type DrakesProps } from "./text.js";

const MOST_SEATS_FOR_A_LONG_MATCH = 4;
const MINUTES_A_SEAT_A_HAND = 0.3;

const draftSchema = v.array(v.object({ die: v.picklist(DICE), mode: v.picklist(MODES) }));

/** Names the latest card of the seat in play, or one that is yet to come. */
function cardKey({ hand, hands, turn }: DrakesBoard, cardsAhead: number): string {
  return `${hand} ${turn} ${at(hands, turn).pieces.length + cardsAhead}`;
}

class DrakesPresenter implements Presenter<DrakesOptions, DrakesBoard, Wager[], DrakesMove> {
  readonly #controls: Controls<DrakesMove>;
  #declaration: Wager[];
  /** The card that this window drew with the plain button. Unless a die could matter, that card ends the turn. */
  #plainCard: string | undefined;
  /** The card after which the viewer has asked to see every die. */
  #allDiceFor: string | undefined;

  constructor(controls: Controls<DrakesMove>) {
    this.#controls = controls;
    this.#declaration = v.parse(v.fallback(draftSchema, []), controls.savedDraft);
  }

  present(props: DrakesProps): DrakesContext {
    const { board, options, viewer, wait } = props.view;
    const declaring = board.step.kind === "declare";
    const inPlay = wait.kind !== "over";
    const seated = inPlay && viewer !== "onlooker";
    const seats = presentSeats(props);
    const controls = (): ControlsContext =>
      this.#endsTurn(props) ? { idle: true } : presentControls(props, this.#allDiceFor === cardKey(board, 0));
    return {
      heading: drakesText(declaring ? "Table.Declaring" : "Table.Hand", { hand: board.hand + 1 }),
      goal: formatCount("TAVERN.drakes-gambit.Table.Goal", options.hands),
      inPlay,
      seats,
      own: !declaring && viewer !== "onlooker" && seats[viewer],
      lastHand: board.lastHand && presentLastHand(props, board.lastHand),
      declaration: seated && declaring && presentDeclaration(props, this.#declaration),
      controls: seated && !declaring && controls(),
    };
  }

  prompt(props: DrakesProps): Segment[] | undefined {
    return this.#endsTurn(props) ? props.phrase({ key: "TAVERN.Status.Moving" }) : promptOf(props);
  }

  summary(props: DrakesProps): Segment[] | undefined {
    return summaryOf(props);
  }

  draft(): Wager[] {
    return this.#declaration;
  }

  pick(what: string, value: string, { view: { board } }: DrakesProps): void {
    const draft = this.#declaration;
    const wager = wagersIn(MODES).find((candidate) => notation(candidate) === value);
    if (what === "declare" && wager && draft.length < WAGERS_EACH) this.#declaration = [...draft, wager];
    if (what === "putBack") this.#declaration = draft.toSpliced(Number(value), 1);
    if (what === "allDice") this.#allDiceFor = cardKey(board, 0);
    if (what === "draw") {
      this.#plainCard = cardKey(board, 1);
      this.#controls.play({ type: "draw" });
    }
  }

  drawn(_element: HTMLElement, props: DrakesProps): void {
    if (!this.#endsTurn(props)) return;
    // Once only, so that a pass which the host refuses leaves the buttons to the player.
    this.#plainCard = undefined;
    this.#controls.play({ type: "pass" });
  }

  #endsTurn(props: DrakesProps): boolean {
    const mayPass = props.moves.some(({ type }) => type === "pass");
    return mayPass && this.#plainCard === cardKey(props.view.board, 0) && usefulDice(props).length === 0;
  }
}

/** Wins spread over more seats, and ties grow common. Fitted to matches among NPCs. */
function likelyHands({ seats, options }: Terms<DrakesOptions>): number {
  return (1 + (options.hands - 1) * (0.9 + 0.45 * seats)) * (0.65 + 0.25 * seats);
}

function advice({ seats, options }: Terms<DrakesOptions>, asMoney: (amount: number) => string): string[] {
  const lines = [drakesText(`Advice.${options.value}`, { buyIn: asMoney(customaryBuyIn(options.value)) })];
  if (seats > MOST_SEATS_FOR_A_LONG_MATCH && options.hands > 1) lines.push(drakesText("Advice.FewerHands", { seats }));
  return lines;
}

function chart(money: (amount: number) => string, options?: DrakesOptions): Chart {
  const modes = options?.blind === false ? SIGNS : MODES;
  const values = options ? [options.value] : VALUES;
  const price = (wager: Wager): string => values.map((value) => money(priceOf(wager, value))).join(" / ");
  return {
    heads: [drakesText("Chart.Die"), ...modes.map((mode) => drakesText(`Chart.${mode}`))],
    rows: DICE.map((die) => ({ cells: [`d${die}`, ...modes.map((mode) => price({ die, mode }))] })),
  };
}

export const ui: GameUi<DrakesOptions, DrakesBoard, Wager[], DrakesMove> = {
  emblem: { sides: 10, face: 10 },
  // A single hand is a race to ten pieces, which whoever starts nearly always wins.
  presets: { short: { hands: 2 } },
  minutes: (terms) => likelyHands(terms) * terms.seats * MINUTES_A_SEAT_A_HAND + (terms.options.blind ? 1 : 0),
  customaryStake: ({ value }) => customaryBuyIn(value),
  advice,
  chart,
  presenter: (controls) => new DrakesPresenter(controls),
};

export { drakesGambitTutor as tutor } from "../npc/tutor.js";
