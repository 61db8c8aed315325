/** The board of a game that brings none of its own: scores, the latest dice, and a button for each move. */
import type { BoardProps, DieFace, Presenter, SeatCard, Segment } from "../../engine/contracts/game-ui.js";
import { uncheckedKey } from "../../engine/language-key.js";
import type { GameEvent } from "../../engine/message.js";
import type { Move } from "../../engine/state.js";
import { gameDescription, gameText } from "../../foundry/text/game-text.js";
import { dieFace, plainText } from "../../foundry/text/messages.js";
import { formatNumber } from "../../foundry/text/numbers.js";

interface StandardBoardContext {
  seats: (SeatCard & { score: string; dice: DieFace[] })[];
  /** The open throws of the last move that had any. `id` changes with them, so that they tumble again. */
  throws: { id: number; dice: DieFace[]; caption: Segment[][] } | undefined;
  /** Fills the middle of the table until the first throw. */
  description: string;
  secret: string;
  moves: { label: string; move: string }[];
}

function diceIn({ dice }: GameEvent): DieFace[] {
  return dice ? dice.faces.map((face) => dieFace(dice.sides, face)) : [];
}

/** Every value in a piece of JSON, in order. */
function valuesText(value: unknown): string {
  if (typeof value !== "object") return value === undefined ? "" : String(value);
  return Object.values(value ?? {})
    .map(valuesText)
    .filter(Boolean)
    .join(" ");
}

/** The game's own words under `Move.<type>`, or else the type and the move's details, as in "Bet high 3". */
function moveLabel(props: BoardProps, { type, ...details }: Move): string {
  const args = Object.fromEntries(
    Object.entries(details).map(([name, value]) => [name, typeof value === "number" ? value : valuesText(value)]),
  );
  const words = type.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  const plain = [words.charAt(0).toUpperCase() + words.slice(1), ...Object.keys(args).map((name) => `{${name}}`)].join(
    " ",
  );
  return plainText(props.phrase({ key: uncheckedKey(gameText(props.view, `Move.${type}`, plain)), args }));
}

export class StandardBoard implements Presenter {
  /** By seat. The table's log is short, so a seat's dice are kept here once they have been seen. */
  readonly #dice = new Map<number, DieFace[]>();
  #throws: GameEvent[] = [];
  #throwCount = 0;
  /** Tells a new move from a redraw or a pause, after which the same events arrive as new objects. */
  #lastMove = "";

  present(props: BoardProps): StandardBoardContext {
    const { view, log, seats, moves } = props;
    for (const event of log) {
      if (event.dice && typeof event.args?.seat === "number") this.#dice.set(event.args.seat, diceIn(event));
    }
    const latest = view.events.filter(({ dice }) => dice);
    const move = JSON.stringify([view.board, view.events]);
    if (latest.length > 0 && move !== this.#lastMove) {
      this.#throws = latest;
      this.#throwCount += 1;
    }
    this.#lastMove = move;
    // A window may open some moves after the last throw.
    if (this.#throws.length === 0) this.#throws = log.filter(({ dice }) => dice).slice(-1);
    const throws = {
      id: this.#throwCount,
      dice: this.#throws.flatMap(diceIn),
      caption: this.#throws.map(props.phrase),
    };
    return {
      seats: seats.map((seat) => ({
        ...seat,
        score: formatNumber(view.scores[seat.index] ?? 0),
        dice: this.#dice.get(seat.index) ?? [],
      })),
      throws: this.#throws.length > 0 ? throws : undefined,
      description: gameDescription(view),
      secret: valuesText(view.own),
      moves: moves.map((move) => ({ label: moveLabel(props, move), move: JSON.stringify(move) })),
    };
  }
}

/** The `data-move` of a button, or `undefined` if the move is not on offer. */
export function offer<M extends Move>(moves: M[], isIt: (move: M) => boolean): string | undefined {
  const move = moves.find(isIt);
  return move && JSON.stringify(move);
}
