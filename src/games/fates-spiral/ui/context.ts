/** What `templates/games/fates-spiral.hbs` is given. A move is JSON, or `undefined` if it cannot be made now. */
import type { DieFace, SeatCard, Segment } from "../../../engine/contracts/game-ui.js";

export interface SeatContext extends SeatCard {
  score: string;
  /** As a percentage of the target. */
  banked: number;
  /** The same, with this turn's points added. */
  reach: number;
}

export interface RolledDieContext extends DieFace {
  position: number;
  picked: boolean;
  /** The die cannot score. */
  idle: boolean;
}

/** What the picked dice score, and the ways to go on. */
export interface ChoiceContext {
  preview: { points: string; rows: string } | undefined;
  warning: Segment[] | false;
  /** Offered until the picked dice score the most that they can. */
  pickBest: { primary: boolean } | false;
  buttons: { id: string; label: string; move: string | undefined; primary: boolean }[];
}

export interface SpiralContext {
  seats: SeatContext[];
  throws: number;
  picking: boolean;
  rolled: RolledDieContext[];
  aside: DieFace[][];
  bust: boolean;
  caption: Segment[];
  seated: boolean;
  roll: string | undefined;
  choice: ChoiceContext | false;
}
