/** What `templates/games/dragons-gambit.hbs` is given. `late` marks what must not show before the Dragon Die lands. */
import type { DieFace, SeatCard, Segment } from "../../../engine/contracts/game-ui.js";
import type { Die, Fate, Hand, Power } from "../board.js";

/** A power that has acted in this round, and what it does. */
export interface PowerContext {
  power: Power;
  text: Segment[];
  late: boolean;
  harms: boolean;
}

export interface HandContext {
  die: DieFace;
  bonus: (DieFace & { total: number }) | false;
  state: "wins" | Fate | Hand["wager"];
  late: boolean;
}

export interface SeatContext extends SeatCard {
  out: boolean;
  hand: HandContext | null | undefined;
  choice: { sealed: boolean; text: string } | false;
}

/** The middle of the board: the Dragon Die, and what it did. */
export interface StageContext {
  name: string;
  throws: number;
  dragon: DieFace | false;
  headline: Segment[];
  detail: string;
  powers: PowerContext[];
}

export interface MoveButton {
  type: string;
  label: string;
  /** A CSS class. */
  look: string;
  /** As JSON. */
  move: string;
}

export interface DieCard {
  sides: Die;
  name: string;
  chance: string;
  /** What is special about the die, or why the viewer cannot choose it. */
  line: string;
  /** As JSON; `undefined` disables the card. */
  move: string | undefined;
}

export interface TurnContext {
  hint: string | undefined;
  buttons: MoveButton[];
}

export type ControlsContext = { idle: true } | { cards: DieCard[] } | { turn: TurnContext };

export interface DragonsContext {
  round: number;
  seats: SeatContext[];
  stage: StageContext;
  controls: ControlsContext | undefined;
}
