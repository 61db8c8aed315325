/** What `templates/games/race.hbs` is given. A move is JSON. */
import type { DieFace, SeatCard, Segment } from "../../../engine/contracts/game-ui.js";
import type { Trend } from "../../../foundry/chat/standings.js";

export interface SignedAmount {
  text: string;
  trend: Trend;
}

export interface SeatContext extends SeatCard {
  score?: string;
  /** As percentages of the goal: what is banked, and that with this turn's points. */
  track?: { banked: number; reach: number };
  /** Against a dealer: the seat's bet, and what it has won or lost so far. */
  house?: { state: string; total: SignedAmount };
  out?: boolean;
}

/** One turn's dice. */
export interface HandContext {
  /** Changes with each throw, which makes its dice tumble. */
  id: string;
  owner: Segment[];
  earlier: DieFace[];
  /** Some earlier dice are left out for want of room. */
  cut: boolean;
  latest: DieFace[];
  points: string | false;
  stamp: string | false | undefined;
  dealer: boolean;
}

export interface ButtonContext {
  id: string;
  label: string;
  amount?: string;
  move: string;
  primary: boolean;
}

export interface RaceContext {
  seats: SeatContext[];
  hands: HandContext[];
  caption: Segment[];
  /** What the viewer won or lost in the round that is on the table. */
  result?: SignedAmount | false;
  sizes?: { options: { value: string; label: string }[]; selected: string } | false;
  buttons: ButtonContext[];
  againstDealer: boolean;
  seated: boolean;
}
