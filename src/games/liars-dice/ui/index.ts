import * as v from "valibot";
import type { BoardProps, Controls, GameUi, Presenter, Segment } from "../../../engine/contracts/game-ui.js";
import type { KeyUnder } from "../../../engine/language-key.js";
import { isSeatView } from "../../../engine/view.js";
import { localize } from "../../../foundry/text/localize.js";
import { dieFace } from "../../../foundry/text/messages.js";
import { formatCount } from "../../../foundry/text/numbers.js";
import { offer } from "../../../ui/board/standard-board.js";
import { ascending, at, D6_FACES, range, sum } from "../../../util/lists.js";
import { countsAs, legalBids, type Bid, type LiarsOptions } from "../bids.js";
import { chanceOfBid, wholePercent } from "../npc/tutor.js";
import type { Cup, LiarsBoard, LiarsMove, Showdown } from "../rules.js";
import type { BidContext, ChoiceContext, CupContext, CupDie, LiarsContext, ShowdownContext } from "./context.js";

type LiarsProps = BoardProps<LiarsOptions, LiarsBoard, Cup, LiarsMove>;

/** With more dice than this in play, a fair bid is too many clicks away. */
const SLIDER_FROM = 15;

const draftSchema = v.object({
  shaken: v.optional(v.number()),
  wanted: v.optional(v.object({ round: v.number(), quantity: v.number(), face: v.number() })),
});

type Draft = v.InferOutput<typeof draftSchema>;

function presentBid(bid: Bid): BidContext {
  return { quantity: bid.quantity, die: dieFace(6, bid.face) };
}

/** Dice in order, with those that count towards a bid on `face` marked. */
function presentDice(cup: Cup, face: number | undefined, options: LiarsOptions): CupDie[] {
  return ascending(cup).map((die) => ({
    ...dieFace(6, die),
    counts: face !== undefined && countsAs(die, face, options),
  }));
}

function presentShowdown({ challenge, challenger, bid, count, loser }: Showdown, props: LiarsProps): ShowdownContext {
  const tablePhrase = (key: KeyUnder<"TAVERN.liars-dice.Table">, seat: number): Segment[] =>
    props.phrase({ key: `TAVERN.liars-dice.Table.${key}`, args: { seat, other: bid.seat } });
  return {
    bid: presentBid(bid),
    found: presentBid({ quantity: count, face: bid.face }),
    challenge: tablePhrase(challenge === "call" ? "Called" : "CalledSpotOn", challenger),
    loss: tablePhrase("Loses", loser),
  };
}

function isPlaying({ view: { board, viewer, wait } }: LiarsProps): boolean {
  return viewer !== "onlooker" && wait.kind !== "over" && at(board.diceLeft, viewer) > 0;
}

function inPlayText({ view: { board, options } }: LiarsProps): string {
  const count = formatCount("TAVERN.liars-dice.Table.InPlay", sum(board.diceLeft));
  return options.wildOnes ? `${count} · ${localize("TAVERN.liars-dice.Table.Wild")}` : count;
}

class LiarsPresenter implements Presenter<LiarsOptions, LiarsBoard, Cup, LiarsMove> {
  /** The round whose dice the viewer has looked at. Until they do, the last showdown stays on the table. */
  #shaken: number | undefined;
  #wanted: (Bid & { round: number }) | undefined;
  readonly #controls: Controls<LiarsMove>;

  constructor(controls: Controls<LiarsMove>) {
    this.#controls = controls;
    ({ shaken: this.#shaken, wanted: this.#wanted } = v.parse(v.fallback(draftSchema, {}), controls.savedDraft));
  }

  present(props: LiarsProps): LiarsContext {
    const { board, own, options } = props.view;
    // A window that opens in mid-round goes straight to the cup.
    this.#shaken ??= board.bids.length > 0 ? board.round : -1;
    const playing = isPlaying(props);
    const mustShake = playing && this.hasYetToLook(props);
    const showdown = (playing ? mustShake : board.bids.length === 0) ? board.showdown : null;
    const last = board.bids.at(-1);
    return {
      round: board.round,
      seats: props.seats.map((card) => ({ ...card, ...this.#presentCup(props, card.index, showdown) })),
      showdown: showdown && presentShowdown(showdown, props),
      bid: last && {
        ...presentBid(last),
        bidder: props.phrase({ key: "TAVERN.liars-dice.Table.Bids", args: { seat: last.seat } }),
        number: board.bids.length,
      },
      inPlay: inPlayText(props),
      mustShake,
      cup: playing && !mustShake && { dice: own && presentDice(own, undefined, options) },
      choice: playing && !mustShake && this.#presentChoice(props),
    };
  }

  prompt(props: LiarsProps): Segment[] | undefined {
    const { moves } = props;
    const say = (key: KeyUnder<"TAVERN.liars-dice.Prompt">): Segment[] =>
      props.phrase({ key: `TAVERN.liars-dice.Prompt.${key}` });
    if (isPlaying(props) && this.hasYetToLook(props)) return say("Shake");
    if (moves.length === 0) return undefined;
    if (props.view.board.bids.length === 0) return say("Open");
    return say(moves.some(({ type }) => type === "bid") ? "RaiseOrCall" : "MustCall");
  }

  summary(props: LiarsProps): Segment[] {
    return [{ text: inPlayText(props) }];
  }

  draft(): Draft {
    return { shaken: this.#shaken, wanted: this.#wanted };
  }

  hasYetToLook({ view }: LiarsProps): boolean {
    return this.#shaken !== view.board.round;
  }

  pick(what: string, value: string, props: LiarsProps): void {
    const { round } = props.view.board;
    const draft = this.#bidInHand(props);
    if (what === "shake" && this.#shaken !== round) {
      this.#shaken = round;
      if (props.view.own) this.#controls.showCup(props.view.own);
    }
    if (draft && what === "quantity") this.#wanted = { ...draft, round, quantity: draft.quantity + Number(value) };
    if (draft && what === "slide") this.#wanted = { ...draft, round, quantity: Number(value) };
    if (draft && what === "face") this.#wanted = { ...draft, round, face: Number(value) };
  }

  #raises({ view: { board, options } }: LiarsProps): Bid[] {
    return legalBids(board.bids.at(-1), sum(board.diceLeft), options);
  }

  /** The bid that the viewer is putting together, raised only as far as the bids on the table require. */
  #bidInHand(props: LiarsProps): Bid | undefined {
    const raises = this.#raises(props);
    const wanted = this.#wanted?.round === props.view.board.round ? this.#wanted : undefined;
    return raises.find(({ quantity, face }) => face === wanted?.face && quantity >= wanted.quantity) ?? raises[0];
  }

  #presentCup({ view, secrets }: LiarsProps, seat: number, showdown: Showdown | null): CupContext {
    const { board, options, viewer } = view;
    const left = at(board.diceLeft, seat);
    const peeked = seat === viewer ? null : secrets[seat];
    const lastBid = board.bids.findLast((bid) => bid.seat === seat);
    const lifted = showdown?.cups[seat];
    return {
      out: left === 0 && !lifted?.length,
      lost: showdown?.loser === seat,
      left: range(left),
      leftLabel: formatCount("TAVERN.liars-dice.Score", left),
      lifted: lifted?.length ? presentDice(lifted, showdown?.bid.face, options) : undefined,
      peeked: !showdown && peeked ? presentDice(peeked, board.bids.at(-1)?.face, options) : undefined,
      said: showdown || !lastBid ? undefined : presentBid(lastBid),
    };
  }

  #presentChoice(props: LiarsProps): ChoiceContext {
    const { view, moves } = props;
    const inPlay = sum(view.board.diceLeft);
    const raises = this.#raises(props);
    const draft = this.#bidInHand(props);
    const canBid = (quantity: number): boolean =>
      raises.some((bid) => bid.quantity === quantity && bid.face === draft?.face);
    return {
      draft: draft && {
        ...presentBid(draft),
        slider: inPlay > SLIDER_FROM && { max: inPlay },
        chance:
          props.showsOdds &&
          view.own &&
          isSeatView(view) &&
          props.phrase({
            key: "TAVERN.liars-dice.Table.Chance",
            args: { likelihood: wholePercent(chanceOfBid(view, draft).atLeast) },
          }),
        canLower: canBid(draft.quantity - 1),
        canRaise: canBid(draft.quantity + 1),
        faces: D6_FACES.map((face) => ({
          ...dieFace(6, face),
          chosen: face === draft.face,
          legal: raises.some((bid) => bid.face === face),
        })),
        move: offer(
          moves,
          (move) => move.type === "bid" && move.quantity === draft.quantity && move.face === draft.face,
        ),
      },
      call: offer(moves, ({ type }) => type === "call"),
      spotOn: offer(moves, ({ type }) => type === "spotOn"),
    };
  }
}

export const ui: GameUi<LiarsOptions, LiarsBoard, Cup, LiarsMove> = {
  emblem: { sides: 6, face: 5 },
  presets: { short: { dice: 3 } },
  // Each round costs one die, and takes longer at a fuller table.
  minutes: ({ seats, options }) => (seats - 0.5) * options.dice * (0.4 + 0.1 * seats),
  revealMs: () => 500,
  presenter: (controls) => new LiarsPresenter(controls),
};

export { liarsDiceTutor as tutor } from "../npc/tutor.js";
