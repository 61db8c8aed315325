/** What everyone sees: each seat's hand, and how the previous hand ended. */
import type { Segment } from "../../../engine/contracts/game-ui.js";
import { dieFace, joinPhrases } from "../../../foundry/text/messages.js";
import { formatCount } from "../../../foundry/text/numbers.js";
import { at, best, range } from "../../../util/lists.js";
import type { FinishedHand } from "../board.js";
import { NEARLY_TEN_PIECES } from "../dice-worth-offering.js";
import { PIECES_TO_WIN, TARGET, type Hand, type Piece } from "../hands.js";
import { wagersLeft } from "../moves.js";
import { handResultMessage } from "../rules.js";
import { notation, SYMBOLS } from "../wagers.js";
import type { HandContext, LastHandContext, PieceContext, SealContext, SeatContext } from "./context.js";
import { drakesText, type DrakesProps } from "./text.js";

/** More totals than this would not fit on the slate. The log has them. */
const MOST_TOTALS = 6;

function presentPiece(piece: Piece): PieceContext {
  if (typeof piece === "number") return { card: piece, label: drakesText("Table.Card", { card: piece }) };
  return { symbol: SYMBOLS[piece.mode], die: dieFace(piece.die, piece.face) };
}

function marks(count: number, outOf: number): boolean[] {
  return range(outOf).map((index) => index < count);
}

function presentHand({ pieces, total, state }: Hand): HandContext {
  return {
    pieces: pieces.map(presentPiece),
    total,
    over: total > TARGET,
    out: state === "bust",
    state: state === "playing" ? undefined : drakesText(`Table.${state}`),
    gauge: Math.min(100, (100 * total) / TARGET),
    pieceCount:
      pieces.length >= NEARLY_TEN_PIECES - 1 &&
      drakesText("Table.Pieces", { count: pieces.length, needed: PIECES_TO_WIN }),
  };
}

function presentSeal({ view, secrets }: DrakesProps, seat: number, awaited: number[]): SealContext {
  const sealed = !awaited.includes(seat);
  return { sealed, peeked: sealed && seat !== view.viewer ? secrets[seat]?.map(notation) : undefined };
}

export function presentSeats(props: DrakesProps): SeatContext[] {
  const { board, options, wait } = props.view;
  const { step, lastHand } = board;
  const hands = wait.kind === "over" && lastHand ? lastHand.hands : board.hands;
  return props.seats.map((card) => {
    const seat = card.index;
    const won = at(board.handsWon, seat);
    const left = wagersLeft(board, seat);
    return {
      ...card,
      ...presentHand(at(hands, seat)),
      seal: step.kind === "declare" && presentSeal(props, seat, step.seats),
      unsigned: step.kind === "sign" && seat === board.turn && dieFace(step.die, step.face),
      stars: options.hands > 1 ? marks(won, options.hands) : [],
      starsLabel: formatCount("TAVERN.drakes-gambit.Score", won),
      diceLeft: formatCount("TAVERN.drakes-gambit.Table.WagersLeft", left),
      declared: board.declared?.[seat]?.map(notation),
    };
  });
}

/** Once the match is over its last hand stays at the seats, so only its result is repeated here. */
export function presentLastHand(props: DrakesProps, lastHand: FinishedHand): LastHandContext {
  const totals = lastHand.hands.map(({ total }, seat) =>
    props.phrase({ key: "TAVERN.Table.SeatScore", args: { seat, score: total } }),
  );
  return {
    number: lastHand.number,
    result: props.phrase(handResultMessage(lastHand)),
    totals: props.view.wait.kind !== "over" && totals.length <= MOST_TOTALS && joinPhrases(totals),
  };
}

/** The total to beat: the highest that a rival holds. */
export function summaryOf({ view: { board, viewer, seats }, phrase }: DrakesProps): Segment[] | undefined {
  const rivals = range(seats).filter((seat) => seat !== viewer && at(board.hands, seat).state !== "bust");
  const leader = rivals.length > 0 ? best(rivals, (seat) => at(board.hands, seat).total) : undefined;
  const hand = board.hands[leader ?? -1];
  if (leader === undefined || !hand?.total) return undefined;
  const key = `TAVERN.drakes-gambit.Table.Leader.${hand.state === "stood" ? "stood" : "playing"}` as const;
  return phrase({ key, args: { seat: leader, total: hand.total } });
}
