/** What `templates/games/showdown.hbs` is given. */
import type { DieFace, SeatCard, Segment } from "../../../engine/contracts/game-ui.js";

export interface SeatContext {
  out: boolean;
  /** What the viewer may see of the seat's hand. */
  dice: DieFace[];
  /** The seat has rolled, and its dice are out of the viewer's sight. */
  covered: boolean;
  /** The hand's name, or that the seat has folded. */
  hand: string | undefined;
  /** Its hand is the best of those that stand in the open. */
  leads: boolean;
  bet: string | undefined;
}

export interface StageDie extends DieFace {
  position: number;
  /** It fell in the latest throw. */
  fresh: boolean;
  /** It stays whatever is picked. */
  counts: boolean;
  pickable: boolean;
  picked: boolean;
}

export interface ButtonContext {
  id: string;
  label: string;
  /** As JSON. */
  move: string;
  primary: boolean;
}

export interface ShowdownContext {
  seats: (SeatCard & SeatContext)[];
  /** Changes with each throw, so that its dice tumble once. */
  throwId: string;
  dice: StageDie[];
  /** How many dice make a hand. */
  count: number;
  /** Whose hand that is, and what it makes. */
  caption: Segment[];
  /** The hand to beat, or how the betting stands. */
  goal: Segment[];
  buttons: ButtonContext[];
  /** The viewer may yet have a move, so the controls keep their place. */
  seated: boolean;
}
