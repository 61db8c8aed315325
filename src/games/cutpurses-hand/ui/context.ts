/** What `templates/games/cutpurses-hand.hbs` is given. */
import type { SeatCard, Segment } from "../../../engine/contracts/game-ui.js";
import type { Look, Nature } from "../coins.js";

export interface LaidCoin {
  coin: number;
  look: Look;
  label: string;
  /** As percentages of the play area. */
  left: number;
  top: number;
  /** What the viewer has learned of the coin by cheating. */
  mark?: { nature: Nature; name: string };
}

export interface TurnedCoin {
  coin: number;
  look: Look;
  nature: Nature;
  label: string;
  delayMs: number;
}

export interface LookOdds {
  look: Look;
  name: string;
  /** A percentage for each nature. */
  odds: Record<string, string>;
}

export interface HaulContext {
  turn: number;
  coins: (LaidCoin & Partial<TurnedCoin>)[];
  summary: Segment[];
  cursed: boolean;
  delayMs: number;
}

export interface StashContext {
  stash: number;
  latest: false | { turn: number; before: number; coins: TurnedCoin[]; delayMs: number };
}

export interface ReachContext {
  ways: { way: string; words: string }[];
}

export interface HandContext {
  handful: string;
  /** This window is making a timed snatch. */
  live: boolean;
  /** Redraws must skip the play area. */
  held: boolean;
  timeIsUp: boolean;
  mine: boolean;
  picking: boolean;
  caption: Segment[] | false;
  coins: (LaidCoin & { chosen: boolean; beyondReach: boolean })[];
  hasCoins: boolean;
  take: Segment[];
  move: string;
}

export interface CutpurseContext {
  seats: (SeatCard & StashContext)[];
  round: Segment[] | false;
  odds: LookOdds[] | false;
  hand: HandContext | null;
  haul: HaulContext | false | null;
  reach: ReachContext | false;
  waiting: boolean;
}
