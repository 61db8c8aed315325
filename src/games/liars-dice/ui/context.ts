/** What `templates/games/liars-dice.hbs` is given. A move is JSON, or `undefined` if it cannot be made now. */
import type { DieFace, SeatCard, Segment } from "../../../engine/contracts/game-ui.js";

export interface BidContext {
  quantity: number;
  die: DieFace;
}

export interface CupDie extends DieFace {
  /** The die counts towards the bid. */
  counts: boolean;
}

export interface ShowdownContext {
  bid: BidContext;
  found: BidContext;
  challenge: Segment[];
  loss: Segment[];
}

export interface CupContext {
  out: boolean;
  lost: boolean;
  /** One item for each die left. */
  left: number[];
  leftLabel: string;
  /** The dice as the showdown revealed them. */
  lifted: CupDie[] | undefined;
  peeked: CupDie[] | undefined;
  /** The seat's last bid in this round. */
  said: BidContext | undefined;
}

/** The bid that the viewer is putting together. */
export interface BidDraftContext extends BidContext {
  slider: { max: number } | false;
  chance: Segment[] | false | null;
  canLower: boolean;
  canRaise: boolean;
  faces: (DieFace & { chosen: boolean; legal: boolean })[];
  move: string | undefined;
}

export interface ChoiceContext {
  draft: BidDraftContext | undefined;
  call: string | undefined;
  spotOn: string | undefined;
}

export interface LiarsContext {
  round: number;
  seats: (SeatCard & CupContext)[];
  showdown: ShowdownContext | null;
  bid: (BidContext & { bidder: Segment[]; number: number }) | undefined;
  inPlay: string;
  mustShake: boolean;
  /** The viewer's own dice, once they have looked; `null` until the host has sent them. */
  cup: { dice: CupDie[] | null } | false;
  choice: ChoiceContext | false;
}
